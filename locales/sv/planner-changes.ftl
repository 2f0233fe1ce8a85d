## Changes to a plan in use

change-visits = { $count } besök ändras.
change-visits-lost = { $count ->
    [one] Ett besök utgår.
   *[other] { $count } besök utgår.
}
change-visits-added = { $count ->
    [one] Ett besök tillkommer.
   *[other] { $count } besök tillkommer.
}
change-visits-time = { $count ->
    [one] Ett besök får en ny tid.
   *[other] { $count } besök får en ny tid.
}
change-visits-place = { $count ->
    [one] Ett besök får ny värd eller ny plats.
   *[other] { $count } besök får ny värd eller ny plats.
}
change-visits-children = { $count ->
    [one] Ett besök behåller värden men får andra gäster.
   *[other] { $count } besök behåller värden men får andra gäster.
}
change-empty-months = Det blir inga besök i { $months }.
change-spared = { $count ->
    [one] Ett besök ({ $time }) kan redan ha ägt rum och förblir som det är.
   *[other] { $count } besök ({ $time }) kan redan ha ägt rum och förblir som de är.
}
change-not-held-yet = { $count ->
    [one] Har inte ägt rum: ändra det också
   *[other] Har inte ägt rum: ändra dem också
}
turns-short = Är värd minst två gånger färre än andra: { $names }.
turns-even-out = Fördela turerna jämnt
error-past-last-day = Planen slutar { $day }. Välj en tidigare tid, eller flytta sista dagen under Datum.
error-year-not-over = Nästa läsår kan planeras när årets sista besök pågår eller har ägt rum.
change-no-turn = Är inte längre värd i den här planen: { $names }.
