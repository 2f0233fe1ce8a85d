## Several plans

new-plan-play = Børnene leger hjemme hos hinanden i nye grupper hver måned.
new-plan-dinner = Den samme gruppe spiser på skift hos hver familie.
new-plan-table = Grupper i klassen uden værter.
new-plan-partners = To og to i klassen.
change-plan-added = Denne plan er ny.
change-plan-removed = Denne plan bliver slettet.
error-too-many-plans = En klasse kan højst have { $most } planer.
error-only-plan = Det er klassens eneste plan, så den kan ikke slettes.
error-without-category = Piger og drenge skal være hver for sig, men { $name } er hverken markeret som pige eller dreng.

## Where a plan stands

state-unplanned = Ingen plan endnu
state-outdated = Planen skal opdateres
state-draft = Klar til at blive delt
state-in-use = I brug
state-untold = Ændret, og familierne har ikke fået besked
state-over = Planen er slut
