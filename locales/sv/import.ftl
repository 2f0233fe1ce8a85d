import-not-found = Filen finns inte.
import-folder = Det där är en mapp. Välj filen med klasslistan.
import-unreadable = Filen kunde inte läsas. Stäng den i andra program och kontrollera att du får öppna den.
import-empty = Listan är tom: det finns inga barn i den.
import-too-large = Listan är för stor: gränsen är { $megabytes } MB, även när filen är uppackad. Kopiera klassen till en ny fil eller klistra in namnen.
import-too-many-rows = Listan har fler än { $thousands } 000 rader. Kopiera klassen till en ny fil eller klistra in namnen.
import-password = Filen är skyddad med lösenord. Öppna den och spara en kopia utan, eller kopiera namnen och klistra in dem.
import-damaged-workbook = Filen är skadad eller är ingen arbetsbok. Spara den igen som Excel- eller CSV-fil, eller klistra in namnen.
import-picture = Filen är en bild, inte en klasslista. Välj en CSV- eller Excel-fil, eller skriv namnen.
import-pdf = Inga namn gick att läsa i PDF-filen. Den kan vara inskannad eller en bild. Skriv namnen, eller klistra in dem om de går att kopiera.
import-document = Den här sortens dokument kan inte importeras, eller så saknar det text. Öppna det, kopiera namnen och klistra in dem, eller välj en Excel-, Word- eller CSV-fil.
import-not-text = Filen är varken en arbetsbok eller text i en känd teckenkodning. Spara den som Excel-fil eller som ”CSV UTF-8”, eller klistra in namnen.
import-open-quote = Ett citattecken (") på rad { $row } avslutas aldrig, så raderna efter går inte att skilja åt. Ta bort det och försök igen.
import-only-headings = Listan har kolumnrubriker men inga barn under dem.
import-no-children = Inga barn hittades i listan. Om du skriver den själv, skriv ett namn på varje rad.
import-no-names = Ingen kolumn innehåller barnens namn.
import-no-name-column = Ingen kolumn innehåller barnens namn. Kolumnerna är: { $headings }. Om någon av dem ändå gör det, ge den rubriken ”Namn”.
import-several-classes = Listan har flera klasser: { $classes }. Välj en eller flera av dem (på kommandoraden med --class).
import-unknown-class = Listan har ingen klass som heter ”{ $class }”. Den har { $classes }.
import-no-classes = Listan nämner inga klasser, så ”{ $class }” kan inte väljas. Importera den utan att välja klass.
import-name-or-category = Kolumn { $column } kan vara en del av namnet eller en kategori. Skriv rubriker på första raden, till exempel ”Namn, Kategori” eller ”Efternamn, Förnamn”.
import-unclear-gender = Könet ”{ $value }” kan betyda flicka eller pojke. Skriv ”flicka” och ”pojke” i den kolumnen.

import-left-out =
    { $count ->
        [one] Rad { $rows } utelämnades
       *[other] Raderna { $rows } utelämnades
    }: { $reason ->
        [noName] inget namn
        [adult] en lärare, en vårdnadshavare eller en annan vuxen
        [inactive] inaktiv eller har slutat
        [repeat] samma barn som på en tidigare rad
       *[text] en titel, ett antal eller en anmärkning
    }.
import-more-rows = { $count } till
import-other-sheets = De här bladen lästes inte: { $sheets }.
import-guessed-columns = Ingen rubrik säger vilken kolumn som har barnens namn, så de togs från den som verkar troligast. Kontrollera dem.

import-saved-class = Filen är en klass som har sparats av Legegrupper, inte en lista. Öppna den i stället för att importera den.
import-apple = Filen är från Apples Numbers eller Pages och kan inte importeras. Exportera den därifrån som Excel eller Word, eller kopiera namnen och klistra in dem.
import-rich-text = Filen är i RTF-format, som inte kan importeras. Öppna den, kopiera namnen och klistra in dem.
import-too-many-sheets = Arbetsboken har fler än { $most } blad. Kopiera klassen till en ny fil eller klistra in namnen.
import-too-many-cells =
    Listan har fler än { $millions } { $millions ->
        [one] miljon
       *[other] miljoner
    } celler. Kopiera klassen till en ny fil eller klistra in namnen.

import-set-aside =
    På { $count ->
        [one] rad
       *[other] raderna
    } { $rows } hör det som stod efter namnet inte till det.
import-maybe = ”{ $name }” utelämnades, men kan vara ett barn.
import-doubt = Kontrollera ”{ $name }”. { $doubt }
import-doubt-garbled = Det innehåller tecken som inte finns i namn.
import-doubt-word = Det kan vara en rubrik eller en vuxen, och inte ett barn.
import-doubt-edge = Det står eller ser annorlunda ut än de andra namnen.
import-doubt-more-names = Raden kan nämna mer än ett barn.
import-doubt-shared-row = Det stod på samma rad som ett annat barn.
import-doubt-remark = Det sista ordet kan vara en anmärkning.
import-doubt-bare-row = Resten av raden är tom.
import-doubt-hidden = Raden är dold i kalkylbladet.
import-doubt-stand-in = Det kan stå för ett skyddat namn.
import-doubt-namesake = Ett annat barn har samma namn.

import-caution-garbled = Några namn innehåller tecken som inte finns i namn. Spara filen som ”CSV UTF-8” eller som Excel-fil (xlsx) och importera den igen.
import-caution-name-order = Efternamnet kan ha tagits för förnamnet. Kontrollera namnens ordning.
import-caution-no-first-names = Listan har efternamn men inga förnamn: den kolumnen är tom eller saknas.
import-caution-letters = Bokstaven efter varje namn lästes som flicka eller pojke. Kontrollera att den inte är en initial.
import-caution-parents = Listan anger föräldrarna efter deras barn, så barnens namn togs därifrån. Kontrollera stavningen.
import-caution-several-in-a-row = Alla namn på en rad togs för barn. Kontrollera att inget av dem är en förälder.
import-caution-uneven-cells = Tabellen har en cell på varje rad, och några verkar saknas. Kontrollera att ingen förälder togs för ett barn och inget barn för en förälder.

import-no-contacts = Inga föräldrar, telefonnummer, e-postadresser eller adresser hittades i listan.
import-no-groups = Inga grupper hittades i { $file }. Skriv en på varje rad, till exempel ”Grupp 1: Ida, Noah, Alma”.
import-no-known-groups = Ingen grupp i { $file } har två barn från klassen.
import-earlier-taken-for = I de tidigare grupperna tolkades ”{ $name }” som { $child }.
import-earlier-unmatched = I de tidigare grupperna passar ”{ $name }” inte in på något barn i klassen, eller på flera, och utelämnas.
import-doubt-status = Anmärkningen kan betyda att det inte är ett barn i klassen.
