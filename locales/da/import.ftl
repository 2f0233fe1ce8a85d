import-not-found = Filen findes ikke.
import-folder = Det er en mappe. Vælg filen med klasselisten.
import-unreadable = Filen kunne ikke læses. Luk den i andre programmer, og tjek, at du har adgang til den.
import-empty = Listen er tom: Der står ingen børn i den.
import-too-large = Listen er for stor: Grænsen er { $megabytes } MB, også når et regneark er pakket ud. Kopiér klassen til en ny fil, eller indsæt navnene.
import-too-many-rows = Listen har over { $thousands }.000 rækker. Kopiér klassen til en ny fil, eller indsæt navnene.
import-password = Regnearket er beskyttet med en adgangskode. Åbn det, og gem en kopi uden kode, eller kopiér navnene, og indsæt dem.
import-damaged-workbook = Filen er beskadiget eller er ikke et regneark. Gem den igen som Excel- eller CSV-fil, eller indsæt navnene.
import-picture = Filen er et billede, ikke en klasseliste. Vælg en CSV- eller Excel-fil, eller skriv navnene.
import-pdf = Filen er en PDF, og den kan ikke importeres. Kopiér navnene fra den, og indsæt dem, eller vælg en CSV- eller Excel-fil.
import-document = Filen er et dokument eller en webside og kan ikke importeres. Åbn den, kopiér navnene, og indsæt dem, eller vælg en CSV- eller Excel-fil.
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
        [unticked] fravalgt af dig
       *[text] en overskrift, en optælling eller en bemærkning
    }.
import-more-rows = { $count } andre
import-other-sheets = Disse ark er ikke læst: { $sheets }.
import-namesakes = Flere børn hedder { $name }. De er med som forskellige børn.
import-odd-name = »{ $name }« kan dække over et beskyttet navn eller mangle nogle bogstaver. Barnet er taget med.
import-guessed-columns = Listen har ingen overskrifter, så navnene er hentet fra de kolonner, der mest ligner navne. Tjek dem.
