## Groups

ui-outlook-empty = Add the children, and you will see the groups here.
ui-make-plan = Make the plan
ui-update-plan = Update the plan
ui-see-plan = See the plan
ui-groups-change = When do the groups change?
ui-sizes = Size of the groups
ui-months-skip = Skip a month
ui-mixing = Girls and boys
ui-girls = Who are the girls?
ui-girls-mark = Mark the girls
ui-girls-why = Then the plan avoids making anyone the only girl or boy in a group.
ui-girls-pick = Choose the girls. The rest are marked as boys.
ui-new-year-begun = A new school year. Look over the children and the rules, and then make the plan.

## Dates

ui-dates = School year and holidays
ui-dates-none = No dates
ui-dates-none-hint = The plan names no months, only the order of the groups.
ui-dates-holidays = Holidays: { $country }
ui-dates-interval = Time between dates
ui-dates-unit = Weeks or months
ui-unit-weeks =
    { $count ->
        [one] week
       *[other] weeks
    }
ui-unit-monthsOnWeekday =
    { $count ->
        [one] month, same weekday
       *[other] months, same weekday
    }
ui-unit-months =
    { $count ->
        [one] month, same date
       *[other] months, same date
    }
ui-holidays = Holidays
ui-holiday-first = First day
ui-holiday-last = Last day
ui-dates-first-day = First date
ui-dates-first-week = A day in the first week
ui-dates-first-month = First month
ui-dates-last-month = Last month
ui-dates-until = Last date at the latest
ui-when-question = What should the plan name?
ui-when-day = A day
ui-when-week = A week
ui-when-month = A month
ui-when-day-hint = Each visit has a fixed date.
ui-when-week-hint = The host picks a day in the week.
ui-when-month-hint = The host picks a day in the month.
ui-unit-whole-months =
    { $count ->
        [one] month
       *[other] months
    }
ui-holidays-country = Holidays as in
ui-holidays-no-country = Only my own days off
ui-holidays-hint-day = These days are kept free, in later school years too.
ui-holidays-hint-week = A week with fewer than three school days is skipped, in later school years too.
ui-holidays-hint-month = Only a month that is nearly all holiday is skipped.
ui-holidays-show = See and adjust the holidays
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Change the days: { $name }
ui-holiday-adjusted = Adjusted to your school.
ui-holiday-usual = Use the usual days
ui-days-off-add = Other days off

## The length

ui-length-question = How long should the plan last?
ui-length-visits = Visits for each child
ui-length-groups = Groups for each child
