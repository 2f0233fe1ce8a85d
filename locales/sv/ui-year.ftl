## Groups

ui-grouping-size = Barn per grupp
ui-grouping-groups = Antal grupper
ui-prefer-smaller = Högst { $size } i varje grupp
ui-outlook-empty = Lägg till barnen, så ser du grupperna här.
ui-make-plan = Gör planen
ui-update-plan = Uppdatera planen
ui-see-plan = Visa planen
ui-groups-change = När byts grupperna?
ui-new-year-begun = Ett nytt läsår. Se över barnen och reglerna och gör sedan planen.

## Dates

ui-dates = Datum
ui-dates-none = Inga datum
ui-dates-on = Ge träffarna datum
ui-dates-on-hint = Du kan flytta varje enskild träff i planen efteråt.
ui-dates-interval = Tid mellan träffarna
ui-dates-unit = Veckor eller månader
ui-unit-weeks =
    { $count ->
        [one] vecka
       *[other] veckor
    }
ui-unit-monthsOnWeekday =
    { $count ->
        [one] månad
       *[other] månader
    }, samma veckodag
ui-unit-months =
    { $count ->
        [one] månad
       *[other] månader
    }, samma datum
ui-holidays = Lov
ui-holiday-first = Första dag
ui-holiday-last = Sista dag
ui-dates-summary = Från { $date }
ui-dates-first-day = Första träffen
ui-dates-first-week = En dag i den första veckan
ui-dates-first-month = Första månaden
ui-dates-last-month = Sista månaden
ui-dates-until = Sista träffen senast
ui-when-question = Vad ska stå i planen?
ui-when-day = En dag
ui-when-week = En vecka
ui-when-month = En månad
ui-when-day-hint = Varje träff har ett fast datum.
ui-when-week-hint = Värden väljer en dag i veckan.
ui-when-month-hint = Värden väljer en dag i månaden.
ui-unit-whole-months =
    { $count ->
        [one] månad
       *[other] månader
    }
ui-holidays-country = Lov som i
ui-holidays-no-country = Bara mina egna lediga dagar
ui-holidays-hint-day = Ingen träff läggs på de här dagarna. Loven följer med till nästa läsår.
ui-holidays-hint-week = En vecka med färre än tre skoldagar får ingen träff. Loven följer med till nästa läsår.
ui-holidays-hint-month = Bara en månad som nästan helt är lov hoppas över.
ui-holidays-show = Visa och justera loven
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Ändra dagarna: { $name }
ui-holiday-adjusted = Anpassat till er skola.
ui-holiday-usual = Använd de vanliga dagarna
ui-days-off-add = Andra lediga dagar

## The number of rounds

ui-length = Planens längd
ui-length-question = Hur länge ska planen gälla?
ui-length-fixed = Ett fast antal omgångar
ui-length-fixed-hint = I stället för ett läsår
ui-length-total = Antal omgångar
ui-length-periods = Antal perioder

## Changes in mid-year

ui-mend = Ändra så lite som möjligt
ui-regroup = Gör nya grupper
ui-regroup-hint = Bara där träffarna inte har börjat
ui-regroup-instead = Gör nya grupper i stället
ui-children-title = Ett barn slutar eller börjar
ui-children-lead = Planen ändras så lite som möjligt, och du ser ändringen innan du godkänner den.
ui-children-leaver = Slutar i klassen
ui-children-newcomer = Börjar i klassen
ui-children-nobody = Ingen
ui-children-another = Ett barn till …
ui-children-name = Det nya barnets namn
ui-children-category = Välj kategori
ui-children-gender = Flicka eller pojke?
ui-children-preview = Visa ändringen
ui-children-more = Är det fler som slutar eller börjar?
ui-news-open = Meddela familjerna
ui-news-title = Meddelande om ändringarna
ui-news-hint = Skicka meddelandet som du brukar. Ändringar samlas här tills du markerar dem som skickade.
ui-news-copy = Kopiera meddelandet
ui-news-told = Markera som skickat
ui-news-changed = Planen har ändrats.

## The next school year

ui-year-over = Årets träffar har varit.
ui-next-year = Planera nästa läsår
ui-next-year-title = Nästa läsår
ui-next-year-lead = Barnen, reglerna och rytmen följer med, och de nya grupperna tar hänsyn till vilka som redan har träffats.
ui-next-year-early = Det här läsåret har träffar kvar. Om du fortsätter läggs årets plan åt sidan, och grupperna kan inte längre ändras.
ui-next-year-name = Klassens nya namn
