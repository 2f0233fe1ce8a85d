language-name = Svenska
language-tags = sv

list = { $most } och { $last }
list-separator = { ", " }
date = { $weekday } { $day } { $month } { $year }
week = vecka { $number }
round = Omgång { $number }
period = Period { $number }
from-to = { $first } till { $last }
home-number = hem { $number }
group = Grupp { $number }
weekday =
    { $number ->
        [1] mån
        [2] tis
        [3] ons
        [4] tors
        [5] fre
        [6] lör
       *[7] sön
    }
month =
    { $number ->
        [1] jan.
        [2] feb.
        [3] mars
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
day-and-month = { $day } { $month }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
