ui-roster = Klassenliste
ui-class-name = Name der Klasse
ui-class-name-example = Name der Klasse, z. B. 1b
ui-roster-count =
    { $count ->
        [0] Noch keine Kinder
        [one] 1 Kind
       *[other] { $count } Kinder
    }
ui-roster-empty = Tippen Sie unten die Namen der Kinder ein, oder fügen Sie die ganze Liste auf einmal ein.
ui-roster-paste = Liste einfügen
ui-roster-import = Aus Datei
ui-roster-onward = Weiter zu den Gruppen
ui-roster-name = Name von Kind { $number }
ui-roster-new = Name eines neuen Kindes
ui-roster-new-hint = Namen eingeben
ui-roster-removed = { $name } ist nicht mehr in der Klasse.
ui-roster-left = Nicht mehr in der Klasse
ui-roster-restore = Zurückholen
ui-roster-forget = Namen vergessen
ui-roster-forget-hint = Ein vergessener Name wird zu „N.N.“, und die vergangenen Besuche zählen weiter.
ui-roster-forgotten = Der Name ist vergessen.
ui-category-girl = Mädchen
ui-category-boy = Junge
ui-category = Mädchen oder Junge
ui-category-unknown = Mäd./Junge
ui-category-switch = Zwischen Mädchen und Junge wechseln
ui-category-none = Keine Angabe
ui-category-other = Etwas anderes …
ui-category-own = Eigenes Wort
ui-category-own-hint = Die Regel zu Mädchen und Jungen gilt auch für Kinder mit demselben Wort.
ui-options = Wenn Sie mehr brauchen

## Rules

ui-rules = Regeln
ui-rules-summary =
    { $count ->
        [0] Kinder trennen oder zusammenlassen
        [one] 1 Regel
       *[other] { $count } Regeln
    }
ui-rules-private = Die Regeln erscheinen in nichts, was Sie drucken oder mit den Familien teilen.
ui-rule-apart = Zwei Kinder trennen
ui-rule-apart-hint = Diese beiden sind nie in derselben Gruppe.
ui-rule-together = Zwei Kinder zusammenlassen
ui-rule-together-hint = Diese beiden sind immer in derselben Gruppe.
ui-rule-cannotHost = Eine Familie setzt eine Weile aus
ui-rule-cannotHost-hint = Die Familie lädt zu den gewählten Zeiten nicht ein. Das Kind ist weiterhin als Gast dabei.
ui-rule-first = Kind
ui-rule-second = Das andere Kind
ui-rule-sometimes = Nur zu bestimmten Zeiten

## Earlier groups

ui-earlier = Frühere Gruppen
ui-earlier-summary =
    { $count ->
        [0] Falls die Klasse schon Spielgruppen hatte
        [one] 1 Einteilung eingetragen
       *[other] { $count } Einteilungen eingetragen
    }
ui-earlier-pick = Wer war in Gruppe { $number }?
ui-earlier-empty = Wählen Sie die Namen der Kinder.
ui-earlier-hosted = Hat eingeladen
ui-earlier-save = Gruppen speichern

## Advanced

ui-advanced = Erweitert
ui-limit = Wie oft dürfen zwei Kinder in dieselbe Gruppe kommen?
ui-limit-usual = Standard
ui-limit-usual-hint = Höchstens dreimal, wo das möglich ist.
ui-limit-any = Keine Grenze
ui-limit-any-hint = Das kann den Plan kürzer machen, aber zwei Kinder sind vielleicht jedes Mal zusammen.
ui-limit-atMost = Höchstens …
ui-limit-atMost-hint = Eine feste Grenze. Eine niedrige kann den Plan verlängern oder unmöglich machen.
ui-limit-times = Höchstzahl
ui-seed-show = Genau denselben Plan noch einmal erstellen
ui-seed = Nummer des Vorschlags
ui-seed-hint = Dieselbe Klasse und dieselbe Nummer ergeben denselben Plan.
