ui-share-title = Plan teilen
ui-share-what = Was die Familien bekommen
ui-share-privacy = Wer eine Datei oder einen Link hat, kann die Namen der Kinder lesen. Ihre Notizen und Regeln sind nie enthalten.
ui-share-contacts = Die Familie erhält die Kontaktdaten aller, mit denen das Kind in einer Gruppe ist. Im Lauf eines Jahres kann das fast die ganze Klasse sein.
ui-share-preview = Vorschau
ui-share-table = Die Tabelle in der Datei

ui-share-pdf = Klassenplan
ui-share-pdf-hint = Alle Gruppen, zum Drucken oder Senden
ui-share-pdf-about = Der ganze Plan auf einen Blick, für die Pinnwand oder als Anhang.
ui-share-family-pdf = Familienblätter
ui-share-family-pdf-hint = Eins für jeden Kühlschrank
ui-share-family-pdf-about = Drucken Sie ein Blatt für jede Familie, oder wählen Sie ein Kind, um dessen Blatt zu senden.
ui-share-html = Seite fürs Handy
ui-share-html-hint = Zeigt das nächste Treffen zuerst
ui-share-html-about = Eine Datei, die ohne Netz funktioniert. Eltern wählen ihr Kind; probieren Sie es unten aus.
ui-share-text = Text
ui-share-text-hint = Für eine Nachricht oder E-Mail
ui-share-text-about = Kopieren Sie ihn und fügen Sie ihn in Ihre Nachricht an die Eltern ein.
ui-share-ics = Kalender
ui-share-ics-hint = Für ein Kind oder die Klasse
ui-share-ics-about = Trägt die Treffen in einen Kalender ein. Manche Kalender aktualisieren die Termine aus einer neueren Datei; in anderen löschen Sie zuerst die alten.
ui-share-xlsx = Tabelle
ui-share-xlsx-hint = Excel oder CSV
ui-share-xlsx-about = Eine Zeile pro Treffen.
ui-share-link = Link
ui-share-link-hint = Der ganze Plan in einem Link
ui-share-link-about = Der Plan steckt im Link selbst. Öffnen kann ihn, wer Legegrupper installiert hat.
ui-share-link-about-web = Der Plan steckt im Link selbst. Er öffnet sich im Browser, und die Namen werden nicht an die Website gesendet.

ui-share-for = Für
ui-share-every-child = Jedes Kind
ui-share-whole-class = Die ganze Klasse
ui-share-rounds = Umfang
ui-share-rounds-all = Auch frühere Gruppen
ui-share-rounds-coming = Die kommenden Treffen
ui-share-rounds-term = Der Rest dieses Halbjahrs
ui-share-rounds-range = Von … bis …
ui-share-from = Von
ui-share-to = Bis
ui-share-paper = Papier
ui-share-full-names = Volle Namen

ui-share-save-pdf = Als PDF speichern
ui-share-save-family-pdf = Als PDF speichern
ui-share-save-family-archive = Eine Datei pro Familie speichern
ui-share-save-for-printing = Ein PDF zum Drucken
ui-share-save-html = Seite speichern
ui-share-save-ics = Kalender speichern
ui-share-save-xlsx = Für Excel speichern
ui-share-save-csv = Als CSV speichern
ui-share-save-viewer = Anzeigeseite speichern
ui-share-copy-text = Text kopieren
ui-share-copy-link = Link kopieren
ui-share-print = Drucken
ui-share-add-dates = Termine festlegen
ui-share-saved = Gespeichert als { $name }
ui-share-shared = { $name } wurde weitergegeben.
ui-share-downloaded = Sehen Sie in Ihren Downloads nach { $name }.
ui-share-copied = Kopiert. Sie können es jetzt einfügen.
ui-share-not-copied = Der Text ließ sich nicht kopieren. Markieren und kopieren Sie ihn selbst.

ui-share-address-summary = Links erstellen, die sich in jedem Browser öffnen
ui-share-address-how = Legen Sie die Anzeigeseite auf eine Website, etwa die der Schule, und tragen Sie hier ihre Adresse ein. Sie enthält keine Namen, und eine Kopie genügt für alle Klassen.
ui-share-address = Webadresse der Anzeigeseite

ui-share-pages =
    { $total ->
        [one] 1 Seite
       *[other] { $total } Seiten
    }
ui-share-first-pages = Die ersten { $shown } von { $total } Seiten
ui-share-first-rows = Die ersten { $shown } von { $total } Zeilen
ui-share-too-many-pages = { $total } Seiten sind zu viele, um sie von hier zu drucken. Speichern Sie sie als ein PDF zum Drucken und drucken Sie dieses.

ui-share-more-ways = Weitere Möglichkeiten
ui-share-more-choices = Weitere Optionen
ui-share-rounds-year = Das ganze Schuljahr
ui-share-language = Sprache
ui-share-send = Senden …
ui-share-to-plan = Zum Plan
ui-share-read-first = Es wurde nichts gedruckt. Lesen Sie zuerst den Hinweis und wählen Sie dann „Drucken“.

ui-share-heading = Titel
ui-share-message = Nachricht an die Familien
ui-share-message-hint = Sie steht im Text, auf den Blättern und auf der Seite fürs Handy.
ui-share-usual-hint = Ändern oder löschen Sie sie nach Belieben. Bis dahin wird sie für Familien übersetzt, die eine andere Sprache lesen.
ui-share-message-too-long = Die Nachricht an die Familien ist zu lang. Kürzen Sie sie, bevor Sie etwas verteilen.
ui-share-use-starter = Mit einem Vorschlag beginnen
ui-share-organiser = Wen können die Familien fragen?
ui-share-organiser-example = Etwa „Lena, Idas Mutter“
