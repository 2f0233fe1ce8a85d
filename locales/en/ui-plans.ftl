## Several plans

ui-plans = The class’s plans
ui-newPlan = New plan for this class
ui-newPlan-hint = Dinner groups, table groups or partners
ui-newPlan-lead = The plans share the children, their homes and the rules that always hold. A new plan prefers children who have not met in the others.
ui-plan-remove = Delete the plan “{ $title }”
ui-plan-removed = “{ $title }” is deleted. Undo brings it back.
ui-share-all-plans = Show all the class’s plans together
ui-share-left-out = Not included, since it is unfinished or over: { $titles }

## Several classes

ui-import-all-classes = Choose all { $count }
ui-import-several = What should the classes have?
ui-import-each-class = A plan each
ui-import-mix-classes = Groups across the classes
ui-import-class-new = New class
ui-import-class-known = You have this class already
ui-import-accept-classes = Create { $count } classes
ui-import-update-classes = Update the classes
ui-school-plan = Make plans for all { $count } classes
ui-school-plan-hint = Every class that has no plan gets the choices above.
ui-school = All classes
ui-school-print = Print all the class plans
ui-school-save = Save a file for each teacher
ui-school-hint = Only plans that are ready or in use are printed. A teacher’s file holds the whole class, with its rules and notes.
