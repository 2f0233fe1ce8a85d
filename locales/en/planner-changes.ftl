## Changes to a plan in use

change-visits = { $count } visits are changed.
change-visits-lost = { $count ->
    [one] One visit is dropped.
   *[other] { $count } visits are dropped.
}
change-visits-added = { $count ->
    [one] One visit is added.
   *[other] { $count } visits are added.
}
change-visits-time = { $count ->
    [one] One visit gets a new time.
   *[other] { $count } visits get a new time.
}
change-visits-place = { $count ->
    [one] One visit gets a new host or place.
   *[other] { $count } visits get a new host or place.
}
change-visits-children = { $count ->
    [one] One visit keeps its host, with other guests.
   *[other] { $count } visits keep their host, with other guests.
}
change-empty-months = There will be no visits in { $months }.
change-spared = { $count ->
    [one] One visit ({ $time }) may have taken place already, and stays as it is.
   *[other] { $count } visits ({ $time }) may have taken place already, and stay as they are.
}
change-not-held-yet = { $count ->
    [one] Not held yet: change it too
   *[other] Not held yet: change them too
}
turns-short = At least two turns fewer as host than others: { $names }.
turns-even-out = Even out the turns
error-past-last-day = The plan ends on { $day }. Choose an earlier time, or move the last day under Dates.
error-year-not-over = The next school year can be planned once this year’s last visits are under way or held.
change-no-turn = No longer a host in this plan: { $names }.
