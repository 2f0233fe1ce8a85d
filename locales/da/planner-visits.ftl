during-month = i { $time }
during-week = i { $time }
during-day = den { $time }
during-days = fra { $first } til { $last }
during-months = fra { $first } til { $last }
during-visit = ved { $number }. besøg
during-rounds = i runde { $numbers }
during-periods = i periode { $numbers }

choice-free-time = Flyt besøget til { $time }
choice-free-time-result = Gruppen har fri { $then }, så { $host } kan beholde sin tur. Der bliver ikke noget besøg { $when }.
choice-swap = Byt med { $name }
choice-swap-result = { $name } er vært { $when }, og { $host } { $then }.
choice-host = Lad { $name } være vært
choice-host-result = Så er { $name } vært { $turns ->
    [one] én gang
   *[other] { $turns } gange
} i alt, og { $host } { $left ->
    [0] slet ikke
    [one] én gang
   *[other] { $left } gange
}.
choice-other-home-result = Turen bliver i familien.
choice-cancel = Aflys besøget
choice-cancel-result = Gruppen mødes ikke { $when }.
ask-heading = Spørg familien hos { $name }
ask-message = Hej! Det gælder gruppen med { $names }. { $host } kan ikke være vært { $when }. { $question }
ask-free-time = Kan I holde besøget { $then } i stedet?
ask-swap = Kan I bytte, så { $name } er vært { $when }, og { $host } { $then }?
ask-take-over = Kan besøget være hos { $name } i stedet?

group-does-not-meet = Mødes ikke
group-no-more-visits = Ikke flere besøg
group-has-met = Har mødtes
group-no-visit = Intet besøg { $when }
missed-all = { $names } er gået glip af de seneste { $of } besøg.
missed-some = { $names } er gået glip af { $missed } af de seneste { $of } besøg.
