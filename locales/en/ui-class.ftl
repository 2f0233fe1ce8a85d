ui-roster = Class list
ui-class-name = Name of the class
ui-class-name-example = Name the class, such as 1B
ui-roster-count =
    { $count ->
        [0] No children yet
        [one] 1 child
       *[other] { $count } children
    }
ui-roster-empty = Type the children’s names below, or paste the whole list at once.
ui-roster-paste = Paste a list
ui-roster-import = Import a file
ui-roster-onward = On to the groups
ui-roster-name = Name of child { $number }
ui-roster-new = Name of a new child
ui-roster-new-hint = Type a name and press Enter
ui-roster-removed = { $name } is no longer in the class.
ui-roster-left = Have left the class
ui-roster-restore = Bring back
ui-roster-forget = Forget the name
ui-roster-forget-hint = A forgotten name becomes “N.N.”, and the visits that are over still count.
ui-roster-forgotten = The name is forgotten.
ui-category-of = Category for { $name }
ui-category-girl = Girl
ui-category-boy = Boy
ui-category-other = Another category
ui-grouping = Split the class by
ui-options = If you need more

## Rules

ui-rules = Rules
ui-rules-summary =
    { $count ->
        [0] Girls and boys, children to keep apart or together
        [one] 1 rule
       *[other] { $count } rules
    }
ui-rules-categories = Girls and boys
ui-rules-no-categories = Mark the children as girls or boys in the class list first. Other categories work too.
ui-not-alone = Nobody is the only girl or boy
ui-not-alone-hint = Each child has at least one of the same gender in the group. The same goes for categories of your own.
ui-mixed = Both girls and boys in every group
ui-mixed-hint = With both ticked, a group of four has two girls and two boys.
ui-exceptions = Make exceptions if the numbers do not add up
ui-exceptions-hint = As few as possible, shared out evenly among the children.
ui-rules-children = Particular children
ui-rules-private = The rules do not show in anything that you print or share with the families.
ui-rule-apart = Keep two apart
ui-rule-apart-hint = These two are never in the same group.
ui-rule-together = Keep two together
ui-rule-together-hint = These two are always in the same group.
ui-rule-cannotHost = A family skips hosting for a while
ui-rule-cannotHost-hint = The family does not host at the times that you choose. The child still takes part, as a guest.
ui-rule-first = Child
ui-rule-second = The other child
ui-rule-some-rounds = Only in certain rounds

## Hosting

ui-hosting = Visits
ui-hosting-question = How often are the groups mixed?
ui-hosting-one = New groups after every visit
ui-hosting-one-hint = The group meets once, at one child’s home.
ui-hosting-each = New groups when all have hosted
ui-hosting-each-hint = The group stays together and visits each child’s home in turn.

## Earlier groups

ui-earlier = Earlier groups
ui-earlier-summary =
    { $count ->
        [0] If the class has had play groups before
        [one] 1 round entered
       *[other] { $count } rounds entered
    }
ui-earlier-pick = Who was in group { $number }?
ui-earlier-empty = Click the children’s names.
ui-earlier-hosted = Hosted
ui-earlier-save = Save the round

## Advanced

ui-advanced = Advanced
ui-limit = How often may two children share a group?
ui-limit-usual = As usual
ui-limit-usual-hint = At most three times, where that can be done.
ui-limit-any = No limit
ui-limit-any-hint = This can save a round, but two children may be together every time.
ui-limit-atMost = At most …
ui-limit-atMost-hint = A firm limit. A low one can make the plan longer, or impossible.
ui-limit-times = Times at most
ui-seed = Seed
ui-seed-hint = The same class and seed give the same plan.
