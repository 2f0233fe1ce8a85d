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
       *[ignored] Brukes ikke
    }

ui-import-left-out =
    { $count ->
        [one] 1 rad ble utelatt
       *[other] { $count } rader ble utelatt
    }
ui-import-reason =
    Rad { $row }: { $reason ->
        [noName] uten navn
        [adult] lærer eller annen voksen
        [inactive] inaktiv eller har sluttet
        [repeat] allerede med
        [heading] overskrift
        [detail] hører til en rad ovenfor
       *[text] tittel eller merknad
    }
ui-import-restore = Ta med
ui-import-restore-name = Ta med { $name }

ui-import-guessed-columns = Listen sier ikke hvilke kolonner som er navn. Sjekk at navnene ser riktige ut.
ui-import-other-sheets = Disse arkene er ikke med: { $sheets }.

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
ui-import-in-doubt = Sjekk disse først
ui-import-name-of = Navn: { $name }
ui-import-set-aside = Ikke en del av navnet: { $text }
ui-import-split = Del i to barn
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
