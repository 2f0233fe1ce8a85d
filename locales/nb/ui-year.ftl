## Groups

ui-grouping-size = Barn i hver gruppe
ui-grouping-groups = Antall grupper
ui-prefer-smaller = Ikke flere enn { $size } i noen gruppe
ui-outlook-empty = Legg til barna, så ser du gruppene her.
ui-make-plan = Lag planen
ui-update-plan = Oppdater planen
ui-see-plan = Se planen
ui-groups-change = Når byttes gruppene?
ui-new-year-begun = Et nytt skoleår. Se over barna og reglene, og lag så planen.

## Dates

ui-dates = Datoer
ui-dates-none = Ingen datoer
ui-dates-on = Gi besøkene datoer
ui-dates-on-hint = Du kan flytte hvert enkelt besøk i planen etterpå.
ui-dates-interval = Tid mellom besøkene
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
ui-dates-summary = Fra { $date }
ui-dates-first-day = Første besøk
ui-dates-first-week = En dag i den første uken
ui-dates-first-month = Første måned
ui-dates-last-month = Siste måned
ui-dates-until = Siste besøk senest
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
ui-holidays-hint-day = Ingen besøk legges til disse dagene. Feriene følger med til neste skoleår.
ui-holidays-hint-week = En uke med færre enn tre skoledager får ikke noe besøk. Feriene følger med til neste skoleår.
ui-holidays-hint-month = Bare en måned som nesten bare er ferie, hoppes over.
ui-holidays-show = Se og juster feriene
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Endre dagene: { $name }
ui-holiday-adjusted = Tilpasset skolen deres.
ui-holiday-usual = Bruk de vanlige dagene
ui-days-off-add = Andre fridager

## The number of rounds

ui-length = Planens lengde
ui-length-question = Hvor lenge skal planen vare?
ui-length-fixed = Et fast antall runder
ui-length-fixed-hint = I stedet for et skoleår
ui-length-total = Antall runder
ui-length-periods = Antall perioder

## Changes in mid-year

ui-mend = Endre så lite som mulig
ui-regroup = Lag nye grupper
ui-regroup-hint = Bare der besøkene ikke har begynt
ui-regroup-instead = Lag nye grupper i stedet
ui-children-title = Et barn slutter eller begynner
ui-children-lead = Planen endres så lite som mulig, og du ser endringen før du sier ja.
ui-children-leaver = Slutter i klassen
ui-children-newcomer = Begynner i klassen
ui-children-nobody = Ingen
ui-children-another = Ett barn til …
ui-children-name = Navnet på det nye barnet
ui-children-category = Velg kategori
ui-children-gender = Jente eller gutt?
ui-children-preview = Se endringen
ui-children-more = Er det flere som slutter eller begynner?
ui-news-open = Gi familiene beskjed
ui-news-title = Melding om endringene
ui-news-hint = Send meldingen slik du pleier. Endringer samles her til du merker dem som sendt.
ui-news-copy = Kopier meldingen
ui-news-told = Merk som sendt
ui-news-changed = Planen er endret.

## The next school year

ui-year-over = Årets besøk er over.
ui-next-year = Planlegg neste skoleår
ui-next-year-title = Neste skoleår
ui-next-year-lead = Barna, reglene og rytmen følger med, og de nye gruppene tar hensyn til hvem som allerede har møttes.
ui-next-year-early = Dette skoleåret har fortsatt besøk igjen. Fortsetter du, legges årets plan til side, og gruppene kan ikke lenger endres.
ui-next-year-name = Klassens nye navn
