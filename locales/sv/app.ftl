## Classes and their files

app-untitled = Klass utan namn
app-no-file = Bara i appen
app-recent-detail = { $file } · { $date } kl. { $hour }:{ $minute }
app-file-stem = Kompisgrupper
app-file-working-copy = arbetskopia
app-file-returned = till läraren
app-file-handover = överlämnad
app-file-school = Alla klasser

## Failures

app-bug = Det uppstod ett fel i Legegrupper, så åtgärden slutfördes inte. Klassen är som den var. ({ $detail })
app-disk-full = Disken är full.
app-folder = Det går inte att skriva till mappen { $path }.
app-changed-file = Någon annan har ändrat ”{ $name }” sedan du öppnade den, så den har inte skrivits över. Välj Spara som för att lägga din version i en egen fil, eller öppna filen för att se den andra versionen.
app-file-in-use = ”{ $name }” kunde inte ersättas. Filen kan vara öppen i ett annat program. Stäng den där och försök igen, eller spara under ett annat namn.
app-name-taken = Det finns redan en fil som heter ”{ $name }”. Välj ett annat namn, eller välj den filen för att ersätta den.
app-own-file = ”{ $name }” är klassens egen fil, så den har inte ersatts. Välj ett annat namn.
app-nothing-to-save = Det finns inget att spara än. Lägg till barnen först.
app-browser-full = Webbläsaren har inte mer plats för den här webbplatsen.
app-browser-refuses = Webbläsaren låter inte den här webbplatsen spara något.
app-browser-other-tab = Legegrupper har öppnats i en annan flik.
app-stale = Klassen har ändrats under tiden. Försök igen.

## Notices

app-not-kept = Ditt arbete kan inte sparas automatiskt just nu. { $cause } Spara klassen i en fil någon annanstans innan du avslutar.
app-preferences-not-kept = Dina inställningar gäller bara tills du avslutar. { $cause }
app-damaged-copy = Appens egen kopia av en klass går inte att läsa. Den ligger orörd i { $path }. Om du har sparat klassen i en fil kan du öppna den.
app-newer-copy = En av klasserna användes senast i en nyare version av Legegrupper. Uppdatera appen för att se den igen.
app-ahead-of-file = Här är klassen som du lämnade den. Dina senaste ändringar är ännu inte sparade i ”{ $name }”.
app-followed-file = ”{ $name }” har ändrats sedan du använde den senast. Det här är den nya versionen.
app-both-changed = Någon annan har ändrat ”{ $name }”, och du har ändringar som inte är sparade. Det här är din version. Öppna filen för att se den andra; båda finns kvar.
app-set-aside = Någon annan har ändrat ”{ $name }”. Det här är den andra versionen. Din egen finns bland de senaste klasserna.
app-saved-version = Det här är klassen som den är i ”{ $name }”. Versionen som du hade öppen finns bland de senaste klasserna.
app-known-handout = Du har redan den här planen, så det här är din egen klass.
app-handout-beside = Det här är planen som familjerna fick den. Versionen som du hade finns orörd bland de senaste klasserna.
app-browser-damaged-copy = Webbläsarens kopia av en klass går inte att läsa. Om du har sparat klassen i en fil kan du öppna den.
app-copy-only = { $cause } Det här är appens egen kopia av klassen.
app-deleted = Klassen är borttagen, liksom appens egen kopia.
app-deleted-but-file = Klassen är borttagen från appen, liksom appens egen kopia. Filen som du sparade finns kvar här: { $path }.

## Dialogs

app-dialog-open = Öppna en klass
app-dialog-save = Spara klassen
app-dialog-import = Importera en klasslista
app-dialog-export = Spara till familjerna
app-filter-class = Klasser och planer från Legegrupper
app-filter-list = Klasslistor
app-filter-all = Alla filer
app-quit-title = Vill du avsluta och förlora ändringarna?
app-quit-message = Dina senaste ändringar kunde inte sparas automatiskt. Spara klassen i en fil först, annars går de förlorade.
app-quit-anyway = Avsluta ändå
app-quit-stay = Gå tillbaka

## Menus. An & marks the letter that opens the item with Alt.

app-menu-file = &Arkiv
app-menu-new = &Ny klass
app-menu-open = Ö&ppna…
app-menu-recent = Senaste &klasser
app-menu-save = &Spara
app-menu-saveAs = Spara s&om…
app-menu-import = &Importera klasslista…
app-menu-share = &Dela med familjerna…
app-menu-print = Skriv &ut…
app-menu-deleteClass = &Ta bort den här klassen…
app-menu-quit = &Avsluta Legegrupper
app-menu-edit = &Redigera
app-menu-undo = Å&ngra
app-menu-redo = &Gör om
app-menu-cut = Klipp &ut
app-menu-copy = &Kopiera
app-menu-paste = K&listra in
app-menu-select-all = &Markera allt
app-menu-preferences = &Inställningar…
app-menu-view = &Visa
app-menu-zoom-in = Zooma &in
app-menu-zoom-out = Zooma &ut
app-menu-zoom-reset = &Verklig storlek
app-menu-fullscreen = Helskärm
app-menu-window = Fönster
app-menu-minimize = Minimera
app-menu-close = Stäng fönster
app-menu-hide = Göm Legegrupper
app-menu-hide-others = Göm övriga
app-menu-help-menu = &Hjälp
app-menu-help = &Kom igång
app-menu-maths = Så fungerar &matematiken
app-menu-about = &Om Legegrupper
app-about = Planerar kompisgrupperna i en skolklass. Ingenting lämnar den här datorn.
