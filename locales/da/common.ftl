language-name = Dansk
language-tags = da

list = { $most } og { $last }
list-separator = { ", " }
date = { $weekday } { $day }. { $month } { $year }
week = uge { $number }
round = Runde { $number }
period = Periode { $number }
from-to = { $first } til { $last }
home-number = hjem { $number }
group = Gruppe { $number }
weekday =
    { $number ->
        [1] man.
        [2] tirs.
        [3] ons.
        [4] tors.
        [5] fre.
        [6] lør.
       *[7] søn.
    }
month =
    { $number ->
        [1] jan.
        [2] feb.
        [3] mar.
        [4] apr.
        [5] maj
        [6] juni
        [7] juli
        [8] aug.
        [9] sep.
        [10] okt.
        [11] nov.
       *[12] dec.
    }
day-and-month = { $day }. { $month }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] januar
        [2] februar
        [3] marts
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
