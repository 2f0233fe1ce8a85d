language-name = Українська
language-tags = uk

list = { $most } і { $last }
list-separator = { ", " }
date = { $weekday }, { $day } { $month } { $year }
week = тиждень { $number }
round = Раунд { $number }
period = Період { $number }
from-to = { $first } – { $last }
home-number = дім { $number }
group = Група { $number }
weekday =
    { $number ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] нд
    }
month =
    { $number ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    }
day-and-month =
    { $number ->
        [1] { $day } січня
        [2] { $day } лютого
        [3] { $day } березня
        [4] { $day } квітня
        [5] { $day } травня
        [6] { $day } червня
        [7] { $day } липня
        [8] { $day } серпня
        [9] { $day } вересня
        [10] { $day } жовтня
        [11] { $day } листопада
       *[12] { $day } грудня
    }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] січень
        [2] лютий
        [3] березень
        [4] квітень
        [5] травень
        [6] червень
        [7] липень
        [8] серпень
        [9] вересень
        [10] жовтень
        [11] листопад
       *[12] грудень
    }
