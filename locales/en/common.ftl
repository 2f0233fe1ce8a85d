# What the language calls itself.
language-name = English
# A system set to any of these languages gets this one, as in “nb no nn”.
language-tags = en

list = { $most } and { $last }
# Between the items in $most.
list-separator = { ", " }
date = { $weekday } { $day } { $month } { $year }
week = week { $number }
round = Round { $number }
period = Period { $number }
from-to = { $first } to { $last }
home-number = home { $number }
group = Group { $number }
weekday =
    { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# Also gets $number, the month’s, for a language that inflects its name.
day-and-month = { $day } { $month }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
