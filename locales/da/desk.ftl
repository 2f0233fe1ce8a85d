## Classes and their files

desk-untitled = Klasse uden navn
desk-no-file = Kun i appen
desk-recent-detail = { $file } · { $date } kl. { $hour }.{ $minute }
desk-file-stem = Legegrupper

## Failures

desk-bug = Der skete en fejl i Legegrupper, så handlingen blev ikke fuldført. Klassen er, som den var. ({ $detail })
desk-disk-full = Disken er fuld.
desk-folder = Der kan ikke skrives i mappen { $path }.
desk-changed-file = En anden har ændret “{ $name }”, siden du åbnede den, så den er ikke blevet overskrevet. Vælg Gem som for at gemme din udgave i sin egen fil, eller åbn filen for at se den andens.
desk-file-in-use = “{ $name }” kunne ikke overskrives. Måske er filen åben i et andet program. Luk den dér, og prøv igen, eller gem under et andet navn.
desk-name-taken = Der findes allerede en fil, der hedder “{ $name }”. Vælg et andet navn, eller vælg filen, hvis den skal erstattes.
desk-nothing-to-save = Der er ikke noget at gemme endnu. Tilføj først børnene.
desk-browser-full = Browseren har ikke mere plads til denne side.
desk-browser-refuses = Browseren lader ikke denne side gemme noget.
desk-browser-other-tab = Legegrupper er blevet åbnet i en anden fane.
desk-stale = Klassen er blevet ændret i mellemtiden. Prøv igen.

## Notices

desk-not-kept = Dit arbejde kan ikke gemmes automatisk lige nu. { $cause } Gem klassen i en fil et andet sted, før du lukker.
desk-preferences-not-kept = Dine indstillinger gælder kun, til du lukker appen. { $cause }
desk-damaged-copy = Appens egen kopi af en klasse kan ikke læses. Den ligger urørt i { $path }. Har du gemt klassen i en fil, kan du åbne den.
desk-newer-copy = En af klasserne er sidst brugt i en nyere version af Legegrupper. Opdater appen for at se den igen.
desk-ahead-of-file = Her er klassen, som du forlod den. Dine seneste ændringer er endnu ikke gemt i “{ $name }”.
desk-followed-file = “{ $name }” er blevet ændret, siden du sidst brugte den. Her er den nye udgave.
desk-both-changed = En anden har ændret “{ $name }”, og du har selv ændringer, der ikke er gemt. Her er din udgave. Åbn filen for at se den andens; begge bliver bevaret.
desk-set-aside = En anden har ændret “{ $name }”. Her er den andens udgave. Din egen ligger under seneste klasser.
desk-saved-version = Dette er klassen, som den er i “{ $name }”. Den udgave, du havde åben, ligger under seneste klasser.
desk-known-handout = Du har allerede denne plan, så dette er din egen klasse.
desk-handout-beside = Dette er planen, som familierne fik den. Den udgave, du havde, ligger urørt under seneste klasser.
desk-browser-damaged-copy = Browserens kopi af en klasse kan ikke læses. Hvis du har gemt klassen i en fil, så åbn den.
desk-copy-only = { $cause } Her er appens egen kopi af klassen.
desk-deleted = Klassen er slettet, og det samme er appens egen kopi.
desk-deleted-but-file = Klassen er slettet fra appen, og det samme er appens egen kopi. Den fil, du selv har gemt, ligger stadig her: { $path }.

## Dialogs

desk-dialog-open = Åbn en klasse
desk-dialog-save = Gem klassen
desk-dialog-import = Importér en klasseliste
desk-dialog-export = Gem til familierne
desk-filter-class = Klasser og planer fra Legegrupper
desk-filter-list = Klasselister
desk-filter-all = Alle filer
desk-quit-title = Vil du lukke og miste ændringerne?
desk-quit-message = Dine seneste ændringer kunne ikke gemmes automatisk. Gem klassen i en fil først, ellers går de tabt.
desk-quit-anyway = Luk alligevel
desk-quit-stay = Gå tilbage

## Menus. An & marks the letter that opens the item with Alt.

desk-menu-file = &Filer
desk-menu-new = &Ny klasse
desk-menu-open = Å&bn…
desk-menu-recent = Seneste &klasser
desk-menu-save = &Gem
desk-menu-saveAs = Gem s&om…
desk-menu-import = &Importér klasseliste…
desk-menu-share = &Del med familierne…
desk-menu-print = &Udskriv…
desk-menu-deleteClass = &Slet denne klasse…
desk-menu-quit = &Afslut Legegrupper
desk-menu-edit = &Rediger
desk-menu-undo = &Fortryd
desk-menu-redo = &Gentag
desk-menu-cut = K&lip
desk-menu-copy = &Kopiér
desk-menu-paste = &Sæt ind
desk-menu-select-all = Markér &alt
desk-menu-preferences = &Indstillinger…
desk-menu-view = &Vis
desk-menu-zoom-in = Zoom &ind
desk-menu-zoom-out = Zoom &ud
desk-menu-zoom-reset = &Normal størrelse
desk-menu-fullscreen = Fuld skærm
desk-menu-window = Vindue
desk-menu-minimize = Minimer
desk-menu-close = Luk vindue
desk-menu-hide = Skjul Legegrupper
desk-menu-hide-others = Skjul andre
desk-menu-help-menu = &Hjælp
desk-menu-help = &Kom godt i gang
desk-menu-maths = Sådan virker &matematikken
desk-menu-about = &Om Legegrupper
desk-about = Planlægger en klasses legegrupper. Intet forlader denne computer.
