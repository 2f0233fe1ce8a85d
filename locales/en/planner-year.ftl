## Times and places

earlier-groups = Earlier groups
earlier-year = An earlier school year

## Holidays

country =
    { $country ->
        [dk] Denmark
        [no] Norway
        [se] Sweden
        [de] Germany
        [de-bw] Baden-Württemberg
        [de-by] Bavaria
        [de-be] Berlin
        [de-bb] Brandenburg
        [de-hb] Bremen
        [de-hh] Hamburg
        [de-he] Hesse
        [de-mv] Mecklenburg-Vorpommern
        [de-ni] Lower Saxony
        [de-nw] North Rhine-Westphalia
        [de-rp] Rhineland-Palatinate
        [de-sl] Saarland
        [de-sn] Saxony
        [de-st] Saxony-Anhalt
        [de-sh] Schleswig-Holstein
        [de-th] Thuringia
       *[england] England
    }
holiday-name-autumn = { $country ->
    [england] October half term
   *[other] Autumn holiday
}
holiday-name-christmas = Christmas holiday
holiday-name-winter = { $country ->
    [england] February half term
   *[other] Winter holiday
}
holiday-name-easter =
    { $country ->
        [de-hh] Spring holiday
       *[other] Easter holiday
    }
holiday-name-may-day = { $country ->
    [england] Early May bank holiday
   *[other] May Day
}
holiday-name-ascension = Ascension
holiday-name-whitsun = { $country ->
    [england] May half term
   *[other] Whitsun
}
holiday-name-national-day = { $country ->
    [se] National Day
   *[other] Constitution Day
}
holiday-name-unity-day = German Unity Day
holiday-name-summer = Summer holiday
holiday-varies = Varies from school to school.
holiday-end-varies = Its end varies from school to school.

## Homes and looser rules

remark-siblings = Shares a home with { $names }
remark-two-homes = Two homes
remark-never-hosts = Does not host
remark-guests = At most { $most ->
    [one] one guest
   *[other] { $most } guests
}
remark-away = Cannot host: { $days }
rule-apart-in = { $names } are kept apart { $rounds }
rule-together-in = { $names } are together { $rounds }
rule-not-all = { $names } are never all in one group
rule-with-one-of = { $name } is always with { $count ->
    [one] { $names }
   *[other] at least one of { $names }
}
way-until = Plan until { $day }
way-drop-mix-classes = Drop the rule that every group mixes the classes
way-no-hosting = Let { $name }’s home not host
way-drop-guests = Drop the limit on guests at { $name }’s
breach-all-together = { $names } should not all be in one group.
breach-without-company = { $name } is with none of those whom the rule names.
breach-one-class = The group does not mix the classes.
breach-away = { $name }’s home cannot host at this time.
breach-guests = { $name }’s home takes at most { $most ->
    [one] one guest.
   *[other] { $most } guests.
}

## One visit

warning-holiday = The visit falls in a holiday.
warning-same-time = Another of these children’s visits is at the same time.
warning-before-previous = The visit comes before the one that it was to follow.
warning-after-next = The visit comes after the one that was to follow it.
warning-two-groups = { $name }’s home has two groups at the same time.
warning-twice-running = { $name }’s family hosts twice running.
warning-twice-in-month = { $name }’s family also hosts in another plan that month.

## Changes in mid-year

outdated-length = The plan no longer fits the months of the school year.
mend-newcomers = { $names } { $count ->
    [one] has
   *[other] have
} no group yet.
mend-leavers = A child who has left is still in a coming visit.
mend-rules = A coming visit goes against a rule, or against what a home can do.
change-begun = { $rounds ->
    [one] The { unit-one } that has begun keeps its groups.
   *[other] The { $rounds } { unit-many } that have begun keep their groups.
}
change-by-hand = Your own changes { $rounds } are replaced.
change-dropped = The plan loses the visits { $rounds }, with the labels, dates and changes that you made there.
change-nothing = No coming visit changes.
change-rule-ends = This rule no longer applies: { $rule }.
change-mark-held-first = If some visits have taken place, mark them as held first, and they stay as they were.
news-affects = This affects { $count ->
    [one] the family of { $names }.
   *[other] the families of { $names }.
}
news-affects-all = This affects every family.

## Bad input

error-end-before-start = The last day cannot come before the first.
error-month-by-weeks = When the host picks a day in a month, the visits must be whole months apart.
error-holiday-too-far = Those days are too far from the usual holiday. Add them as other days off.
error-no-room = There is no room for a whole { unit-one } by { $until }: it takes { $needed ->
    [one] one visit
   *[other] { $needed } visits
}, and the dates leave room for { $spans ->
    [0] none.
   *[other] { $spans }.
}
error-year-planned = Every { unit-one } has begun, and there is no room for another by { $until }.
error-unknown-visit = That visit is not in the plan, or its id is used twice.
error-visit-in-past = { $day } has passed, and a coming visit cannot be moved into the past. If it has taken place, mark it as held first.
error-visit-over = That visit is over, so it cannot be swapped or handed on.
error-group-over = That group has had all its visits, so it cannot be changed.
error-too-many-visits = A group can have at most { $most } visits in a { unit-one }.
error-message-too-long = The message to the families can have at most { $most } characters.
error-contact-too-long = A home’s contact details can have at most { $most } characters.
error-note-too-long = A note can have at most { $most } characters.
error-too-often-away = A home can have at most { $most } spells in which it cannot host.
error-no-guests = A home that hosts must take at least one guest. If it takes none, say that it does not host.
error-rule-without-rounds = Choose at least one { unit-one } for the rule.
error-too-many-guests = { $name }’s home takes too few guests: the smallest group that { $name } can be in has { $size } children.
error-cannot-mix-classes = The classes cannot be mixed in all { $groups } groups: too few children are from outside the largest class.
error-kept-from-company = { $name } is to be with one of certain children, but the other rules keep { $name } from all of them.
error-all-kept-together = { $names } cannot both stay together and never all be in one group.
error-in-round = In { unit-one } { $round }, the rules clash. { $cause }
error-no-small-change = No small change was found that keeps every rule in { unit-one } { $round }. Ease a rule, move children by hand, or make new groups.
error-other-class = The two plans are not versions of the same class, so they cannot be compared.
error-not-left = { $name } is still in the class. Only a child who has left can be forgotten.
