## Groups

ui-grouping-size = Kinder pro Gruppe
ui-grouping-groups = Zahl der Gruppen
ui-prefer-smaller = Höchstens { $size } in jeder Gruppe
ui-outlook-empty = Fügen Sie die Kinder hinzu, dann sehen Sie hier die Gruppen.
ui-make-plan = Plan erstellen
ui-update-plan = Plan aktualisieren
ui-see-plan = Plan ansehen
ui-groups-change = Wann wechseln die Gruppen?
ui-new-year-begun = Ein neues Schuljahr. Sehen Sie die Kinder und die Regeln durch und erstellen Sie dann den Plan.

## Dates

ui-dates = Termine
ui-dates-none = Keine Termine
ui-dates-on = Den Treffen Termine geben
ui-dates-on-hint = Sie können später im Plan jedes Treffen einzeln verschieben.
ui-dates-interval = Abstand der Treffen
ui-dates-unit = Wochen oder Monate
ui-unit-weeks =
    { $count ->
        [one] Woche
       *[other] Wochen
    }
ui-unit-monthsOnWeekday =
    { $count ->
        [one] Monat
       *[other] Monate
    }, gleicher Wochentag
ui-unit-months =
    { $count ->
        [one] Monat
       *[other] Monate
    }, gleiches Datum
ui-holidays = Ferien
ui-holiday-first = Erster Tag
ui-holiday-last = Letzter Tag
ui-dates-summary = Ab { $date }
ui-dates-first-day = Erstes Treffen
ui-dates-first-week = Ein Tag in der ersten Woche
ui-dates-first-month = Erster Monat
ui-dates-last-month = Letzter Monat
ui-dates-until = Letztes Treffen bis
ui-when-question = Was soll im Plan stehen?
ui-when-day = Ein Tag
ui-when-week = Eine Woche
ui-when-month = Ein Monat
ui-when-day-hint = Jedes Treffen hat ein festes Datum.
ui-when-week-hint = Die Gastgeber wählen einen Tag in der Woche.
ui-when-month-hint = Die Gastgeber wählen einen Tag im Monat.
ui-unit-whole-months =
    { $count ->
        [one] Monat
       *[other] Monate
    }
ui-holidays-country = Ferien wie in
ui-holidays-no-country = Nur eigene freie Tage
ui-holidays-hint-day = Auf diese Tage fällt kein Treffen. Die Ferien gelten auch im nächsten Schuljahr.
ui-holidays-hint-week = In einer Woche mit weniger als drei Schultagen gibt es kein Treffen. Die Ferien gelten auch im nächsten Schuljahr.
ui-holidays-hint-month = Nur ein Monat, der fast ganz aus Ferien besteht, wird übersprungen.
ui-holidays-show = Ferien ansehen und anpassen
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Tage ändern: { $name }
ui-holiday-adjusted = An Ihre Schule angepasst.
ui-holiday-usual = Übliche Tage verwenden
ui-days-off-add = Weitere freie Tage

## The number of rounds

ui-length = Dauer des Plans
ui-length-question = Wie lange soll der Plan gelten?
ui-length-fixed = Eine feste Zahl von Runden
ui-length-fixed-hint = Statt eines Schuljahrs
ui-length-total = Zahl der Runden
ui-length-periods = Zahl der Phasen

## Changes in mid-year

ui-mend = So wenig wie möglich ändern
ui-regroup = Neue Gruppen bilden
ui-regroup-hint = Nur wo die Treffen noch nicht begonnen haben
ui-regroup-instead = Lieber neue Gruppen bilden
ui-children-title = Ein Kind geht oder kommt
ui-children-lead = Der Plan ändert sich so wenig wie möglich, und Sie sehen die Änderung, bevor Sie zustimmen.
ui-children-leaver = Verlässt die Klasse
ui-children-newcomer = Kommt in die Klasse
ui-children-nobody = Niemand
ui-children-another = Noch ein Kind …
ui-children-name = Name des neuen Kindes
ui-children-category = Kategorie wählen
ui-children-gender = Mädchen oder Junge?
ui-children-preview = Änderung ansehen
ui-children-more = Geht oder kommt noch jemand?
ui-news-open = Familien informieren
ui-news-title = Nachricht zu den Änderungen
ui-news-hint = Senden Sie die Nachricht wie gewohnt. Änderungen sammeln sich hier, bis Sie sie als gesendet markieren.
ui-news-copy = Nachricht kopieren
ui-news-told = Als gesendet markieren
ui-news-changed = Der Plan hat sich geändert.

## The next school year

ui-year-over = Die Treffen dieses Jahres sind vorbei.
ui-next-year = Nächstes Schuljahr planen
ui-next-year-title = Das nächste Schuljahr
ui-next-year-lead = Die Kinder, die Regeln und der Rhythmus werden übernommen, und die neuen Gruppen berücksichtigen, wer sich schon getroffen hat.
ui-next-year-early = In diesem Jahr stehen noch Treffen aus. Wenn Sie fortfahren, wird der Plan abgelegt, und seine Gruppen lassen sich nicht mehr ändern.
ui-next-year-name = Neuer Name der Klasse
