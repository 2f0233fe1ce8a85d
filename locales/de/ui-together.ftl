## Asking the families

ui-ask = Die Familien fragen
ui-ask-hint = Kontaktdaten, Monate und Platz für Gäste
ui-ask-question = Die Frage verschicken
ui-ask-slips = Zettel drucken
ui-ask-paste = Die Antworten einfügen
ui-ask-paste-hint = Eine Familie je Zeile oder die Tabelle aus einem Formular oder Tabellenblatt.
ui-ask-take = Antworten übernehmen
ui-ask-unread = Das wurde nicht übernommen. Tragen Sie das Wichtige unten in die Tabelle ein, und haken Sie die Familie ab.
ui-ask-grid = Die Antworten der Familien
ui-ask-grid-hint = Ein Kreuz ist ein Monat, in dem die Familie nicht einladen kann.
ui-ask-family = Familie
ui-ask-answered = Antwort
ui-ask-away = { $name } kann im { $month } nicht einladen
ui-ask-never = Lädt nicht ein
ui-slip-lead = Die Kinder besuchen einander in kleinen Gruppen zu Hause. Bitte füllen Sie den Zettel aus.
ui-slip-contact = So erreichen uns die anderen Familien:
ui-slip-months = Wir können nicht einladen im:
ui-slip-guests = Wir haben Platz für so viele Gäste:

## The working copy

ui-copy-mark = Arbeitskopie
ui-issue = Arbeitskopie für die Elternvertretung
ui-issue-hint = Ohne Ihre Regeln und Notizen
ui-issue-lead = Die Eltern öffnen die Datei in Legegrupper und kümmern sich um Gastgeber, Termine und Kontaktdaten. Sie enthält keine Regeln, Notizen, Geschlechter oder geschützten Namen und kann keine neuen Gruppen bilden.
ui-issue-then = Wenn sie zurückkommt, öffnen Sie sie hier. Sie sehen die Änderungen, bevor Sie sie übernehmen. Schicken Sie dann eine neue Arbeitskopie.
ui-issue-save = Arbeitskopie speichern
ui-issue-open = Zurückgeschickte öffnen
ui-return = An die Lehrkraft schicken
ui-return-hint = Ihre Änderungen als Datei
ui-return-lead = Das ist eine Arbeitskopie. Sie kümmern sich um Gastgeber, Termine und Kontaktdaten. Die Lehrkraft bildet die Gruppen und muss es sehen, wenn ein Kind dazukommt oder die Gruppe wechselt.
ui-return-then = Speichern Sie die Datei und schicken Sie sie der Lehrkraft. Eine neue Arbeitskopie öffnen Sie hier. Was Sie inzwischen geändert haben, wird übertragen.
ui-return-save = Datei für die Lehrkraft speichern
ui-return-open = Neue Arbeitskopie öffnen
ui-waiting = wartet auf die Lehrkraft
ui-conflicts-title = Sie haben das beide geändert
ui-conflicts-ours = Ihre Fassung
ui-conflicts-parent = Fassung der Eltern
ui-conflicts-teacher = Fassung der Lehrkraft

## Handing over

ui-handover = Die Aufgabe übergeben
ui-handover-due = Kümmert sich nächstes Jahr jemand anderes um die Gruppen?
ui-handover-lead = Schicken Sie Datei und Nachricht an die Person, die übernimmt. Die Datei enthält die Kinder und die Pläne und weiß daher, wer sich getroffen und wer eingeladen hat.
ui-handover-along = Was soll noch in die Datei?
ui-handover-contacts = Kontaktdaten
ui-handover-notes = Private Notizen
ui-handover-rules = Regeln und geschützte Namen
ui-handover-rules-hint = Ohne die Regeln können neue Gruppen Kinder zusammenbringen, die Sie getrennt halten.
ui-handover-save = Datei speichern
ui-handover-message =
    Danke, dass Sie die Gruppen der Klasse übernehmen! So geht es weiter:
    1. { $start }
    2. Wählen Sie „{ $open }“ und dann die Datei, die dieser Nachricht beiliegt.
    3. { $last }
ui-handover-start-site = Öffnen Sie { $address } im Browser.
ui-handover-start-app = Installieren und öffnen Sie die App Legegrupper.
ui-handover-then = Sehen Sie sich den Plan an. Wenn die Besuche des Jahres vorbei sind, wählen Sie „{ $next }“.
ui-handover-then-copy = Sehen Sie sich den Plan an. Bitten Sie die Lehrkraft um eine neue Arbeitskopie mit den Gruppen des nächsten Jahres.
ui-slip-never = gar nicht
ui-slip-back = Bitte zurück an:
