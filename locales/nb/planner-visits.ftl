during-month = i { $time }
during-week = i { $time }
during-day = { $time }
during-days = fra { $first } til { $last }
during-months = fra { $first } til { $last }
during-visit = ved { $number }. besøk
during-rounds = i runde { $numbers }
during-periods = i periode { $numbers }

choice-free-time = Flytt besøket til { $time }
choice-free-time-result = Gruppen har fri { $then }, så { $host } kan beholde turen sin. Da møtes den ikke { $when }.
choice-swap = Bytt med { $name }
choice-swap-result = { $name } er vert { $when }, og { $host } { $then }.
choice-host = La { $name } være vert
choice-host-result = Da er { $name } vert { $turns ->
    [one] én gang
   *[other] { $turns } ganger
} til sammen, og { $host } { $left ->
    [0] ikke i det hele tatt
    [one] én gang
   *[other] { $left } ganger
}.
choice-other-home-result = Turen blir i familien.
choice-cancel = Avlys besøket
choice-cancel-result = Gruppen møtes ikke { $when }.
ask-heading = Spør familien til { $name }
ask-message = Hei! Det gjelder gruppen med { $names }. { $host } kan ikke være vert { $when }. { $question }
ask-free-time = Kan dere ha besøket { $then } i stedet?
ask-swap = Kan dere bytte, slik at { $name } er vert { $when }, og { $host } { $then }?
ask-take-over = Kan besøket være hos { $name } i stedet?

group-does-not-meet = Møtes ikke
group-no-more-visits = Ingen flere besøk
group-has-met = Har møttes
group-no-visit = Ikke noe besøk { $when }
missed-all = { $names } har gått glipp av de siste { $of } besøkene.
missed-some = { $names } har gått glipp av { $missed } av de siste { $of } besøkene.
