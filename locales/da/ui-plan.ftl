ui-print-or-share = Udskriv eller del
ui-another = Nyt forslag
ui-adjust = Tilpas planen
ui-adjust-class = Børn og gruppestørrelse
ui-thorough = Søg grundigere
ui-plan-another-done = Her er et nyt forslag. Fortryd henter det forrige tilbage.
ui-plan-unchanged = Søgningen fandt ikke en bedre plan.
ui-figures = Tallene bag
ui-figure-pairs = Par af børn
ui-figure-unmet = Par, der aldrig mødes
ui-figure-mostMeetings = Flest møder for ét par
ui-figure-roundsBound = Nedre grænse for runder
ui-figure-penalty = Strafpoint
ui-figure-penaltyBound = Nedre grænse for point
ui-figures-hint = Et par, der aldrig mødes, koster 10 point. Mødes de to gange, koster det 1, tre gange 8 og fire gange 27.
ui-tab-rounds = Runder
ui-tab-meetings = Hvem møder hvem
ui-tab-hosts = Værter
ui-tab-chart = Kortere eller længere

## Following a child

ui-follow = Følg et barn
ui-follow-prompt = Følg et barn …
ui-follow-child = Følg { $name }
ui-follow-stop = Vis alle
ui-never-meets = Møder ikke { $names }.
ui-not-in-round = Ikke med i denne runde

## Rounds

ui-rounds-hint = Træk et navn hen på et andet for at bytte, eller klik på et navn for flere muligheder.
ui-round-label = Overskrift til { $round }
ui-round-label-example = Tilføj en overskrift
ui-round-menu = Mere om { $round }
ui-round-earlier = Fra tidligere
ui-round-remove = Fjern runden
ui-held = Afholdt
ui-host = vært
ui-host-of-visit = er vært ved besøg
ui-elsewhere = Mødes et andet sted
ui-locked = Låst
ui-lock-round = Lås runden
ui-unlock-round = Lås runden op
ui-lock-group = Lås gruppen
ui-unlock-group = Lås gruppen op
ui-lock-hint = Bliver stående, når planen laves om
ui-missed = var ikke med
ui-missed-visits = ikke med til besøg { $visits }
ui-mark-absent = Var ikke med
ui-mark-absent-at = Var ikke med til besøg { $number }
ui-mark-present = Var med alligevel
ui-mark-present-at = Var alligevel med til besøg { $number }
ui-make-host = Gør til vært
ui-make-host-of = Gør til vært ved besøg { $number }
ui-drop-host = Mød hinanden et andet sted
ui-skip-hosting = Spring over som vært
ui-swap-or-move = Byt eller flyt …
ui-place-child = Sæt i en gruppe …
ui-picked = Vælg, hvem { $name } skal bytte med, eller en gruppe at flytte til.
ui-picked-unplaced = Vælg en gruppe til { $name }.
ui-move-here = Flyt hertil
ui-swapped = { $name } og { $other } har byttet plads.
ui-moved = { $name } er flyttet.
ui-unplaced = Mangler en gruppe:

## The time of a visit

ui-visit-choose = Vælg dato …
ui-visit-choose-for = Vælg dato for besøg { $number } …
ui-visit-title = { $round }, besøg { $number }
ui-visit-question = Hvornår er besøget?
ui-visit-date = Dato
ui-visit-label = Med ord
ui-visit-label-hint = Fx »oktober« eller »uge 45«.
ui-visit-automatic = Automatisk
ui-visit-none = Ingen dato
ui-visit-all-hint = Du kan sætte dato på alle besøg på én gang under »Tilpas planen« og »Datoer«.

## Overviews

ui-heat-lead = Så mange runder er to børn i gruppe sammen.
ui-heat-lead-large = Hver prik er et par. Peg på den, eller følg et barn for at se navnene.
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
        [0] { $name } og { $other } mødes aldrig.
        [1] { $name } og { $other } mødes én gang.
       *[other] { $name } og { $other } mødes { $count } gange.
    }
ui-hosts-lead = Hvert hus er en tur som vært.
ui-hosts-child = Barn
ui-hosts-times = Er vært
ui-hosts-when = I runde
ui-hosts-never = er ikke vært
ui-hosts-share = Fordel værterne på ny
ui-hosts-shared = Værterne er nu fordelt så ligeligt, som grupperne tillader.
ui-chart-title = Hvad giver færre eller flere runder?
ui-chart-lead = Bjælken viser, hvor mange af parrene der når at mødes. Klik på en plan for at bruge den.
ui-chart-waiting = Prøver andre længder …
ui-chart-none = Der er ingen andre planer at sammenligne med.
ui-chart-current = Din plan
ui-chart-all = Alle mødes
ui-chart-share = { $percent } % af parrene mødes
ui-chart-most =
    { $count ->
        [1] Ingen mødes mere end én gang
       *[other] Ingen mødes mere end { $count } gange
    }
ui-changes-title = Det her bliver ændret
ui-changes-keep = Behold den gamle plan
ui-changes-take = Brug den nye plan
