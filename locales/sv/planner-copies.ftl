## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Hej föräldrar!
    Barnen ska träffas hemma hos varandra i små grupper. Skicka gärna en rad till mig (och bara mig) med:
    • barnets namn
    • hur de andra familjerna når er
    • månader då ni inte kan vara värdar
    • hur många gäster ni har plats för
    Så här:
    Ida Holm; Karin, 070-174 06 05; inte december; högst 4 gäster
answers-from-all = Alla familjer har svarat.
answers-from-none = Det finns inga svar än.
answers-lacking =
    { $count ->
        [one] Svar saknas från en familj: { $names }.
       *[other] Svar saknas från { $count } familjer: { $names }.
    }
answer-no-child = Det är oklart vems svar det här är: ”{ $text }”
answer-which-child = ”{ $text }” passar flera barn: { $names }.
answer-unclear = { $name }: ”{ $text }”
answer-outside = { $name }: kan inte vara värd i { $months }, som ligger utanför planen.

## The working copy

error-working-copy = Det här är en arbetskopia. Bara läraren kan ändra reglerna eller göra nya grupper.
copy-waiting = Läraren har inte godkänt grupperna för { $names } än. Vänta med att berätta för familjerna tills du har fått en ny arbetskopia.
copy-not-taken = { $cause } Inget har ändrats.
copy-is-none = Filen är ingen arbetskopia.
copy-of-other-class = Filen är en arbetskopia av en annan klass.
copy-unchanged = Det här är arbetskopian som du skickade den, utan ändringar från föräldern.
copy-older = Du har redan den här arbetskopian eller en nyare.
copy-from-later-class = Arbetskopian är gjord av en nyare version av klassen än den här. Öppna den versionen först.
copy-from-other-parent = En förälder har arbetat i den här kopian, så den måste gå via läraren.
taken-arrived = Nya i klassen: { $names }.
taken-left = Inte längre i klassen: { $names }.
taken-homes = Ändringar i namn eller hem för: { $names }.
taken-overruled = Förälderns val av grupp för { $names } tas inte med, eftersom det strider mot dina regler eller dina egna ändringar. Skicka en ny arbetskopia till föräldern.
taken-visits-overruled =
    { $count ->
        [one] En av förälderns ändringar av en träff passar inte lärarens grupper och utgår.
       *[other] { $count } av förälderns ändringar av träffar passar inte lärarens grupper och utgår.
    }
taken-more = En titel, datumen eller texten till familjerna är ändrad.

## What both sides have changed

conflict-nothing = (inget)
conflict-title = Klassens namn
conflict-name = namn
conflict-home = hem
conflict-heading = Titeln
conflict-message = Meddelandet till familjerna
conflict-organiser = Vem familjerna kan fråga
conflict-dates = Datumen
conflict-visit = Träffen för { $names }
taken-regrouped = Läraren har andra grupper för { $names } än du hade.
