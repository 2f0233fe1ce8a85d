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
ui-import-privacy = Kun navn og køn eller kategori bliver gemt.
ui-import-children = Børn på listen
ui-import-none = Der er ikke fundet nogen børn.
ui-import-more = … og { $count } mere
ui-import-others = { $count } andre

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
        [category] Køn/kategori
        [class] Klasse
        [status] Rolle/status
       *[ignored] Bruges ikke
    }

ui-import-left-out =
    { $count ->
        [one] 1 række er udeladt
       *[other] { $count } rækker er udeladt
    }
ui-import-reason =
    Række { $row }: { $reason ->
        [noName] intet navn
        [adult] lærer eller anden voksen
        [inactive] inaktiv eller udmeldt
        [repeat] er allerede med
       *[text] overskrift eller note
    }
ui-import-restore = Tag med
ui-import-restore-name = Tag med: { $name }

ui-import-namesakes = Flere børn hedder { $name }. Fjern fluebenet ved det ene, hvis det er samme barn.
ui-import-odd-name = »{ $name }« kan dække over et beskyttet navn eller mangle nogle bogstaver. Du kan rette navnet bagefter.
ui-import-guessed-columns = Det fremgår ikke, hvilke kolonner der er navne. Tjek, at navnene ser rigtige ud.
ui-import-other-sheets = Disse ark er ikke med: { $sheets }.

ui-import-kept =
    { $count ->
        [one] 1 barn er allerede i klassen og beholder sine regler og sin historik.
       *[other] { $count } børn er allerede i klassen og beholder deres regler og historik.
    }
ui-import-new =
    { $count ->
        [one] Ny i klassen:
       *[other] { $count } nye i klassen:
    }
ui-import-missing =
    { $count ->
        [one] Står ikke på listen:
       *[other] { $count } står ikke på listen:
    }
ui-import-remove-missing =
    { $count ->
        [one] Fjern det barn fra klassen, som ikke står på listen
       *[other] Fjern de børn fra klassen, som ikke står på listen
    }
