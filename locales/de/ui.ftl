ui-close = Schließen
ui-dismiss = Ausblenden
ui-cancel = Abbrechen
ui-done = Fertig
ui-continue = Weiter
ui-add = Hinzufügen
ui-remove = Entfernen: { $name }
ui-warning = Achtung:
ui-number = { $count }
ui-times =
    { $count ->
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    }
ui-fewer = { $label }: eins weniger
ui-more = { $label }: eins mehr
ui-not-a-number = „{ $text }“ geht hier nicht. Geben Sie eine ganze Zahl ein, zum Beispiel 4.
ui-not-in-range = Geben Sie eine ganze Zahl von { $min } bis { $max } ein.
ui-choose-child = Kind wählen …

## The frame

ui-steps = Schritte
ui-step-class = Klasse
ui-step-plan = Plan
ui-step-share = Teilen
ui-needs-plan = Erstellen Sie zuerst einen Plan.
ui-undo = Rückgängig
ui-redo = Wiederholen
ui-untitled = Klasse ohne Namen
ui-kept = Automatisch gesichert
ui-kept-in-browser = Nur in diesem Browser gesichert
ui-not-kept = Nicht gesichert. Als Datei speichern
ui-open-saved-version = Fassung aus der Datei öffnen
ui-file-saved = Gespeichert in { $name }
ui-file-behind = Gesichert. Ihrer Datei fehlen die letzten Änderungen
ui-newer-version = Die App hat auch eine neuere Fassung dieser Klasse.
ui-newer-open = Die neuere öffnen
ui-storage-unread = Der Speicher der App lässt sich gerade nicht lesen, daher werden Klassen darin nicht angezeigt. Nichts darin wird überschrieben.
ui-storage-try-again = Erneut versuchen
ui-new-class = Neue Klasse
ui-open = Gespeicherte Klasse oder Plan öffnen …
ui-save = Speichern
ui-save-first = Als Datei speichern …
ui-save-as = Speichern unter …
ui-saved-as = In { $name } gespeichert.
ui-drop = Klassenliste hier ablegen
ui-delete-class = Diese Klasse löschen …
ui-delete-named = { $title } löschen?
ui-delete-unnamed = Diese Klasse löschen?
ui-delete-text = Die Kinder, die Regeln, der Plan und die Kopien in der App werden von diesem Gerät entfernt. Das lässt sich nicht rückgängig machen.
ui-delete-file-none = Die Klasse wurde nicht als Datei gespeichert, dies ist also die einzige Kopie.
ui-delete-file-current = Die Datei { $name } enthält alles und bleibt, wo Sie sie gespeichert haben.
ui-delete-file-differs = Die Datei { $name } bleibt unberührt, enthält die Klasse aber nicht so, wie sie hier ist.
ui-delete-file-lost = Die Datei { $name } fehlt oder ist nicht lesbar, dies ist also vielleicht die einzige Kopie.
ui-delete-file-unknown = Die Datei { $name } enthielt alles. Sie bleibt unberührt, aber prüfen Sie, ob Sie sie noch haben.
ui-delete-keep = Behalten
ui-delete-confirm = Klasse löschen
ui-preferences = Einstellungen
ui-language = Sprache
ui-theme = Darstellung
ui-theme-system = Automatisch
ui-theme-light = Hell
ui-theme-dark = Dunkel
ui-paper = Papier
ui-search-title = Der Plan wird erstellt …
ui-search-hint = Sie können jederzeit anhalten und den bisher besten Plan behalten.
ui-search-stopping = Die Suche endet, der bisher beste Plan wird vorbereitet …
ui-search-stop = Suche anhalten

## In a browser

ui-privacy-in-browser = Die Namen bleiben in diesem Browser und werden nirgendwohin gesendet. An einem gemeinsam genutzten Computer können andere sie sehen, bis Sie die Klasse löschen.
ui-copy-step = Letzter Schritt: Sichern Sie eine Kopie der Klasse, denn der Browser kann sie löschen. Die Kopie ist nur für Sie.
ui-copy-keep = Kopie sichern
ui-copy-question = Ist „{ $name }“ in Ihren Downloads?
ui-copy-has-come = Ja, sie ist da
ui-copy-has-not-come = Nein
ui-file-not-written = Der Browser konnte „{ $name }“ nicht schreiben. Versuchen Sie es erneut oder wählen Sie „Speichern unter“.
ui-fetching = Legegrupper wird noch geladen und macht weiter, sobald es bereit ist.
ui-no-core = Legegrupper konnte nicht vollständig geladen werden. Prüfen Sie die Verbindung und versuchen Sie es erneut.
ui-too-old = Dieser Browser kann Legegrupper nicht ausführen. Nötig ist Safari 16 (iOS 16), Chrome oder Edge 105, Firefox 112 oder neuer, mit eingeschaltetem WebAssembly.
ui-other-tab-title = In einem anderen Tab geöffnet
ui-other-tab-text = Legegrupper arbeitet immer nur in einem Tab, damit keine Änderung überschrieben wird.
ui-other-tab-both = Wenn Sie hier fortfahren, bleiben Ihre letzten Änderungen und die Fassung des anderen Tabs erhalten.
ui-other-tab-unkept = Ihre letzten Änderungen hier konnten nicht gesichert werden. Speichern Sie sie zuerst als Datei.
ui-other-tab-continue = Hier fortfahren
ui-update-ready = Eine neue Version von Legegrupper ist bereit. Ihre Klassen bleiben erhalten.
ui-update = Jetzt aktualisieren
ui-licences = Lizenzen
ui-no-start = Legegrupper konnte nicht starten. Prüfen Sie die Verbindung und laden Sie die Seite neu, oder versuchen Sie es mit einem neueren Browser.

## Welcome

ui-welcome-title = Spielgruppen, in denen sich alle treffen
ui-welcome-lead = Beginnen Sie mit der Klassenliste. Sie erhalten einen Plan, in dem jedes Kind mit jedem spielt und die Familien reihum einladen.
ui-start-paste = Liste einfügen
ui-start-paste-hint = Namen aus einer Nachricht, einem Dokument oder einer Tabelle kopieren
ui-start-import = Datei wählen
ui-start-import-hint = Excel, Word, PDF oder CSV
ui-start-type = Namen eintippen
ui-start-type-hint = Einen nach dem anderen. Vornamen genügen
ui-start-example = Beispielklasse ausprobieren
ui-recent = Ihre Klassen
ui-privacy = Die Namen bleiben auf diesem Gerät. Nichts wird gesendet.
ui-paste-label = Die Namen der Kinder
ui-paste-hint = Ein Kind pro Zeile, gern mit „Mädchen“ oder „Junge“ hinter dem Namen. Ein Link zu einem Plan geht auch.
ui-paste-example = Mia Schneider, Mädchen
