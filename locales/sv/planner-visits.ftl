during-month = i { $time }
during-week = { $time }
during-day = den { $time }
during-days = från { $first } till { $last }
during-months = från { $first } till { $last }
during-visit = vid träff { $number }
during-rounds = i omgång { $numbers }
during-periods = i period { $numbers }

choice-free-time = Flytta träffen till { $time }
choice-free-time-result = Gruppen är ledig { $then }, så { $host } kan behålla sin tur. Då träffas den inte { $when }.
choice-swap = Byt med { $name }
choice-swap-result = { $name } är värd { $when }, och { $host } { $then }.
choice-host = Låt { $name } vara värd
choice-host-result = Totalt är { $name } då värd { $turns ->
    [one] en gång
   *[other] { $turns } gånger
}, och { $host } { $left ->
    [0] inte alls
    [one] en gång
   *[other] { $left } gånger
}.
choice-other-home-result = Turen stannar i familjen.
choice-cancel = Ställ in träffen
choice-cancel-result = Gruppen träffas inte { $when }.
ask-heading = Fråga familjen till { $name }
ask-message = Hej! Det gäller gruppen med { $names }. { $host } kan inte vara värd { $when }. { $question }
ask-free-time = Kan ni ha träffen { $then } i stället?
ask-swap = Kan ni byta, så att { $name } är värd { $when } och { $host } { $then }?
ask-take-over = Kan träffen vara hos { $name } i stället?

group-does-not-meet = Träffas inte
group-no-more-visits = Inga fler träffar
group-has-met = Har träffats
group-no-visit = Ingen träff { $when }
missed-all = { $names } har missat de senaste { $of } träffarna.
missed-some = { $names } har missat { $missed } av de senaste { $of } träffarna.
