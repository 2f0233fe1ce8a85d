export-error-no-rounds = There are no rounds to share. Make a plan, or choose other rounds.
export-error-child-absent = That child is in none of the chosen rounds.
export-error-no-dates = A calendar needs dates, and none of these visits has one. Give the plan a first date.
export-error-address = “{ $address }” is not a web address. It should look like https://example.org/playgroups.html.
export-error-too-long = This would be far too long to hand out. Choose fewer rounds or a single child.
export-error-writer = The file could not be made: { $detail }
export-link-no-plan = This link holds no plan. Copy all of it, also the long part after #.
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

export-warning-letters = No font on this computer has all the letters in { $examples }, so the PDF shows boxes in their place. Install a font for that script, or share the page for phones.
export-warning-formula = Text that starts with =, +, - or @ has been given an apostrophe in front, so that a spreadsheet does not take it for a formula. The Excel file needs none.
export-warning-undated =
    { $count ->
        [one] One visit has no date and is left out of the calendar.
       *[other] { $count } visits have no date and are left out of the calendar.
    }
export-warning-long-link = The link is { $length } characters long, and some mail programs cut such links short. Choose fewer rounds, or share the page for phones.

## Words in the hand-outs

export-play-groups = Play groups
export-visit = Visit { $number }
export-host = host
export-at = Hosted by { $name }
export-at-home = At our home
export-elsewhere = Meets elsewhere
export-also = Also joining:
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
export-file-link = link

export-column-round = Round
export-column-label = Label
export-column-date = Date
export-column-week = Week
export-column-group = Group
export-column-host = Host
export-column-guest = Guest { $number }
export-column-event = Event
export-column-description = Description

export-event-at = { $name }: play group hosted by { $host }
export-event-home = { $name }: play group at our home
export-event-elsewhere = { $name }: play group, meets elsewhere

export-page-choose = Choose your child
export-page-whole-class = The whole class
export-page-next = Next visit
export-page-first = First visit
export-page-over = There are no more visits in this plan.
export-page-all-visits = All visits
export-page-whole-plan = The whole class’s plan
export-page-needs-script = This page reads the plan from its link, and needs JavaScript to do so.
export-page-old-browser = This browser is too old to read the plan in the link. Update it, or ask for the plan as a file.
