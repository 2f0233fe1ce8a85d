## Classes and their files

desk-untitled = Klasse ohne Namen
desk-no-file = Nur in der App
desk-recent-detail = { $file } · { $date }, { $hour }:{ $minute } Uhr
desk-file-stem = Spielgruppen

## Failures

desk-bug = In Legegrupper ist ein Fehler aufgetreten, und der Vorgang wurde nicht abgeschlossen. Ihre Klasse ist unverändert. ({ $detail })
desk-disk-full = Der Datenträger ist voll.
desk-folder = In den Ordner { $path } kann nicht geschrieben werden.
desk-changed-file = Jemand anderes hat „{ $name }“ seit dem Öffnen geändert, daher wurde die Datei nicht überschrieben. Wählen Sie „Speichern unter“, um Ihre Fassung in einer eigenen Datei abzulegen, oder öffnen Sie die Datei, um die andere Fassung zu sehen.
desk-file-in-use = „{ $name }“ konnte nicht ersetzt werden. Vielleicht ist die Datei in einem anderen Programm geöffnet. Schließen Sie sie dort und versuchen Sie es noch einmal, oder speichern Sie unter einem anderen Namen.
desk-name-taken = Es gibt schon eine Datei namens „{ $name }“. Wählen Sie einen anderen Namen, oder wählen Sie diese Datei aus, um sie zu ersetzen.
desk-nothing-to-save = Es gibt noch nichts zu speichern. Fügen Sie zuerst die Kinder hinzu.
desk-browser-full = Der Browser hat für diese Website keinen Platz mehr.
desk-browser-refuses = Der Browser lässt diese Website nichts speichern.
desk-browser-other-tab = Legegrupper wurde in einem anderen Tab geöffnet.
desk-stale = Die Klasse wurde inzwischen geändert. Bitte versuchen Sie es noch einmal.

## Notices

desk-not-kept = Ihre Arbeit kann gerade nicht automatisch gesichert werden. { $cause } Speichern Sie die Klasse vor dem Beenden an einem anderen Ort als Datei.
desk-preferences-not-kept = Ihre Einstellungen gelten nur bis zum Beenden. { $cause }
desk-damaged-copy = Die App kann ihre eigene Kopie einer Klasse nicht lesen. Sie liegt unverändert in { $path }. Falls Sie die Klasse als Datei gespeichert haben, öffnen Sie diese.
desk-newer-copy = Eine Klasse wurde zuletzt in einer neueren Version von Legegrupper verwendet. Aktualisieren Sie die App, um sie wieder zu sehen.
desk-ahead-of-file = Hier ist die Klasse, wie Sie sie verlassen haben. Ihre letzten Änderungen sind noch nicht in „{ $name }“ gespeichert.
desk-followed-file = „{ $name }“ wurde seit Ihrer letzten Verwendung geändert. Dies ist die neue Fassung.
desk-both-changed = Jemand anderes hat „{ $name }“ geändert, und Sie haben nicht gespeicherte Änderungen. Dies ist Ihre Fassung. Öffnen Sie die Datei, um die andere zu sehen; beide bleiben erhalten.
desk-set-aside = Jemand anderes hat „{ $name }“ geändert. Dies ist die andere Fassung. Ihre eigene finden Sie bei den zuletzt verwendeten Klassen.
desk-saved-version = Dies ist die Klasse, wie sie in „{ $name }“ steht. Die Fassung, die Sie geöffnet hatten, finden Sie bei den zuletzt verwendeten Klassen.
desk-known-handout = Sie haben diesen Plan schon, daher ist dies Ihre eigene Klasse.
desk-handout-beside = Dies ist der Plan, wie ihn die Familien bekommen haben. Ihre bisherige Fassung finden Sie unverändert bei den zuletzt verwendeten Klassen.
desk-browser-damaged-copy = Die Kopie einer Klasse im Browser lässt sich nicht lesen. Falls Sie die Klasse als Datei gespeichert haben, öffnen Sie diese.
desk-copy-only = { $cause } Dies ist die Kopie der Klasse aus der App.
desk-deleted = Die Klasse ist gelöscht, ebenso die Kopie in der App.
desk-deleted-but-file = Die Klasse ist aus der App gelöscht, ebenso die Kopie in der App. Die von Ihnen gespeicherte Datei liegt weiterhin unter { $path }.

## Dialogs

desk-dialog-open = Klasse öffnen
desk-dialog-save = Klasse speichern
desk-dialog-import = Klassenliste importieren
desk-dialog-export = Für die Familien speichern
desk-filter-class = Klassen und Pläne aus Legegrupper
desk-filter-list = Klassenlisten
desk-filter-all = Alle Dateien
desk-quit-title = Beenden und Änderungen verlieren?
desk-quit-message = Ihre letzten Änderungen konnten nicht automatisch gesichert werden. Speichern Sie die Klasse zuerst als Datei, sonst gehen sie verloren.
desk-quit-anyway = Trotzdem beenden
desk-quit-stay = Zurück

## Menus. An & marks the letter that opens the item with Alt.

desk-menu-file = &Datei
desk-menu-new = &Neue Klasse
desk-menu-open = Ö&ffnen…
desk-menu-recent = &Zuletzt verwendete Klassen
desk-menu-save = &Speichern
desk-menu-saveAs = Speichern &unter…
desk-menu-import = Klassenliste &importieren…
desk-menu-share = Mit den Familien &teilen…
desk-menu-print = &Drucken…
desk-menu-deleteClass = Diese Klasse &löschen…
desk-menu-quit = Legegrupper &beenden
desk-menu-edit = &Bearbeiten
desk-menu-undo = &Rückgängig
desk-menu-redo = &Wiederholen
desk-menu-cut = &Ausschneiden
desk-menu-copy = &Kopieren
desk-menu-paste = &Einfügen
desk-menu-select-all = A&lles auswählen
desk-menu-preferences = Ein&stellungen…
desk-menu-view = &Ansicht
desk-menu-zoom-in = Ver&größern
desk-menu-zoom-out = Ver&kleinern
desk-menu-zoom-reset = &Originalgröße
desk-menu-fullscreen = Vollbild
desk-menu-window = Fenster
desk-menu-minimize = Minimieren
desk-menu-close = Fenster schließen
desk-menu-hide = Legegrupper ausblenden
desk-menu-hide-others = Andere ausblenden
desk-menu-help-menu = &Hilfe
desk-menu-help = &Erste Schritte
desk-menu-maths = Die &Mathematik dahinter
desk-menu-about = Über &Legegrupper
desk-about = Plant die Spielgruppen einer Schulklasse. Nichts verlässt diesen Computer.
