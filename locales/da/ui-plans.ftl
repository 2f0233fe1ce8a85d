## Several plans

ui-plans = Klassens planer
ui-newPlan = Ny plan til klassen
ui-newPlan-hint = Spisegrupper, bordgrupper eller makkere
ui-newPlan-lead = Planerne er fælles om børnene, deres hjem og de regler, der altid gælder. En ny plan sætter helst børn sammen, som ikke mødes i de andre.
ui-plan-remove = Slet planen »{ $title }«
ui-plan-removed = »{ $title }« er slettet. Fortryd henter den tilbage.
ui-share-all-plans = Vis alle klassens planer samlet
ui-share-left-out = Ikke med, fordi den er ufærdig eller slut: { $titles }

## Several classes

ui-import-all-classes = Vælg alle { $count }
ui-import-several = Hvad skal klasserne have?
ui-import-each-class = Hver sin plan
ui-import-mix-classes = Grupper på tværs
ui-import-class-new = Ny klasse
ui-import-class-known = Du har klassen i forvejen
ui-import-accept-classes = Opret { $count } klasser
ui-import-update-classes = Opdater klasserne
ui-school-plan = Lav planer til alle { $count } klasser
ui-school-plan-hint = Alle klasser uden plan får valgene ovenfor.
ui-school = Alle klasser
ui-school-print = Udskriv alle klasseplaner
ui-school-save = Gem en fil til hver lærer
ui-school-hint = Kun planer, der er klar eller i brug, bliver udskrevet. Lærerens fil rummer hele klassen med regler og noter.
