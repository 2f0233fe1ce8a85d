## Classes and their files

app-untitled = Klasse uten navn
app-no-file = Bare i appen
app-recent-detail = { $file } · { $date } kl. { $hour }:{ $minute }
app-file-stem = Vennegrupper
app-file-working-copy = arbeidskopi
app-file-returned = til læreren
app-file-handover = gitt videre
app-file-school = Alle klasser

## Failures

app-bug = Det oppstod en feil i Legegrupper, så handlingen ble ikke fullført. Klassen er som den var. ({ $detail })
app-disk-full = Disken er full.
app-folder = Det går ikke an å skrive til mappen { $path }.
app-changed-file = Noen andre har endret «{ $name }» etter at du åpnet den, så den er ikke overskrevet. Velg Lagre som for å lagre din versjon i en egen fil, eller åpne filen for å se den andre versjonen.
app-file-in-use = «{ $name }» kunne ikke erstattes. Kanskje filen er åpen i et annet program. Lukk den der og prøv igjen, eller lagre med et annet navn.
app-name-taken = Det finnes allerede en fil som heter «{ $name }». Velg et annet navn, eller velg den filen for å erstatte den.
app-own-file = «{ $name }» er klassens egen fil, så den er ikke erstattet. Velg et annet navn.
app-nothing-to-save = Det er ikke noe å lagre ennå. Legg til barna først.
app-browser-full = Nettleseren har ikke mer plass til dette nettstedet.
app-browser-refuses = Nettleseren lar ikke dette nettstedet lagre noe.
app-browser-other-tab = Legegrupper er åpnet i en annen fane.
app-stale = Klassen ble endret i mellomtiden. Prøv igjen.

## Notices

app-not-kept = Arbeidet ditt kan ikke lagres automatisk akkurat nå. { $cause } Lagre klassen i en fil et annet sted før du avslutter.
app-preferences-not-kept = Innstillingene dine gjelder bare til du avslutter. { $cause }
app-damaged-copy = Appens egen kopi av en klasse kan ikke leses. Den ligger urørt i { $path }. Har du lagret klassen i en fil, kan du åpne den.
app-newer-copy = En av klassene ble sist brukt i en nyere versjon av Legegrupper. Oppdater appen for å se den igjen.
app-ahead-of-file = Her er klassen slik du forlot den. De siste endringene dine er ennå ikke lagret i «{ $name }».
app-followed-file = «{ $name }» er endret siden du sist brukte den. Dette er den nye versjonen.
app-both-changed = Noen andre har endret «{ $name }», og du har endringer som ikke er lagret. Dette er din versjon. Åpne filen for å se den andre; begge blir tatt vare på.
app-set-aside = Noen andre har endret «{ $name }». Dette er den andre versjonen. Din egen ligger blant nylige klasser.
app-saved-version = Dette er klassen slik den er i «{ $name }». Versjonen du hadde åpen, ligger blant nylige klasser.
app-known-handout = Du har allerede denne planen, så dette er din egen klasse.
app-handout-beside = Dette er planen slik familiene fikk den. Versjonen du hadde, ligger urørt blant nylige klasser.
app-browser-damaged-copy = Nettleserens kopi av en klasse kan ikke leses. Har du lagret klassen i en fil, kan du åpne den.
app-copy-only = { $cause } Dette er appens egen kopi av klassen.
app-deleted = Klassen er slettet, og det er appens egen kopi også.
app-deleted-but-file = Klassen er slettet fra appen, og det er appens egen kopi også. Filen du lagret, ligger fortsatt her: { $path }.

## Dialogs

app-dialog-open = Åpne en klasse
app-dialog-save = Lagre klassen
app-dialog-import = Importer en klasseliste
app-dialog-export = Lagre til familiene
app-filter-class = Klasser og planer fra Legegrupper
app-filter-list = Klasselister
app-filter-all = Alle filer
app-quit-title = Vil du avslutte og miste endringene?
app-quit-message = De siste endringene dine kunne ikke lagres automatisk. Lagre klassen i en fil først, ellers går de tapt.
app-quit-anyway = Avslutt likevel
app-quit-stay = Gå tilbake

## Menus. An & marks the letter that opens the item with Alt.

app-menu-file = &Fil
app-menu-new = &Ny klasse
app-menu-open = Å&pne…
app-menu-recent = Nylige &klasser
app-menu-save = &Lagre
app-menu-saveAs = Lagre s&om…
app-menu-import = &Importer klasseliste…
app-menu-share = &Del med familiene…
app-menu-print = Skriv &ut…
app-menu-deleteClass = &Slett denne klassen…
app-menu-quit = &Avslutt Legegrupper
app-menu-edit = &Rediger
app-menu-undo = &Angre
app-menu-redo = &Gjør om
app-menu-cut = Klipp &ut
app-menu-copy = &Kopier
app-menu-paste = &Lim inn
app-menu-select-all = &Merk alt
app-menu-preferences = &Innstillinger…
app-menu-view = &Vis
app-menu-zoom-in = Zoom &inn
app-menu-zoom-out = Zoom &ut
app-menu-zoom-reset = &Faktisk størrelse
app-menu-fullscreen = Fullskjerm
app-menu-window = Vindu
app-menu-minimize = Minimer
app-menu-close = Lukk vindu
app-menu-hide = Skjul Legegrupper
app-menu-hide-others = Skjul andre
app-menu-help-menu = &Hjelp
app-menu-help = &Kom i gang
app-menu-maths = Slik virker &matematikken
app-menu-about = &Om Legegrupper
app-about = Planlegger vennegruppene i en skoleklasse. Ingenting forlater denne datamaskinen.
