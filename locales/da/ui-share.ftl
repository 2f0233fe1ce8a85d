ui-share-title = Del planen
ui-share-what = Det, familierne får
ui-share-privacy = Alle, der har en fil eller et link, kan læse børnenes navne. Dine noter og regler kommer aldrig med.
ui-share-contacts = Familien får kontaktoplysningerne på alle, som barnet er i gruppe med. På et år kan det være det meste af klassen.
ui-share-preview = Sådan ser det ud
ui-share-table = Tabellen i filen

ui-share-pdf = Klasseplan
ui-share-pdf-hint = Alle grupper, til print eller mail
ui-share-pdf-about = Hele planen samlet, til opslagstavlen eller som vedhæftet fil.
ui-share-family-pdf = Familieark
ui-share-family-pdf-hint = Ét til hvert køleskab
ui-share-family-pdf-about = Udskriv et ark til hver familie, eller vælg et barn for at sende familiens eget.
ui-share-html = Side til telefonen
ui-share-html-hint = Viser næste besøg øverst
ui-share-html-about = Én fil, der virker uden net. Forældrene vælger deres barn – prøv selv herunder.
ui-share-text = Tekst
ui-share-text-hint = Til Aula eller en mail
ui-share-text-about = Kopiér teksten, og sæt den ind i din besked til forældrene.
ui-share-ics = Kalender
ui-share-ics-hint = Til et barn eller hele klassen
ui-share-ics-about = Lægger besøgene i kalenderen. Nogle kalendere opdaterer de samme aftaler fra en nyere fil. I andre skal de gamle slettes først.
ui-share-xlsx = Regneark
ui-share-xlsx-hint = Excel eller CSV
ui-share-xlsx-about = Én række for hvert besøg.
ui-share-link = Link
ui-share-link-hint = Hele planen i ét link
ui-share-link-about = Planen ligger i selve linket. Det kan åbnes af dem, der har installeret Legegrupper.
ui-share-link-about-web = Planen ligger i selve linket. Det åbner i en browser, og navnene bliver ikke sendt til hjemmesiden.

ui-share-for = Til
ui-share-every-child = Alle børn
ui-share-whole-class = Hele klassen
ui-share-rounds = Tag med
ui-share-rounds-all = Også tidligere grupper
ui-share-rounds-coming = De kommende besøg
ui-share-rounds-term = Resten af dette halvår
ui-share-rounds-range = Fra … til …
ui-share-from = Fra
ui-share-to = Til og med
ui-share-paper = Papir
ui-share-full-names = Fulde navne

ui-share-save-pdf = Gem som PDF
ui-share-save-family-pdf = Gem som PDF
ui-share-save-family-archive = Gem en fil til hver familie
ui-share-save-for-printing = Én PDF til udskrift
ui-share-save-html = Gem siden
ui-share-save-ics = Gem kalenderen
ui-share-save-xlsx = Gem til Excel
ui-share-save-csv = Gem som CSV
ui-share-save-viewer = Gem visningssiden
ui-share-copy-text = Kopiér teksten
ui-share-copy-link = Kopiér linket
ui-share-print = Udskriv
ui-share-add-dates = Sæt datoer på
ui-share-saved = Gemt som { $name }
ui-share-shared = { $name } er givet videre.
ui-share-downloaded = Se efter { $name } blandt dine hentede filer.
ui-share-copied = Kopieret. Nu kan du sætte det ind.
ui-share-not-copied = Teksten kunne ikke kopieres. Markér den, og kopiér den selv.

ui-share-address-summary = Lav links, der kan åbnes i enhver browser
ui-share-address-how = Læg visningssiden på en hjemmeside, fx skolens, og skriv adressen her. Der er ingen navne i visningssiden, og den samme kan bruges til alle klasser.
ui-share-address = Visningssidens webadresse

ui-share-pages =
    { $total ->
        [one] 1 side
       *[other] { $total } sider
    }
ui-share-first-pages = De første { $shown } af { $total } sider
ui-share-first-rows = De første { $shown } af { $total } rækker
ui-share-too-many-pages = { $total } sider er for mange at udskrive herfra. Gem dem som én PDF til udskrift, og udskriv den.

ui-share-more-ways = Flere måder at dele på
ui-share-more-choices = Flere valg
ui-share-rounds-year = Hele skoleåret
ui-share-language = Sprog
ui-share-send = Send …
ui-share-to-plan = Gå til planen
ui-share-read-first = Der er ikke udskrevet noget. Læs advarslen først, og vælg så Udskriv.

ui-share-heading = Overskrift
ui-share-message = Besked til familierne
ui-share-message-hint = Den står i teksten, på arkene og på siden til telefonen.
ui-share-usual-hint = Ret eller slet den, som du vil. Indtil da oversættes den for familier, der læser et andet sprog.
ui-share-message-too-long = Beskeden til familierne er for lang. Gør den kortere, før du deler noget ud.
ui-share-use-starter = Begynd med et forslag
ui-share-organiser = Hvem kan familierne spørge?
ui-share-organiser-example = Fx »Lene, Idas mor«
