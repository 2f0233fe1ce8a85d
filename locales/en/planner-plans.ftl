## Several plans

new-plan-play = The children play at each other’s homes, in new groups every month.
new-plan-dinner = The same group eats at each of its homes in turn.
new-plan-table = Groups in the classroom, with no hosts.
new-plan-partners = Two and two in the classroom.
change-plan-added = This plan is new.
change-plan-removed = This plan is deleted.
error-too-many-plans = A class can have at most { $most } plans.
error-only-plan = This is the class’s only plan, so it cannot be deleted.
error-without-category = Girls and boys are to have groups of their own, but { $name } is marked as neither.

## Where a plan stands

state-unplanned = No plan yet
state-outdated = The plan needs updating
state-draft = Ready to share
state-in-use = In use
state-untold = Changed, and the families have not been told
state-over = The plan is over
