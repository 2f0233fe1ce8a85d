ui-import-title = Klassenliste importieren
ui-import-found =
    { $count ->
        [one] Die Liste enthält 1 Kind
       *[other] Die Liste enthält { $count } Kinder
    }
ui-import-accept =
    { $count ->
        [0] Kinder hinzufügen
        [one] 1 Kind hinzufügen
       *[other] { $count } Kinder hinzufügen
    }
ui-import-update = Klasse aktualisieren
ui-import-children = Kinder in der Liste
ui-import-none = Es wurden keine Kinder gefunden.
ui-import-more = … und { $count } weitere

ui-import-which-class = Welche Klasse möchten Sie? Sie können mehrere wählen.
ui-import-awaiting-class = Wählen Sie eine Klasse, um ihre Kinder zu sehen.
ui-import-class-size =
    { $count ->
        [one] 1 Kind
       *[other] { $count } Kinder
    }
ui-import-which-column = Keine Spalte scheint Namen zu enthalten. Falls doch, stellen Sie sie auf „Name“.
ui-import-name-or-category = Was steht in „{ $column }“ ({ $samples })?
ui-import-which-gender = Was bedeutet „{ $value }“ in der Spalte für das Geschlecht?
ui-import-keep-value = „{ $value }“ behalten

ui-import-columns = So wurde die Liste gelesen
ui-import-column = Spalte { $number }
ui-import-other-columns =
    { $count ->
        [one] 1 weitere Spalte
       *[other] { $count } weitere Spalten
    }
ui-import-role-of = { $column } lesen als
ui-import-role =
    { $role ->
        [name] Name
        [firstName] Vorname
        [prefix] Namenszusatz (van, de)
        [surname] Nachname
        [category] Kategorie
        [class] Klasse
        [status] Rolle oder Status
        [contacts] Kontaktdaten
        [groups] Frühere Gruppen
        [namesakes] Unterscheidet gleiche Namen
       *[ignored] Nicht verwendet
    }

ui-import-kept =
    { $count ->
        [one] 1 Kind ist schon in der Klasse und behält Regeln und bisherige Gruppen.
       *[other] { $count } Kinder sind schon in der Klasse und behalten Regeln und bisherige Gruppen.
    }

ui-import-new =
    { $count ->
        [one] Neu in der Klasse: { $names }.
       *[other] { $count } sind neu in der Klasse: { $names }.
    }
ui-import-who = Wer sind diese Kinder?
ui-import-who-is = Wer ist { $name }?
ui-import-new-child = Ein neues Kind
ui-import-same-as = Dasselbe Kind wie { $name }
ui-import-will-be = Behält Regeln und bisherige Gruppen, als { $name }
ui-import-missing =
    { $count ->
        [one] Ein Kind steht nicht in der Liste. Setzen Sie das Häkchen, wenn es die Klasse verlassen hat.
       *[other] { $count } Kinder stehen nicht in der Liste. Kreuzen Sie an, wer die Klasse verlassen hat.
    }
ui-import-changed = Zu diesen sagt die Liste etwas anderes. Entfernen Sie das Häkchen bei allem, was so bleiben soll.
ui-import-change = { $name }: von { $from } zu { $to }
ui-import-whose = Wenige oder keine dieser Kinder sind in der geöffneten Klasse
ui-import-as-new-class = Neue Klasse anlegen
ui-import-as-this-class = Zur geöffneten Klasse hinzufügen
ui-import-accept-new-class = Klasse anlegen

ui-import-back = Zurück
ui-import-discard = Liste verwerfen
ui-import-given = Ihre Liste
ui-import-how = Die markierten Namen werden übernommen. Wählen Sie einen Namen oder ein Wort, um die Markierung zu setzen oder zu entfernen.
ui-import-in-doubt =
    { $count ->
        [0] Kein Name ist unsicher
        [one] 1 Name ist unsicher
       *[other] { $count } Namen sind unsicher
    }
ui-import-maybe =
    { $cause ->
        [adult] Wohl eine erwachsene Person. Wählen Sie den Namen, wenn es ein Kind ist.
        [inactive] Hat die Klasse wohl verlassen. Wählen Sie den Namen, wenn das Kind noch dazugehört.
       *[text] Nicht dabei. Wählen Sie den Namen, wenn es ein Kind ist.
    }
ui-import-shown = Die Familien sehen: { $name }
ui-import-category-of = Mädchen oder Junge: { $name }
ui-import-remove = { $name } entfernen
ui-import-name-of = Name: { $name }
ui-import-add = Kind hinzufügen
ui-import-turn = Vor- und Nachnamen tauschen
ui-import-contacts = Kontaktdaten übernehmen
ui-import-contacts-hint = Eltern, Telefon, E-Mail und Anschriften. Familien sehen die ihrer eigenen Gruppen.
ui-import-contacts-replace = Eltern, Telefon, E-Mail und Anschriften. Sie ersetzen die bisherigen Angaben der Kinder.
ui-import-privacy = Kontaktdaten, Bemerkungen und Kennnummern werden nicht übernommen.
ui-import-privacy-contacts = Bemerkungen und Kennnummern werden nicht übernommen.

ui-import-purpose = Die Liste enthält Gruppen. Was möchten Sie übernehmen?
ui-import-purpose-children = Die Kinder
ui-import-purpose-history = Die Gruppen, als frühere
ui-import-purpose-both = Beides
ui-import-accept-both =
    { $count ->
        [one] 1 Kind und Gruppen hinzufügen
       *[other] { $count } Kinder und Gruppen hinzufügen
    }
ui-import-accept-rounds =
    { $count ->
        [0] Gruppen hinzufügen
        [one] 1 frühere Runde hinzufügen
       *[other] { $count } frühere Runden hinzufügen
    }
ui-import-rounds-known =
    { $count ->
        [one] Eine der Runden hat die Klasse schon, sie wird nicht erneut hinzugefügt.
       *[other] { $count } der Runden hat die Klasse schon, sie werden nicht erneut hinzugefügt.
    }
ui-import-no-groups = Es wurden keine Gruppen gefunden. Schreiben Sie eine pro Zeile, etwa „Gruppe 1: Ida, Noah, Alma“.
ui-import-unsure =
    { $count ->
        [one] Wer ist das?
       *[other] Wer sind diese Kinder?
    }
ui-import-nobody = Niemand aus der Klasse

ui-earlier-lead = Wenn die Klasse schon Gruppen hatte, berücksichtigt der Plan, wer sich getroffen hat. Fügen Sie die Tabelle oder Nachricht vom letzten Jahr ein, oder wählen Sie die Kinder aus. Es genügt, was Sie noch wissen.
ui-earlier-paste = Gruppen einfügen
ui-earlier-paste-hint = Eine Tabelle aus Word, einer Tabellenkalkulation oder einer Webseite, oder eine Gruppe pro Zeile.
ui-earlier-paste-example = Gruppe 1: Ida, Noah, Alma
ui-earlier-by-hand = Kinder auswählen
ui-earlier-round = Frühere Runde { $number }
ui-earlier-edit = { $name } bearbeiten
ui-earlier-discard = Verwerfen
ui-earlier-next = Noch eine Gruppe
ui-earlier-rest = Alle übrigen
ui-earlier-all-placed = Alle haben eine Gruppe
ui-earlier-was-host = { $name } hat eingeladen
