## Classes and their files

desk-untitled = Klasse uten navn
desk-no-file = Bare i appen
desk-recent-detail = { $file } · { $date } kl. { $hour }:{ $minute }
desk-file-stem = Vennegrupper

## Failures

desk-bug = Det oppstod en feil i Legegrupper, så handlingen ble ikke fullført. Klassen er som den var. ({ $detail })
desk-disk-full = Disken er full.
desk-folder = Det går ikke an å skrive til mappen { $path }.
desk-changed-file = Noen andre har endret «{ $name }» etter at du åpnet den, så den er ikke overskrevet. Velg Lagre som for å lagre din versjon i en egen fil, eller åpne filen for å se den andre versjonen.
desk-file-in-use = «{ $name }» kunne ikke erstattes. Kanskje filen er åpen i et annet program. Lukk den der og prøv igjen, eller lagre med et annet navn.
desk-name-taken = Det finnes allerede en fil som heter «{ $name }». Velg et annet navn, eller velg den filen for å erstatte den.
desk-nothing-to-save = Det er ikke noe å lagre ennå. Legg til barna først.
desk-browser-full = Nettleseren har ikke mer plass til dette nettstedet.
desk-browser-refuses = Nettleseren lar ikke dette nettstedet lagre noe.
desk-browser-other-tab = Legegrupper er åpnet i en annen fane.
desk-stale = Klassen ble endret i mellomtiden. Prøv igjen.

## Notices

desk-not-kept = Arbeidet ditt kan ikke lagres automatisk akkurat nå. { $cause } Lagre klassen i en fil et annet sted før du avslutter.
desk-preferences-not-kept = Innstillingene dine gjelder bare til du avslutter. { $cause }
desk-damaged-copy = Appens egen kopi av en klasse kan ikke leses. Den ligger urørt i { $path }. Har du lagret klassen i en fil, kan du åpne den.
desk-newer-copy = En av klassene ble sist brukt i en nyere versjon av Legegrupper. Oppdater appen for å se den igjen.
desk-ahead-of-file = Her er klassen slik du forlot den. De siste endringene dine er ennå ikke lagret i «{ $name }».
desk-followed-file = «{ $name }» er endret siden du sist brukte den. Dette er den nye versjonen.
desk-both-changed = Noen andre har endret «{ $name }», og du har endringer som ikke er lagret. Dette er din versjon. Åpne filen for å se den andre; begge blir tatt vare på.
desk-set-aside = Noen andre har endret «{ $name }». Dette er den andre versjonen. Din egen ligger blant nylige klasser.
desk-saved-version = Dette er klassen slik den er i «{ $name }». Versjonen du hadde åpen, ligger blant nylige klasser.
desk-known-handout = Du har allerede denne planen, så dette er din egen klasse.
desk-handout-beside = Dette er planen slik familiene fikk den. Versjonen du hadde, ligger urørt blant nylige klasser.
desk-browser-damaged-copy = Nettleserens kopi av en klasse kan ikke leses. Har du lagret klassen i en fil, kan du åpne den.
desk-copy-only = { $cause } Dette er appens egen kopi av klassen.
desk-deleted = Klassen er slettet, og det er appens egen kopi også.
desk-deleted-but-file = Klassen er slettet fra appen, og det er appens egen kopi også. Filen du lagret, ligger fortsatt her: { $path }.

## Dialogs

desk-dialog-open = Åpne en klasse
desk-dialog-save = Lagre klassen
desk-dialog-import = Importer en klasseliste
desk-dialog-export = Lagre til familiene
desk-filter-class = Klasser og planer fra Legegrupper
desk-filter-list = Klasselister
desk-filter-all = Alle filer
desk-quit-title = Vil du avslutte og miste endringene?
desk-quit-message = De siste endringene dine kunne ikke lagres automatisk. Lagre klassen i en fil først, ellers går de tapt.
desk-quit-anyway = Avslutt likevel
desk-quit-stay = Gå tilbake

## Menus. An & marks the letter that opens the item with Alt.

desk-menu-file = &Fil
desk-menu-new = &Ny klasse
desk-menu-open = Å&pne…
desk-menu-recent = Nylige &klasser
desk-menu-save = &Lagre
desk-menu-saveAs = Lagre s&om…
desk-menu-import = &Importer klasseliste…
desk-menu-share = &Del med familiene…
desk-menu-print = Skriv &ut…
desk-menu-deleteClass = &Slett denne klassen…
desk-menu-quit = &Avslutt Legegrupper
desk-menu-edit = &Rediger
desk-menu-undo = &Angre
desk-menu-redo = &Gjør om
desk-menu-cut = Klipp &ut
desk-menu-copy = &Kopier
desk-menu-paste = &Lim inn
desk-menu-select-all = &Merk alt
desk-menu-preferences = &Innstillinger…
desk-menu-view = &Vis
desk-menu-zoom-in = Zoom &inn
desk-menu-zoom-out = Zoom &ut
desk-menu-zoom-reset = &Faktisk størrelse
desk-menu-fullscreen = Fullskjerm
desk-menu-window = Vindu
desk-menu-minimize = Minimer
desk-menu-close = Lukk vindu
desk-menu-hide = Skjul Legegrupper
desk-menu-hide-others = Skjul andre
desk-menu-help-menu = &Hjelp
desk-menu-help = &Kom i gang
desk-menu-maths = Slik virker &matematikken
desk-menu-about = &Om Legegrupper
desk-about = Planlegger vennegruppene i en skoleklasse. Ingenting forlater denne datamaskinen.
