## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Dear parents,
    The children will visit each other at home in small groups. Please send me (and only me) one line with:
    • your child’s name
    • how the other families can reach you
    • any months in which you cannot host
    • how many guests you have room for
    Like this:
    Ida Brown; Jo, 07700 900123; not December; at most 4 guests
answers-from-all = Every family has answered.
answers-from-none = No answer is filled in yet.
answers-lacking =
    { $count ->
        [one] No whole answer yet from one family: { $names }.
       *[other] No whole answer yet from { $count } families: { $names }.
    }
answer-no-child = It is not clear whose answer this is: “{ $text }”
answer-which-child = “{ $text }” fits more than one child: { $names }.
answer-unclear = { $name }: “{ $text }”
answer-outside = { $name }: cannot host in { $months }, which the plan does not reach.

## The working copy

error-working-copy = This is a working copy. Only the teacher can change the rules or make new groups.
copy-waiting = The teacher has yet to approve the groups of { $names }. Wait to tell the families until you have a new working copy.
copy-not-taken = { $cause } Nothing was changed.
copy-is-none = The file is not a working copy.
copy-of-other-class = The file is a working copy of another class.
copy-unchanged = This is the working copy as you sent it, with no changes from the parent.
copy-older = You already have this working copy, or a newer one.
copy-from-later-class = The working copy was made from a newer version of the class than this one. Open that version first.
copy-from-other-parent = A parent has worked in this copy, so it must go by way of the teacher.
taken-arrived = New in the class: { $names }.
taken-left = No longer in the class: { $names }.
taken-homes = Changes to the name or home of: { $names }.
taken-overruled = The parent’s choice of group for { $names } is not taken, since it goes against your rules or your own changes. Send the parent a new working copy.
taken-visits-overruled =
    { $count ->
        [one] One of the parent’s changes to a visit does not fit the teacher’s groups, and is dropped.
       *[other] { $count } of the parent’s changes to visits do not fit the teacher’s groups, and are dropped.
    }
taken-more = A title, the dates or the words to the families are changed.

## What both sides have changed

conflict-nothing = (nothing)
conflict-title = The name of the class
conflict-name = name
conflict-home = home
conflict-heading = The title
conflict-message = The message to the families
conflict-organiser = Whom the families can ask
conflict-dates = The dates
conflict-visit = The visit of { $names }
taken-regrouped = The teacher has other groups for { $names } than you had.
