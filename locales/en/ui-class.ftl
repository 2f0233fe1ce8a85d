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
ui-roster-new-hint = Type a name
ui-roster-removed = { $name } is no longer in the class.
ui-roster-left = Have left the class
ui-roster-restore = Bring back
ui-roster-forget = Forget the name
ui-roster-forget-hint = A forgotten name becomes “N.N.”, and the visits that are over still count.
ui-roster-forgotten = The name is forgotten.
ui-category-girl = Girl
ui-category-boy = Boy
ui-category = Girl or boy
ui-category-unknown = Girl/boy
ui-category-switch = Switch between girl and boy
ui-category-none = Not given
ui-category-other = Something else …
ui-category-own = Your own word
ui-category-own-hint = The rule on girls and boys also goes for children with the same word.
ui-options = If you need more

## Rules

ui-rules = Rules
ui-rules-summary =
    { $count ->
        [0] Children to keep apart or together
        [one] 1 rule
       *[other] { $count } rules
    }
ui-rules-private = The rules do not show in anything that you print or share with the families.
ui-rule-apart = Keep two apart
ui-rule-apart-hint = These two are never in the same group.
ui-rule-together = Keep two together
ui-rule-together-hint = These two are always in the same group.
ui-rule-cannotHost = A family skips hosting for a while
ui-rule-cannotHost-hint = The family does not host at the times that you choose. The child still takes part, as a guest.
ui-rule-first = Child
ui-rule-second = The other child
ui-rule-sometimes = Only at certain times

## Earlier groups

ui-earlier = Earlier groups
ui-earlier-summary =
    { $count ->
        [0] If the class has had play groups before
        [one] 1 set of groups entered
       *[other] { $count } sets of groups entered
    }
ui-earlier-pick = Who was in group { $number }?
ui-earlier-empty = Choose the children’s names.
ui-earlier-hosted = Hosted
ui-earlier-save = Save the groups

## Advanced

ui-advanced = Advanced
ui-limit = How often may two children share a group?
ui-limit-usual = As usual
ui-limit-usual-hint = At most three times, where that can be done.
ui-limit-any = No limit
ui-limit-any-hint = This can make the plan shorter, but two children may be together every time.
ui-limit-atMost = At most …
ui-limit-atMost-hint = A firm limit. A low one can make the plan longer, or impossible.
ui-limit-times = Times at most
ui-seed-show = Make the very same plan again
ui-seed = The suggestion’s number
ui-seed-hint = The same class and number give the same plan.
