during-month = im { $time }
during-week = in { $time }
during-day = am { $time }
during-days = vom { $first } bis zum { $last }
during-months = von { $first } bis { $last }
during-visit = beim { $number }. Treffen
during-rounds = in Runde { $numbers }
during-periods = in Phase { $numbers }

choice-free-time = Treffen verschieben: { $time }
choice-free-time-result = Die Gruppe hat { $then } frei, also kann es bei { $host } bleiben. Sie trifft sich dann { $when } nicht.
choice-swap = Mit { $name } tauschen
choice-swap-result = { $name } lädt { $when } ein, { $host } { $then }.
choice-host = { $name } lädt ein
choice-host-result = Insgesamt lädt { $name } dann { $turns ->
    [one] einmal
   *[other] { $turns }-mal
} ein, { $host } { $left ->
    [0] gar nicht
    [one] einmal
   *[other] { $left }-mal
}.
choice-other-home-result = Das Treffen bleibt in der Familie.
choice-cancel = Treffen absagen
choice-cancel-result = Die Gruppe trifft sich { $when } nicht.
ask-heading = Fragen Sie die Familie von { $name }
ask-message = Hallo! Es geht um die Gruppe mit { $names }. Bei { $host } geht es { $when } nicht. { $question }
ask-free-time = Könnten Sie stattdessen { $then } einladen?
ask-swap = Könnten Sie tauschen, sodass { $name } { $when } einlädt und { $host } { $then }?
ask-take-over = Könnte das Treffen stattdessen bei { $name } sein?

group-does-not-meet = Trifft sich nicht
group-no-more-visits = Keine Treffen mehr
group-has-met = Hat sich getroffen
group-no-visit = Kein Treffen { $when }
missed-all = { $names } { $count ->
    [one] hat
   *[other] haben
} die letzten { $of } Treffen verpasst.
missed-some = { $names } { $count ->
    [one] hat
   *[other] haben
} { $missed } der letzten { $of } Treffen verpasst.
