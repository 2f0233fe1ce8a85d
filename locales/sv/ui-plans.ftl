## Several plans

ui-plans = Klassens planer
ui-newPlan = Ny plan för klassen
ui-newPlan-hint = Middagsgrupper, bordsgrupper eller lärpar
ui-newPlan-lead = Planerna delar barnen, deras hem och de regler som alltid gäller. En ny plan sätter helst ihop barn som inte träffas i de andra.
ui-plan-remove = Ta bort planen ”{ $title }”
ui-plan-removed = ”{ $title }” är borttagen. Ångra hämtar tillbaka den.
ui-share-all-plans = Visa alla klassens planer tillsammans
ui-share-left-out = Inte med, eftersom den är ofärdig eller slut: { $titles }

## Several classes

ui-import-all-classes = Välj alla { $count }
ui-import-several = Vad ska klasserna få?
ui-import-each-class = Var sin plan
ui-import-mix-classes = Grupper över klasserna
ui-import-class-new = Ny klass
ui-import-class-known = Du har redan klassen
ui-import-accept-classes = Skapa { $count } klasser
ui-import-update-classes = Uppdatera klasserna
ui-school-plan = Gör planer för alla { $count } klasserna
ui-school-plan-hint = Alla klasser utan plan får valen ovan.
ui-school = Alla klasser
ui-school-print = Skriv ut alla klassplaner
ui-school-save = Spara en fil till varje lärare
ui-school-hint = Bara planer som är klara eller används skrivs ut. Lärarens fil innehåller hela klassen med regler och anteckningar.
