export-error-no-rounds = Der er ingen runder at dele. Lav en plan, eller vælg andre runder.
export-error-child-absent = Barnet er ikke med i nogen af de valgte runder.
export-error-no-dates = En kalender skal bruge datoer, og ingen af disse besøg har en. Giv planen en startdato.
export-error-address = »{ $address }« er ikke en webadresse. Den skal ligne https://example.org/legegrupper.html.
export-error-too-long = Det bliver alt for langt til at dele ud. Vælg færre runder eller et enkelt barn.
export-error-writer = Filen kunne ikke laves: { $detail }
export-link-no-plan = Der er ingen plan i linket. Kopiér det hele, også den lange del efter #.
export-link-family-sheet = Her er kun én families del af planen. Åbn i stedet klasseplanen som PDF, siden til telefonen eller hele klassens link.
export-link-several-plans = Her er flere planer vist som én, så det kan ikke åbnes som en klasse. Åbn i stedet klasseplanens PDF.
export-link-cut-short = Linket er klippet over. Kopiér det hele, og prøv igen.
export-link-damaged = Linket er beskadiget, så planen i det kan ikke læses. Bed om et nyt.
export-link-too-large = Linket fylder mere end { $most } MB, når det pakkes ud, og det gør ingen plan.
export-link-no-children = Der er ingen børn i linket.
export-link-many-children = Der er { $count } børn i linket, og en klasse kan højst have { $most }.
export-link-many-rounds = Der er { $count } runder i linket, og en plan kan højst have { $most }.
export-link-unknown-child = I runde { $round } er der et barn, som ikke går i klassen.
export-link-twice = I runde { $round } står { $twice } to gange.
export-link-missing = I runde { $round } mangler { $missing }.
export-link-twice-and-missing = I runde { $round } står { $twice } to gange, og { $missing } mangler.

export-warning-letters = Ingen af de tilgængelige skrifttyper har alle tegnene i { $examples }, så PDF-filen viser firkanter i stedet. Udskriv fra appen, eller del siden til telefonen.
export-warning-formula = Tekst, der begynder med =, +, - eller @, har fået en apostrof foran, så regnearket ikke tror, at det er en formel. Det er ikke nødvendigt i Excel-filen.
export-warning-over = Alle besøg er overstået, så her vises hele skoleåret.
export-warning-no-cover = Den, der læser hele planen, kan regne ud, hvem du holder adskilt, for alle andre mødes.
export-warning-undated =
    { $count ->
        [one] Ét besøg har ingen dato og kommer ikke med i kalenderen.
       *[other] { $count } besøg har ingen dato og kommer ikke med i kalenderen.
    }
export-warning-long-link = Linket er { $length } tegn langt, og nogle mailprogrammer klipper så lange links over. Vælg færre runder, eller del siden til telefonen.

## Words in the hand-outs

export-play-groups = Legegrupper
export-dinner-groups = Spisegrupper
export-table-groups = Bordgrupper
export-partners-groups = Læringsmakkere
export-groups = Grupper
export-earlier = { $round } (tidligere)
export-made = Lavet { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = Ingen dato endnu
export-cancelled = Aflyst
export-no-more-visits = Ikke flere besøg
export-with-home = { $words } ({ $home })
export-turn-for = { $time }, for gruppen med { $name }
export-host-picks = Værten vælger dagen og inviterer.
export-agreed-day = Aftalt dag
export-contacts = Sådan får I fat i de andre
export-message = Godt at vide
export-usual-once = Børnene er i nye grupper hver gang, og hver gruppe mødes hjemme hos sin vært.
export-usual-in-turn = Børnene er i samme gruppe flere gange, og familierne skiftes til at være værter.
export-usual-day-host = Værten vælger dagen og inviterer de andre i god tid.
export-usual-day-plan = Dagen står i planen. Værten vælger klokkeslættet og inviterer de andre i god tid.
export-usual-advice = Hold det enkelt: Leg og lidt at spise er rigeligt. Fortæl værten om allergier, og sig til i god tid, hvis I ikke kan komme eller være værter.
export-usual-advice-dinner = Hold det enkelt: Almindelig hverdagsmad er rigeligt. Fortæl værten om allergier, og hvad jeres barn ikke spiser, og sig til i god tid, hvis I ikke kan komme eller være værter.
export-organiser = Spørgsmål og ændringer: { $name }
export-open-link = Se jeres egne besøg på telefonen:
export-scan = Scan, og få det på telefonen
export-visit = { $number }. besøg
export-host = vært
export-at = Hos { $name }
export-at-home = Hjemme hos os
export-elsewhere = Mødes et andet sted
export-with = Sammen med { $names }
export-place-your-turn = { $place } (jeres tur)
export-your-turns = Vores tur til at være værter
export-when = Hvornår
export-where = Hvor
export-with-whom = Sammen med
export-legend = Værten. Gruppen mødes hjemme hos dette barn.
export-legend-in-turn = Værten ved det besøg. Hele gruppen mødes hver gang, på skift hos hinanden.
export-page-of = Side { $number } af { $total }
export-file-family-sheets = familieark
export-file-for-printing = alle familieark til udskrift
export-file-link = link

export-column-round = Runde
export-column-label = Betegnelse
export-column-date = Dato
export-column-week = Uge
export-column-group = Gruppe
export-column-host = Vært
export-column-guest = Gæst { $number }
export-column-child = Barn { $number }
export-column-last-day = Sidste dag
export-column-remark = Bemærkning
export-column-event = Begivenhed
export-column-description = Beskrivelse

export-event-at = { $name }: legegruppe hos { $host }
export-event-home = { $name }: legegruppe hjemme hos os
export-event-elsewhere = { $name }: legegruppe et andet sted
export-event = { $name }: legegruppe
export-event-cancelled = Aflyst: { $event }

export-page-choose = Vælg dit barn
export-page-choose-again = Vælg et andet barn
export-page-next = Næste besøg
export-page-now = Nuværende gruppe
export-page-as-of = { $heading } pr. { $date }
export-page-first = Første besøg
export-page-over = Der er ikke flere besøg i denne plan.
export-page-continues = Planen fortsætter, men de næste besøg står ikke her. Bed om den nyeste plan.
export-page-whole-plan = Hele klassens plan
export-page-calendar = Læg i kalenderen
export-page-print = Udskriv
export-page-language = Sprog
export-page-needs-script = Siden læser planen fra sit link, og det kræver JavaScript.
export-page-old-browser = Browseren er for gammel til at læse planen i linket. Opdatér den, eller bed om planen som en fil.

## The message on what has changed

news-none = Ingen kommende besøg er ændret.
news-heading = Ændringer i legegrupperne
news-heading-of = Ændringer i legegrupperne i { $title }
news-heading-of-plan = Ændringer: { $title }
news-for = { $round }, for { $names }:
news-dropped-round = Besøg, der udgår
news-regrouped = Planen er ændret mange steder. Den første ændring gælder: { $round }. Brug den nye plan, og smid den gamle ud.
news-group = Gruppen består af { $names }.
news-came = { $names } kommer med i gruppen.
news-went = { $names } er ikke længere med i gruppen.
news-changed = Før: { $before }. Nu: { $now }.
news-other-host = Ny vært, { $time }: { $now } i stedet for { $before }.
news-moved = Besøget hos { $name } er flyttet fra { $before } til { $now }.
news-new = Nyt besøg: { $visit }.
news-cancelled = Aflyst: { $visit }.
news-not-in = I skal ikke længere med til: { $visit }.
visit-at-home = hos { $place }
visit-at-home-when = { $time } hos { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = uden vært
visit-elsewhere-when = { $time }, uden vært

## How the language is written

export-direction = ltr
export-comma = ,
export-csv-separator = ;
export-alphabet-end = zæøå
