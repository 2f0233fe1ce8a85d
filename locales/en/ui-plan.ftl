ui-print-or-share = Share the plan
ui-another = Another suggestion
ui-adjust = Adjust
ui-adjust-class = Children and group size
ui-plan-another-done = Here is another suggestion. Undo brings back the last one.
ui-plan-unchanged = The search found no better plan.

## Following a child

ui-follow = Follow a child
ui-follow-prompt = Follow a child …
ui-follow-child = Follow { $name }
ui-follow-stop = Show everyone
ui-never-meets = Does not meet { $names }.
ui-not-in-round = Not in a group
ui-family-turns = The family hosts:

## Rounds

ui-rounds-hint = Choose a name if someone cannot host or come.
ui-rounds-hint-draft = Choose a name to change its group or the host.
ui-rounds-past = Earlier this school year
ui-round-label = Label for { $round }
ui-round-label-example = Add a label
ui-round-menu = More for { $round }
ui-round-lasts = The same groups from { $time }
ui-round-remove = Remove these groups
ui-menu-more = More …
ui-held = Held
ui-host = host
ui-elsewhere = No host
ui-locked = Locked
ui-lock-round = Lock all the groups
ui-unlock-round = Unlock all the groups
ui-lock-group = Lock the group
ui-unlock-group = Unlock the group
ui-lock-hint = Kept if you make new groups
ui-missed = was absent
ui-will-miss = cannot come
ui-cannot-come = Cannot come { $when }
ui-can-come = Can come { $when } after all
ui-mark-absent = Was absent
ui-mark-present = Was there after all
ui-swap-or-move = Change group …
ui-place-child = Put in a group …
ui-picked = Choose who { $name } swaps with, or a group to move to.
ui-picked-unplaced = Choose a group for { $name }.
ui-move-here = Move here
ui-swapped = { $name } and { $other } have swapped.
ui-moved = { $name } has moved.
ui-unplaced = Without a group:
ui-round-now = Now
ui-round-next = Next
ui-no-visit = No visit
ui-cancelled = cancelled
ui-over = over
ui-changed = changes
ui-has-left = has left
ui-has-moved = has changed group
ui-missed-by = without { $names }
ui-locked-title = The group is locked
ui-locked-text = This changes a group that you have locked. It stays locked afterwards.
ui-locked-change = Do it anyway

## The time of a visit

ui-visit-choose = Choose a date for all groups …
ui-visit-choose-for = Every group’s visit { $number } …
ui-visit-title = { $round }, visit { $number }
ui-visit-question = When is the visit?
ui-visit-date = Date
ui-visit-label = Own text
ui-visit-label-hint = Such as “October” or “week 45”.
ui-visit-automatic = As planned
ui-visit-none = No date
ui-round-time-lead = This goes for all the groups. To move just one visit, choose its host’s name or the group’s number in the plan.
ui-visit-time-lead = Now set for { $time }. No other visit moves.
ui-visit-month = Month
ui-visit-day-in-week = A day in the week
ui-visit-words = Write something in place of the date
ui-visit-words-hint = Such as “by agreement”. The date above still decides when the visit is over.
ui-visit-reset = Follow the other groups again

## Overviews

ui-heat-lead = How many times two children are put in the same group.
ui-heat-lead-large = Each dot is a pair. Follow a child to see the names.
ui-heat-key =
    { $count ->
        [0] never
        [1] once
        [2] twice
        [3] 3 times
       *[other] more
    }
ui-heat-exempt = set by a rule
ui-pair-meets =
    { $count ->
        [0] { $name } and { $other } share no group.
        [1] { $name } and { $other } share a group once.
       *[other] { $name } and { $other } share a group { $count } times.
    }
ui-hosts-lead = How often each family hosts in this plan. Siblings share their turns.
ui-hosts-child = Child
ui-hosts-times = Hosts
ui-hosts-when = When
ui-hosts-never = does not host
ui-hosts-share = Share out hosting afresh
ui-hosts-shared = Hosting is now as even as the groups allow.
ui-plan-no-other = No other groups were found, so the plan stays as it is.
ui-changes-title = This is what will change
ui-changes-keep = Keep the old plan
ui-changes-take = Use the new plan
ui-changes-make = Make the change
ui-changes-details = See the changes as a list
ui-changes-gone = { $name } leaves the group
ui-changes-leaver = The child’s contact details and private note are deleted, unless a sibling stays. The name stays on the visits that are over, until you choose “Forget the name” in the class list.

## One visit

ui-visit-at = The visit to { $name }
ui-visit-of-group = Visit of group { $number }
ui-visit-number = visit { $number }
ui-visit-host = Choose the host or place …
ui-visit-place-only = Choose the place …
ui-visit-move-coming = Move the visit …
ui-visit-move-past = Correct the date …
ui-visit-cancel-coming = Cancel the visit
ui-visit-cancel-past = Did not take place
ui-visit-restore-coming = Hold the visit after all
ui-visit-restore-past = Took place after all
ui-visit-held = Mark as held
ui-visit-not-held = Remove the mark “held”
ui-visit-absences = Who was there?
ui-absences-lead = Choose those who were not there, and untick a visit that did not take place.
ui-visit-add = Add a visit …
ui-new-visit-title = One more visit for group { $number }
ui-visit-where = At whose home?
ui-visit-home = { $name } ({ $home })
ui-visit-other-place = Somewhere else
ui-visit-place = Place
ui-visit-place-example = Such as the playground
ui-turns-swapped = The turns are swapped.

## This month, and the one that has passed. $when is such as "in November".

ui-reminder = Reminder
ui-passed-question = Did the visits { $when } go as planned?
ui-passed-yes = Yes
ui-passed-no = Not quite …

## A family cannot host

ui-cannot-host = Cannot host { $when } …
ui-cannot-host-title = { $name } cannot host { $when }
ui-cannot-host-best = Suggestion: { $label }
ui-cannot-host-agreed = They said yes: change the plan
ui-cannot-host-others = Other ways
