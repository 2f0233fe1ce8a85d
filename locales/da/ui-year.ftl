## Groups

ui-grouping-size = Børn i hver gruppe
ui-grouping-groups = Antal grupper
ui-prefer-smaller = Højst { $size } børn i hver gruppe
ui-outlook-empty = Tilføj børnene, så kan du se grupperne her.
ui-make-plan = Lav planen
ui-update-plan = Opdatér planen
ui-see-plan = Se planen
ui-groups-change = Hvornår skifter grupperne?
ui-new-year-begun = Et nyt skoleår. Se børnene og reglerne efter, og lav så planen.

## Dates

ui-dates = Datoer
ui-dates-none = Ingen datoer
ui-dates-on = Sæt datoer på besøgene
ui-dates-on-hint = Du kan bagefter flytte hvert enkelt besøg i planen.
ui-dates-interval = Tid mellem besøgene
ui-dates-unit = Uger eller måneder
ui-unit-weeks =
    { $count ->
        [one] uge
       *[other] uger
    }
ui-unit-monthsOnWeekday =
    { $count ->
        [one] måned, samme ugedag
       *[other] måneder, samme ugedag
    }
ui-unit-months =
    { $count ->
        [one] måned, samme dato
       *[other] måneder, samme dato
    }
ui-holidays = Ferier
ui-holiday-first = Første dag
ui-holiday-last = Sidste dag
ui-dates-summary = Fra { $date }
ui-dates-first-day = Første besøg
ui-dates-first-week = En dag i den første uge
ui-dates-first-month = Første måned
ui-dates-last-month = Sidste måned
ui-dates-until = Sidste besøg senest
ui-when-question = Hvad skal der stå i planen?
ui-when-day = En dag
ui-when-week = En uge
ui-when-month = En måned
ui-when-day-hint = Hvert besøg har sin faste dato.
ui-when-week-hint = Værten vælger selv en dag i ugen.
ui-when-month-hint = Værten vælger selv en dag i måneden.
ui-unit-whole-months =
    { $count ->
        [one] måned
       *[other] måneder
    }
ui-holidays-country = Ferier som i
ui-holidays-no-country = Kun mine egne fridage
ui-holidays-hint-day = Der bliver ikke lagt besøg på de dage. Ferierne følger med til næste skoleår.
ui-holidays-hint-week = Uger med under tre skoledage får intet besøg. Ferierne følger med til næste skoleår.
ui-holidays-hint-month = Kun måneder, der næsten udelukkende er ferie, bliver sprunget over.
ui-holidays-show = Se og ret ferierne
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Ret dagene: { $name }
ui-holiday-adjusted = Tilpasset til jeres skole.
ui-holiday-usual = Brug de sædvanlige dage
ui-days-off-add = Andre fridage

## The number of rounds

ui-length = Planens længde
ui-length-question = Hvor længe skal planen vare?
ui-length-fixed = Et fast antal runder
ui-length-fixed-hint = I stedet for et skoleår
ui-length-total = Antal runder
ui-length-periods = Antal perioder

## Changes in mid-year

ui-mend = Ret så lidt som muligt
ui-regroup = Lav nye grupper
ui-regroup-hint = Kun hvor besøgene ikke er begyndt
ui-regroup-instead = Lav nye grupper i stedet
ui-children-title = Et barn går eller kommer
ui-children-lead = Planen ændres så lidt som muligt, og du ser ændringen, før du siger ja.
ui-children-leaver = Går ud af klassen
ui-children-newcomer = Begynder i klassen
ui-children-nobody = Ingen
ui-children-another = Et barn mere …
ui-children-name = Det nye barns navn
ui-children-category = Vælg kategori
ui-children-gender = Pige eller dreng?
ui-children-preview = Se ændringen
ui-children-more = Går eller kommer der flere?
ui-news-open = Giv familierne besked
ui-news-title = Besked om ændringerne
ui-news-hint = Send beskeden, som du plejer, fx i Aula. Ændringerne samles her, til du markerer, at de er sendt.
ui-news-copy = Kopiér beskeden
ui-news-told = Markér som sendt
ui-news-changed = Planen er ændret.

## The next school year

ui-year-over = Årets besøg er overstået.
ui-next-year = Planlæg næste skoleår
ui-next-year-title = Næste skoleår
ui-next-year-lead = Børnene, reglerne og rytmen følger med, og de nye grupper tager højde for, hvem der allerede har mødt hinanden.
ui-next-year-early = Der er stadig besøg tilbage i år. Når du fortsætter, bliver årets plan lagt til side, og dens grupper kan ikke længere ændres.
ui-next-year-name = Klassens nye navn
