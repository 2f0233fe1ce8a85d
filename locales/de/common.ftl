language-name = Deutsch
language-tags = de gsw

list = { $most } und { $last }
list-separator = { ", " }
date = { $weekday }, { $day }. { $month } { $year }
week = KW { $number }
round = Runde { $number }
period = Phase { $number }
from-to = { $first } bis { $last }
home-number = Zuhause { $number }
group = Gruppe { $number }
weekday =
    { $number ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }
month =
    { $number ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
day-and-month = { $day }. { $month }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
