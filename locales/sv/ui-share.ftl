ui-share-title = Dela planen
ui-share-what = Det här får familjerna
ui-share-privacy = Den som har en fil eller en länk kan läsa barnens namn. Dina anteckningar och regler kommer aldrig med.
ui-share-contacts = Familjen får kontaktuppgifterna till alla som barnet är i grupp med. Under ett år kan det vara större delen av klassen.
ui-share-preview = Förhandsvisning
ui-share-table = Tabellen i filen

ui-share-pdf = Klassplan
ui-share-pdf-hint = Alla grupper, att skriva ut eller skicka
ui-share-pdf-about = Hela planen i överblick, till anslagstavlan eller som bilaga.
ui-share-family-pdf = Familjeblad
ui-share-family-pdf-hint = Ett till varje kylskåpsdörr
ui-share-family-pdf-about = Skriv ut ett blad till varje familj, eller välj ett barn för att skicka familjens eget.
ui-share-html = Mobilsida
ui-share-html-hint = Visar nästa träff först
ui-share-html-about = En enda fil som fungerar utan nät. Föräldrarna väljer sitt barn; prova här nedanför.
ui-share-text = Text
ui-share-text-hint = Till ett meddelande eller mejl
ui-share-text-about = Kopiera den och klistra in den i ditt meddelande till föräldrarna.
ui-share-ics = Kalender
ui-share-ics-hint = För ett barn eller klassen
ui-share-ics-about = Lägger in träffarna i en kalender. Vissa kalendrar uppdaterar samma händelser från en nyare fil; i andra får du ta bort de gamla först.
ui-share-xlsx = Kalkylblad
ui-share-xlsx-hint = Excel eller CSV
ui-share-xlsx-about = En rad för varje träff.
ui-share-link = Länk
ui-share-link-hint = Hela planen i en länk
ui-share-link-about = Planen ligger i själva länken. Den kan öppnas av dem som har Legegrupper installerat.
ui-share-link-about-web = Planen ligger i själva länken. Den öppnas i en webbläsare, och namnen skickas inte till webbplatsen.

ui-share-for = För
ui-share-every-child = Alla barn
ui-share-whole-class = Hela klassen
ui-share-rounds = Ta med
ui-share-rounds-all = Även tidigare grupper
ui-share-rounds-coming = De kommande träffarna
ui-share-rounds-term = Resten av terminen
ui-share-rounds-range = Från … till …
ui-share-from = Från
ui-share-to = Till
ui-share-paper = Papper
ui-share-full-names = Fullständiga namn

ui-share-save-pdf = Spara som PDF
ui-share-save-family-pdf = Spara som PDF
ui-share-save-family-archive = Spara en fil till varje familj
ui-share-save-for-printing = En PDF för utskrift
ui-share-save-html = Spara sidan
ui-share-save-ics = Spara kalendern
ui-share-save-xlsx = Spara för Excel
ui-share-save-csv = Spara som CSV
ui-share-save-viewer = Spara visningssidan
ui-share-copy-text = Kopiera texten
ui-share-copy-link = Kopiera länken
ui-share-print = Skriv ut
ui-share-add-dates = Lägg till datum
ui-share-saved = Sparad som { $name }
ui-share-shared = { $name } har lämnats vidare.
ui-share-downloaded = Leta efter { $name } bland dina hämtade filer.
ui-share-copied = Kopierat. Nu kan du klistra in.
ui-share-not-copied = Texten gick inte att kopiera. Markera den och kopiera den själv.

ui-share-address-summary = Gör länkar som öppnas i alla webbläsare
ui-share-address-how = Lägg visningssidan på en webbplats, till exempel skolans, och skriv adressen här. Visningssidan innehåller inga namn, och en kopia räcker för alla klasser.
ui-share-address = Visningssidans webbadress

ui-share-pages =
    { $total ->
        [one] 1 sida
       *[other] { $total } sidor
    }
ui-share-first-pages = De första { $shown } av { $total } sidor
ui-share-first-rows = De första { $shown } av { $total } rader
ui-share-too-many-pages = { $total } sidor är för många att skriva ut härifrån. Spara dem som en PDF för utskrift och skriv ut den.

ui-share-more-ways = Fler sätt att dela
ui-share-more-choices = Fler val
ui-share-rounds-year = Hela läsåret
ui-share-language = Språk
ui-share-send = Skicka …
ui-share-to-plan = Gå till planen
ui-share-read-first = Inget skrevs ut. Läs varningen först och välj sedan Skriv ut.

ui-share-heading = Titel
ui-share-message = Meddelande till familjerna
ui-share-message-hint = Det står i texten, på bladen och på mobilsidan.
ui-share-usual-hint = Ändra eller ta bort det som du vill. Tills dess översätts det för familjer som läser ett annat språk.
ui-share-message-too-long = Meddelandet till familjerna är för långt. Korta det innan du delar ut något.
ui-share-use-starter = Utgå från ett förslag
ui-share-organiser = Vem kan familjerna fråga?
ui-share-organiser-example = Till exempel ”Lena, Idas mamma”
