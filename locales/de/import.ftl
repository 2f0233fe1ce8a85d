import-not-found = Die Datei existiert nicht.
import-folder = Das ist ein Ordner. Wählen Sie die Datei mit der Klassenliste.
import-unreadable = Die Datei konnte nicht gelesen werden. Schließen Sie sie in anderen Programmen und prüfen Sie, ob Sie sie öffnen dürfen.
import-empty = Die Liste ist leer: Sie enthält keine Kinder.
import-too-large = Die Liste ist zu groß: Die Grenze liegt bei { $megabytes } MB, auch nach dem Entpacken. Kopieren Sie die Klasse in eine neue Datei oder fügen Sie die Namen ein.
import-too-many-rows = Die Liste hat mehr als { $thousands }.000 Zeilen. Kopieren Sie die Klasse in eine neue Datei oder fügen Sie die Namen ein.
import-password = Die Datei ist mit einem Passwort geschützt. Öffnen Sie sie und speichern Sie eine Kopie ohne Passwort, oder kopieren Sie die Namen und fügen Sie sie ein.
import-damaged-workbook = Die Datei ist beschädigt oder keine Arbeitsmappe. Speichern Sie sie erneut als Excel- oder CSV-Datei oder fügen Sie die Namen ein.
import-picture = Die Datei ist ein Bild, keine Klassenliste. Wählen Sie eine CSV- oder Excel-Datei oder tippen Sie die Namen ein.
import-pdf = Im PDF ließen sich keine Namen lesen. Vielleicht ist es ein Scan oder ein Bild. Tippen Sie die Namen ein, oder fügen Sie sie ein, falls sie sich kopieren lassen.
import-document = Diese Art von Dokument lässt sich nicht importieren, oder es enthält keinen Text. Öffnen Sie es, kopieren Sie die Namen und fügen Sie sie ein, oder wählen Sie eine Excel-, Word- oder CSV-Datei.
import-not-text = Die Datei ist weder eine Arbeitsmappe noch Text in einer bekannten Kodierung. Speichern Sie sie als Excel-Datei oder als „CSV UTF-8“, oder fügen Sie die Namen ein.
import-open-quote = Ein Anführungszeichen (") in Zeile { $row } wird nie geschlossen, daher lassen sich die Zeilen danach nicht trennen. Entfernen Sie es und versuchen Sie es noch einmal.
import-only-headings = Die Liste hat Spaltenüberschriften, aber keine Kinder darunter.
import-no-children = In der Liste wurden keine Kinder gefunden. Wenn Sie sie eintippen, schreiben Sie einen Namen pro Zeile.
import-no-names = Keine Spalte enthält Namen von Kindern.
import-no-name-column = Keine Spalte enthält Namen von Kindern. Die Spalten sind: { $headings }. Falls doch eine, geben Sie ihr die Überschrift „Name“.
import-several-classes = Die Liste enthält mehrere Klassen: { $classes }. Wählen Sie eine oder mehrere davon (auf der Kommandozeile mit --class).
import-unknown-class = Die Liste enthält keine Klasse „{ $class }“. Sie enthält { $classes }.
import-no-classes = Die Liste nennt keine Klassen, daher lässt sich „{ $class }“ nicht wählen. Importieren Sie sie, ohne eine Klasse zu wählen.
import-name-or-category = Spalte { $column } kann ein Teil des Namens oder eine Kategorie sein. Schreiben Sie Überschriften in die erste Zeile, etwa „Name, Kategorie“ oder „Nachname, Vorname“.
import-unclear-gender = Das Geschlecht „{ $value }“ kann Mädchen oder Junge bedeuten. Schreiben Sie „Mädchen“ und „Junge“ in diese Spalte.

import-left-out =
    { $count ->
        [one] Zeile { $rows } wurde ausgelassen
       *[other] Die Zeilen { $rows } wurden ausgelassen
    }: { $reason ->
        [noName] kein Name
        [adult] eine Lehrkraft, ein Elternteil oder eine andere erwachsene Person
        [inactive] inaktiv oder abgegangen
        [repeat] dasselbe Kind wie in einer früheren Zeile
       *[text] ein Titel, eine Anzahl oder eine Bemerkung
    }.
import-more-rows = { $count } weitere
import-other-sheets = Diese Blätter wurden nicht gelesen: { $sheets }.
import-guessed-columns = Keine Überschrift sagt, in welcher Spalte die Namen der Kinder stehen, daher stammen sie aus der wahrscheinlichsten. Bitte prüfen Sie sie.

import-saved-class = Die Datei ist eine von Legegrupper gespeicherte Klasse, keine Liste. Öffnen Sie sie, statt sie zu importieren.
import-apple = Die Datei stammt aus Apples Numbers oder Pages und lässt sich nicht importieren. Exportieren Sie sie dort als Excel oder Word, oder kopieren Sie die Namen und fügen Sie sie ein.
import-rich-text = Die Datei ist im Rich-Text-Format (RTF) und lässt sich nicht importieren. Öffnen Sie sie, kopieren Sie die Namen und fügen Sie sie ein.
import-too-many-sheets = Die Arbeitsmappe hat mehr als { $most } Blätter. Kopieren Sie die Klasse in eine neue Datei oder fügen Sie die Namen ein.
import-too-many-cells =
    Die Liste hat mehr als { $millions } { $millions ->
        [one] Million
       *[other] Millionen
    } Zellen. Kopieren Sie die Klasse in eine neue Datei oder fügen Sie die Namen ein.

import-set-aside =
    In { $count ->
        [one] Zeile
       *[other] den Zeilen
    } { $rows } gehört das, was hinter dem Namen stand, nicht dazu.
import-maybe = „{ $name }“ wurde ausgelassen, könnte aber ein Kind sein.
import-doubt = Prüfen Sie „{ $name }“. { $doubt }
import-doubt-garbled = Der Eintrag enthält Zeichen, die in Namen nicht vorkommen.
import-doubt-word = Das könnte eine Überschrift oder eine erwachsene Person sein und kein Kind.
import-doubt-edge = Es steht anders da oder sieht anders aus als die übrigen Namen.
import-doubt-more-names = Die Zeile nennt vielleicht mehr als ein Kind.
import-doubt-shared-row = In derselben Zeile stand ein weiteres Kind.
import-doubt-remark = Das letzte Wort ist vielleicht eine Bemerkung.
import-doubt-bare-row = Der Rest der Zeile ist leer.
import-doubt-hidden = Die Zeile ist in der Tabelle ausgeblendet.
import-doubt-stand-in = Das steht vielleicht für einen geschützten Namen.
import-doubt-namesake = Ein anderes Kind hat denselben Namen.

import-caution-garbled = Einige Namen enthalten Zeichen, die in Namen nicht vorkommen. Speichern Sie die Datei als „CSV UTF-8“ oder als Excel-Datei (xlsx) und importieren Sie sie erneut.
import-caution-name-order = Vielleicht wurde der Nachname für den Vornamen gehalten. Prüfen Sie die Reihenfolge der Namen.
import-caution-no-first-names = Die Liste hat Nachnamen, aber keine Vornamen: Diese Spalte ist leer oder fehlt.
import-caution-letters = Der Buchstabe hinter jedem Namen wurde als Mädchen oder Junge gelesen. Prüfen Sie, ob er keine Initiale ist.
import-caution-parents = Die Liste nennt die Eltern nach ihren Kindern, daher stammen die Namen der Kinder von dort. Prüfen Sie die Schreibweise.
import-caution-several-in-a-row = Jeder Name in einer Zeile wurde für ein Kind gehalten. Prüfen Sie, ob kein Elternteil darunter ist.
import-caution-uneven-cells = Die Tabelle hat eine Zelle pro Zeile, und einige scheinen zu fehlen. Prüfen Sie, ob kein Elternteil für ein Kind gehalten wurde und kein Kind für einen Elternteil.

import-no-contacts = In der Liste wurden keine Eltern, Telefonnummern, E-Mail-Adressen oder Anschriften gefunden.
import-no-groups = In { $file } wurden keine Gruppen gefunden. Schreiben Sie eine pro Zeile, etwa „Gruppe 1: Ida, Noah, Alma“.
import-no-known-groups = Keine Gruppe in { $file } enthält zwei Kinder aus der Klasse.
import-earlier-taken-for = In den früheren Gruppen wurde „{ $name }“ als { $child } gelesen.
import-earlier-unmatched = In den früheren Gruppen passt „{ $name }“ auf kein Kind der Klasse oder auf mehrere und wird ausgelassen.
import-doubt-status = Die Bemerkung kann bedeuten, dass dies kein Kind der Klasse ist.
