## Several plans

ui-plans = Klassens planer
ui-newPlan = Ny plan for klassen
ui-newPlan-hint = Middagsgrupper, bordgrupper eller partnere
ui-newPlan-lead = Planene deler barna, hjemmene deres og reglene som alltid gjelder. En ny plan setter helst sammen barn som ikke møtes i de andre.
ui-plan-remove = Slett planen «{ $title }»
ui-plan-removed = «{ $title }» er slettet. Angre henter den tilbake.
ui-share-all-plans = Vis alle klassens planer samlet
ui-share-left-out = Ikke med, fordi den er uferdig eller over: { $titles }

## Several classes

ui-import-all-classes = Velg alle { $count }
ui-import-several = Hva skal klassene ha?
ui-import-each-class = Hver sin plan
ui-import-mix-classes = Grupper på tvers
ui-import-class-new = Ny klasse
ui-import-class-known = Du har klassen fra før
ui-import-accept-classes = Opprett { $count } klasser
ui-import-update-classes = Oppdater klassene
ui-school-plan = Lag planer for alle { $count } klassene
ui-school-plan-hint = Alle klasser uten plan får valgene over.
ui-school = Alle klasser
ui-school-print = Skriv ut alle klasseplanene
ui-school-save = Lagre en fil til hver lærer
ui-school-hint = Bare planer som er klare eller i bruk, blir skrevet ut. Lærerens fil har hele klassen med regler og notater.
