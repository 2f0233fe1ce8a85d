## Groups

ui-outlook-empty = Tilføj børnene, så kan du se grupperne her.
ui-make-plan = Lav planen
ui-update-plan = Opdatér planen
ui-see-plan = Se planen
ui-groups-change = Hvornår skifter grupperne?
ui-sizes = Gruppernes størrelse
ui-months-skip = Spring en måned over
ui-mixing = Piger og drenge
ui-girls = Hvem er pigerne?
ui-girls-mark = Markér pigerne
ui-girls-why = Så undgår planen, at nogen er den eneste pige eller dreng i sin gruppe.
ui-girls-pick = Vælg pigerne. Resten bliver markeret som drenge.
ui-new-year-begun = Et nyt skoleår. Se børnene og reglerne efter, og lav så planen.

## Dates

ui-dates = Skoleår og ferier
ui-dates-none = Uden datoer
ui-dates-none-hint = Planen nævner ingen måneder, kun gruppernes rækkefølge.
ui-dates-holidays = Ferier: { $country }
ui-dates-interval = Tid mellem datoerne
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
ui-dates-first-day = Første dato
ui-dates-first-week = En dag i den første uge
ui-dates-first-month = Første måned
ui-dates-last-month = Sidste måned
ui-dates-until = Sidste dato senest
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
ui-holidays-hint-day = De dage holdes fri, også i de næste skoleår.
ui-holidays-hint-week = Uger med under tre skoledage springes over, også i de næste skoleår.
ui-holidays-hint-month = Kun måneder, der næsten udelukkende er ferie, bliver sprunget over.
ui-holidays-show = Se og ret ferierne
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Ret dagene: { $name }
ui-holiday-adjusted = Tilpasset til jeres skole.
ui-holiday-usual = Brug de sædvanlige dage
ui-days-off-add = Andre fridage

## The length

ui-length-question = Hvor længe skal planen vare?
ui-length-visits = Besøg til hvert barn
ui-length-groups = Grupper til hvert barn
