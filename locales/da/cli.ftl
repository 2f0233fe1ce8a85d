cli-searching = Søger. Ctrl+C beholder den hidtil bedste plan.
cli-stopped = Søgningen blev stoppet før tid.
cli-ways-out = Muligheder:
cli-needs-output = Formatet er ikke tekst, så angiv en fil med --output.
cli-cannot-print = Resultatet kunne ikke skrives: { $cause }
cli-held = afholdt
cli-visit = Besøg { $number }: { $time }
cli-host = { $name } ({ $visits ->
    [one] vært
   *[other] besøg { $visit }
})
cli-elsewhere = mødes et andet sted
cli-penalty = Strafpoint: { $penalty }.
cli-penalty-and-bound = Strafpoint: { $penalty }; ingen tilsvarende plan har færre end { $bound }.
cli-category = { $category ->
    [girl] pige
    [boy] dreng
   *[typed] { $category }
}
cli-needs-keep = Angiv med --keep eller --today, hvad der har fundet sted, eller brug --in-place.
cli-needs-dates = Planen har ingen datoer, så --until kan ikke afgøre antallet af runder.
cli-needs-start = Uden --start får besøgene ingen datoer, så --every og --when har ingen virkning.
cli-lacks-today = Uden --today er kun de afholdte besøg overstået.
cli-changes-need-text = --changes-since kræver --format text.
cli-bad-value = { $flag } kan ikke bruge »{ $value }«: { $cause }
cli-cancelled = { $number }. besøg er aflyst
cli-not-replaced = { $cause } Intet er skrevet. Angiv en anden fil, eller erstat den med --force.
cli-holds-other-class = { $path } indeholder en anden klasse.
cli-holds-whole-class = { $path } indeholder hele klassen, og et link eller en uddelt plan har kun en del af den.
cli-holds-something-else = { $path } findes allerede og kan ikke åbnes som denne klasse.
cli-holds-class = { $path } er en gemt klasse.
cli-holds-list = { $path } er klasselisten.
cli-is-input = { $path } er den fil, der læses fra.
cli-no-such-plan = Klassen har ingen plan, der hedder »{ $title }«. Den har: { $titles }.
cli-plan-exists = Klassen har allerede en plan, der hedder »{ $title }«. Vælg en anden titel, eller brug replan med --plan.
cli-kept-ours = Begge har ændret dette: { $subject }. »{ $ours }« er beholdt, og --theirs ville give »{ $theirs }«.
cli-took-theirs = Begge har ændret dette: { $subject }. »{ $theirs }« erstatter »{ $ours }«.
