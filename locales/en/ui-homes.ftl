## The class list

ui-roster-tip = Choose the house by a child for siblings, contact details and when the family can host.
ui-roster-home = { $name }: name and home
ui-roster-has-note = Private note
ui-roster-namesake = Has the same name as another child
ui-roster-namesake-added = { $name } was in the list already. Add a surname if they are two children, or remove one.
ui-roster-add-girl = Add as a girl
ui-roster-add-boy = Add as a boy
ui-roster-lost-rules =
    { $count ->
        [one] This rule no longer applies to { $name }, who is out of the class:
       *[other] These rules no longer apply to { $name }, who is out of the class:
    }

## A child's home

ui-text-most = At most { $most } characters.
ui-text-too-long =
    { $count ->
        [one] This is one character more than the { $most } that can be kept. Shorten it to go on.
       *[other] This is { $count } characters more than the { $most } that can be kept. Shorten it to go on.
    }
ui-home-title = At home with { $name }
ui-home-next = Next: { $name }
ui-home-remove = Take { $name } out of the class
ui-home-shown = The name that families use
ui-home-shown-hint = Stands in place of the first name in the plan and in what you share.
ui-home-protected = Protected name
ui-home-protected-hint = Outside the class’s own file, the child has only an alias and no contact details.
ui-home-alias = Alias
ui-home-alias-hint = Stands in place of the name in the plan and in what you share.
ui-home-school-class = Class
ui-sibling = Shares a home with { $name }
ui-sibling-hint = Siblings share all that is below, and the family’s turns at hosting.
ui-sibling-parting = If you part them, { $name } keeps only what was on that child’s card before.
ui-sibling-add = Brother or sister in the class
ui-sibling-choose = Brother or sister
ui-sibling-remove = { $name } does not live here
ui-siblings-question = Should they be in the same group?
ui-siblings-either = Either way
ui-siblings-together = Always
ui-siblings-apart = Never
ui-home-number = Home { $number }
ui-home-name = What the family calls this home
ui-home-name-hint = Everyone who gets the plan can see it.
ui-home-name-first = Such as: at Mum’s
ui-home-name-second = Such as: at Dad’s
ui-home-add-second = Add a second home
ui-home-remove-second = Remove the second home
ui-home-contact = Contact details
ui-home-contact-hint = Only families who share a group with the child see them, on their own sheet, text and calendar.
ui-home-contact-protected = Not shared for this child, since the name is protected.
ui-home-contact-example = Parents’ names, phone, address
ui-home-hosts = Takes turns at hosting
ui-home-hosts-not = The child still takes part, as a guest.
ui-home-guests = Room for guests
ui-home-guests-any = No limit on guests
ui-home-guests-most =
    { $count ->
        [one] At most 1 guest
       *[other] At most { $count } guests
    }
ui-home-away = Cannot host in
ui-home-away-other = Other days …
ui-home-away-first = From
ui-home-away-last = Up to and including
ui-home-away-span = { $first } to { $last }
ui-home-away-hint = Where the host picks the day, the family can still get a week or month in which at least half the days are free.
ui-home-away-undated = This counts only once the visits have dates.
ui-home-note = Private note
ui-home-note-hint = Never in anything that you print or share, but it is in the class’s file.
ui-home-note-example = Such as: has a dog, prefers Fridays

## Looser rules

ui-rules-more = More kinds of rules
ui-rules-homes = For twins, or a family that cannot host, choose the house by the child in the class list.
ui-rule-apart-in-hint = These two are in different groups at the times that you choose.
ui-rule-together-in-hint = These two are in the same group at the times that you choose.
ui-rule-when = When the rule applies
ui-rule-no-rounds = The plan has no groups to come.
ui-rule-notAll = Not all in one group
ui-rule-notAll-hint = Some of them may share a group, but never all of them at once.
ui-rule-notAll-pick = Which children?
ui-rule-withOneOf = Always with a friend
ui-rule-withOneOf-hint = The child’s group always holds at least one of those whom you choose.
ui-rule-withOneOf-pick = With at least one of

## Further uses

ui-advanced-summary = Parallel classes, and how often two may meet
ui-schoolClasses = Parallel classes
ui-schoolClasses-hint = Make groups across several classes
ui-schoolClasses-lead = Put all the children in the class list, and mark here which class each is in.
ui-schoolClasses-first = Name of the first class
ui-schoolClasses-first-example = Such as 1A
ui-schoolClasses-next = Name of another class
ui-schoolClasses-next-example = Such as 1B
ui-schoolClasses-pick = Who is in { $name }?
ui-schoolClasses-rest =
    { $count ->
        [one] Put the last child in { $name }
       *[other] Put the remaining { $count } in { $name }
    }
ui-mix-classes = Every group has children from more than one class
ui-mix-classes-hint = Without this, the children are planned as one large class.
