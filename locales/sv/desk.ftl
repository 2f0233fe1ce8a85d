## Classes and their files

desk-untitled = Klass utan namn
desk-no-file = Bara i appen
desk-recent-detail = { $file } · { $date } kl. { $hour }:{ $minute }
desk-file-stem = Kompisgrupper

## Failures

desk-bug = Det uppstod ett fel i Legegrupper, så åtgärden slutfördes inte. Klassen är som den var. ({ $detail })
desk-disk-full = Disken är full.
desk-folder = Det går inte att skriva till mappen { $path }.
desk-changed-file = Någon annan har ändrat ”{ $name }” sedan du öppnade den, så den har inte skrivits över. Välj Spara som för att lägga din version i en egen fil, eller öppna filen för att se den andra versionen.
desk-file-in-use = ”{ $name }” kunde inte ersättas. Filen kan vara öppen i ett annat program. Stäng den där och försök igen, eller spara under ett annat namn.
desk-name-taken = Det finns redan en fil som heter ”{ $name }”. Välj ett annat namn, eller välj den filen för att ersätta den.
desk-nothing-to-save = Det finns inget att spara än. Lägg till barnen först.
desk-browser-full = Webbläsaren har inte mer plats för den här webbplatsen.
desk-browser-refuses = Webbläsaren låter inte den här webbplatsen spara något.
desk-browser-other-tab = Legegrupper har öppnats i en annan flik.
desk-stale = Klassen har ändrats under tiden. Försök igen.

## Notices

desk-not-kept = Ditt arbete kan inte sparas automatiskt just nu. { $cause } Spara klassen i en fil någon annanstans innan du avslutar.
desk-preferences-not-kept = Dina inställningar gäller bara tills du avslutar. { $cause }
desk-damaged-copy = Appens egen kopia av en klass går inte att läsa. Den ligger orörd i { $path }. Om du har sparat klassen i en fil kan du öppna den.
desk-newer-copy = En av klasserna användes senast i en nyare version av Legegrupper. Uppdatera appen för att se den igen.
desk-ahead-of-file = Här är klassen som du lämnade den. Dina senaste ändringar är ännu inte sparade i ”{ $name }”.
desk-followed-file = ”{ $name }” har ändrats sedan du använde den senast. Det här är den nya versionen.
desk-both-changed = Någon annan har ändrat ”{ $name }”, och du har ändringar som inte är sparade. Det här är din version. Öppna filen för att se den andra; båda finns kvar.
desk-set-aside = Någon annan har ändrat ”{ $name }”. Det här är den andra versionen. Din egen finns bland de senaste klasserna.
desk-saved-version = Det här är klassen som den är i ”{ $name }”. Versionen som du hade öppen finns bland de senaste klasserna.
desk-known-handout = Du har redan den här planen, så det här är din egen klass.
desk-handout-beside = Det här är planen som familjerna fick den. Versionen som du hade finns orörd bland de senaste klasserna.
desk-browser-damaged-copy = Webbläsarens kopia av en klass går inte att läsa. Om du har sparat klassen i en fil kan du öppna den.
desk-copy-only = { $cause } Det här är appens egen kopia av klassen.
desk-deleted = Klassen är borttagen, liksom appens egen kopia.
desk-deleted-but-file = Klassen är borttagen från appen, liksom appens egen kopia. Filen som du sparade finns kvar här: { $path }.

## Dialogs

desk-dialog-open = Öppna en klass
desk-dialog-save = Spara klassen
desk-dialog-import = Importera en klasslista
desk-dialog-export = Spara till familjerna
desk-filter-class = Klasser och planer från Legegrupper
desk-filter-list = Klasslistor
desk-filter-all = Alla filer
desk-quit-title = Vill du avsluta och förlora ändringarna?
desk-quit-message = Dina senaste ändringar kunde inte sparas automatiskt. Spara klassen i en fil först, annars går de förlorade.
desk-quit-anyway = Avsluta ändå
desk-quit-stay = Gå tillbaka

## Menus. An & marks the letter that opens the item with Alt.

desk-menu-file = &Arkiv
desk-menu-new = &Ny klass
desk-menu-open = Ö&ppna…
desk-menu-recent = Senaste &klasser
desk-menu-save = &Spara
desk-menu-saveAs = Spara s&om…
desk-menu-import = &Importera klasslista…
desk-menu-share = &Dela med familjerna…
desk-menu-print = Skriv &ut…
desk-menu-deleteClass = &Ta bort den här klassen…
desk-menu-quit = &Avsluta Legegrupper
desk-menu-edit = &Redigera
desk-menu-undo = Å&ngra
desk-menu-redo = &Gör om
desk-menu-cut = Klipp &ut
desk-menu-copy = &Kopiera
desk-menu-paste = K&listra in
desk-menu-select-all = &Markera allt
desk-menu-preferences = &Inställningar…
desk-menu-view = &Visa
desk-menu-zoom-in = Zooma &in
desk-menu-zoom-out = Zooma &ut
desk-menu-zoom-reset = &Verklig storlek
desk-menu-fullscreen = Helskärm
desk-menu-window = Fönster
desk-menu-minimize = Minimera
desk-menu-close = Stäng fönster
desk-menu-hide = Göm Legegrupper
desk-menu-hide-others = Göm övriga
desk-menu-help-menu = &Hjälp
desk-menu-help = &Kom igång
desk-menu-maths = Så fungerar &matematiken
desk-menu-about = &Om Legegrupper
desk-about = Planerar kompisgrupperna i en skolklass. Ingenting lämnar den här datorn.
