cli-searching = Søker. Ctrl+C beholder den beste planen så langt.
cli-stopped = Søket ble stoppet før tiden.
cli-ways-out = Muligheter:
cli-needs-output = Dette formatet er ikke tekst, så oppgi en fil med --output.
cli-cannot-print = Resultatet kunne ikke skrives: { $cause }
cli-held = gjennomført
cli-visit = Besøk { $number }: { $time }
cli-host =
    { $name } ({ $visits ->
        [one] vert
       *[other] besøk { $visit }
    })
cli-elsewhere = møtes et annet sted
cli-penalty = Straffepoeng: { $penalty }.
cli-penalty-and-bound = Straffepoeng: { $penalty }; ingen tilsvarende plan har færre enn { $bound }.
cli-category =
    { $category ->
        [girl] jente
        [boy] gutt
       *[typed] { $category }
    }
cli-needs-keep = Oppgi hva som har funnet sted med --keep eller --today, eller be om --in-place.
cli-needs-dates = Planen har ingen datoer, så --until kan ikke avgjøre hvor mange runder det er plass til.
cli-needs-start = Uten --start får besøkene ingen datoer, så --every og --when har ingen virkning.
cli-lacks-today = Uten --today er bare besøk som er merket som gjennomført, over.
cli-changes-need-text = --changes-since krever --format text.
cli-bad-value = { $flag } kan ikke ha verdien «{ $value }»: { $cause }
cli-cancelled = besøk { $number } er avlyst
cli-not-replaced = { $cause } Ingenting er skrevet. Oppgi en annen fil, eller erstatt den med --force.
cli-holds-other-class = { $path } inneholder en annen klasse.
cli-holds-whole-class = { $path } inneholder hele klassen, og en lenke eller en utdelt plan har bare en del av den.
cli-holds-something-else = { $path } finnes allerede og kan ikke åpnes som denne klassen.
cli-holds-class = { $path } er en lagret klasse.
cli-holds-list = { $path } er klasselisten.
cli-is-input = { $path } er filen det leses fra.
cli-no-such-plan = Klassen har ingen plan som heter «{ $title }». Den har: { $titles }.
cli-plan-exists = Klassen har allerede en plan som heter «{ $title }». Velg en annen tittel, eller bruk replan med --plan.
cli-kept-ours = Begge har endret dette: { $subject }. «{ $ours }» er beholdt, og --theirs ville gitt «{ $theirs }».
cli-took-theirs = Begge har endret dette: { $subject }. «{ $theirs }» erstatter «{ $ours }».
