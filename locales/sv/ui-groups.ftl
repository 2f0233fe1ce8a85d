## Groups

ui-outlook-empty = Lägg till barnen, så ser du grupperna här.
ui-make-plan = Gör planen
ui-update-plan = Uppdatera planen
ui-see-plan = Visa planen
ui-groups-change = När byts grupperna?
ui-sizes = Gruppernas storlek
ui-months-skip = Hoppa över en månad
ui-mixing = Flickor och pojkar
ui-girls = Vilka är flickorna?
ui-girls-mark = Markera flickorna
ui-girls-why = Då undviker planen att någon är enda flicka eller pojke i sin grupp.
ui-girls-pick = Välj flickorna. Resten markeras som pojkar.
ui-new-year-begun = Ett nytt läsår. Se över barnen och reglerna och gör sedan planen.

## Dates

ui-dates = Läsår och lov
ui-dates-none = Utan datum
ui-dates-none-hint = Planen nämner inga månader, bara gruppernas ordning.
ui-dates-holidays = Lov: { $country }
ui-dates-interval = Tid mellan datumen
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
ui-dates-first-day = Första datum
ui-dates-first-week = En dag i den första veckan
ui-dates-first-month = Första månaden
ui-dates-last-month = Sista månaden
ui-dates-until = Sista datum senast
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
ui-holidays-hint-day = De dagarna hålls fria, även kommande läsår.
ui-holidays-hint-week = Veckor med färre än tre skoldagar hoppas över, även kommande läsår.
ui-holidays-hint-month = Bara en månad som nästan helt är lov hoppas över.
ui-holidays-show = Visa och justera loven
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Ändra dagarna: { $name }
ui-holiday-adjusted = Anpassat till er skola.
ui-holiday-usual = Använd de vanliga dagarna
ui-days-off-add = Andra lediga dagar

## The length

ui-length-question = Hur länge ska planen gälla?
ui-length-visits = Träffar för varje barn
ui-length-groups = Grupper för varje barn
