## Several plans

ui-plans = Die Pläne der Klasse
ui-newPlan = Neuer Plan für diese Klasse
ui-newPlan-hint = Essensgruppen, Tischgruppen oder Lernpartner
ui-newPlan-lead = Die Pläne teilen sich die Kinder, ihr Zuhause und die Regeln, die immer gelten. Ein neuer Plan bringt möglichst Kinder zusammen, die sich in den anderen nicht treffen.
ui-plan-remove = Den Plan „{ $title }“ löschen
ui-plan-removed = „{ $title }“ ist gelöscht. Rückgängig holt den Plan zurück.
ui-share-all-plans = Alle Pläne der Klasse zusammen zeigen
ui-share-left-out = Nicht dabei, weil unfertig oder zu Ende: { $titles }

## Several classes

ui-import-all-classes = Alle { $count } wählen
ui-import-several = Was sollen die Klassen bekommen?
ui-import-each-class = Je einen Plan
ui-import-mix-classes = Gemischte Gruppen
ui-import-class-new = Neue Klasse
ui-import-class-known = Diese Klasse haben Sie schon
ui-import-accept-classes = { $count } Klassen anlegen
ui-import-update-classes = Klassen aktualisieren
ui-school-plan = Pläne für alle { $count } Klassen erstellen
ui-school-plan-hint = Jede Klasse ohne Plan bekommt die Auswahl von oben.
ui-school = Alle Klassen
ui-school-print = Alle Klassenpläne drucken
ui-school-save = Eine Datei je Lehrkraft speichern
ui-school-hint = Gedruckt werden nur Pläne, die bereit oder in Gebrauch sind. Die Datei einer Lehrkraft enthält die ganze Klasse mit Regeln und Notizen.
