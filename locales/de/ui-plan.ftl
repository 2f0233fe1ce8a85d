ui-print-or-share = Plan teilen
ui-another = Neuer Vorschlag
ui-adjust = Anpassen
ui-adjust-class = Kinder und Gruppengröße
ui-plan-another-done = Hier ist ein neuer Vorschlag. „Rückgängig“ holt den vorigen zurück.
ui-plan-unchanged = Die Suche hat keinen besseren Plan gefunden.

## Following a child

ui-follow = Ein Kind hervorheben
ui-follow-prompt = Kind hervorheben …
ui-follow-child = { $name } hervorheben
ui-follow-stop = Alle zeigen
ui-never-meets = Trifft { $names } nicht.
ui-not-in-round = In keiner Gruppe
ui-family-turns = Die Familie lädt ein:

## Rounds

ui-rounds-hint = Wählen Sie einen Namen, wenn jemand nicht einladen oder kommen kann.
ui-rounds-hint-draft = Wählen Sie einen Namen, um Gruppe oder Gastgeber zu ändern.
ui-rounds-past = Bisher in diesem Schuljahr
ui-round-label = Bezeichnung für { $round }
ui-round-label-example = Bezeichnung
ui-round-menu = Mehr zu { $round }
ui-round-lasts = Dieselben Gruppen von { $time }
ui-round-remove = Diese Gruppen entfernen
ui-menu-more = Mehr …
ui-held = Stattgefunden
ui-host = lädt ein
ui-elsewhere = Ohne Gastgeber
ui-locked = Gesperrt
ui-lock-round = Alle Gruppen sperren
ui-unlock-round = Alle Gruppen entsperren
ui-lock-group = Gruppe sperren
ui-unlock-group = Gruppe entsperren
ui-lock-hint = Bleibt, wenn Sie neue Gruppen bilden
ui-missed = hat gefehlt
ui-will-miss = kann nicht kommen
ui-cannot-come = Kann { $when } nicht kommen
ui-can-come = Kann { $when } doch kommen
ui-mark-absent = Hat gefehlt
ui-mark-present = War doch dabei
ui-swap-or-move = Gruppe wechseln …
ui-place-child = In eine Gruppe setzen …
ui-picked = Wählen Sie, mit wem { $name } tauscht, oder eine neue Gruppe.
ui-picked-unplaced = Wählen Sie eine Gruppe für { $name }.
ui-move-here = Hierher
ui-swapped = { $name } und { $other } haben getauscht.
ui-moved = { $name } hat die Gruppe gewechselt.
ui-unplaced = Ohne Gruppe:
ui-round-now = Jetzt
ui-round-next = Nächste
ui-no-visit = Kein Treffen
ui-cancelled = fällt aus
ui-over = vorbei
ui-changed = ändert sich
ui-has-left = abgegangen
ui-has-moved = hat gewechselt
ui-missed-by = ohne { $names }
ui-locked-title = Die Gruppe ist gesperrt
ui-locked-text = Das ändert eine Gruppe, die Sie gesperrt haben. Sie bleibt danach gesperrt.
ui-locked-change = Trotzdem ändern

## The time of a visit

ui-visit-choose = Termin für alle Gruppen wählen …
ui-visit-choose-for = { $number }. Treffen aller Gruppen …
ui-visit-title = { $round }, Treffen { $number }
ui-visit-question = Wann ist das Treffen?
ui-visit-date = Datum
ui-visit-label = Eigener Text
ui-visit-label-hint = Zum Beispiel „Oktober“ oder „KW 45“.
ui-visit-automatic = Wie geplant
ui-visit-none = Kein Termin
ui-round-time-lead = Das gilt für alle Gruppen. Um nur ein Treffen zu verschieben, wählen Sie im Plan den Namen des Gastgebers oder die Nummer der Gruppe.
ui-visit-time-lead = Bisheriger Termin: { $time }. Kein anderes Treffen wird verschoben.
ui-visit-month = Monat
ui-visit-day-in-week = Ein Tag in der Woche
ui-visit-words = Text anstelle des Datums
ui-visit-words-hint = Zum Beispiel „nach Absprache“. Das Datum oben bestimmt weiterhin, wann das Treffen vorbei ist.
ui-visit-reset = Wieder wie die anderen Gruppen

## Overviews

ui-heat-lead = So oft kommen zwei Kinder in dieselbe Gruppe.
ui-heat-lead-large = Jeder Punkt ist ein Paar. Heben Sie ein Kind hervor, um die Namen zu sehen.
ui-heat-key =
    { $count ->
        [0] nie
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] öfter
    }
ui-heat-exempt = durch eine Regel bestimmt
ui-pair-meets =
    { $count ->
        [0] { $name } und { $other } kommen nie in dieselbe Gruppe.
        [1] { $name } und { $other } kommen einmal in dieselbe Gruppe.
       *[other] { $name } und { $other } kommen { $count }-mal in dieselbe Gruppe.
    }
ui-hosts-lead = Wie oft jede Familie in diesem Plan einlädt. Geschwister zählen gemeinsam.
ui-hosts-child = Kind
ui-hosts-times = Lädt ein
ui-hosts-when = Wann
ui-hosts-never = lädt nicht ein
ui-hosts-share = Gastgeber neu verteilen
ui-hosts-shared = Das Einladen ist jetzt so gleichmäßig verteilt, wie es die Gruppen erlauben.
ui-plan-no-other = Es wurden keine anderen Gruppen gefunden, der Plan bleibt also unverändert.
ui-changes-title = Das wird sich ändern
ui-changes-keep = Alten Plan behalten
ui-changes-take = Neuen Plan verwenden
ui-changes-make = Änderung übernehmen
ui-changes-details = Änderungen als Liste ansehen
ui-changes-gone = { $name } verlässt die Gruppe
ui-changes-leaver = Kontaktdaten und private Notiz des Kindes werden gelöscht, sofern kein Geschwisterkind bleibt. Der Name bleibt bei den vergangenen Treffen, bis Sie in der Klassenliste „Namen vergessen“ wählen.

## One visit

ui-visit-at = Das Treffen bei { $name }
ui-visit-of-group = Treffen von Gruppe { $number }
ui-visit-number = { $number }. Treffen
ui-visit-host = Gastgeber oder Ort wählen …
ui-visit-place-only = Ort wählen …
ui-visit-move-coming = Treffen verschieben …
ui-visit-move-past = Datum korrigieren …
ui-visit-cancel-coming = Treffen absagen
ui-visit-cancel-past = Hat nicht stattgefunden
ui-visit-restore-coming = Findet doch statt
ui-visit-restore-past = Hat doch stattgefunden
ui-visit-held = Als stattgefunden markieren
ui-visit-not-held = Markierung „stattgefunden“ entfernen
ui-visit-absences = Wer war dabei?
ui-absences-lead = Wählen Sie, wer gefehlt hat, und entfernen Sie das Häkchen bei einem Treffen, das nicht stattgefunden hat.
ui-visit-add = Treffen hinzufügen …
ui-new-visit-title = Ein weiteres Treffen für Gruppe { $number }
ui-visit-where = Bei wem?
ui-visit-home = { $name } ({ $home })
ui-visit-other-place = Woanders
ui-visit-place = Ort
ui-visit-place-example = z. B. Spielplatz
ui-turns-swapped = Die Termine sind getauscht.

## This month, and the one that has passed. $when is such as "in November".

ui-reminder = Erinnerung
ui-passed-question = Liefen die Treffen { $when } wie geplant?
ui-passed-yes = Ja
ui-passed-no = Nicht ganz …

## A family cannot host

ui-cannot-host = Kann { $when } nicht einladen …
ui-cannot-host-title = { $name } kann { $when } nicht einladen
ui-cannot-host-best = Vorschlag: { $label }
ui-cannot-host-agreed = Zugesagt: Plan ändern
ui-cannot-host-others = Andere Möglichkeiten
