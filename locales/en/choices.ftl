## When the groups change

hosting-one-monthly = New groups every month
hosting-one = New groups after each visit
hosting-each-half-year = The same group for half a year
hosting-each = The same group until all have hosted
hosting-none = Groups without hosts

## How long

length-year-or-all-meet = Until { forecast-goal }, within this school year
length-year = The whole school year
length-all-meet = Until { forecast-goal }, even over several years
length-fixed = A number that I choose

## What a choice gives

forecast-visits =
    { $count ->
        [one] 1 visit
       *[other] { $count } visits
    }
forecast-groups =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
forecast-count = { $count } for each child.
forecast-time = { $time }.
forecast-time-and-count = { $time }: { $count } for each child.
forecast-two-periods = { $first }, then new groups { $second }.
forecast-goal =
    { $goal ->
        [separate] the girls have met all the girls, and the boys all the boys
        [group] everyone has been in a group with everyone
       *[play] everyone has played with everyone
    }
forecast-all-meet-in-year = From { $first } until { forecast-goal } ({ $last } at the earliest), or the school year ends.
forecast-all-meet = From { $first } until { forecast-goal }: { $last } at the earliest.
forecast-all-meet-undated = Until { forecast-goal }: at least { $count } for each child.
forecast-all-have-met = Everyone has met already.
forecast-turns-even = Every family hosts { times }.
forecast-turns-range = Every family hosts { $fewest } or { $times } times.
forecast-turns-about = A family hosts about { times }.
forecast-turns-some = Not every family gets to host.

## Girls and boys

mixing-not-alone = Nobody is the only girl or boy
mixing-not-alone-means = Where the numbers do not add up, there are as few exceptions as possible.
mixing-both = Always mixed groups
mixing-both-means = At least two girls and two boys in every group, as far as the numbers allow.
mixing-only-mixed = Both girls and boys in every group
mixing-only-mixed-means = A child may be the only girl or boy.
mixing-separate = Girls and boys have groups of their own
mixing-separate-means = Girls meet the other girls, and boys the other boys.
mixing-any = It does not matter
mixing-any-means = The groups are made with no regard to who is a girl or a boy.
mixing-keeps-together = So that nobody is the only girl or boy, { $names } are together every time.
mixing-costs-rounds = With the rule on girls and boys, a child needs at least { $rounds } groups before { forecast-goal }. Without it, perhaps only { $without }.
mixing-drop = Drop the rule

## Holidays that are not known

holidays-need-state = Choose your state to get its holidays. Until then, only Christmas, Easter, the national public holidays and 18 June to 15 September are kept free.
holidays-known-years = The app knows the state’s holidays from summer { $first } to summer { $last }. In other years, only Christmas, Easter, the national public holidays and 18 June to 15 September are kept free.
