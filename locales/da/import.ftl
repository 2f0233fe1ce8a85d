import-not-found = Filen findes ikke.
import-folder = Det er en mappe. Vælg filen med klasselisten.
import-unreadable = Filen kunne ikke læses. Luk den i andre programmer, og tjek, at du har adgang til den.
import-empty = Listen er tom: Der står ingen børn i den.
import-too-large = Listen er for stor: Grænsen er { $megabytes } MB, også når filen er pakket ud. Kopiér klassen til en ny fil, eller indsæt navnene.
import-too-many-rows = Listen har over { $thousands }.000 rækker. Kopiér klassen til en ny fil, eller indsæt navnene.
import-password = Filen er beskyttet med en adgangskode. Åbn den, og gem en kopi uden kode, eller kopiér navnene, og indsæt dem.
import-damaged-workbook = Filen er beskadiget eller er ikke et regneark. Gem den igen som Excel- eller CSV-fil, eller indsæt navnene.
import-picture = Filen er et billede, ikke en klasseliste. Vælg en CSV- eller Excel-fil, eller skriv navnene.
import-pdf = Der kunne ikke læses nogen navne i PDF-filen. Den er måske scannet eller et billede. Skriv navnene, eller indsæt dem, hvis de kan kopieres.
import-document = Den slags dokument kan ikke importeres, eller også er der ingen tekst i det. Åbn det, kopiér navnene, og indsæt dem, eller vælg en Excel-, Word- eller CSV-fil.
import-not-text = Filen er hverken et regneark eller tekst i et kendt tegnsæt. Gem den som Excel-fil eller som »CSV UTF-8«, eller indsæt navnene.
import-open-quote = Et anførselstegn (") i række { $row } bliver aldrig afsluttet, så de næste rækker kan ikke skilles ad. Fjern det, og prøv igen.
import-only-headings = Listen har kolonneoverskrifter, men ingen børn under dem.
import-no-children = Der blev ikke fundet nogen børn i listen. Hvis du selv skriver den, så skriv ét navn på hver linje.
import-no-names = Ingen kolonne indeholder børnenes navne.
import-no-name-column = Ingen kolonne indeholder børnenes navne. Kolonnerne er: { $headings }. Hvis navnene står i en af dem, så giv den overskriften »Navn«.
import-several-classes = Listen har flere klasser: { $classes }. Vælg en eller flere af dem (på kommandolinjen med --class).
import-unknown-class = Listen har ingen klasse, der hedder »{ $class }«. Den har { $classes }.
import-no-classes = Listen nævner ingen klasser, så »{ $class }« kan ikke vælges. Importér den uden at vælge en klasse.
import-name-or-category = Kolonne { $column } kan være en del af navnet eller en kategori. Skriv overskrifter i første linje, fx »Navn, Kategori« eller »Efternavn, Fornavn«.
import-unclear-gender = Kønnet »{ $value }« kan betyde både pige og dreng. Skriv »pige« og »dreng« i den kolonne.

import-left-out =
    { $count ->
        [one] Række { $rows } er udeladt
       *[other] Rækkerne { $rows } er udeladt
    }: { $reason ->
        [noName] intet navn
        [adult] en lærer, en forælder eller en anden voksen
        [inactive] inaktiv eller udmeldt
        [repeat] samme barn som i en tidligere række
       *[text] en overskrift, en optælling eller en bemærkning
    }.
import-more-rows = { $count } andre
import-other-sheets = Disse ark er ikke læst: { $sheets }.
import-guessed-columns = Ingen overskrift siger, hvor børnenes navne står, så de er hentet fra den kolonne, der ligner mest. Tjek dem.

import-saved-class = Filen er en klasse, der er gemt fra Legegrupper, og ikke en liste. Åbn den i stedet for at importere den.
import-apple = Filen er fra Apples Numbers eller Pages og kan ikke importeres. Eksportér den derfra som Excel eller Word, eller kopiér navnene, og indsæt dem.
import-rich-text = Filen er i RTF-format og kan ikke importeres. Åbn den, kopiér navnene, og indsæt dem.
import-too-many-sheets = Regnearket har over { $most } ark. Kopiér klassen til en ny fil, eller indsæt navnene.
import-too-many-cells = Listen har over { $millions } millioner celler. Kopiér klassen til en ny fil, eller indsæt navnene.

import-set-aside =
    { $count ->
        [one] I række { $rows } er det, der stod efter navnet, ikke regnet med til det.
       *[other] I rækkerne { $rows } er det, der stod efter navnet, ikke regnet med til det.
    }
import-maybe = »{ $name }« er udeladt, men kan være et barn.
import-doubt = Tjek »{ $name }«. { $doubt }
import-doubt-garbled = Der er tegn i navnet, som ikke findes i navne.
import-doubt-word = Det kan være en overskrift eller en voksen og ikke et barn.
import-doubt-edge = Det står eller ser anderledes ud end de andre navne.
import-doubt-more-names = Der står måske mere end ét barn i rækken.
import-doubt-shared-row = Stod i samme række som et andet barn.
import-doubt-remark = Det sidste ord er måske en bemærkning.
import-doubt-bare-row = Resten af rækken er tom.
import-doubt-hidden = Rækken er skjult i regnearket.
import-doubt-stand-in = Det kan dække over et beskyttet navn.
import-doubt-namesake = Et andet barn hedder det samme.

import-caution-garbled = Nogle navne indeholder tegn, som ikke findes i navne. Gem filen som »CSV UTF-8« eller som Excel-fil (xlsx), og importér den igen.
import-caution-name-order = Efternavnet er måske læst som fornavn. Tjek, at navnene vender rigtigt.
import-caution-no-first-names = Listen har efternavne, men ingen fornavne: Den kolonne er tom eller mangler.
import-caution-letters = Bogstavet efter hvert navn er læst som pige eller dreng. Tjek, at det ikke er et forbogstav.
import-caution-parents = Listen nævner forældrene ved deres børn, så børnenes navne er hentet derfra. Tjek stavningen.
import-caution-several-in-a-row = Alle navne i en række er læst som børn. Tjek, at ingen af dem er forældre.
import-caution-uneven-cells = Tabellen har én celle på hver linje, og nogle ser ud til at mangle. Tjek, at ingen forælder er læst som et barn, og intet barn som en forælder.

import-no-contacts = Der blev ikke fundet forældre, telefonnumre, mails eller adresser i listen.
import-no-groups = Der blev ikke fundet nogen grupper i { $file }. Skriv én på hver linje, fx »Gruppe 1: Ida, Noah, Alma«.
import-no-known-groups = Ingen gruppe i { $file } har to børn fra klassen.
import-earlier-taken-for = I de tidligere grupper er »{ $name }« læst som { $child }.
import-earlier-unmatched = I de tidligere grupper passer »{ $name }« på ingen eller flere af klassens børn og er udeladt.
import-doubt-status = Bemærkningen kan betyde, at det ikke er et barn i klassen.
