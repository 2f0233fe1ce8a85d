## Groups

ui-outlook-empty = Fügen Sie die Kinder hinzu, dann sehen Sie hier die Gruppen.
ui-make-plan = Plan erstellen
ui-update-plan = Plan aktualisieren
ui-see-plan = Plan ansehen
ui-groups-change = Wann wechseln die Gruppen?
ui-sizes = Größe der Gruppen
ui-months-skip = Einen Monat auslassen
ui-mixing = Mädchen und Jungen
ui-girls = Wer sind die Mädchen?
ui-girls-mark = Mädchen markieren
ui-girls-why = Dann vermeidet der Plan, dass jemand das einzige Mädchen oder der einzige Junge in der Gruppe ist.
ui-girls-pick = Wählen Sie die Mädchen. Alle anderen werden als Jungen markiert.
ui-new-year-begun = Ein neues Schuljahr. Sehen Sie die Kinder und die Regeln durch und erstellen Sie dann den Plan.

## Dates

ui-dates = Schuljahr und Ferien
ui-dates-none = Ohne Termine
ui-dates-none-hint = Der Plan nennt keine Monate, nur die Reihenfolge der Gruppen.
ui-dates-holidays = Ferien: { $country }
ui-dates-interval = Abstand der Termine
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
ui-dates-first-day = Erster Termin
ui-dates-first-week = Ein Tag in der ersten Woche
ui-dates-first-month = Erster Monat
ui-dates-last-month = Letzter Monat
ui-dates-until = Letzter Termin spätestens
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
ui-holidays-hint-day = Diese Tage bleiben frei, auch in den nächsten Schuljahren.
ui-holidays-hint-week = Wochen mit weniger als drei Schultagen werden ausgelassen, auch in den nächsten Schuljahren.
ui-holidays-hint-month = Nur ein Monat, der fast ganz aus Ferien besteht, wird übersprungen.
ui-holidays-show = Ferien ansehen und anpassen
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Tage ändern: { $name }
ui-holiday-adjusted = An Ihre Schule angepasst.
ui-holiday-usual = Übliche Tage verwenden
ui-days-off-add = Weitere freie Tage

## The length

ui-length-question = Wie lange soll der Plan gelten?
ui-length-visits = Treffen für jedes Kind
ui-length-groups = Gruppen für jedes Kind
