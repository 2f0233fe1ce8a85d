ui-print-or-share = Del planen
ui-another = Nyt forslag
ui-adjust = Tilpas
ui-adjust-class = Børn og gruppestørrelse
ui-plan-another-done = Her er et nyt forslag. Fortryd henter det forrige tilbage.
ui-plan-unchanged = Søgningen fandt ikke en bedre plan.

## Following a child

ui-follow = Følg et barn
ui-follow-prompt = Følg et barn …
ui-follow-child = Følg { $name }
ui-follow-stop = Vis alle
ui-never-meets = Møder ikke { $names }.
ui-not-in-round = Ikke i en gruppe
ui-family-turns = Familien er vært:

## Rounds

ui-rounds-hint = Vælg et navn, hvis nogen ikke kan være vært eller komme.
ui-rounds-hint-draft = Vælg et navn for at skifte gruppe eller vært.
ui-rounds-past = Tidligere i skoleåret
ui-round-label = Overskrift til { $round }
ui-round-label-example = Tilføj en overskrift
ui-round-menu = Mere om { $round }
ui-round-lasts = Samme grupper fra { $time }
ui-round-remove = Fjern de her grupper
ui-menu-more = Mere …
ui-held = Afholdt
ui-host = vært
ui-elsewhere = Uden vært
ui-locked = Låst
ui-lock-round = Lås alle grupperne
ui-unlock-round = Lås alle grupperne op
ui-lock-group = Lås gruppen
ui-unlock-group = Lås gruppen op
ui-lock-hint = Bliver stående, hvis du laver nye grupper
ui-missed = var ikke med
ui-will-miss = kan ikke komme
ui-cannot-come = Kan ikke komme { $when }
ui-can-come = Kan alligevel komme { $when }
ui-mark-absent = Var ikke med
ui-mark-present = Var med alligevel
ui-swap-or-move = Skift gruppe …
ui-place-child = Sæt i en gruppe …
ui-picked = Vælg, hvem { $name } skal bytte med, eller en gruppe at flytte til.
ui-picked-unplaced = Vælg en gruppe til { $name }.
ui-move-here = Flyt hertil
ui-swapped = { $name } og { $other } har byttet plads.
ui-moved = { $name } er flyttet.
ui-unplaced = Mangler en gruppe:
ui-round-now = Nu
ui-round-next = Næste
ui-no-visit = Intet besøg
ui-cancelled = aflyst
ui-over = overstået
ui-changed = ændres
ui-has-left = er gået ud
ui-has-moved = har skiftet gruppe
ui-missed-by = uden { $names }
ui-locked-title = Gruppen er låst
ui-locked-text = Det ændrer en gruppe, som du har låst. Den er stadig låst bagefter.
ui-locked-change = Gør det alligevel

## The time of a visit

ui-visit-choose = Vælg dato for alle grupper …
ui-visit-choose-for = Alle gruppers { $number }. besøg …
ui-visit-title = { $round }, besøg { $number }
ui-visit-question = Hvornår er besøget?
ui-visit-date = Dato
ui-visit-label = Egen tekst
ui-visit-label-hint = Fx »oktober« eller »uge 45«.
ui-visit-automatic = Som planlagt
ui-visit-none = Ingen dato
ui-round-time-lead = Det her gælder alle grupperne. Vil du kun flytte ét besøg, så vælg værtens navn eller gruppens nummer i planen.
ui-visit-time-lead = Står nu til { $time }. Ingen andre besøg flytter sig.
ui-visit-month = Måned
ui-visit-day-in-week = En dag i ugen
ui-visit-words = Skriv noget andet end datoen
ui-visit-words-hint = Fx »efter aftale«. Datoen ovenfor afgør stadig, hvornår besøget er overstået.
ui-visit-reset = Følg de andre grupper igen

## Overviews

ui-heat-lead = Så mange gange kommer to børn i samme gruppe.
ui-heat-lead-large = Hver prik er et par. Følg et barn for at se navnene.
ui-heat-key =
    { $count ->
        [0] aldrig
        [1] 1 gang
        [2] 2 gange
        [3] 3 gange
       *[other] flere
    }
ui-heat-exempt = bestemt af en regel
ui-pair-meets =
    { $count ->
        [0] { $name } og { $other } kommer ikke i samme gruppe.
        [1] { $name } og { $other } kommer i samme gruppe én gang.
       *[other] { $name } og { $other } kommer i samme gruppe { $count } gange.
    }
ui-hosts-lead = Så tit er hver familie vært i denne plan. Søskende deler deres ture.
ui-hosts-child = Barn
ui-hosts-times = Er vært
ui-hosts-when = Hvornår
ui-hosts-never = er ikke vært
ui-hosts-share = Fordel værterne på ny
ui-hosts-shared = Værterne er nu fordelt så ligeligt, som grupperne tillader.
ui-plan-no-other = Der blev ikke fundet andre grupper, så planen bliver, som den er.
ui-changes-title = Det her bliver ændret
ui-changes-keep = Behold den gamle plan
ui-changes-take = Brug den nye plan
ui-changes-make = Lav ændringen
ui-changes-details = Se ændringerne som liste
ui-changes-gone = { $name } går ud af gruppen
ui-changes-leaver = Barnets kontaktoplysninger og private note slettes, medmindre en søskende bliver i klassen. Navnet står ved de besøg, der har været, til du vælger »Glem navnet« i klasselisten.

## One visit

ui-visit-at = Besøget hos { $name }
ui-visit-of-group = Besøg i gruppe { $number }
ui-visit-number = { $number }. besøg
ui-visit-host = Vælg vært eller sted …
ui-visit-place-only = Vælg sted …
ui-visit-move-coming = Flyt besøget …
ui-visit-move-past = Ret datoen …
ui-visit-cancel-coming = Aflys besøget
ui-visit-cancel-past = Blev ikke til noget
ui-visit-restore-coming = Hold besøget alligevel
ui-visit-restore-past = Blev holdt alligevel
ui-visit-held = Markér som afholdt
ui-visit-not-held = Fjern markeringen »afholdt«
ui-visit-absences = Hvem var med?
ui-absences-lead = Vælg dem, der ikke var med, og fjern fluebenet ved et besøg, der ikke blev til noget.
ui-visit-add = Tilføj et besøg …
ui-new-visit-title = Et besøg mere i gruppe { $number }
ui-visit-where = Hos hvem?
ui-visit-home = { $name } ({ $home })
ui-visit-other-place = Et andet sted
ui-visit-place = Sted
ui-visit-place-example = Fx legepladsen
ui-turns-swapped = Turene er byttet.

## This month, and the one that has passed. $when is such as "in November".

ui-reminder = Påmindelse
ui-passed-question = Gik besøgene { $when } som planlagt?
ui-passed-yes = Ja
ui-passed-no = Ikke helt …

## A family cannot host

ui-cannot-host = Kan ikke være vært { $when } …
ui-cannot-host-title = { $name } kan ikke være vært { $when }
ui-cannot-host-best = Forslag: { $label }
ui-cannot-host-agreed = De har sagt ja: ret planen
ui-cannot-host-others = Andre muligheder
