ui-share-title = Dela planen
ui-share-what = Det här får familjerna
ui-share-privacy = Den som har en fil eller en länk kan läsa barnens namn. Kontaktuppgifter finns bara på familjens eget blad, i dess text och i dess kalender. Dina anteckningar, regler och kategorier kommer aldrig med.
ui-share-preview = Förhandsvisning
ui-share-table = Tabellen i filen

ui-share-pdf = Klassplan
ui-share-pdf-hint = Alla grupper, att skriva ut eller skicka
ui-share-pdf-about = Hela planen i överblick, till anslagstavlan eller som bilaga.
ui-share-family-pdf = Familjeblad
ui-share-family-pdf-hint = Ett till varje kylskåpsdörr
ui-share-family-pdf-about = Varje familj får ett eget blad med sina träffar, sina grupper och eventuella kontaktuppgifter till de andra i dem.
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
ui-share-save-text = Spara som fil
ui-share-save-ics = Spara kalendern
ui-share-save-xlsx = Spara för Excel
ui-share-save-csv = Spara som CSV
ui-share-save-link = Spara som fil
ui-share-save-viewer = Spara visningssidan
ui-share-copy-text = Kopiera texten
ui-share-copy-link = Kopiera länken
ui-share-print = Skriv ut
ui-share-add-dates = Lägg till datum
ui-share-saved = Sparad som { $name }
ui-share-shared = { $name } har lämnats vidare.
ui-share-downloaded = Leta efter { $name } bland dina hämtade filer.
ui-share-copied = Kopierat. Nu kan du klistra in.
ui-share-not-copied = Texten gick inte att kopiera. Markera den nedan och kopiera den själv, eller spara den som fil.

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
ui-share-heading-example = Till exempel ”Bordsgrupper”
ui-share-message = Meddelande till familjerna
ui-share-message-hint = Det kommer med i PDF-filerna, texten och mobilsidan.
ui-share-message-too-long = Meddelandet till familjerna är för långt. Korta det innan du delar ut något.
ui-share-use-starter = Utgå från ett förslag
ui-share-starter =
    Värdfamiljen hämtar barnen i skolan eller på fritids, och ni hämtar dem senast kl. 18 om ni inte kommer överens om annat.
    Gör det enkelt: tid att leka och något att äta räcker gott. Berätta för värden om eventuella allergier.
    Kan ni inte komma, säg till värden i god tid. Kan ni inte vara värdar, byt med en annan familj i gruppen.
    Frågor? Hör av er till klassföräldrarna.
