export-error-no-rounds = Det er ingen runder å dele. Lag en plan, eller velg andre runder.
export-error-child-absent = Barnet er ikke med i noen av de valgte rundene.
export-error-no-dates = En kalender trenger datoer, og ingen av disse besøkene har noen. Gi planen en startdato.
export-error-address = «{ $address }» er ikke en nettadresse. Den skal ligne på https://example.org/vennegrupper.html.
export-error-too-long = Dette blir altfor langt til å dele ut. Velg færre runder eller ett enkelt barn.
export-error-writer = Filen kunne ikke lages: { $detail }
export-link-no-plan = Det er ingen plan i lenken. Kopier hele, også den lange delen etter #.
export-link-family-sheet = Her er bare én families del av planen. Åpne heller klasseplanen som PDF, mobilsiden eller lenken for hele klassen.
export-link-several-plans = Her er flere planer vist som én, så det kan ikke åpnes som en klasse. Åpne klasseplanens PDF i stedet.
export-link-cut-short = Lenken er kuttet av. Kopier hele, og prøv igjen.
export-link-damaged = Lenken er skadet, så planen i den kan ikke leses. Be om en ny.
export-link-too-large = Lenken blir over { $most } MB når den pakkes ut, og så stor er ingen plan.
export-link-no-children = Det er ingen barn i lenken.
export-link-many-children = Det er { $count } barn i lenken, og en klasse kan ha høyst { $most }.
export-link-many-rounds = Det er { $count } runder i lenken, og en plan kan ha høyst { $most }.
export-link-unknown-child = I runde { $round } er det et barn som ikke går i klassen.
export-link-twice = I runde { $round } står { $twice } to ganger.
export-link-missing = I runde { $round } mangler { $missing }.
export-link-twice-and-missing = I runde { $round } står { $twice } to ganger, og { $missing } mangler.

export-warning-letters = Ingen av de tilgjengelige skriftene har alle tegnene i { $examples }, så PDF-filen viser firkanter i stedet. Skriv ut fra appen, eller del mobilsiden.
export-warning-formula = Tekst som begynner med =, +, - eller @, har fått en apostrof foran, slik at regnearket ikke tar den for en formel. Det trengs ikke i Excel-filen.
export-warning-over = Alle besøkene er over, så her vises hele skoleåret.
export-warning-no-cover = Den som leser hele planen, kan regne ut hvem du holder fra hverandre, for alle andre møtes.
export-warning-undated =
    { $count ->
        [one] Ett besøk har ingen dato og kommer ikke med i kalenderen.
       *[other] { $count } besøk har ingen dato og kommer ikke med i kalenderen.
    }
export-warning-long-link = Lenken er { $length } tegn lang, og noen e-postprogrammer kutter så lange lenker. Velg færre runder, eller del mobilsiden.

## Words in the hand-outs

export-play-groups = Vennegrupper
export-dinner-groups = Middagsgrupper
export-table-groups = Bordgrupper
export-partners-groups = Læringspartnere
export-groups = Grupper
export-earlier = { $round } (tidligere)
export-made = Laget { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = Ingen dato ennå
export-cancelled = Avlyst
export-no-more-visits = Ingen flere besøk
export-with-home = { $words } ({ $home })
export-turn-for = { $time }, for gruppen til { $name }
export-host-picks = Verten velger dagen og inviterer.
export-agreed-day = Avtalt dag
export-contacts = Slik får dere tak i de andre
export-message = Greit å vite
export-usual-once = Barna er i nye grupper hver gang, og hver gruppe møtes hjemme hos verten sin.
export-usual-in-turn = Barna er i samme gruppe flere ganger, og familiene bytter på å være vertskap.
export-usual-day-host = Verten velger dagen og inviterer de andre i god tid.
export-usual-day-plan = Dagen står i planen. Verten velger klokkeslettet og inviterer de andre i god tid.
export-usual-advice = Gjør det enkelt: Lek og litt mat er mer enn nok. Fortell verten om allergier, og si fra i god tid hvis dere ikke kan komme eller være vertskap.
export-usual-advice-dinner = Gjør det enkelt: Vanlig hverdagsmat er mer enn nok. Fortell verten om allergier og hva barnet ikke spiser, og si fra i god tid hvis dere ikke kan komme eller være vertskap.
export-organiser = Spørsmål og endringer: { $name }
export-open-link = Se deres egne besøk på mobilen:
export-scan = Skann og få det på mobilen
export-visit = { $number }. besøk
export-host = vert
export-at = Hos { $name }
export-at-home = Hjemme hos oss
export-elsewhere = Møtes et annet sted
export-with = Sammen med { $names }
export-place-your-turn = { $place } (deres tur)
export-your-turns = Vår tur til å være vertskap
export-when = Når
export-where = Hvor
export-with-whom = Sammen med
export-legend = Verten. Gruppen møtes hjemme hos dette barnet.
export-legend-in-turn = Verten for det besøket. Hele gruppen møtes hver gang, etter tur hos hverandre.
export-page-of = Side { $number } av { $total }
export-file-family-sheets = familieark
export-file-for-printing = alle familieark til utskrift
export-file-link = lenke

export-column-round = Runde
export-column-label = Betegnelse
export-column-date = Dato
export-column-week = Uke
export-column-group = Gruppe
export-column-host = Vert
export-column-guest = Gjest { $number }
export-column-child = Barn { $number }
export-column-last-day = Siste dag
export-column-remark = Merknad
export-column-event = Hendelse
export-column-description = Beskrivelse

export-event-at = { $name }: vennegruppe hos { $host }
export-event-home = { $name }: vennegruppe hjemme hos oss
export-event-elsewhere = { $name }: vennegruppe et annet sted
export-event = { $name }: vennegruppe
export-event-cancelled = Avlyst: { $event }

export-page-choose = Velg barnet ditt
export-page-choose-again = Velg et annet barn
export-page-next = Neste besøk
export-page-now = Nåværende gruppe
export-page-as-of = { $heading } per { $date }
export-page-first = Første besøk
export-page-over = Det er ikke flere besøk i denne planen.
export-page-continues = Planen fortsetter, men de neste besøkene står ikke her. Be om den nyeste planen.
export-page-whole-plan = Planen for hele klassen
export-page-calendar = Legg i kalenderen
export-page-print = Skriv ut
export-page-language = Språk
export-page-needs-script = Siden leser planen fra lenken sin, og det krever JavaScript.
export-page-old-browser = Nettleseren er for gammel til å lese planen i lenken. Oppdater den, eller be om planen som fil.

## The message on what has changed

news-none = Ingen kommende besøk er endret.
news-heading = Endringer i vennegruppene
news-heading-of = Endringer i vennegruppene i { $title }
news-heading-of-plan = Endringer: { $title }
news-for = { $round }, for { $names }:
news-dropped-round = Besøk som utgår
news-regrouped = Planen er endret mange steder. Den første endringen gjelder: { $round }. Bruk den nye planen, og kast den gamle.
news-group = Gruppen består av { $names }.
news-came = { $names } blir med i gruppen.
news-went = { $names } er ikke lenger med i gruppen.
news-changed = Før: { $before }. Nå: { $now }.
news-other-host = Ny vert, { $time }: { $now } i stedet for { $before }.
news-moved = Besøket hos { $name } er flyttet fra { $before } til { $now }.
news-new = Nytt besøk: { $visit }.
news-cancelled = Avlyst: { $visit }.
news-not-in = Dere skal ikke lenger være med på: { $visit }.
visit-at-home = hos { $place }
visit-at-home-when = { $time } hos { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = uten vert
visit-elsewhere-when = { $time }, uten vert

## How the language is written

export-direction = ltr
export-comma = ,
export-csv-separator = ;
export-alphabet-end = zæøå
