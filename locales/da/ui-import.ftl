ui-import-title = Importér klasseliste
ui-import-found =
    { $count ->
        [one] Der er 1 barn på listen
       *[other] Der er { $count } børn på listen
    }
ui-import-accept =
    { $count ->
        [0] Tilføj børnene
        [one] Tilføj 1 barn
       *[other] Tilføj { $count } børn
    }
ui-import-update = Opdatér klassen
ui-import-children = Børn på listen
ui-import-none = Der er ikke fundet nogen børn.
ui-import-more = … og { $count } mere

ui-import-which-class = Hvilken klasse skal med? Du kan vælge flere.
ui-import-awaiting-class = Vælg en klasse for at se børnene.
ui-import-class-size =
    { $count ->
        [one] 1 barn
       *[other] { $count } børn
    }
ui-import-which-column = Ingen kolonne ser ud til at indeholde navne. Hvis en af dem gør, så sæt den til »Navn«.
ui-import-name-or-category = Hvad står der i »{ $column }« ({ $samples })?
ui-import-which-gender = Hvad betyder »{ $value }« i kolonnen med køn?
ui-import-keep-value = Behold »{ $value }«

ui-import-columns = Sådan er listen læst
ui-import-column = Kolonne { $number }
ui-import-other-columns =
    { $count ->
        [one] 1 anden kolonne
       *[other] { $count } andre kolonner
    }
ui-import-role-of = Læs { $column } som
ui-import-role =
    { $role ->
        [name] Navn
        [firstName] Fornavn
        [prefix] Forled (van, de)
        [surname] Efternavn
        [category] Pige eller dreng
        [class] Klasse
        [status] Rolle/status
        [contacts] Kontaktoplysninger
        [groups] Tidligere grupper
        [namesakes] Skelner mellem ens navne
       *[ignored] Bruges ikke
    }

ui-import-kept =
    { $count ->
        [one] 1 barn er allerede i klassen og beholder sine regler og sin historik.
       *[other] { $count } børn er allerede i klassen og beholder deres regler og historik.
    }

ui-import-new =
    { $count ->
        [one] Ny i klassen: { $names }.
       *[other] { $count } er nye i klassen: { $names }.
    }
ui-import-who = Hvem er de her børn?
ui-import-who-is = Hvem er { $name }?
ui-import-new-child = Et nyt barn
ui-import-same-as = Samme som { $name }
ui-import-will-be = Beholder regler og historik under navnet { $name }
ui-import-missing =
    { $count ->
        [one] Ét barn står ikke på listen. Sæt flueben, hvis barnet er gået ud af klassen.
       *[other] { $count } børn står ikke på listen. Sæt flueben ved dem, der er gået ud af klassen.
    }
ui-import-changed = Listen siger noget andet om disse børn. Fjern fluebenet ved det, der skal blive, som det er.
ui-import-change = { $name }: fra { $from } til { $to }
ui-import-whose = Få eller ingen af børnene går i den åbne klasse
ui-import-as-new-class = Begynd en ny klasse
ui-import-as-this-class = Føj til den åbne klasse
ui-import-accept-new-class = Opret klassen

ui-import-back = Tilbage
ui-import-discard = Kassér listen
ui-import-given = Din liste
ui-import-how = De markerede navne kommer med. Vælg et navn eller et ord for at slå det til eller fra.
ui-import-in-doubt =
    { $count ->
        [0] Der er ikke tvivl om nogen navne
        [one] 1 navn er usikkert
       *[other] { $count } navne er usikre
    }
ui-import-maybe =
    { $cause ->
        [adult] Ligner en voksen. Vælg navnet, hvis det er et barn.
        [inactive] Ser ud til at være gået ud. Vælg navnet, hvis barnet går i klassen.
       *[text] Ikke med. Vælg navnet, hvis det er et barn.
    }
ui-import-shown = Familierne ser: { $name }
ui-import-category-of = Pige eller dreng: { $name }
ui-import-remove = Fjern { $name }
ui-import-name-of = Navn: { $name }
ui-import-add = Tilføj et barn
ui-import-turn = Byt om på fornavn og efternavn
ui-import-contacts = Gem kontaktoplysninger
ui-import-contacts-hint = Forældre, telefon, mail og adresse. Familierne kan se dem fra deres egne grupper.
ui-import-contacts-replace = Forældre, telefon, mail og adresse. De erstatter det, der står ved børnene nu.
ui-import-privacy = Kontaktoplysninger, bemærkninger og CPR-numre bliver ikke gemt.
ui-import-privacy-contacts = Bemærkninger og CPR-numre bliver ikke gemt.

ui-import-purpose = Der er grupper på listen. Hvad vil du bruge?
ui-import-purpose-children = Børnene
ui-import-purpose-history = Grupperne som tidligere grupper
ui-import-purpose-both = Begge dele
ui-import-accept-both =
    { $count ->
        [one] Tilføj 1 barn og grupperne
       *[other] Tilføj { $count } børn og deres grupper
    }
ui-import-accept-rounds =
    { $count ->
        [0] Tilføj grupperne
        [one] Tilføj 1 tidligere runde
       *[other] Tilføj { $count } tidligere runder
    }
ui-import-rounds-known =
    { $count ->
        [one] Klassen har allerede en af runderne, så den bliver ikke tilføjet igen.
       *[other] Klassen har allerede { $count } af runderne, så de bliver ikke tilføjet igen.
    }
ui-import-no-groups = Der er ikke fundet nogen grupper. Skriv én på hver linje, fx »Gruppe 1: Ida, Noah, Alma«.
ui-import-unsure =
    { $count ->
        [one] Hvem er det her?
       *[other] Hvem er de her børn?
    }
ui-import-nobody = Ingen i klassen

ui-earlier-lead = Har klassen haft grupper før, tager planen højde for, hvem der har mødt hinanden. Indsæt sidste års skema eller besked, eller klik børnene på plads. Tag bare dem, du kan huske.
ui-earlier-paste = Indsæt grupper
ui-earlier-paste-hint = Et skema fra Word, et regneark eller en webside, eller én gruppe på hver linje.
ui-earlier-paste-example = Gruppe 1: Ida, Noah, Alma
ui-earlier-by-hand = Vælg børnene selv
ui-earlier-round = Tidligere runde { $number }
ui-earlier-edit = Ret { $name }
ui-earlier-discard = Kassér
ui-earlier-next = En gruppe mere
ui-earlier-rest = Alle de sidste
ui-earlier-all-placed = Alle har en gruppe
ui-earlier-was-host = { $name } var vært
