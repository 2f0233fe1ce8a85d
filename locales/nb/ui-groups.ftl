## Groups

ui-outlook-empty = Legg til barna, så ser du gruppene her.
ui-make-plan = Lag planen
ui-update-plan = Oppdater planen
ui-see-plan = Se planen
ui-groups-change = Når byttes gruppene?
ui-sizes = Størrelse på gruppene
ui-months-skip = Hopp over en måned
ui-mixing = Jenter og gutter
ui-girls = Hvem er jentene?
ui-girls-mark = Merk jentene
ui-girls-why = Da unngår planen at noen er eneste jente eller gutt i gruppen sin.
ui-girls-pick = Velg jentene. Resten blir merket som gutter.
ui-new-year-begun = Et nytt skoleår. Se over barna og reglene, og lag så planen.

## Dates

ui-dates = Skoleår og ferier
ui-dates-none = Uten datoer
ui-dates-none-hint = Planen nevner ingen måneder, bare rekkefølgen på gruppene.
ui-dates-holidays = Ferier: { $country }
ui-dates-interval = Tid mellom datoene
ui-dates-unit = Uker eller måneder
ui-unit-weeks =
    { $count ->
        [one] uke
       *[other] uker
    }
ui-unit-monthsOnWeekday =
    { $count ->
        [one] måned
       *[other] måneder
    }, samme ukedag
ui-unit-months =
    { $count ->
        [one] måned
       *[other] måneder
    }, samme dato
ui-holidays = Ferier
ui-holiday-first = Første dag
ui-holiday-last = Siste dag
ui-dates-first-day = Første dato
ui-dates-first-week = En dag i den første uken
ui-dates-first-month = Første måned
ui-dates-last-month = Siste måned
ui-dates-until = Siste dato senest
ui-when-question = Hva skal stå i planen?
ui-when-day = En dag
ui-when-week = En uke
ui-when-month = En måned
ui-when-day-hint = Hvert besøk har en fast dato.
ui-when-week-hint = Verten velger en dag i uken.
ui-when-month-hint = Verten velger en dag i måneden.
ui-unit-whole-months =
    { $count ->
        [one] måned
       *[other] måneder
    }
ui-holidays-country = Ferier som i
ui-holidays-no-country = Bare mine egne fridager
ui-holidays-hint-day = Disse dagene holdes fri, også de neste skoleårene.
ui-holidays-hint-week = Uker med under tre skoledager hoppes over, også de neste skoleårene.
ui-holidays-hint-month = Bare en måned som nesten bare er ferie, hoppes over.
ui-holidays-show = Se og juster feriene
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Endre dagene: { $name }
ui-holiday-adjusted = Tilpasset skolen deres.
ui-holiday-usual = Bruk de vanlige dagene
ui-days-off-add = Andre fridager

## The length

ui-length-question = Hvor lenge skal planen vare?
ui-length-visits = Besøk til hvert barn
ui-length-groups = Grupper til hvert barn
