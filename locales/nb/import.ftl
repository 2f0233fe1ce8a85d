import-not-found = Filen finnes ikke.
import-folder = Det er en mappe. Velg filen med klasselisten.
import-unreadable = Filen kunne ikke leses. Lukk den i andre programmer, og sjekk at du har tilgang til den.
import-empty = Listen er tom: Det er ingen barn i den.
import-too-large = Listen er for stor: Grensen er { $megabytes } MB, også når filen er pakket ut. Kopier klassen til en ny fil, eller lim inn navnene.
import-too-many-rows = Listen har mer enn { $thousands } 000 rader. Kopier klassen til en ny fil, eller lim inn navnene.
import-password = Filen er beskyttet med passord. Åpne den og lagre en kopi uten, eller kopier navnene og lim dem inn.
import-damaged-workbook = Filen er skadet, eller den er ikke et regneark. Lagre den på nytt som Excel- eller CSV-fil, eller lim inn navnene.
import-picture = Filen er et bilde, ikke en klasseliste. Velg en CSV- eller Excel-fil, eller skriv navnene.
import-pdf = Ingen navn kunne leses i PDF-filen. Den kan være skannet eller et bilde. Skriv navnene, eller lim dem inn hvis de kan kopieres.
import-document = Denne typen dokument kan ikke importeres, eller det har ingen tekst. Åpne det, kopier navnene og lim dem inn, eller velg en Excel-, Word- eller CSV-fil.
import-not-text = Filen er verken et regneark eller tekst i en kjent koding. Lagre den som Excel-fil eller som «CSV UTF-8», eller lim inn navnene.
import-open-quote = Et anførselstegn (") i rad { $row } blir aldri avsluttet, så radene etter kan ikke skilles fra hverandre. Fjern det, og prøv igjen.
import-only-headings = Listen har kolonneoverskrifter, men ingen barn under dem.
import-no-children = Fant ingen barn i listen. Skriver du den selv, setter du ett navn på hver linje.
import-no-names = Ingen kolonne inneholder navn på barn.
import-no-name-column = Ingen kolonne inneholder navn på barn. Kolonnene er: { $headings }. Hvis en av dem likevel gjør det, gir du den overskriften «Navn».
import-several-classes = Listen har flere klasser: { $classes }. Velg én eller flere av dem (på kommandolinjen med --class).
import-unknown-class = Listen har ingen klasse som heter «{ $class }». Den har { $classes }.
import-no-classes = Listen nevner ingen klasser, så «{ $class }» kan ikke velges. Importer den uten å velge klasse.
import-name-or-category = Kolonne { $column } kan være en del av navnet eller en kategori. Sett overskrifter på første linje, for eksempel «Navn, Kategori» eller «Etternavn, Fornavn».
import-unclear-gender = Kjønnet «{ $value }» kan bety jente eller gutt. Skriv «jente» og «gutt» i den kolonnen.

import-left-out =
    { $count ->
        [one] Rad { $rows } ble utelatt
       *[other] Radene { $rows } ble utelatt
    }: { $reason ->
        [noName] uten navn
        [adult] en lærer, en foresatt eller en annen voksen
        [inactive] inaktiv eller har sluttet
        [repeat] samme barn som i en tidligere rad
       *[text] en tittel, en opptelling eller en merknad
    }.
import-more-rows = { $count } til
import-other-sheets = Disse arkene ble ikke lest: { $sheets }.
import-guessed-columns = Ingen overskrift sier hvilken kolonne som har barnas navn, så de er hentet fra den som ligner mest. Sjekk dem.

import-saved-class = Filen er en klasse som er lagret av Legegrupper, ikke en liste. Åpne den i stedet for å importere den.
import-apple = Filen er fra Apples Numbers eller Pages, og kan ikke importeres. Eksporter den derfra som Excel eller Word, eller kopier navnene og lim dem inn.
import-rich-text = Filen er i rikt tekstformat (RTF), som ikke kan importeres. Åpne den, kopier navnene og lim dem inn.
import-too-many-sheets = Arbeidsboken har mer enn { $most } ark. Kopier klassen til en ny fil, eller lim inn navnene.
import-too-many-cells =
    Listen har mer enn { $millions } { $millions ->
        [one] million
       *[other] millioner
    } celler. Kopier klassen til en ny fil, eller lim inn navnene.

import-set-aside =
    I { $count ->
        [one] rad
       *[other] radene
    } { $rows } er det som stod etter navnet, ikke en del av det.
import-maybe = «{ $name }» ble utelatt, men kan være et barn.
import-doubt = Sjekk «{ $name }». { $doubt }
import-doubt-garbled = Det har tegn som ingen navn har.
import-doubt-word = Det kan være en overskrift eller en voksen, og ikke et barn.
import-doubt-edge = Det står eller ser annerledes ut enn de andre navnene.
import-doubt-more-names = Raden nevner kanskje mer enn ett barn.
import-doubt-shared-row = Det stod i samme rad som et annet barn.
import-doubt-remark = Det siste ordet kan være en merknad.
import-doubt-bare-row = Resten av raden er tom.
import-doubt-hidden = Raden er skjult i regnearket.
import-doubt-stand-in = Det kan stå for et skjermet navn.
import-doubt-namesake = Et annet barn har samme navn.

import-caution-garbled = Noen navn har tegn som ingen navn har. Lagre filen som «CSV UTF-8» eller som Excel-fil (xlsx), og importer den på nytt.
import-caution-name-order = Etternavnet kan ha blitt tatt for fornavnet. Sjekk rekkefølgen på navnene.
import-caution-no-first-names = Listen har etternavn, men ingen fornavn: Den kolonnen er tom eller mangler.
import-caution-letters = Bokstaven etter hvert navn ble lest som jente eller gutt. Sjekk at den ikke er en forbokstav.
import-caution-parents = Listen omtaler foreldrene ved barnas navn, så navnene er hentet derfra. Sjekk stavemåten.
import-caution-several-in-a-row = Alle navnene i en rad ble tatt for barn. Sjekk at ingen av dem er en forelder.
import-caution-uneven-cells = Tabellen har én celle på hver linje, og noen ser ut til å mangle. Sjekk at ingen forelder er tatt for et barn, og ingen barn for en forelder.

import-no-contacts = Fant ingen foreldre, telefonnumre, e-postadresser eller adresser i listen.
import-no-groups = Fant ingen grupper i { $file }. Skriv én på hver linje, for eksempel «Gruppe 1: Ida, Noah, Alma».
import-no-known-groups = Ingen gruppe i { $file } har to barn fra klassen.
import-earlier-taken-for = I de tidligere gruppene ble «{ $name }» tolket som { $child }.
import-earlier-unmatched = I de tidligere gruppene passer «{ $name }» ikke til noe barn i klassen, eller til flere, og er utelatt.
import-doubt-status = Merknaden kan bety at dette ikke er et barn i klassen.
