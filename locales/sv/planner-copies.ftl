## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Hej föräldrar!
    För att fördela träffarna så att det passar er vill jag gärna ha en rad från varje familj, skickad bara till mig: barnets namn; hur de andra familjerna når er; månader då ni inte kan vara värdar; och hur många gäster ni har plats för. Så här:
    Ida; Karin, 070-174 06 05; inte december; högst 4 gäster
answers-from-all = Alla familjer har svarat.
answers-from-none = Ingen familj har svarat än.
answers-lacking =
    { $count ->
        [one] En familj har inte svarat: { $names }.
       *[other] { $count } familjer har inte svarat: { $names }.
    }
answer-no-child = Inget barn i klassen passar ”{ $text }”.
answer-which-child = ”{ $text }” passar flera barn: { $names }.
answer-unclear = { $name }: ”{ $text }”
answer-outside = { $name }: kan inte vara värd i { $months }, som ligger utanför planen.

## The working copy

error-working-copy = Det här är en arbetskopia. Bara läraren kan ändra reglerna eller göra nya grupper.
copy-waiting = Väntar på att läraren ska se grupperna för: { $names }.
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
taken-overruled = I andra grupper än föräldern hade placerat dem i: { $names }.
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
