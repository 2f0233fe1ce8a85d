export-error-no-rounds = Es gibt keine Runden zum Teilen. Erstellen Sie einen Plan oder wählen Sie andere Runden.
export-error-child-absent = Dieses Kind ist in keiner der gewählten Runden dabei.
export-error-no-dates = Ein Kalender braucht Termine, und keines dieser Treffen hat einen. Geben Sie dem Plan ein Startdatum.
export-error-address = „{ $address }“ ist keine Webadresse. Sie sollte so aussehen: https://example.org/spielgruppen.html.
export-error-too-long = Das wäre zum Verteilen viel zu lang. Wählen Sie weniger Runden oder ein einzelnes Kind.
export-error-writer = Die Datei konnte nicht erstellt werden: { $detail }
export-link-no-plan = Dieser Link enthält keinen Plan. Kopieren Sie ihn ganz, auch den langen Teil nach dem #.
export-link-family-sheet = Hier steht nur der Teil des Plans, der eine Familie betrifft. Öffnen Sie stattdessen den Klassenplan als PDF, die Seite fürs Handy oder den Link der ganzen Klasse.
export-link-several-plans = Hier stehen mehrere Pläne in einem, deshalb lässt es sich nicht als Klasse öffnen. Öffnen Sie stattdessen das PDF des Klassenplans.
export-link-cut-short = Der Link ist abgeschnitten. Kopieren Sie ihn ganz und versuchen Sie es noch einmal.
export-link-damaged = Der Link ist beschädigt, daher lässt sich der Plan nicht lesen. Bitten Sie um einen neuen.
export-link-too-large = Der Link ist entpackt größer als { $most } MB, und so groß ist kein Plan.
export-link-no-children = Der Link enthält keine Kinder.
export-link-many-children = Der Link enthält { $count } Kinder, eine Klasse kann aber höchstens { $most } haben.
export-link-many-rounds = Der Link enthält { $count } Runden, ein Plan kann aber höchstens { $most } haben.
export-link-unknown-child = In Runde { $round } steht ein Kind, das nicht in der Klasse ist.
export-link-twice = Runde { $round } enthält { $twice } doppelt.
export-link-missing = Runde { $round } enthält { $missing } nicht.
export-link-twice-and-missing = Runde { $round } enthält { $twice } doppelt und { $missing } gar nicht.

export-warning-letters = Keine verfügbare Schrift hat alle Zeichen in { $examples }, daher zeigt das PDF stattdessen Kästchen. Drucken Sie aus der App oder teilen Sie die Seite fürs Handy.
export-warning-formula = Vor Text, der mit =, +, - oder @ beginnt, steht ein Apostroph, damit ihn die Tabellenkalkulation nicht für eine Formel hält. In der Excel-Datei ist das nicht nötig.
export-warning-over = Alle Treffen sind vorbei, daher steht hier das ganze Schuljahr.
export-warning-no-cover = Wer den ganzen Plan liest, kann erkennen, wen Sie getrennt halten, denn alle anderen treffen sich.
export-warning-undated =
    { $count ->
        [one] Ein Treffen hat keinen Termin und fehlt im Kalender.
       *[other] { $count } Treffen haben keinen Termin und fehlen im Kalender.
    }
export-warning-long-link = Der Link ist { $length } Zeichen lang, und manche E-Mail-Programme schneiden solche Links ab. Wählen Sie weniger Runden oder teilen Sie die Seite fürs Handy.

## Words in the hand-outs

export-play-groups = Spielgruppen
export-dinner-groups = Essensgruppen
export-table-groups = Tischgruppen
export-partners-groups = Lernpartner
export-groups = Gruppen
export-earlier = { $round } (früher)
export-made = Erstellt am { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = Noch kein Termin
export-cancelled = Fällt aus
export-no-more-visits = Keine weiteren Treffen
export-with-home = { $words } ({ $home })
export-turn-for = { $time }, mit der Gruppe von { $name }
export-host-picks = Die Gastgeber wählen den Tag und laden ein.
export-agreed-day = Vereinbarter Tag
export-contacts = So erreichen Sie die anderen
export-message = Gut zu wissen
export-usual-once = Die Kinder sind jedes Mal in neuen Gruppen, und jede Gruppe trifft sich bei ihren Gastgebern zu Hause.
export-usual-in-turn = Die Kinder bleiben für mehrere Treffen in derselben Gruppe, und die Familien laden reihum ein.
export-usual-day-host = Die Gastgeber wählen den Tag und laden die anderen rechtzeitig ein.
export-usual-day-plan = Der Tag steht im Plan. Die Gastgeber wählen die Uhrzeit und laden die anderen rechtzeitig ein.
export-usual-advice = Halten Sie es einfach: Spielen und etwas zu essen genügen. Nennen Sie den Gastgebern Allergien, und sagen Sie früh Bescheid, wenn Ihr Kind nicht kommen kann oder Sie nicht einladen können.
export-usual-advice-dinner = Halten Sie es einfach: Ein Alltagsessen genügt. Nennen Sie den Gastgebern Allergien und was Ihr Kind nicht isst, und sagen Sie früh Bescheid, wenn es nicht kommen kann oder Sie nicht einladen können.
export-organiser = Fragen und Änderungen: { $name }
export-open-link = Ihre eigenen Treffen auf dem Handy:
export-scan = Scannen und aufs Handy holen
export-visit = { $number }. Treffen
export-host = lädt ein
export-at = Bei { $name }
export-at-home = Bei uns zu Hause
export-elsewhere = An einem anderen Ort
export-with = Mit { $names }
export-place-your-turn = { $place } (Sie sind dran)
export-your-turns = Wir laden ein
export-when = Wann
export-where = Wo
export-with-whom = Mit
export-legend = Lädt ein. Die Gruppe trifft sich bei diesem Kind zu Hause.
export-legend-in-turn = Lädt zu diesem Treffen ein. Die ganze Gruppe trifft sich jedes Mal, reihum bei jedem Kind.
export-page-of = Seite { $number } von { $total }
export-file-family-sheets = Familienblätter
export-file-for-printing = alle Familienblätter zum Drucken
export-file-link = Link

export-column-round = Runde
export-column-label = Bezeichnung
export-column-date = Datum
export-column-week = Woche
export-column-group = Gruppe
export-column-host = Gastgeber
export-column-guest = Gast { $number }
export-column-child = Kind { $number }
export-column-last-day = Letzter Tag
export-column-remark = Bemerkung
export-column-event = Termin
export-column-description = Beschreibung

export-event-at = { $name }: Spielgruppe bei { $host }
export-event-home = { $name }: Spielgruppe bei uns zu Hause
export-event-elsewhere = { $name }: Spielgruppe an einem anderen Ort
export-event = { $name }: Spielgruppe
export-event-cancelled = Fällt aus: { $event }

export-page-choose = Wählen Sie Ihr Kind
export-page-choose-again = Anderes Kind wählen
export-page-next = Nächstes Treffen
export-page-now = Aktuelle Gruppe
export-page-as-of = { $heading }, Stand { $date }
export-page-first = Erstes Treffen
export-page-over = In diesem Plan gibt es keine weiteren Treffen.
export-page-continues = Der Plan geht weiter, aber die nächsten Treffen stehen nicht hier. Bitten Sie um den neuesten Plan.
export-page-whole-plan = Der Plan der ganzen Klasse
export-page-calendar = In den Kalender
export-page-print = Drucken
export-page-language = Sprache
export-page-needs-script = Diese Seite liest den Plan aus ihrem Link und braucht dafür JavaScript.
export-page-old-browser = Dieser Browser ist zu alt, um den Plan im Link zu lesen. Aktualisieren Sie ihn oder bitten Sie um den Plan als Datei.

## The message on what has changed

news-none = Kein kommendes Treffen hat sich geändert.
news-heading = Änderungen bei den Spielgruppen
news-heading-of = Änderungen bei den Spielgruppen: { $title }
news-heading-of-plan = Änderungen: { $title }
news-for = { $round }, für { $names }:
news-dropped-round = Treffen, die entfallen
news-regrouped = Der Plan hat sich an vielen Stellen geändert. Die erste Änderung betrifft: { $round }. Bitte richten Sie sich nach dem neuen Plan und werfen Sie den alten weg.
news-group = Die Gruppe besteht aus { $names }.
news-came =
    { $names } { $count ->
        [one] kommt
       *[other] kommen
    } neu in die Gruppe.
news-went =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } nicht mehr in der Gruppe.
news-changed = Bisher: { $before }. Jetzt: { $now }.
news-other-host = Neuer Gastgeber, { $time }: { $now } statt { $before }.
news-moved = Neuer Termin bei { $name }: { $now } statt { $before }.
news-new = Neues Treffen: { $visit }.
news-cancelled = Fällt aus: { $visit }.
news-not-in = Ihr Kind ist nicht mehr dabei: { $visit }.
visit-at-home = bei { $place }
visit-at-home-when = { $time } bei { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = ohne Gastgeber
visit-elsewhere-when = { $time }, ohne Gastgeber

## How the language is written

export-direction = ltr
export-comma = ,
export-csv-separator = ;
export-alphabet-end = z
