cli-searching = Die Suche läuft. Strg+C behält den bisher besten Plan.
cli-stopped = Die Suche wurde vorzeitig angehalten.
cli-ways-out = Auswege:
cli-needs-output = Dieses Format ist kein Text. Geben Sie mit --output eine Datei an.
cli-cannot-print = Die Ausgabe konnte nicht geschrieben werden: { $cause }
cli-held = stattgefunden
cli-visit = Treffen { $number }: { $time }
cli-host =
    { $name } ({ $visits ->
        [one] lädt ein
       *[other] Treffen { $visit }
    })
cli-elsewhere = trifft sich woanders
cli-penalty = Strafpunkte: { $penalty }.
cli-penalty-and-bound = Strafpunkte: { $penalty }; kein solcher Plan hat weniger als { $bound }.
cli-category =
    { $category ->
        [girl] Mädchen
        [boy] Junge
       *[typed] { $category }
    }
cli-needs-keep = Geben Sie mit --keep oder --today an, was stattgefunden hat, oder verwenden Sie --in-place.
cli-needs-dates = Dieser Plan hat keine Termine, daher kann --until nicht bestimmen, wie viele Runden hineinpassen.
cli-needs-start = Ohne --start bekommen die Treffen keine Termine, daher wirken --every und --when nicht.
cli-lacks-today = Ohne --today gelten nur die als stattgefunden markierten Treffen als vorbei.
cli-changes-need-text = --changes-since braucht --format text.
cli-bad-value = „{ $value }“ ist für { $flag } nicht möglich: { $cause }
cli-cancelled = Treffen { $number } fällt aus
cli-not-replaced = { $cause } Es wurde nichts geschrieben. Eine andere Datei angeben oder sie mit --force ersetzen.
cli-holds-other-class = { $path } enthält eine andere Klasse.
cli-holds-whole-class = { $path } enthält die ganze Klasse, ein Link oder ein verteilter Plan aber nur einen Teil davon.
cli-holds-something-else = { $path } gibt es schon und lässt sich nicht als diese Klasse öffnen.
cli-holds-class = { $path } ist eine gespeicherte Klasse.
cli-holds-list = { $path } ist die Klassenliste.
cli-is-input = { $path } ist die Datei, die gelesen wird.
cli-no-such-plan = Die Klasse hat keinen Plan namens „{ $title }“. Sie hat: { $titles }.
cli-plan-exists = Die Klasse hat schon einen Plan namens „{ $title }“. Wählen Sie einen anderen Titel, oder nutzen Sie replan mit --plan.
cli-kept-ours = Beide haben dies geändert: { $subject }. „{ $ours }“ bleibt, und --theirs ergäbe „{ $theirs }“.
cli-took-theirs = Beide haben dies geändert: { $subject }. „{ $theirs }“ ersetzt „{ $ours }“.
