## Changes to a plan in use

change-visits = { $count } besøg bliver ændret.
change-visits-lost = { $count ->
    [one] Ét besøg udgår.
   *[other] { $count } besøg udgår.
}
change-visits-added = { $count ->
    [one] Ét besøg kommer til.
   *[other] { $count } besøg kommer til.
}
change-visits-time = { $count ->
    [one] Ét besøg får et nyt tidspunkt.
   *[other] { $count } besøg får et nyt tidspunkt.
}
change-visits-place = { $count ->
    [one] Ét besøg får ny vært eller nyt sted.
   *[other] { $count } besøg får ny vært eller nyt sted.
}
change-visits-children = { $count ->
    [one] Ét besøg beholder værten, men får andre gæster.
   *[other] { $count } besøg beholder værten, men får andre gæster.
}
change-empty-months = Der bliver ingen besøg i { $months }.
change-spared = { $count ->
    [one] Ét besøg ({ $time }) kan allerede have fundet sted og bliver, som det er.
   *[other] { $count } besøg ({ $time }) kan allerede have fundet sted og bliver, som de er.
}
change-not-held-yet = { $count ->
    [one] Det er ikke holdt endnu. Tag det med
   *[other] De er ikke holdt endnu. Tag dem med
}
turns-short = Har mindst to ture færre som vært end andre: { $names }.
turns-even-out = Fordel turene jævnt
error-past-last-day = Planen slutter { $day }. Vælg et tidligere tidspunkt, eller flyt den sidste dag under Datoer.
error-year-not-over = Næste skoleår kan planlægges, når årets sidste besøg er i gang eller afholdt.
change-no-turn = Er ikke længere vært i denne plan: { $names }.
