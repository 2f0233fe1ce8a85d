## Phrases

times = { $times ->
    [one] once
    [2] twice
   *[other] { $times } times
}
rounds-count = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
rounds-or-periods = { $unit ->
    [period] { $rounds ->
        [one] 1 period
       *[other] { $rounds } periods
    }
   *[round] { rounds-count }
}
# The word for a round: “period” where the groups stay together for several visits.
unit-one = { $unit ->
    [period] period
   *[round] round
}
# At the start of a sentence.
unit-one-first = { $unit ->
    [period] Period
   *[round] Round
}
unit-many = { $unit ->
    [period] periods
   *[round] rounds
}
sizes-first = { $groups ->
    [one] 1 group
   *[other] { $groups } groups
} of { $size }
sizes-next = { $groups } of { $size }
category-count = { $count } { $category ->
    [girl] { $count ->
        [one] girl
       *[other] girls
    }
    [boy] { $count ->
        [one] boy
       *[other] boys
    }
   *[typed] in “{ $category }”
}

## Before planning

rule-apart = { $names } are kept apart
rule-together = { $names } stay together
rule-cannot-host = { $name }’s family cannot host { $rounds }
way-groups = Use { $groups }
way-group-size = Use groups of 4
way-exceptions = Allow as few exceptions as possible, shared out evenly
way-drop-not-alone = Drop the rule that nobody is alone
way-drop-mixed = Drop the rule that every group is mixed
way-drop-separate = Let girls and boys share groups
way-drop-rule = Drop the rule: { $rule }
way-automatic-rounds = Plan until everyone has met
way-usual-limit = Let pairs meet more often
way-unlock = Unlock { unit-one } { $round }

## The verdict. $length is "8 rounds" or "2 periods", and $pairs is a verdict-pair-list.

verdict-next-pair = { $most }; { $last }
verdict-pair-list = { $pairs }{ $more ->
    [0] {""}
    [one] ; and one more pair
   *[other] ; and { $more } more pairs
}
verdict-others = { $count ->
    [one] one other
   *[other] { $count } others
}
# Where parallel classes are mixed, classmates need not meet.
verdict-everyone = { $across ->
    [separate] everyone of their own gender
    [true] everyone from the other classes
   *[false] everyone
}
verdict-the-pairs = { $across ->
    [separate] the pairs of girls and of boys
    [true] the pairs across classes
   *[false] the pairs
}
verdict-all-meet = { $earlier ->
    [true] With the earlier groups, everyone has met { verdict-everyone } after { $length }
   *[false] Everyone meets { verdict-everyone } in { $length }
}{ $except ->
    [0] {"."}
    [one] , except for one pair.
   *[other] , except for { $except } pairs.
}
verdict-some-meet = { $earlier ->
    [true] With the earlier groups and { $length }
   *[false] In { $length }
}, { $percent }% of { verdict-the-pairs } meet. { $unmet ->
    [one] One pair does not.
   *[other] { $unmet } pairs do not.
}
verdict-so-far = So far, { $percent }% of { verdict-the-pairs } have met.
verdict-playmates = { $spread ->
    [0] { $most }
    [1] { $fewest } or { $most }
   *[other] { $fewest } to { $most }
} { $most ->
    [one] new playmate
   *[other] new playmates
}
verdict-mates = { $spread ->
    [0] { $most }
    [1] { $fewest } or { $most }
   *[other] { $fewest } to { $most }
} { $most ->
    [one] new group mate
   *[other] new group mates
}
verdict-short-plan = { $fewest ->
    [0] { $most ->
        [0] The children are with playmates that they know
        [one] A child gets up to one new playmate
       *[other] A child gets up to { $most } new playmates
    }
   *[other] Every child gets { verdict-playmates }
} { $year ->
    [true] this year
   *[false] in { $length }
}{ $clean ->
    [true] , and no pair is repeated.
   *[false] {"."}
}
verdict-short-plan-mates = { $fewest ->
    [0] { $most ->
        [0] The children are with group mates that they know
        [one] A child gets up to one new group mate
       *[other] A child gets up to { $most } new group mates
    }
   *[other] Every child gets { verdict-mates }
} { $year ->
    [true] this year
   *[false] in { $length }
}{ $clean ->
    [true] , and no pair is repeated.
   *[false] {"."}
}
verdict-unmet = { $count ->
    [one] { $pairs } do not meet.
   *[other] The plan leaves out these pairs: { $pairs }.
}
verdict-ruled-out = { $count ->
    [one] The rules keep { $pairs } from meeting.
   *[other] The rules keep these pairs from meeting: { $pairs }.
}
verdict-need-exception = { $count ->
    [one] { $pairs } cannot meet without an exception to the rules.
   *[other] These pairs cannot meet without an exception to the rules: { $pairs }.
}
# The two clauses that say which plans a bound is about.
verdict-given = { $given ->
    [past] , given the groups so far
    [locks] , given the locked groups
    [both] , given the groups so far and the locked ones
   *[nothing] {""}
}
verdict-exceptions-made = { $exceptions ->
    [0] exceptions are made
   *[other] more exceptions are made
}
verdict-unless = { $unless ->
    [limit] , unless some pair shares a group more than { times }
    [exceptions] , unless { verdict-exceptions-made }
    [both] , unless some pair shares a group more than { times } or { verdict-exceptions-made }
   *[nothing] {""}
}
verdict-shortest = No plan can be shorter{ verdict-given }{ verdict-unless }.
verdict-near-bound = There may be a shorter plan, but it can save at most { $length }{ verdict-given }{ verdict-unless }.
verdict-cover = { $count ->
    [one] One of these pairs is
   *[other] { $count } of these pairs are
} left out on purpose, so that nobody can tell who is kept apart.
verdict-let-them-meet = Let the left-out pairs meet
verdict-no-cover = Anyone who reads the whole plan can work out who is kept apart.
verdict-hide-them = Hide it by leaving out a few more pairs
verdict-shortest-with-cover = With the same pairs left out, no plan can be shorter{ verdict-given }{ verdict-unless }.
verdict-near-bound-with-cover = There may be a shorter plan. With the same pairs left out, it can save at most { $length }{ verdict-given }{ verdict-unless }.
verdict-needs-rounds = For everyone to meet takes at least { $length }{ verdict-given }.
verdict-ample = Everyone has already met after { $length }.
verdict-rounds-left = For everyone to meet takes at least { $rounds } more { $unit ->
    [period] { $rounds ->
        [one] period.
       *[other] periods.
    }
   *[round] { $rounds ->
        [one] round.
       *[other] rounds.
    }
}
verdict-years-left = With { $length } a year, it takes at least { $years ->
    [one] one more school year
   *[other] { $years } more school years
} for everyone to meet.
verdict-rule = { $rule ->
    [not-alone] the rule that nobody is alone
    [mixed] the rule that every group is mixed
    [together] keeping children together
   *[with-one-of] always giving a child one of its chosen playmates
}
verdict-cost = The plan is long because of { verdict-rule }. Without that, { $length } may be enough.
verdict-not-counting-together = { $together ->
    [none] {"."}
    [unless-exception] , not counting those who cannot be parted without an exception to the rules: { $pairs }.
   *[always] , not counting those whom the rules keep together: { $pairs }.
}
verdict-repeats = No pair meets more than { times }{ verdict-not-counting-together }
# A group meets several times in its period, so these count groups and not meetings.
verdict-repeats-in-periods = No pair is put in a group together more than { times }{ verdict-not-counting-together }
verdict-repeats-after-earlier = { $repeated ->
    [0] The plan repeats no pair
   *[other] Some children share a group again, but at most { times } in all
}{ verdict-not-counting-together }
verdict-limit-unreachable = Not everyone can meet in groups of this size{ verdict-given }{ verdict-unless }.
verdict-limit-exceeded = This plan goes above the limit that a pair shares a group at most { times }.
verdict-uneven-sizes = The groups differ in size, and some children are more often than others in a { $larger ->
    [true] larger
   *[false] smaller
} group. That goes most for { $names }: { times }, against { $fewest } for others.
verdict-hosting-end = { $earlier ->
    [true] , earlier groups included
   *[false] {""}
}{ $never ->
    [0] {"."}
   *[other] , not counting those who cannot host: { $names }.
}
verdict-every-host = { $by ->
    [home] Every home
   *[family] Every family
}
verdict-hosting-even = { verdict-every-host } hosts { times }{ verdict-hosting-end }
verdict-hosting-range = { verdict-every-host } hosts { $fewest } { $spread ->
    [one] or
   *[other] to
} { $times } times{ verdict-hosting-end }
verdict-hosting-some = No family hosts more than { times }, and { $without ->
    [one] one does
   *[other] { $without } do
} not get a turn{ verdict-hosting-end }
verdict-elsewhere = { $groups ->
    [one] One group meets
   *[other] { $groups } groups meet
} somewhere other than a home.
verdict-exceptions = The plan makes { $count ->
    [one] one exception
   *[other] { $count } exceptions
} to { $rules ->
    [classes] the rule that classes are mixed
    [both] the rules on categories and classes
   *[categories] the rules on categories
}{ $past ->
    [0] {"."}
   *[other] , counting { $past } in groups that are over.
}
verdict-alone = { $count ->
    [one] Once
   *[other] { $count } times
} in the plan, a child is the only girl or boy in a group.
verdict-broken-rules = A rule is broken in { $count ->
    [one] one place.
   *[other] { $count } places.
}
verdict-unplaced = { $count ->
    [one] One child has
   *[other] { $count } children have
} no group yet.
meetings-withheld = Who never meets is not shown in this version of the class.
child-summary = { $name } meets { $not_met ->
    [0] everyone
   *[other] { $met } of the { $others } others
}{ $earlier ->
    [true] {" "}(earlier groups included)
   *[false] {""}
}{ $hosts ->
    [false] {"."}
   *[true] {" "}and { $turns ->
        [0] does not host.
        [one] hosts once.
        [2] hosts twice.
       *[other] hosts { $turns } times.
    }
}
breach-alone = { $name } is the only { $category ->
    [girl] girl
    [boy] boy
   *[typed] one from “{ $category }”
} in the group.
breach-not-mixed = The group is not mixed.
breach-not-separate = The group has both girls and boys.
breach-apart = { $names } should be kept apart.
breach-together = { $names } should stay together.
breach-cannot-host = { $name }’s family cannot host.
breach-by-itself = { $name } is alone in the group.
alternative-lifted = { $unit ->
    [period] Saves { $saved ->
        [one] a period
       *[other] { $saved } periods
    } if some pairs may share a group { times }
   *[round] Saves { $saved ->
        [one] a round
       *[other] { $saved } rounds
    } if some pairs may meet { times }
}
alternative-all-host = { $except ->
    [true] Lets every family host that can
   *[false] Lets every family host
}
alternative-even = Shares the larger and smaller groups evenly
alternative-without = Saves { $length } by giving up { verdict-rule }
alternative-all-meet = { $except ->
    [0] { $across ->
        [separate] Girls meet all girls, and boys all boys
        [true] Everyone meets the other classes
       *[false] Everyone meets
    }
   *[other] { $across ->
        [separate] Girls meet all girls, and boys all boys, where the rules allow
        [true] Everyone meets the other classes, where the rules allow
       *[false] Everyone meets, where the rules allow
    }
}
alternative-all-meet-with-cover = Everyone meets, except for a few pairs
alternative-playmates = { $fewest ->
    [0] { $most ->
        [0] No new playmates
        [one] Up to one new playmate each
       *[other] Up to { $most } new playmates each
    }
   *[other] { verdict-playmates } each
}
alternative-mates = { $fewest ->
    [0] { $most ->
        [0] No new group mates
        [one] Up to one new group mate each
       *[other] Up to { $most } new group mates each
    }
   *[other] { verdict-mates } each
}
alternative-end = Last visit: { $end }

## Changes

outdated-settings = The settings have changed since this plan was made.
outdated-rules = The rules have changed since this plan was made.
outdated-class = The class or its attendance has changed since this plan was made.
change-held = { $rounds ->
    [one] The held { unit-one } stays as it is.
   *[other] The { $rounds } held { unit-many } stay as they are.
}
change-none-held = The plan starts afresh. If some of its { unit-many } have taken place, keep the old plan and mark them as held first.
change-rounds = { $rounds ->
    [0] No { unit-one } gets new groups or hosts.
    [one] One { unit-one } gets new groups or hosts.
   *[other] { $rounds } { unit-many } get new groups or hosts.
}
change-length = The number of { unit-many } goes from { $before } to { $after }.
change-same-length = The number of { unit-many } is still { $after }.
change-newcomers = { $names } { $count ->
    [one] joins
   *[other] join
} the plan.
change-locked = { $groups ->
    [one] The locked group stays as it is.
   *[other] The { $groups } locked groups stay as they are.
}

## Bad input

error-no-children = There are no children in the class. It takes at least two to make a plan.
error-one-child = There is only one child in the class. It takes at least two to make a plan.
error-too-many-children = A class can have at most { $most } children. Split it, or pick one class from the list.
error-too-many-leavers = A class can hold at most { $most } children, counting those who have left.
error-size-too-small = The group size must be at least 2, so that nobody is alone.
error-groups-out-of-range = There must be at least one group, and at least two children for each group.
error-too-many-groups = That is too many groups: this class can make at most { $most } if nobody is to be alone.
error-no-rounds = A plan needs at least one { unit-one }.
error-too-many-rounds = A plan can have at most { $most } { unit-many }.
error-no-meetings = The limit on meetings must be at least 1.
error-no-name = A child needs a name.
error-text-too-long = A name, category or label can be at most { $most } characters long.
error-too-many-rules = A class can have at most { $most } rules.
error-same-child-twice = The rule needs two different children.
error-bad-interval = The time between visits must be 1 to { $most } weeks or months.
error-bad-year = A date must lie between the years { $first } and { $last }.
error-too-many-holidays = There can be at most { $most } holidays.
error-holiday-backwards = A holiday cannot end before it begins.
error-unknown-child = A child is named who is not in the class or the round.
error-no-such-name = No child in the class is called “{ $name }”.
error-ambiguous-name = “{ $name }” fits more than one child: { $candidates }. Give one of those names.
error-locks-clash = In { unit-one } { $round }, it is impossible to group the children outside the locked groups without breaking a rule.
error-unknown-place = A round, group or visit is named that is missing or empty.
error-ids-out-of-order = The children’s ids are repeated or out of order.
error-child-twice = { $name } is in round { $round } twice.
error-host-outside-group = In round { $round }, a host is not in the group or hosts it twice.
error-round-held = { unit-one-first } { $round } has been held, so its groups and hosts cannot be changed.
error-fewer-rounds = The plan has only { rounds-or-periods }.
error-child-alone = That would leave { $name } alone in a group.
error-no-plan = There is no plan yet. Make one first.
error-all-rounds-held = There are no { unit-many } left to plan: { $held } { $held ->
    [one] is
   *[other] are
} held already. Ask for more { unit-many }.
error-lock-beyond-plan = { unit-one-first } { $round } has a locked group, so the plan cannot be shorter than that.
error-lock-leaves-alone = In { unit-one } { $round }, everyone but { $name } is in a locked group. Unlock a group, or put { $name } in one.

## Rules that cannot hold

error-apart-and-together = { $names } cannot both be kept apart and stay together.
error-together-too-many = { $names } are to stay together, but no group has room for more than { $size }.
error-apart-too-many = { $names } are to be kept apart, but there { $groups ->
    [one] is only one group.
   *[other] are only { $groups } groups.
}
error-only-one-of-category = { $name } is the only child in that category, and so will always be alone in it.
error-someone-alone =
    It is impossible to put { $categories } in { $groups } { $mixed ->
        [true] so that every group is mixed and nobody is
       *[false] without someone being
    } { $genders ->
        [true] the only girl or boy in a group.
       *[false] the only one of their kind in a group.
    }
error-one-category = Groups cannot be mixed until the children have at least two categories, such as girl and boy.
error-cannot-mix = It is impossible to make { $groups } mixed groups from { $categories }.
error-no-round = It is impossible to keep all these rules at once: every way of making the groups breaks one.
error-cannot-meet = It is impossible for { $names } to meet without breaking a rule. Change a rule, or choose a fixed number of rounds.
error-limit-impossible = With these groups and the { unit-many } needed, it is impossible to keep every pair from sharing a group more than { times }.
error-limit-not-found = No plan was found in which every pair shares a group at most { times }. One may exist: look longer, or raise the limit.
error-not-found = No plan was found that keeps all the rules. One may exist: look longer, or loosen a rule.
error-cancelled = The search was stopped before it had found a plan.

## Files

error-not-a-plan-file = This is not a Legegrupper plan file. If it is a class list, import it instead.
error-file-too-large = The file is larger than { $most } MB, so it is not a Legegrupper plan file.
error-file-cut-short = The plan file is damaged: it is empty or cut short.
error-file-unreadable-at = The plan file is damaged: line { $line } cannot be read.
error-file-unsound = The plan file is damaged. { $cause }
error-newer-file = The file is from a newer version of Legegrupper (file format { $version }). Update the app to open it.
error-missing-file = The file { $path } was not found. It may have been moved or deleted.
error-missing-folder = { $path } could not be saved, because its folder was not found.
error-disk-full = { $path } could not be saved, because the disk is full. Make room, or save somewhere else.
error-read-only = { $path } could not be saved, because the file or its folder is read-only. Save somewhere else.
error-read = { $path } could not be read: { $cause }
error-write = { $path } could not be saved: { $cause }
