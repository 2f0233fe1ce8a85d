ui-import-title = Importer en klasseliste
ui-import-found = Listen har { $count } barn
ui-import-accept =
    { $count ->
        [0] Legg til barna
       *[other] Legg til { $count } barn
    }
ui-import-update = Oppdater klassen
ui-import-children = Barn i listen
ui-import-none = Fant ingen barn.
ui-import-more = … og { $count } til

ui-import-which-class = Hvilken klasse vil du ha? Du kan velge flere.
ui-import-awaiting-class = Velg en klasse for å se barna.
ui-import-class-size = { $count } barn
ui-import-which-column = Ingen kolonne ser ut til å inneholde navn. Hvis en gjør det, setter du den til «Navn».
ui-import-name-or-category = Hva står i «{ $column }» ({ $samples })?
ui-import-which-gender = Hva betyr «{ $value }» i kolonnen for kjønn?
ui-import-keep-value = Behold «{ $value }»

ui-import-columns = Slik ble listen lest
ui-import-column = Kolonne { $number }
ui-import-other-columns =
    { $count ->
        [one] 1 annen kolonne
       *[other] { $count } andre kolonner
    }
ui-import-role-of = Les { $column } som
ui-import-role =
    { $role ->
        [name] Navn
        [firstName] Fornavn
        [prefix] Forstavelse (van, de)
        [surname] Etternavn
        [category] Kategori
        [class] Klasse
        [status] Rolle eller status
        [contacts] Kontaktopplysninger
        [groups] Tidligere grupper
        [namesakes] Skiller like navn
       *[ignored] Brukes ikke
    }

ui-import-kept =
    { $count ->
        [one] 1 barn går allerede i klassen, og beholder regler og historikk.
       *[other] { $count } barn går allerede i klassen, og beholder regler og historikk.
    }

ui-import-new =
    { $count ->
        [one] Ny i klassen: { $names }.
       *[other] { $count } er nye i klassen: { $names }.
    }
ui-import-who = Hvem er disse barna?
ui-import-who-is = Hvem er { $name }?
ui-import-new-child = Et nytt barn
ui-import-same-as = Samme som { $name }
ui-import-will-be = Beholder regler og historikk, som { $name }
ui-import-missing =
    { $count ->
        [one] Ett barn står ikke i listen. Kryss av hvis barnet har sluttet i klassen.
       *[other] { $count } barn står ikke i listen. Kryss av for dem som har sluttet i klassen.
    }
ui-import-changed = Listen sier noe annet om disse. Fjern krysset ved det som skal bli som det er.
ui-import-change = { $name }: fra { $from } til { $to }
ui-import-whose = Få eller ingen av disse barna går i den åpne klassen
ui-import-as-new-class = Begynn en ny klasse
ui-import-as-this-class = Legg til i den åpne klassen
ui-import-accept-new-class = Opprett klassen

ui-import-back = Tilbake
ui-import-discard = Forkast listen
ui-import-given = Listen din
ui-import-how = De markerte navnene blir med. Velg et navn eller et ord for å slå det på eller av.
ui-import-in-doubt =
    { $count ->
        [0] Ingen navn er usikre
        [one] 1 navn er usikkert
       *[other] { $count } navn er usikre
    }
ui-import-maybe =
    { $cause ->
        [adult] Ser ut som en voksen. Velg navnet hvis det er et barn.
        [inactive] Ser ut til å ha sluttet. Velg navnet hvis barnet går i klassen.
       *[text] Ikke med. Velg navnet hvis det er et barn.
    }
ui-import-shown = Familiene ser: { $name }
ui-import-category-of = Jente eller gutt: { $name }
ui-import-remove = Fjern { $name }
ui-import-name-of = Navn: { $name }
ui-import-add = Legg til et barn
ui-import-turn = Bytt om fornavn og etternavn
ui-import-contacts = Lagre kontaktopplysninger
ui-import-contacts-hint = Foreldre, telefon, e-post og adresser. Familiene ser dem som hører til deres egne grupper.
ui-import-contacts-replace = Foreldre, telefon, e-post og adresser. De erstatter det barna har nå.
ui-import-privacy = Kontaktopplysninger, merknader og ID-numre lagres ikke.
ui-import-privacy-contacts = Merknader og ID-numre lagres ikke.

ui-import-purpose = Listen har grupper. Hva vil du ha fra den?
ui-import-purpose-children = Barna
ui-import-purpose-history = Gruppene, som tidligere grupper
ui-import-purpose-both = Begge deler
ui-import-accept-both =
    { $count ->
        [one] Legg til 1 barn og gruppene
       *[other] Legg til { $count } barn og gruppene deres
    }
ui-import-accept-rounds =
    { $count ->
        [0] Legg til gruppene
        [one] Legg til 1 tidligere runde
       *[other] Legg til { $count } tidligere runder
    }
ui-import-rounds-known =
    { $count ->
        [one] Klassen har allerede én av rundene, så den legges ikke til på nytt.
       *[other] Klassen har allerede { $count } av rundene, så de legges ikke til på nytt.
    }
ui-import-no-groups = Fant ingen grupper. Skriv én på hver linje, for eksempel «Gruppe 1: Ida, Noah, Alma».
ui-import-unsure =
    { $count ->
        [one] Hvem er dette?
       *[other] Hvem er disse?
    }
ui-import-nobody = Ingen i klassen

ui-earlier-lead = Har klassen hatt grupper før, tar planen hensyn til hvem som har møttes. Lim inn fjorårets tabell eller melding, eller velg barna. Det holder med dem du husker.
ui-earlier-paste = Lim inn grupper
ui-earlier-paste-hint = En tabell fra Word, et regneark eller en nettside, eller én gruppe på hver linje.
ui-earlier-paste-example = Gruppe 1: Ida, Noah, Alma
ui-earlier-by-hand = Velg barna selv
ui-earlier-round = Tidligere runde { $number }
ui-earlier-edit = Rediger { $name }
ui-earlier-discard = Forkast
ui-earlier-next = En gruppe til
ui-earlier-rest = Alle de andre
ui-earlier-all-placed = Alle har en gruppe
ui-earlier-was-host = { $name } var vert
