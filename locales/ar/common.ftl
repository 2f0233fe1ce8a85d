language-name = العربية
language-tags = ar

list = { $most } و{ $last }
list-separator = { " و" }
date = { $weekday }، { $day } { $month } { $year }
week = الأسبوع { $number }
round = الجولة { $number }
period = الفترة { $number }
from-to = { $first } إلى { $last }
home-number = البيت { $number }
group = المجموعة { $number }
weekday =
    { $number ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }
month =
    { $number ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
day-and-month = { $day } { $month }
month-and-year = { $month } { $year }
month-name =
    { $number ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
