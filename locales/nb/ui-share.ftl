ui-share-title = Del planen
ui-share-what = Det familiene får
ui-share-privacy = Alle som har en fil eller en lenke, kan lese barnas navn. Notatene og reglene dine kommer aldri med.
ui-share-contacts = Familien får kontaktopplysningene til alle som barnet er i gruppe med. På et år kan det være det meste av klassen.
ui-share-preview = Forhåndsvisning
ui-share-table = Tabellen i filen

ui-share-pdf = Klasseplan
ui-share-pdf-hint = Alle gruppene, til å skrive ut eller sende
ui-share-pdf-about = Hele planen på ett blikk, til oppslagstavlen eller som vedlegg.
ui-share-family-pdf = Familieark
ui-share-family-pdf-hint = Ett til hvert kjøleskap
ui-share-family-pdf-about = Skriv ut et ark til hver familie, eller velg et barn for å sende familiens eget.
ui-share-html = Mobilside
ui-share-html-hint = Viser neste besøk først
ui-share-html-about = Én fil som virker uten nett. Foreldrene velger barnet sitt; prøv selv nedenfor.
ui-share-text = Tekst
ui-share-text-hint = Til en melding eller e-post
ui-share-text-about = Kopier den, og lim den inn i meldingen til foreldrene.
ui-share-ics = Kalender
ui-share-ics-hint = For ett barn eller klassen
ui-share-ics-about = Legger besøkene i en kalender. Noen kalendere oppdaterer de samme hendelsene fra en nyere fil; i andre må du slette de gamle først.
ui-share-xlsx = Regneark
ui-share-xlsx-hint = Excel eller CSV
ui-share-xlsx-about = Én rad for hvert besøk.
ui-share-link = Lenke
ui-share-link-hint = Hele planen i én lenke
ui-share-link-about = Planen ligger i selve lenken. Den kan åpnes av dem som har installert Legegrupper.
ui-share-link-about-web = Planen ligger i selve lenken. Den åpnes i en nettleser, og navnene sendes ikke til nettstedet.

ui-share-for = For
ui-share-every-child = Alle barna
ui-share-whole-class = Hele klassen
ui-share-rounds = Ta med
ui-share-rounds-all = Også tidligere grupper
ui-share-rounds-coming = De kommende besøkene
ui-share-rounds-term = Resten av dette halvåret
ui-share-rounds-range = Fra … til …
ui-share-from = Fra
ui-share-to = Til
ui-share-paper = Papir
ui-share-full-names = Fulle navn

ui-share-save-pdf = Lagre som PDF
ui-share-save-family-pdf = Lagre som PDF
ui-share-save-family-archive = Lagre en fil til hver familie
ui-share-save-for-printing = Én PDF til utskrift
ui-share-save-html = Lagre siden
ui-share-save-ics = Lagre kalenderen
ui-share-save-xlsx = Lagre for Excel
ui-share-save-csv = Lagre som CSV
ui-share-save-viewer = Lagre visningssiden
ui-share-copy-text = Kopier teksten
ui-share-copy-link = Kopier lenken
ui-share-print = Skriv ut
ui-share-add-dates = Legg til datoer
ui-share-saved = Lagret som { $name }
ui-share-shared = { $name } er gitt videre.
ui-share-downloaded = Se etter { $name } blant nedlastingene dine.
ui-share-copied = Kopiert. Nå kan du lime inn.
ui-share-not-copied = Teksten kunne ikke kopieres. Merk den og kopier den selv.

ui-share-address-summary = Lag lenker som åpnes i alle nettlesere
ui-share-address-how = Legg visningssiden på et nettsted, for eksempel skolens, og skriv adressen her. Visningssiden inneholder ingen navn, og én kopi holder for alle klasser.
ui-share-address = Nettadressen til visningssiden

ui-share-pages =
    { $total ->
        [one] 1 side
       *[other] { $total } sider
    }
ui-share-first-pages = De første { $shown } av { $total } sider
ui-share-first-rows = De første { $shown } av { $total } rader
ui-share-too-many-pages = { $total } sider er for mange til å skrive ut herfra. Lagre dem som én PDF til utskrift, og skriv ut den.

ui-share-more-ways = Flere måter å dele på
ui-share-more-choices = Flere valg
ui-share-rounds-year = Hele skoleåret
ui-share-language = Språk
ui-share-send = Send …
ui-share-to-plan = Gå til planen
ui-share-read-first = Ingenting ble skrevet ut. Les advarselen først, og velg så Skriv ut.

ui-share-heading = Tittel
ui-share-message = Melding til familiene
ui-share-message-hint = Den står i teksten, på arkene og på mobilsiden.
ui-share-usual-hint = Endre eller slett den som du vil. Inntil da oversettes den for familier som leser et annet språk.
ui-share-message-too-long = Meldingen til familiene er for lang. Gjør den kortere før du deler ut noe.
ui-share-use-starter = Begynn med et forslag
ui-share-organiser = Hvem kan familiene spørre?
ui-share-organiser-example = For eksempel «Lene, Idas mor»
