## When, inside a sentence. Messages take one of these as $when or $then.

during-month = in { $time }
during-week = in { $time }
during-day = on { $time }
during-days = from { $first } to { $last }
during-months = from { $first } to { $last }
during-visit = at visit { $number }
during-rounds = in { $count ->
    [one] round { $numbers }
   *[other] rounds { $numbers }
}
during-periods = in { $count ->
    [one] period { $numbers }
   *[other] periods { $numbers }
}

## A home cannot have its visit. $host is that home's child, and $name another's.

choice-free-time = Move the visit to { $time }
choice-free-time-result = The group is free { $then }, so { $host } can keep the turn. It then does not meet { $when }.
choice-swap = Swap with { $name }
choice-swap-result = { $name } hosts { $when }, and { $host } { $then }.
choice-host = Let { $name } host
choice-host-result = In all, { $name } then hosts { $turns ->
    [one] once
    [2] twice
   *[other] { $turns } times
}, and { $host } { $left ->
    [0] not at all
    [one] once
    [2] twice
   *[other] { $left } times
}.
choice-other-home-result = The turn stays in the family.
choice-cancel = Cancel the visit
choice-cancel-result = The group does not meet { $when }.
ask-heading = Ask the family of { $name }
ask-message = Hello! This is about the group with { $names }. { $host } cannot host { $when }. { $question }
ask-free-time = Could you have the visit { $then } instead?
ask-swap = Could you swap, so that { $name } hosts { $when } and { $host } { $then }?
ask-take-over = Could { $name } host instead?

## Groups that do not meet, and children who miss out

group-does-not-meet = Does not meet
group-no-more-visits = No more visits
group-has-met = Has met
group-no-visit = No visit { $when }
missed-all = { $names } { $count ->
    [one] has
   *[other] have
} missed the last { $of } visits.
missed-some = { $names } { $count ->
    [one] has
   *[other] have
} missed { $missed } of the last { $of } visits.
