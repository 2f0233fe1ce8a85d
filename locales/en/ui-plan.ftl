ui-print-or-share = Print or share
ui-another = Another suggestion
ui-adjust = Adjust the plan
ui-adjust-class = Children and group size
ui-thorough = Search more thoroughly
ui-plan-another-done = Here is another suggestion. Undo brings back the last one.
ui-plan-unchanged = The search found no better plan.
ui-figures = The figures behind it
ui-figure-pairs = Pairs of children
ui-figure-unmet = Pairs that never meet
ui-figure-mostMeetings = Most meetings of a pair
ui-figure-roundsBound = Lower bound on rounds
ui-figure-penalty = Penalty points
ui-figure-penaltyBound = Lower bound on points
ui-figures-hint = A pair that never meets costs 10 points. One that meets twice costs 1, three times 8 and four times 27.
ui-tab-rounds = Rounds
ui-tab-meetings = Who meets whom
ui-tab-hosts = Hosts
ui-tab-chart = Shorter or longer

## Following a child

ui-follow = Follow a child
ui-follow-prompt = Follow a child …
ui-follow-child = Follow { $name }
ui-follow-stop = Show everyone
ui-never-meets = Does not meet { $names }.
ui-not-in-round = Not in this round

## Rounds

ui-rounds-hint = Drag one name onto another to swap them, or click a name for more.
ui-round-label = Label for { $round }
ui-round-label-example = Add a label
ui-round-menu = More for { $round }
ui-round-earlier = From before
ui-round-remove = Remove the round
ui-held = Held
ui-host = host
ui-host-of-visit = hosts visit
ui-elsewhere = Meets somewhere else
ui-locked = Locked
ui-lock-round = Lock the round
ui-unlock-round = Unlock the round
ui-lock-group = Lock the group
ui-unlock-group = Unlock the group
ui-lock-hint = New plans leave it as it is
ui-missed = was absent
ui-missed-visits = missed visit { $visits }
ui-mark-absent = Was absent
ui-mark-absent-at = Missed visit { $number }
ui-mark-present = Was there after all
ui-mark-present-at = Was at visit { $number } after all
ui-make-host = Make host
ui-make-host-of = Make host of visit { $number }
ui-drop-host = Meet somewhere else
ui-skip-hosting = Skip as host
ui-swap-or-move = Swap or move …
ui-place-child = Put in a group …
ui-picked = Choose who { $name } swaps with, or a group to move to.
ui-picked-unplaced = Choose a group for { $name }.
ui-move-here = Move here
ui-swapped = { $name } and { $other } have swapped.
ui-moved = { $name } has moved.
ui-unplaced = Without a group:

## The time of a visit

ui-visit-choose = Choose a date …
ui-visit-choose-for = Choose a date for visit { $number } …
ui-visit-title = { $round }, visit { $number }
ui-visit-question = When is the visit?
ui-visit-date = Date
ui-visit-label = In words
ui-visit-label-hint = Such as “October” or “week 45”.
ui-visit-automatic = Automatic
ui-visit-none = No date
ui-visit-all-hint = To date all the visits at once, choose Adjust the plan and then Dates.

## Overviews

ui-heat-lead = How many rounds each two children share.
ui-heat-lead-large = Each dot is a pair. Point at one, or follow a child to see the names.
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
        [0] { $name } and { $other } never meet.
        [1] { $name } and { $other } meet once.
       *[other] { $name } and { $other } meet { $count } times.
    }
ui-hosts-lead = Each house is a turn to host.
ui-hosts-child = Child
ui-hosts-times = Hosts
ui-hosts-when = In round
ui-hosts-never = does not host
ui-hosts-share = Share out hosting afresh
ui-hosts-shared = Hosting is now as even as the groups allow.
ui-chart-title = What do fewer or more rounds give?
ui-chart-lead = The bar shows how many of the pairs get to meet. Click a plan to use it.
ui-chart-waiting = Trying other lengths …
ui-chart-none = There are no other plans to compare with.
ui-chart-current = Your plan
ui-chart-all = Everyone meets
ui-chart-share = { $percent }% of pairs meet
ui-chart-most =
    { $count ->
        [1] No pair meets more than once
        [2] No pair meets more than twice
       *[other] No pair meets more than { $count } times
    }
ui-changes-title = This is what will change
ui-changes-keep = Keep the old plan
ui-changes-take = Use the new plan
