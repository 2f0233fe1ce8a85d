## The class list

ui-roster-tip = Das Haus neben einem Kind führt zu Geschwistern, Kontaktdaten und den Zeiten der Familie.
ui-roster-home = { $name }: Name und Zuhause
ui-roster-has-note = Private Notiz
ui-roster-namesake = Heißt wie ein anderes Kind
ui-roster-namesake-added = { $name } stand schon in der Liste. Ergänzen Sie einen Nachnamen, wenn es zwei Kinder sind, oder entfernen Sie eines.
ui-roster-add-girl = Als Mädchen hinzufügen
ui-roster-add-boy = Als Jungen hinzufügen
ui-roster-lost-rules =
    { $name } ist nicht mehr in der Klasse, daher { $count ->
        [one] gilt diese Regel
       *[other] gelten diese Regeln
    } für das Kind nicht mehr:

## A child's home

ui-text-most = Höchstens { $most } Zeichen.
ui-text-too-long =
    Das { $count ->
        [one] ist ein
       *[other] sind { $count }
    } Zeichen mehr als die { $most }, die gespeichert werden können. Kürzen Sie den Text, um fortzufahren.
ui-home-title = Zu Hause bei { $name }
ui-home-next = Weiter: { $name }
ui-home-remove = { $name } aus der Klasse nehmen
ui-home-shown = Rufname
ui-home-shown-hint = Steht im Plan und in allem, was Sie teilen, anstelle des Vornamens.
ui-home-protected = Geschützter Name
ui-home-protected-hint = Außerhalb der Klassendatei steht das Kind nur mit einem Decknamen und ohne Kontaktdaten.
ui-home-alias = Deckname
ui-home-alias-hint = Steht im Plan und in allem, was Sie teilen, anstelle des Namens.
ui-home-school-class = Klasse
ui-sibling = Wohnt mit { $name } zusammen
ui-sibling-hint = Geschwister teilen sich alles Folgende und die Einladungen der Familie.
ui-sibling-parting = Wenn Sie sie trennen, behält { $name } nur, was zuvor bei { $name } stand.
ui-sibling-add = Geschwister in der Klasse
ui-sibling-choose = Bruder oder Schwester
ui-sibling-remove = { $name } wohnt nicht hier
ui-siblings-question = Sollen sie in derselben Gruppe sein?
ui-siblings-either = Egal
ui-siblings-together = Immer
ui-siblings-apart = Nie
ui-home-number = Zuhause { $number }
ui-home-name = Wie die Familie dieses Zuhause nennt
ui-home-name-hint = Alle, die den Plan bekommen, sehen das.
ui-home-name-first = z. B. bei Mama
ui-home-name-second = z. B. bei Papa
ui-home-add-second = Zweites Zuhause hinzufügen
ui-home-remove-second = Zweites Zuhause entfernen
ui-home-contact = Kontaktdaten
ui-home-contact-hint = Nur Familien, die mit dem Kind in einer Gruppe sind, sehen sie: auf ihrem Blatt, in ihrem Text und in ihrem Kalender.
ui-home-contact-protected = Werden für dieses Kind nicht geteilt, da der Name geschützt ist.
ui-home-contact-example = Namen der Eltern, Telefon, Adresse
ui-home-hosts = Kann einladen
ui-home-hosts-not = Das Kind ist weiterhin als Gast dabei.
ui-home-guests = Platz für Gäste
ui-home-guests-any = Beliebig viele Gäste
ui-home-guests-most =
    { $count ->
        [one] Höchstens 1 Gast
       *[other] Höchstens { $count } Gäste
    }
ui-home-away = Kann nicht einladen im
ui-home-away-other = Andere Tage …
ui-home-away-first = Von
ui-home-away-last = Bis einschließlich
ui-home-away-span = { $first } bis { $last }
ui-home-away-hint = Wenn die Gastgeber den Tag wählen, kann die Familie trotzdem eine Woche oder einen Monat bekommen, sofern mindestens die Hälfte der Tage frei ist.
ui-home-away-undated = Das zählt erst, wenn die Treffen Termine haben.
ui-home-note = Private Notiz
ui-home-note-hint = Erscheint nie in dem, was Sie drucken oder teilen, steht aber in der Datei der Klasse.
ui-home-note-example = z. B. hat einen Hund, lieber freitags

## Looser rules

ui-rules-more = Weitere Regeln
ui-rules-homes = Für Zwillinge oder eine Familie, die nicht einladen kann, wählen Sie in der Klassenliste das Haus neben dem Kind.
ui-rule-apart-in-hint = Diese beiden sind zu den gewählten Zeiten in verschiedenen Gruppen.
ui-rule-together-in-hint = Diese beiden sind zu den gewählten Zeiten in derselben Gruppe.
ui-rule-when = Wann die Regel gilt
ui-rule-no-rounds = Der Plan hat keine kommenden Gruppen.
ui-rule-notAll = Nicht alle in einer Gruppe
ui-rule-notAll-hint = Einige von ihnen dürfen in einer Gruppe sein, aber nie alle zugleich.
ui-rule-notAll-pick = Welche Kinder?
ui-rule-withOneOf = Immer mit einem vertrauten Kind
ui-rule-withOneOf-hint = In der Gruppe des Kindes ist immer mindestens eines der Kinder, die Sie wählen.
ui-rule-withOneOf-pick = Mit mindestens einem von

## Further uses

ui-advanced-summary = Parallelklassen, und wie oft zwei sich treffen dürfen
ui-schoolClasses = Parallelklassen
ui-schoolClasses-hint = Gruppen über mehrere Klassen hinweg bilden
ui-schoolClasses-lead = Tragen Sie alle Kinder in die Klassenliste ein und markieren Sie hier, wer in welche Klasse geht.
ui-schoolClasses-first = Name der ersten Klasse
ui-schoolClasses-first-example = z. B. 1a
ui-schoolClasses-next = Name einer weiteren Klasse
ui-schoolClasses-next-example = z. B. 1b
ui-schoolClasses-pick = Wer geht in die { $name }?
ui-schoolClasses-rest =
    { $count ->
        [one] Das letzte Kind zu { $name }
       *[other] Die übrigen { $count } zu { $name }
    }
ui-mix-classes = In jeder Gruppe sind Kinder aus mehr als einer Klasse
ui-mix-classes-hint = Sonst werden die Kinder wie eine große Klasse eingeteilt.
