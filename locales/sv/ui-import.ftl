ui-import-title = Importera en klasslista
ui-import-found = Listan har { $count } barn
ui-import-accept =
    { $count ->
        [0] Lägg till barnen
       *[other] Lägg till { $count } barn
    }
ui-import-update = Uppdatera klassen
ui-import-children = Barn i listan
ui-import-none = Inga barn hittades.
ui-import-more = … och { $count } till

ui-import-which-class = Vilken klass vill du ha? Du kan välja flera.
ui-import-awaiting-class = Välj en klass för att se barnen.
ui-import-class-size = { $count } barn
ui-import-which-column = Ingen kolumn verkar innehålla namn. Om någon gör det, ställ in den på ”Namn”.
ui-import-name-or-category = Vad står i ”{ $column }” ({ $samples })?
ui-import-which-gender = Vad betyder ”{ $value }” i kolumnen för kön?
ui-import-keep-value = Behåll ”{ $value }”

ui-import-columns = Så lästes listan
ui-import-column = Kolumn { $number }
ui-import-other-columns =
    { $count ->
        [one] 1 annan kolumn
       *[other] { $count } andra kolumner
    }
ui-import-role-of = Läs { $column } som
ui-import-role =
    { $role ->
        [name] Namn
        [firstName] Förnamn
        [prefix] Prefix (van, de)
        [surname] Efternamn
        [category] Kategori
        [class] Klass
        [status] Roll eller status
        [contacts] Kontaktuppgifter
        [groups] Tidigare grupper
        [namesakes] Skiljer lika namn åt
       *[ignored] Används inte
    }

ui-import-kept = { $count } barn finns redan i klassen och behåller regler och historik.

ui-import-new =
    { $count ->
        [one] Ny i klassen: { $names }.
       *[other] { $count } är nya i klassen: { $names }.
    }
ui-import-who = Vilka är de här barnen?
ui-import-who-is = Vem är { $name }?
ui-import-new-child = Ett nytt barn
ui-import-same-as = Samma som { $name }
ui-import-will-be = Behåller regler och historik, som { $name }
ui-import-missing =
    { $count ->
        [one] Ett barn finns inte i listan. Kryssa i om barnet har slutat i klassen.
       *[other] { $count } barn finns inte i listan. Kryssa i dem som har slutat i klassen.
    }
ui-import-changed = Listan säger något annat om de här. Ta bort krysset för det som inte ska ändras.
ui-import-change = { $name }: från { $from } till { $to }
ui-import-whose = Få eller inga av de här barnen finns i den öppna klassen
ui-import-as-new-class = Börja en ny klass
ui-import-as-this-class = Lägg till i den öppna klassen
ui-import-accept-new-class = Skapa klassen

ui-import-back = Tillbaka
ui-import-discard = Släng listan
ui-import-given = Din lista
ui-import-how = De markerade namnen kommer med. Välj ett namn eller ett ord för att markera eller avmarkera det.
ui-import-in-doubt =
    { $count ->
        [0] Inga namn är osäkra
        [one] 1 namn är osäkert
       *[other] { $count } namn är osäkra
    }
ui-import-maybe =
    { $cause ->
        [adult] Ser ut som en vuxen. Välj namnet om det är ett barn.
        [inactive] Verkar ha slutat. Välj namnet om barnet går i klassen.
       *[text] Inte med. Välj namnet om det är ett barn.
    }
ui-import-shown = Familjerna ser: { $name }
ui-import-category-of = Flicka eller pojke: { $name }
ui-import-remove = Ta bort { $name }
ui-import-name-of = Namn: { $name }
ui-import-add = Lägg till ett barn
ui-import-turn = Byt plats på för- och efternamn
ui-import-contacts = Spara kontaktuppgifter
ui-import-contacts-hint = Föräldrar, telefon, e-post och adresser. Familjerna ser dem som hör till de egna grupperna.
ui-import-contacts-replace = Föräldrar, telefon, e-post och adresser. De ersätter det som barnen har nu.
ui-import-privacy = Kontaktuppgifter, anmärkningar och id-nummer sparas inte.
ui-import-privacy-contacts = Anmärkningar och id-nummer sparas inte.

ui-import-purpose = Listan har grupper. Vad vill du ha från den?
ui-import-purpose-children = Barnen
ui-import-purpose-history = Grupperna, som tidigare grupper
ui-import-purpose-both = Både och
ui-import-accept-both =
    { $count ->
        [one] Lägg till 1 barn och grupperna
       *[other] Lägg till { $count } barn och deras grupper
    }
ui-import-accept-rounds =
    { $count ->
        [0] Lägg till grupperna
        [one] Lägg till 1 tidigare omgång
       *[other] Lägg till { $count } tidigare omgångar
    }
ui-import-rounds-known =
    { $count ->
        [one] Klassen har redan en av omgångarna, så den läggs inte till igen.
       *[other] Klassen har redan { $count } av omgångarna, så de läggs inte till igen.
    }
ui-import-no-groups = Inga grupper hittades. Skriv en på varje rad, till exempel ”Grupp 1: Ida, Noah, Alma”.
ui-import-unsure =
    { $count ->
        [one] Vem är det här?
       *[other] Vilka är de här?
    }
ui-import-nobody = Ingen i klassen

ui-earlier-lead = Om klassen har haft grupper förut tar planen hänsyn till vilka som har träffats. Klistra in förra årets tabell eller meddelande, eller välj barnen. Det räcker med dem du minns.
ui-earlier-paste = Klistra in grupper
ui-earlier-paste-hint = En tabell från Word, ett kalkylblad eller en webbsida, eller en grupp på varje rad.
ui-earlier-paste-example = Grupp 1: Ida, Noah, Alma
ui-earlier-by-hand = Välj barnen själv
ui-earlier-round = Tidigare omgång { $number }
ui-earlier-edit = Redigera { $name }
ui-earlier-discard = Släng
ui-earlier-next = En grupp till
ui-earlier-rest = Alla som är kvar
ui-earlier-all-placed = Alla har en grupp
ui-earlier-was-host = { $name } var värd
