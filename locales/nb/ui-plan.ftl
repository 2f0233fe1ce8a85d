ui-print-or-share = Del planen
ui-another = Nytt forslag
ui-adjust = Tilpass
ui-adjust-class = Barn og gruppestørrelse
ui-plan-another-done = Her er et nytt forslag. Angre henter tilbake det forrige.
ui-plan-unchanged = Søket fant ingen bedre plan.

## Following a child

ui-follow = Følg et barn
ui-follow-prompt = Følg et barn …
ui-follow-child = Følg { $name }
ui-follow-stop = Vis alle
ui-never-meets = Møter ikke { $names }.
ui-not-in-round = Ikke i noen gruppe
ui-family-turns = Familien er vert:

## Rounds

ui-rounds-hint = Velg et navn hvis noen ikke kan være vert eller komme.
ui-rounds-hint-draft = Velg et navn for å bytte gruppe eller vert.
ui-rounds-past = Tidligere i skoleåret
ui-round-label = Betegnelse for { $round }
ui-round-label-example = Legg til en betegnelse
ui-round-menu = Mer om { $round }
ui-round-lasts = Samme grupper fra { $time }
ui-round-remove = Fjern disse gruppene
ui-menu-more = Mer …
ui-held = Gjennomført
ui-host = vert
ui-elsewhere = Uten vert
ui-locked = Låst
ui-lock-round = Lås alle gruppene
ui-unlock-round = Lås opp alle gruppene
ui-lock-group = Lås gruppen
ui-unlock-group = Lås opp gruppen
ui-lock-hint = Blir stående hvis du lager nye grupper
ui-missed = var ikke med
ui-will-miss = kan ikke komme
ui-cannot-come = Kan ikke komme { $when }
ui-can-come = Kan komme { $when } likevel
ui-mark-absent = Var ikke med
ui-mark-present = Var med likevel
ui-swap-or-move = Bytt gruppe …
ui-place-child = Sett i en gruppe …
ui-picked = Velg hvem { $name } skal bytte med, eller en gruppe å flytte til.
ui-picked-unplaced = Velg en gruppe for { $name }.
ui-move-here = Flytt hit
ui-swapped = { $name } og { $other } har byttet.
ui-moved = { $name } er flyttet.
ui-unplaced = Uten gruppe:
ui-round-now = Nå
ui-round-next = Neste
ui-no-visit = Ikke noe besøk
ui-cancelled = avlyst
ui-over = over
ui-changed = endres
ui-has-left = har sluttet
ui-has-moved = har byttet gruppe
ui-missed-by = uten { $names }
ui-locked-title = Gruppen er låst
ui-locked-text = Dette endrer en gruppe du har låst. Den er fortsatt låst etterpå.
ui-locked-change = Gjør det likevel

## The time of a visit

ui-visit-choose = Velg dato for alle gruppene …
ui-visit-choose-for = { $number }. besøk for alle gruppene …
ui-visit-title = { $round }, besøk { $number }
ui-visit-question = Når er besøket?
ui-visit-date = Dato
ui-visit-label = Egen tekst
ui-visit-label-hint = For eksempel «oktober» eller «uke 45».
ui-visit-automatic = Som planlagt
ui-visit-none = Ingen dato
ui-round-time-lead = Dette gjelder alle gruppene. Vil du flytte bare ett besøk, velger du vertens navn eller gruppens nummer i planen.
ui-visit-time-lead = Nå satt til { $time }. Ingen andre besøk flyttes.
ui-visit-month = Måned
ui-visit-day-in-week = En dag i uken
ui-visit-words = Skriv noe i stedet for datoen
ui-visit-words-hint = For eksempel «etter avtale». Datoen ovenfor avgjør fortsatt når besøket er over.
ui-visit-reset = Følg de andre gruppene igjen

## Overviews

ui-heat-lead = Så mange ganger kommer to barn i samme gruppe.
ui-heat-lead-large = Hver prikk er et par. Følg et barn for å se navnene.
ui-heat-key =
    { $count ->
        [0] aldri
        [1] én gang
        [2] to ganger
        [3] 3 ganger
       *[other] flere
    }
ui-heat-exempt = bestemt av en regel
ui-pair-meets =
    { $count ->
        [0] { $name } og { $other } kommer ikke i samme gruppe.
        [1] { $name } og { $other } kommer i samme gruppe én gang.
       *[other] { $name } og { $other } kommer i samme gruppe { $count } ganger.
    }
ui-hosts-lead = Hvor ofte hver familie er vert i denne planen. Søsken deler turene sine.
ui-hosts-child = Barn
ui-hosts-times = Er vert
ui-hosts-when = Når
ui-hosts-never = er ikke vert
ui-hosts-share = Fordel vertene på nytt
ui-hosts-shared = Vertene er nå så jevnt fordelt som gruppene tillater.
ui-plan-no-other = Fant ingen andre grupper, så planen blir som den er.
ui-changes-title = Dette blir endret
ui-changes-keep = Behold den gamle planen
ui-changes-take = Bruk den nye planen
ui-changes-make = Gjør endringen
ui-changes-details = Se endringene som liste
ui-changes-gone = { $name } går ut av gruppen
ui-changes-leaver = Barnets kontaktopplysninger og private notat slettes, med mindre et søsken blir i klassen. Navnet står ved besøkene som har vært, til du velger «Glem navnet» i klasselisten.

## One visit

ui-visit-at = Besøket hos { $name }
ui-visit-of-group = Besøk i gruppe { $number }
ui-visit-number = { $number }. besøk
ui-visit-host = Velg vert eller sted …
ui-visit-place-only = Velg sted …
ui-visit-move-coming = Flytt besøket …
ui-visit-move-past = Rett datoen …
ui-visit-cancel-coming = Avlys besøket
ui-visit-cancel-past = Ble ikke noe av
ui-visit-restore-coming = Hold besøket likevel
ui-visit-restore-past = Ble holdt likevel
ui-visit-held = Merk som gjennomført
ui-visit-not-held = Fjern merket «gjennomført»
ui-visit-absences = Hvem var med?
ui-absences-lead = Velg dem som ikke var med, og fjern krysset ved et besøk som ikke ble noe av.
ui-visit-add = Legg til et besøk …
ui-new-visit-title = Ett besøk til for gruppe { $number }
ui-visit-where = Hos hvem?
ui-visit-home = { $name } ({ $home })
ui-visit-other-place = Et annet sted
ui-visit-place = Sted
ui-visit-place-example = F.eks. lekeplassen
ui-turns-swapped = Turene er byttet.

## This month, and the one that has passed. $when is such as "in November".

ui-reminder = Påminnelse
ui-passed-question = Gikk besøkene { $when } som planlagt?
ui-passed-yes = Ja
ui-passed-no = Ikke helt …

## A family cannot host

ui-cannot-host = Kan ikke være vert { $when } …
ui-cannot-host-title = { $name } kan ikke være vert { $when }
ui-cannot-host-best = Forslag: { $label }
ui-cannot-host-agreed = De har sagt ja: endre planen
ui-cannot-host-others = Andre muligheter
