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
ui-children-category = Auswählen …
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
ui-next-year-early = Die letzten Besuche dieses Jahres laufen noch. Danach wird der Plan beiseitegelegt, und sie lassen sich nicht mehr ändern.
ui-next-year-name = Neuer Name der Klasse
