## Several plans

new-plan-play = Barna leker hjemme hos hverandre i nye grupper hver måned.
new-plan-dinner = Den samme gruppen spiser på omgang hos hver familie.
new-plan-table = Grupper i klasserommet, uten verter.
new-plan-partners = To og to i klasserommet.
change-plan-added = Denne planen er ny.
change-plan-removed = Denne planen blir slettet.
error-too-many-plans = En klasse kan ha høyst { $most } planer.
error-only-plan = Dette er klassens eneste plan, så den kan ikke slettes.
error-without-category = Jenter og gutter skal være hver for seg, men { $name } er verken merket som jente eller gutt.

## Where a plan stands

state-unplanned = Ingen plan ennå
state-outdated = Planen må oppdateres
state-draft = Klar til å deles
state-in-use = I bruk
state-untold = Endret, og familiene har ikke fått beskjed
state-over = Planen er over
