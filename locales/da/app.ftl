## Classes and their files

app-untitled = Klasse uden navn
app-no-file = Kun i appen
app-recent-detail = { $file } · { $date } kl. { $hour }.{ $minute }
app-file-stem = Legegrupper
app-file-working-copy = arbejdskopi
app-file-returned = til læreren
app-file-handover = givet videre
app-file-school = Alle klasser

## Failures

app-bug = Der skete en fejl i Legegrupper, så handlingen blev ikke fuldført. Klassen er, som den var. ({ $detail })
app-disk-full = Disken er fuld.
app-folder = Der kan ikke skrives i mappen { $path }.
app-changed-file = En anden har ændret “{ $name }”, siden du åbnede den, så den er ikke blevet overskrevet. Vælg Gem som for at gemme din udgave i sin egen fil, eller åbn filen for at se den andens.
app-file-in-use = “{ $name }” kunne ikke overskrives. Måske er filen åben i et andet program. Luk den dér, og prøv igen, eller gem under et andet navn.
app-name-taken = Der findes allerede en fil, der hedder “{ $name }”. Vælg et andet navn, eller vælg filen, hvis den skal erstattes.
app-own-file = »{ $name }« er klassens egen fil, så den er ikke blevet erstattet. Vælg et andet navn.
app-nothing-to-save = Der er ikke noget at gemme endnu. Tilføj først børnene.
app-browser-full = Browseren har ikke mere plads til denne side.
app-browser-refuses = Browseren lader ikke denne side gemme noget.
app-browser-other-tab = Legegrupper er blevet åbnet i en anden fane.
app-stale = Klassen er blevet ændret i mellemtiden. Prøv igen.

## Notices

app-not-kept = Dit arbejde kan ikke gemmes automatisk lige nu. { $cause } Gem klassen i en fil et andet sted, før du lukker.
app-preferences-not-kept = Dine indstillinger gælder kun, til du lukker appen. { $cause }
app-damaged-copy = Appens egen kopi af en klasse kan ikke læses. Den ligger urørt i { $path }. Har du gemt klassen i en fil, kan du åbne den.
app-newer-copy = En af klasserne er sidst brugt i en nyere version af Legegrupper. Opdater appen for at se den igen.
app-ahead-of-file = Her er klassen, som du forlod den. Dine seneste ændringer er endnu ikke gemt i “{ $name }”.
app-followed-file = “{ $name }” er blevet ændret, siden du sidst brugte den. Her er den nye udgave.
app-both-changed = En anden har ændret “{ $name }”, og du har selv ændringer, der ikke er gemt. Her er din udgave. Åbn filen for at se den andens; begge bliver bevaret.
app-set-aside = En anden har ændret “{ $name }”. Her er den andens udgave. Din egen ligger under seneste klasser.
app-saved-version = Dette er klassen, som den er i “{ $name }”. Den udgave, du havde åben, ligger under seneste klasser.
app-known-handout = Du har allerede denne plan, så dette er din egen klasse.
app-handout-beside = Dette er planen, som familierne fik den. Den udgave, du havde, ligger urørt under seneste klasser.
app-browser-damaged-copy = Browserens kopi af en klasse kan ikke læses. Hvis du har gemt klassen i en fil, så åbn den.
app-copy-only = { $cause } Her er appens egen kopi af klassen.
app-deleted = Klassen er slettet, og det samme er appens egen kopi.
app-deleted-but-file = Klassen er slettet fra appen, og det samme er appens egen kopi. Den fil, du selv har gemt, ligger stadig her: { $path }.

## Dialogs

app-dialog-open = Åbn en klasse
app-dialog-save = Gem klassen
app-dialog-import = Importér en klasseliste
app-dialog-export = Gem til familierne
app-filter-class = Klasser og planer fra Legegrupper
app-filter-list = Klasselister
app-filter-all = Alle filer
app-quit-title = Vil du lukke og miste ændringerne?
app-quit-message = Dine seneste ændringer kunne ikke gemmes automatisk. Gem klassen i en fil først, ellers går de tabt.
app-quit-anyway = Luk alligevel
app-quit-stay = Gå tilbage

## Menus. An & marks the letter that opens the item with Alt.

app-menu-file = &Filer
app-menu-new = &Ny klasse
app-menu-open = Å&bn…
app-menu-recent = Seneste &klasser
app-menu-save = &Gem
app-menu-saveAs = Gem s&om…
app-menu-import = &Importér klasseliste…
app-menu-share = &Del med familierne…
app-menu-print = &Udskriv…
app-menu-deleteClass = &Slet denne klasse…
app-menu-quit = &Afslut Legegrupper
app-menu-edit = &Rediger
app-menu-undo = &Fortryd
app-menu-redo = &Gentag
app-menu-cut = K&lip
app-menu-copy = &Kopiér
app-menu-paste = &Sæt ind
app-menu-select-all = Markér &alt
app-menu-preferences = &Indstillinger…
app-menu-view = &Vis
app-menu-zoom-in = Zoom &ind
app-menu-zoom-out = Zoom &ud
app-menu-zoom-reset = &Normal størrelse
app-menu-fullscreen = Fuld skærm
app-menu-window = Vindue
app-menu-minimize = Minimer
app-menu-close = Luk vindue
app-menu-hide = Skjul Legegrupper
app-menu-hide-others = Skjul andre
app-menu-help-menu = &Hjælp
app-menu-help = &Kom godt i gang
app-menu-maths = Sådan virker &matematikken
app-menu-about = &Om Legegrupper
app-about = Planlægger en klasses legegrupper. Intet forlader denne computer.
