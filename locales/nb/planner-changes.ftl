## Changes to a plan in use

change-visits = { $count } besøk blir endret.
change-visits-lost = { $count ->
    [one] Ett besøk utgår.
   *[other] { $count } besøk utgår.
}
change-visits-added = { $count ->
    [one] Ett besøk kommer til.
   *[other] { $count } besøk kommer til.
}
change-visits-time = { $count ->
    [one] Ett besøk får nytt tidspunkt.
   *[other] { $count } besøk får nytt tidspunkt.
}
change-visits-place = { $count ->
    [one] Ett besøk får ny vert eller nytt sted.
   *[other] { $count } besøk får ny vert eller nytt sted.
}
change-visits-children = { $count ->
    [one] Ett besøk beholder verten, men får andre gjester.
   *[other] { $count } besøk beholder verten, men får andre gjester.
}
change-empty-months = Det blir ingen besøk i { $months }.
change-spared = { $count ->
    [one] Ett besøk ({ $time }) kan allerede ha funnet sted og blir som det er.
   *[other] { $count } besøk ({ $time }) kan allerede ha funnet sted og blir som de er.
}
change-not-held-yet = { $count ->
    [one] Ikke holdt ennå: endre det også
   *[other] Ikke holdt ennå: endre dem også
}
turns-short = Er vert minst to ganger færre enn andre: { $names }.
turns-even-out = Fordel turene jevnt
error-past-last-day = Planen slutter { $day }. Velg et tidligere tidspunkt, eller flytt siste dag under Datoer.
error-year-not-over = Neste skoleår kan planlegges når årets siste besøk er i gang eller avholdt.
change-no-turn = Er ikke lenger vert i denne planen: { $names }.
