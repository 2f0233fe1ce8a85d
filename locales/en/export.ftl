export-error-no-rounds = There are no rounds to share. Make a plan, or choose other rounds.
export-error-child-absent = That child is in none of the chosen rounds.
export-error-no-dates = A calendar needs dates, and none of these visits has one. Give the plan a first date.
export-error-address = “{ $address }” is not a web address. It should look like https://example.org/playgroups.html.
export-error-too-long = This would be far too long to hand out. Choose fewer rounds or a single child.
export-error-writer = The file could not be made: { $detail }
export-link-no-plan = This link holds no plan. Copy all of it, also the long part after #.
export-link-family-sheet = This holds only one family’s part of the plan. Open the class plan’s PDF, the page for phones or the whole class’s link instead.
export-link-several-plans = This shows several plans as one, so it cannot be opened as a class. Open the class plan’s PDF instead.
export-link-cut-short = The link is cut short. Copy all of it and try again.
export-link-damaged = The link is damaged, so the plan in it cannot be read. Ask for a new one.
export-link-too-large = The link unpacks to more than { $most } MB, which no plan does.
export-link-no-children = The link holds no children.
export-link-many-children = The link holds { $count } children, and a class can have at most { $most }.
export-link-many-rounds = The link holds { $count } rounds, and a plan can have at most { $most }.
export-link-unknown-child = Round { $round } holds a child who is not in the class.
export-link-twice = Round { $round } holds { $twice } twice.
export-link-missing = Round { $round } lacks { $missing }.
export-link-twice-and-missing = Round { $round } holds { $twice } twice and lacks { $missing }.

export-warning-letters = No font at hand has all the letters in { $examples }, so the PDF shows boxes in their place. Print from the app, or share the page for phones.
export-warning-formula = Text that starts with =, +, - or @ has been given an apostrophe in front, so that a spreadsheet does not take it for a formula. The Excel file needs none.
export-warning-over = Every visit is over, so this shows the whole school year.
export-warning-no-cover = Whoever reads the whole plan can work out whom you keep apart, since all the others meet.
export-warning-undated =
    { $count ->
        [one] One visit has no date and is left out of the calendar.
       *[other] { $count } visits have no date and are left out of the calendar.
    }
export-warning-long-link = The link is { $length } characters long, and some mail programs cut such links short. Choose fewer rounds, or share the page for phones.

## Words in the hand-outs

export-play-groups = Play groups
export-dinner-groups = Dinner groups
export-table-groups = Table groups
export-partners-groups = Learning partners
# For groups without hosts.
export-groups = Groups
# $round is from before this school year.
export-earlier = { $round } (earlier)
export-made = Made on { $date }
# $day is as in “3 November”.
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = No date yet
export-cancelled = Cancelled
export-no-more-visits = No more visits
# $words is a host, a place or a time, and $home the family’s name for one of two homes.
export-with-home = { $words } ({ $home })
# A turn to host for a brother or sister.
export-turn-for = { $time }, with { $name }’s group
export-host-picks = The host picks the day and invites.
export-agreed-day = Agreed day
export-contacts = How to reach the others
export-message = Good to know
export-usual-once = The children are in new groups each time, and each group meets at its host’s home.
export-usual-in-turn = The children stay in one group for several visits, and the families take turns to host.
export-usual-day-host = The host picks the day and invites the others in good time.
export-usual-day-plan = The day is in the plan. The host picks the time and invites the others well ahead.
export-usual-advice = Keep it simple: time to play and something to eat is plenty. Tell the host about any allergies, and say so early if you cannot come or host.
export-usual-advice-dinner = Keep it simple: an everyday meal is plenty. Tell the host about any allergies and what your child does not eat, and say so early if you cannot come or host.
export-organiser = Questions and changes: { $name }
export-open-link = See your own visits on your phone:
export-scan = Scan to get this on your phone
export-visit = Visit { $number }
export-host = host
export-at = Hosted by { $name }
export-at-home = At our home
export-elsewhere = Meets elsewhere
export-with = With { $names }
export-place-your-turn = { $place } (your turn)
export-your-turns = Our turn to host
export-when = When
export-where = Where
export-with-whom = With
export-legend = The host. The group meets at this child’s home.
export-legend-in-turn = The host of that visit. The whole group meets each time, at each home in turn.
export-page-of = Page { $number } of { $total }
export-file-family-sheets = family sheets
export-file-for-printing = all family sheets for printing
export-file-link = link

export-column-round = Round
export-column-label = Label
export-column-date = Date
export-column-week = Week
export-column-group = Group
export-column-host = Host
export-column-guest = Guest { $number }
export-column-child = Child { $number }
export-column-last-day = Last day
export-column-remark = Remark
export-column-event = Event
export-column-description = Description

export-event-at = { $name }: play group hosted by { $host }
export-event-home = { $name }: play group at our home
export-event-elsewhere = { $name }: play group, meets elsewhere
export-event = { $name }: play group
export-event-cancelled = Cancelled: { $event }

export-page-choose = Choose your child
export-page-choose-again = Choose another child
export-page-next = Next visit
# For groups without hosts.
export-page-now = Current group
# $heading is one of the two above. Without a script, the page cannot know today’s date.
export-page-as-of = { $heading }, as of { $date }
export-page-first = First visit
export-page-over = There are no more visits in this plan.
export-page-continues = The plan goes on, but the next visits are not here. Ask for the latest plan.
export-page-whole-plan = The whole class’s plan
export-page-calendar = Add to calendar
export-page-print = Print
export-page-language = Language
export-page-needs-script = This page reads the plan from its link, and needs JavaScript to do so.
export-page-old-browser = This browser is too old to read the plan in the link. Update it, or ask for the plan as a file.

## The message on what has changed

news-none = No coming visit has changed.
news-heading = Changes to the play groups
news-heading-of = Changes to the play groups in { $title }
news-heading-of-plan = Changes: { $title }
news-for = { $round }, for { $names }:
news-dropped-round = Visits that are dropped
news-regrouped = The plan has changed in many places. The first change is for: { $round }. Please go by the new plan, and throw the old one away.
news-group = The group is { $names }.
news-came = { $names } { $count ->
    [one] joins
   *[other] join
} the group.
news-went = { $names } { $count ->
    [one] is
   *[other] are
} no longer in the group.
news-changed = Before: { $before }. Now: { $now }.
news-other-host = New host for { $time }: { $now } instead of { $before }.
news-moved = The visit hosted by { $name } has moved from { $before } to { $now }.
news-new = New visit: { $visit }.
news-cancelled = Cancelled: { $visit }.
news-not-in = No longer one of your visits: { $visit }.
visit-at-home = hosted by { $place }
visit-at-home-when = { $time }, hosted by { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = with no host
visit-elsewhere-when = { $time }, with no host

## How the language is written

# ltr or rtl.
export-direction = ltr
# Between the names in a short list.
export-comma = ,
# What Excel splits a CSV file at in this language: a comma or a semicolon.
export-csv-separator = ,
# The last letter of the Latin alphabet, and then any small letters that are sorted after it.
export-alphabet-end = z
