## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Liebe Eltern,
    die Kinder besuchen einander in kleinen Gruppen zu Hause. Bitte schicken Sie mir (und nur mir) eine Zeile mit:
    • dem Namen Ihres Kindes
    • wie die anderen Familien Sie erreichen
    • Monaten, in denen Sie nicht einladen können
    • der Zahl der Gäste, für die Sie Platz haben
    Zum Beispiel:
    Ida Holm; Katrin, 0171 3920012; nicht im Dezember; höchstens 4 Gäste
answers-from-all = Alle Familien haben geantwortet.
answers-from-none = Es sind noch keine Antworten eingetragen.
answers-lacking =
    { $count ->
        [one] Es fehlt die Antwort einer Familie: { $names }.
       *[other] Es fehlen Antworten von { $count } Familien: { $names }.
    }
answer-no-child = Unklar, von wem diese Antwort ist: „{ $text }“
answer-which-child = „{ $text }“ passt zu mehreren Kindern: { $names }.
answer-unclear = { $name }: „{ $text }“
answer-outside = { $name }: kann im { $months } nicht einladen, was außerhalb des Plans liegt.

## The working copy

error-working-copy = Das ist eine Arbeitskopie. Nur die Lehrkraft kann die Regeln ändern oder neue Gruppen bilden.
copy-waiting = Die Lehrkraft hat die Gruppen von { $names } noch nicht bestätigt. Informieren Sie die Familien erst, wenn Sie eine neue Arbeitskopie haben.
copy-not-taken = { $cause } Es wurde nichts geändert.
copy-is-none = Die Datei ist keine Arbeitskopie.
copy-of-other-class = Die Datei ist eine Arbeitskopie einer anderen Klasse.
copy-unchanged = Das ist die Arbeitskopie, wie Sie sie verschickt haben, ohne Änderungen der Eltern.
copy-older = Sie haben diese Arbeitskopie oder eine neuere schon.
copy-from-later-class = Die Arbeitskopie stammt aus einer neueren Fassung der Klasse als dieser. Öffnen Sie zuerst jene Fassung.
copy-from-other-parent = Eltern haben in dieser Kopie gearbeitet, deshalb muss sie zuerst zur Lehrkraft.
taken-arrived = Neu in der Klasse: { $names }.
taken-left = Nicht mehr in der Klasse: { $names }.
taken-homes = Änderungen an Name oder Zuhause von: { $names }.
taken-overruled = Die Gruppenwahl der Eltern für { $names } wird nicht übernommen, weil sie Ihren Regeln oder Ihren eigenen Änderungen widerspricht. Schicken Sie eine neue Arbeitskopie.
taken-visits-overruled =
    { $count ->
        [one] Eine Änderung der Eltern an einem Besuch passt nicht zu den Gruppen der Lehrkraft und entfällt.
       *[other] { $count } Änderungen der Eltern an Besuchen passen nicht zu den Gruppen der Lehrkraft und entfallen.
    }
taken-more = Ein Titel, die Termine oder der Text für die Familien sind geändert.

## What both sides have changed

conflict-nothing = (nichts)
conflict-title = Der Name der Klasse
conflict-name = Name
conflict-home = Zuhause
conflict-heading = Der Titel
conflict-message = Die Nachricht an die Familien
conflict-organiser = Wen die Familien fragen können
conflict-dates = Die Termine
conflict-visit = Der Besuch von { $names }
taken-regrouped = Die Lehrkraft hat für { $names } andere Gruppen als Sie.
