## Changes in mid-year

ui-mend = Change as little as possible
ui-regroup = Make new groups
ui-regroup-hint = Only where the visits have not begun
ui-regroup-instead = Make new groups instead
ui-children-title = A child leaves or arrives
ui-children-lead = The plan changes as little as possible, and you see the change before you agree.
ui-children-leaver = Leaves the class
ui-children-newcomer = Joins the class
ui-children-nobody = Nobody
ui-children-another = One more child …
ui-children-name = The new child’s name
ui-children-category = Choose …
ui-children-gender = Girl or boy?
ui-children-preview = See the change
ui-children-more = Anyone else leaving or arriving?
ui-news-open = Tell the families
ui-news-title = Message about the changes
ui-news-hint = Send the message as you usually do. Changes gather here until you mark them as sent.
ui-news-copy = Copy the message
ui-news-told = Mark as sent
ui-news-changed = The plan has changed.

## The next school year

ui-year-over = This year’s visits are over.
ui-next-year = Plan the next school year
ui-next-year-title = The next school year
ui-next-year-lead = The children, the rules and the rhythm carry over, and the new groups allow for who has already met.
ui-next-year-early = This year’s last visits are still under way. If you continue, its plan is put aside, and they can no longer be changed.
ui-next-year-name = The new name of the class
