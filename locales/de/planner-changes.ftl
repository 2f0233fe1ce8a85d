## Changes to a plan in use

change-visits = { $count } Besuche ändern sich.
change-visits-lost = { $count ->
    [one] Ein Besuch entfällt.
   *[other] { $count } Besuche entfallen.
}
change-visits-added = { $count ->
    [one] Ein Besuch kommt hinzu.
   *[other] { $count } Besuche kommen hinzu.
}
change-visits-time = { $count ->
    [one] Ein Besuch bekommt einen neuen Termin.
   *[other] { $count } Besuche bekommen einen neuen Termin.
}
change-visits-place = { $count ->
    [one] Ein Besuch bekommt einen neuen Gastgeber oder Ort.
   *[other] { $count } Besuche bekommen einen neuen Gastgeber oder Ort.
}
change-visits-children = { $count ->
    [one] Ein Besuch behält den Gastgeber, hat aber andere Gäste.
   *[other] { $count } Besuche behalten den Gastgeber, haben aber andere Gäste.
}
change-empty-months = Im { $months } gibt es dann keine Besuche.
change-spared = { $count ->
    [one] Ein Besuch ({ $time }) hat vielleicht schon stattgefunden und bleibt, wie er ist.
   *[other] { $count } Besuche ({ $time }) haben vielleicht schon stattgefunden und bleiben, wie sie sind.
}
change-not-held-yet = { $count ->
    [one] Steht noch aus: auch ändern
   *[other] Stehen noch aus: auch ändern
}
turns-short = Mindestens zweimal weniger Gastgeber als andere: { $names }.
turns-even-out = Gleichmäßig verteilen
error-past-last-day = Der Plan endet am { $day }. Ein Besuch kann nur später liegen, wenn der letzte Tag verschoben wird.
error-year-not-over = Das nächste Schuljahr lässt sich planen, sobald die letzten Besuche dieses Jahres laufen oder stattgefunden haben.
change-no-turn = Lädt in diesem Plan nicht mehr ein: { $names }.
