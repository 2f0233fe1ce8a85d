ui-close = Stäng
ui-dismiss = Stäng meddelandet
ui-cancel = Avbryt
ui-done = Klar
ui-continue = Fortsätt
ui-add = Lägg till
ui-remove = Ta bort: { $name }
ui-warning = Varning:
ui-number = { $count }
ui-times =
    { $count ->
        [1] en gång
        [2] två gånger
       *[other] { $count } gånger
    }
ui-fewer = { $label }: en färre
ui-more = { $label }: en till
ui-not-a-number = ”{ $text }” går inte att använda här. Skriv ett heltal, till exempel 4.
ui-not-in-range = Skriv ett heltal från { $min } till { $max }.
ui-choose-child = Välj ett barn …

## The frame

ui-steps = Steg
ui-step-class = Klass
ui-step-plan = Plan
ui-step-share = Dela
ui-needs-plan = Gör en plan först.
ui-undo = Ångra
ui-redo = Gör om
ui-untitled = Klass utan namn
ui-kept = Sparas automatiskt
ui-kept-in-browser = Sparas bara i den här webbläsaren
ui-not-kept = Inte sparad. Spara som fil
ui-open-saved-version = Öppna versionen i filen
ui-file-saved = Sparad i { $name }
ui-file-behind = Sparat. Din fil saknar de senaste ändringarna
ui-newer-version = Appen har också en nyare version av den här klassen.
ui-newer-open = Öppna den nyare
ui-storage-unread = Appens lagring går inte att läsa just nu, så eventuella klasser där visas inte. Inget där skrivs över.
ui-storage-try-again = Försök igen
ui-new-class = Ny klass
ui-open = Öppna en sparad klass eller plan …
ui-save = Spara
ui-save-first = Spara som fil …
ui-save-as = Spara som …
ui-saved-as = Sparad i { $name }.
ui-drop = Släpp klasslistan här
ui-delete-class = Ta bort den här klassen …
ui-delete-named = Vill du ta bort { $title }?
ui-delete-unnamed = Vill du ta bort den här klassen?
ui-delete-text = Barnen, reglerna, planen och appens egna kopior av dem tas bort från den här enheten. Det går inte att ångra.
ui-delete-file-none = Klassen har inte sparats som fil, så det här är den enda kopian.
ui-delete-file-current = Filen { $name } innehåller allt och ligger kvar där du sparade den.
ui-delete-file-differs = Filen { $name } rörs inte, men den innehåller inte klassen som den är här.
ui-delete-file-lost = Filen { $name } är borta eller går inte att läsa, så det här kan vara den enda kopian.
ui-delete-file-unknown = Filen { $name } innehöll allt. Den rörs inte, men kontrollera att du har den kvar.
ui-delete-keep = Behåll den
ui-delete-confirm = Ta bort klassen
ui-preferences = Inställningar
ui-language = Språk
ui-theme = Utseende
ui-theme-system = Automatiskt
ui-theme-light = Ljust
ui-theme-dark = Mörkt
ui-paper = Papper
ui-search-title = Gör planen …
ui-search-hint = Du kan avbryta när som helst och behålla den bästa planen hittills.
ui-search-stopping = Avbryter och gör i ordning den bästa planen hittills …
ui-search-stop = Sluta söka

## In a browser

ui-privacy-in-browser = Namnen sparas i den här webbläsaren och skickas ingenstans. På en delad dator kan nästa användare se dem tills du tar bort klassen.
ui-copy-step = Sista steget: spara en kopia av klassen, eftersom webbläsaren kan radera den. Kopian är bara till dig.
ui-copy-keep = Spara en kopia
ui-copy-question = Finns ”{ $name }” bland dina hämtade filer?
ui-copy-has-come = Ja, den finns där
ui-copy-has-not-come = Nej
ui-file-not-written = Webbläsaren kunde inte skriva till ”{ $name }”. Försök igen eller välj Spara som.
ui-fetching = Legegrupper läses fortfarande in och fortsätter så snart den är klar.
ui-no-core = Legegrupper kunde inte läsas in helt. Kontrollera anslutningen och försök igen.
ui-too-old = Den här webbläsaren kan inte köra Legegrupper. Det krävs Safari 16 (iOS 16), Chrome eller Edge 105, Firefox 112 eller senare, med WebAssembly påslaget.
ui-other-tab-title = Öppen i en annan flik
ui-other-tab-text = Legegrupper fungerar i en flik i taget, så att ingen ändring skrivs över.
ui-other-tab-both = Om du fortsätter här behålls både dina senaste ändringar och den andra flikens version.
ui-other-tab-unkept = Dina senaste ändringar här kunde inte sparas. Spara dem som fil först.
ui-other-tab-continue = Fortsätt här
ui-update-ready = En ny version av Legegrupper är klar. Dina klasser finns kvar.
ui-update = Uppdatera nu
ui-licences = Licenser
ui-no-start = Legegrupper kunde inte starta. Kontrollera anslutningen och läs in sidan igen, eller prova en nyare webbläsare.

## Welcome

ui-welcome-title = Kompisgrupper där alla träffas
ui-welcome-lead = Börja med klasslistan. Du får en plan där alla barn leker med alla, och familjerna turas om att vara värdar.
ui-start-paste = Klistra in en lista
ui-start-paste-hint = Kopiera namnen från ett meddelande, ett dokument eller ett kalkylblad
ui-start-import = Välj en fil
ui-start-import-hint = Excel, Word, PDF eller CSV
ui-start-type = Skriv namnen
ui-start-type-hint = Ett i taget. Förnamn räcker
ui-start-example = Prova en exempelklass
ui-recent = Dina klasser
ui-privacy = Namnen stannar på den här enheten. Ingenting skickas någonstans.
ui-paste-label = Barnens namn
ui-paste-hint = Ett barn på varje rad, gärna med ”flicka” eller ”pojke” efter namnet. En länk till en plan fungerar också.
ui-paste-example = Elsa Lindberg, flicka
