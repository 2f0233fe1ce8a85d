## Classes and their files

app-untitled = Klasse ohne Namen
app-no-file = Nur in der App
app-recent-detail = { $file } · { $date }, { $hour }:{ $minute } Uhr
app-file-stem = Spielgruppen
app-file-working-copy = Arbeitskopie
app-file-returned = für die Lehrkraft
app-file-handover = Übergabe
app-file-school = Alle Klassen

## Failures

app-bug = In Legegrupper ist ein Fehler aufgetreten, und der Vorgang wurde nicht abgeschlossen. Ihre Klasse ist unverändert. ({ $detail })
app-disk-full = Der Datenträger ist voll.
app-folder = In den Ordner { $path } kann nicht geschrieben werden.
app-changed-file = Jemand anderes hat „{ $name }“ seit dem Öffnen geändert, daher wurde die Datei nicht überschrieben. Wählen Sie „Speichern unter“, um Ihre Fassung in einer eigenen Datei abzulegen, oder öffnen Sie die Datei, um die andere Fassung zu sehen.
app-file-in-use = „{ $name }“ konnte nicht ersetzt werden. Vielleicht ist die Datei in einem anderen Programm geöffnet. Schließen Sie sie dort und versuchen Sie es noch einmal, oder speichern Sie unter einem anderen Namen.
app-name-taken = Es gibt schon eine Datei namens „{ $name }“. Wählen Sie einen anderen Namen, oder wählen Sie diese Datei aus, um sie zu ersetzen.
app-own-file = „{ $name }“ ist die eigene Datei der Klasse und wurde deshalb nicht ersetzt. Wählen Sie einen anderen Namen.
app-nothing-to-save = Es gibt noch nichts zu speichern. Fügen Sie zuerst die Kinder hinzu.
app-browser-full = Der Browser hat für diese Website keinen Platz mehr.
app-browser-refuses = Der Browser lässt diese Website nichts speichern.
app-browser-other-tab = Legegrupper wurde in einem anderen Tab geöffnet.
app-stale = Die Klasse wurde inzwischen geändert. Bitte versuchen Sie es noch einmal.

## Notices

app-not-kept = Ihre Arbeit kann gerade nicht automatisch gesichert werden. { $cause } Speichern Sie die Klasse vor dem Beenden an einem anderen Ort als Datei.
app-preferences-not-kept = Ihre Einstellungen gelten nur bis zum Beenden. { $cause }
app-damaged-copy = Die App kann ihre eigene Kopie einer Klasse nicht lesen. Sie liegt unverändert in { $path }. Falls Sie die Klasse als Datei gespeichert haben, öffnen Sie diese.
app-newer-copy = Eine Klasse wurde zuletzt in einer neueren Version von Legegrupper verwendet. Aktualisieren Sie die App, um sie wieder zu sehen.
app-ahead-of-file = Hier ist die Klasse, wie Sie sie verlassen haben. Ihre letzten Änderungen sind noch nicht in „{ $name }“ gespeichert.
app-followed-file = „{ $name }“ wurde seit Ihrer letzten Verwendung geändert. Dies ist die neue Fassung.
app-both-changed = Jemand anderes hat „{ $name }“ geändert, und Sie haben nicht gespeicherte Änderungen. Dies ist Ihre Fassung. Öffnen Sie die Datei, um die andere zu sehen; beide bleiben erhalten.
app-set-aside = Jemand anderes hat „{ $name }“ geändert. Dies ist die andere Fassung. Ihre eigene finden Sie bei den zuletzt verwendeten Klassen.
app-saved-version = Dies ist die Klasse, wie sie in „{ $name }“ steht. Die Fassung, die Sie geöffnet hatten, finden Sie bei den zuletzt verwendeten Klassen.
app-known-handout = Sie haben diesen Plan schon, daher ist dies Ihre eigene Klasse.
app-handout-beside = Dies ist der Plan, wie ihn die Familien bekommen haben. Ihre bisherige Fassung finden Sie unverändert bei den zuletzt verwendeten Klassen.
app-browser-damaged-copy = Die Kopie einer Klasse im Browser lässt sich nicht lesen. Falls Sie die Klasse als Datei gespeichert haben, öffnen Sie diese.
app-copy-only = { $cause } Dies ist die Kopie der Klasse aus der App.
app-deleted = Die Klasse ist gelöscht, ebenso die Kopie in der App.
app-deleted-but-file = Die Klasse ist aus der App gelöscht, ebenso die Kopie in der App. Die von Ihnen gespeicherte Datei liegt weiterhin unter { $path }.

## Dialogs

app-dialog-open = Klasse öffnen
app-dialog-save = Klasse speichern
app-dialog-import = Klassenliste importieren
app-dialog-export = Für die Familien speichern
app-filter-class = Klassen und Pläne aus Legegrupper
app-filter-list = Klassenlisten
app-filter-all = Alle Dateien
app-quit-title = Beenden und Änderungen verlieren?
app-quit-message = Ihre letzten Änderungen konnten nicht automatisch gesichert werden. Speichern Sie die Klasse zuerst als Datei, sonst gehen sie verloren.
app-quit-anyway = Trotzdem beenden
app-quit-stay = Zurück

## Menus. An & marks the letter that opens the item with Alt.

app-menu-file = &Datei
app-menu-new = &Neue Klasse
app-menu-open = Ö&ffnen…
app-menu-recent = &Zuletzt verwendete Klassen
app-menu-save = &Speichern
app-menu-saveAs = Speichern &unter…
app-menu-import = Klassenliste &importieren…
app-menu-share = Mit den Familien &teilen…
app-menu-print = &Drucken…
app-menu-deleteClass = Diese Klasse &löschen…
app-menu-quit = Legegrupper &beenden
app-menu-edit = &Bearbeiten
app-menu-undo = &Rückgängig
app-menu-redo = &Wiederholen
app-menu-cut = &Ausschneiden
app-menu-copy = &Kopieren
app-menu-paste = &Einfügen
app-menu-select-all = A&lles auswählen
app-menu-preferences = Ein&stellungen…
app-menu-view = &Ansicht
app-menu-zoom-in = Ver&größern
app-menu-zoom-out = Ver&kleinern
app-menu-zoom-reset = &Originalgröße
app-menu-fullscreen = Vollbild
app-menu-window = Fenster
app-menu-minimize = Minimieren
app-menu-close = Fenster schließen
app-menu-hide = Legegrupper ausblenden
app-menu-hide-others = Andere ausblenden
app-menu-help-menu = &Hilfe
app-menu-help = &Erste Schritte
app-menu-maths = Die &Mathematik dahinter
app-menu-about = Über &Legegrupper
app-about = Plant die Spielgruppen einer Schulklasse. Nichts verlässt diesen Computer.
