## Several plans

new-plan-play = Die Kinder spielen beieinander zu Hause, jeden Monat in neuen Gruppen.
new-plan-dinner = Dieselbe Gruppe isst reihum bei jeder Familie.
new-plan-table = Gruppen im Klassenzimmer, ohne Gastgeber.
new-plan-partners = Zu zweit im Klassenzimmer.
change-plan-added = Dieser Plan ist neu.
change-plan-removed = Dieser Plan wird gelöscht.
error-too-many-plans = Eine Klasse kann höchstens { $most } Pläne haben.
error-only-plan = Das ist der einzige Plan der Klasse, deshalb kann er nicht gelöscht werden.
error-without-category = Mädchen und Jungen sollen getrennte Gruppen haben, aber bei { $name } fehlt die Angabe.

## Where a plan stands

state-unplanned = Noch kein Plan
state-outdated = Der Plan muss aktualisiert werden
state-draft = Bereit zum Teilen
state-in-use = In Gebrauch
state-untold = Geändert, die Familien wissen es noch nicht
state-over = Der Plan ist zu Ende
