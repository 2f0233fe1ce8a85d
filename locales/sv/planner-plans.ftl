## Several plans

new-plan-play = Barnen leker hemma hos varandra i nya grupper varje månad.
new-plan-dinner = Samma grupp äter hos varje familj i tur och ordning.
new-plan-table = Grupper i klassrummet, utan värdar.
new-plan-partners = Två och två i klassrummet.
change-plan-added = Den här planen är ny.
change-plan-removed = Den här planen tas bort.
error-too-many-plans = En klass kan ha högst { $most } planer.
error-only-plan = Det här är klassens enda plan, så den kan inte tas bort.
error-without-category = Flickor och pojkar ska vara var för sig, men { $name } är varken markerad som flicka eller pojke.

## Where a plan stands

state-unplanned = Ingen plan än
state-outdated = Planen behöver uppdateras
state-draft = Klar att dela
state-in-use = Används
state-untold = Ändrad, och familjerna har inte fått veta det
state-over = Planen är slut
