## Groups

ui-grouping-size = Children in a group
ui-grouping-groups = Number of groups
ui-prefer-smaller = No more than { $size } in any group
ui-outlook-empty = Add the children, and you will see the groups here.
ui-make-plan = Make the plan
ui-update-plan = Update the plan
ui-see-plan = See the plan
ui-groups-change = When do the groups change?
ui-new-year-begun = A new school year. Look over the children and the rules, and then make the plan.

## Dates

ui-dates = Dates
ui-dates-none = No dates
ui-dates-on = Give the visits dates
ui-dates-on-hint = You can move any one visit in the plan afterwards.
ui-dates-interval = Time between visits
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
ui-dates-summary = From { $date }
ui-dates-first-day = First visit
ui-dates-first-week = A day in the first week
ui-dates-first-month = First month
ui-dates-last-month = Last month
ui-dates-until = Last visit by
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
ui-holidays-hint-day = No visit is put on these days. The holidays carry over to the next school year.
ui-holidays-hint-week = A week with fewer than three school days gets no visit. The holidays carry over to the next school year.
ui-holidays-hint-month = Only a month that is nearly all holiday is skipped.
ui-holidays-show = See and adjust the holidays
ui-holiday-days = { $name }: { $days }
ui-holiday-adjust = Change the days: { $name }
ui-holiday-adjusted = Adjusted to your school.
ui-holiday-usual = Use the usual days
ui-days-off-add = Other days off

## The number of rounds

ui-length = Length of the plan
ui-length-question = How long should the plan last?
ui-length-fixed = A fixed number of rounds
ui-length-fixed-hint = Instead of a school year
ui-length-total = Number of rounds
ui-length-periods = Number of periods

## Changes in mid-year

ui-mend = Change as little as possible
ui-regroup = Make new groups
ui-regroup-hint = Only where the visits have not begun
ui-regroup-instead = Make new groups instead
ui-children-title = A child leaves or arrives
ui-children-lead = The plan changes as little as possible, and you see the change before you agree.
ui-children-leaver = Leaves the class
ui-children-newcomer = Joins the class
ui-children-nobody = Nobody
ui-children-another = One more child …
ui-children-name = The new child’s name
ui-children-category = Choose a category
ui-children-gender = Girl or boy?
ui-children-preview = See the change
ui-children-more = Anyone else leaving or arriving?
ui-news-open = Tell the families
ui-news-title = Message about the changes
ui-news-hint = Send the message as you usually do. Changes gather here until you mark them as sent.
ui-news-copy = Copy the message
ui-news-told = Mark as sent
ui-news-changed = The plan has changed.

## The next school year

ui-year-over = This year’s visits are over.
ui-next-year = Plan the next school year
ui-next-year-title = The next school year
ui-next-year-lead = The children, the rules and the rhythm carry over, and the new groups allow for who has already met.
ui-next-year-early = This year still has visits to come. If you continue, its plan is put aside, and its groups can no longer be changed.
ui-next-year-name = The new name of the class
