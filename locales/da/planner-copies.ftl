## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Kære forældre
    Børnene skal besøge hinanden hjemme i små grupper. Vil I sende mig (og kun mig) én linje med:
    • barnets navn
    • hvordan de andre familier får fat i jer
    • måneder, hvor I ikke kan være værter
    • hvor mange gæster I har plads til
    Sådan her:
    Ida Holm; Mette, 20 30 40 50; ikke december; højst 4 gæster
answers-from-all = Alle familier har svaret.
answers-from-none = Der er endnu ingen svar.
answers-lacking =
    { $count ->
        [one] Der mangler svar fra én familie: { $names }.
       *[other] Der mangler svar fra { $count } familier: { $names }.
    }
answer-no-child = Det er uklart, hvis svar dette er: »{ $text }«
answer-which-child = »{ $text }« passer på flere børn: { $names }.
answer-unclear = { $name }: »{ $text }«
answer-outside = { $name }: kan ikke være vært i { $months }, som ligger uden for planen.

## The working copy

error-working-copy = Dette er en arbejdskopi. Kun læreren kan ændre reglerne eller lave nye grupper.
copy-waiting = Læreren mangler at godkende grupperne for { $names }. Vent med at give familierne besked, til du har fået en ny arbejdskopi.
copy-not-taken = { $cause } Intet er ændret.
copy-is-none = Filen er ikke en arbejdskopi.
copy-of-other-class = Filen er en arbejdskopi af en anden klasse.
copy-unchanged = Det er arbejdskopien, som du sendte den, uden ændringer fra forælderen.
copy-older = Du har allerede denne arbejdskopi eller en nyere.
copy-from-later-class = Arbejdskopien er lavet ud fra en nyere udgave af klassen end denne. Åbn den udgave først.
copy-from-other-parent = En forælder har arbejdet i denne kopi, så den skal forbi læreren først.
taken-arrived = Nye i klassen: { $names }.
taken-left = Ikke længere i klassen: { $names }.
taken-homes = Ændringer i navn eller hjem for: { $names }.
taken-overruled = Forælderens valg af gruppe til { $names } kommer ikke med, fordi det strider mod dine regler eller dine egne ændringer. Send forælderen en ny arbejdskopi.
taken-visits-overruled =
    { $count ->
        [one] Én af forælderens ændringer af et besøg passer ikke til lærerens grupper og udgår.
       *[other] { $count } af forælderens ændringer af besøg passer ikke til lærerens grupper og udgår.
    }
taken-more = En overskrift, datoerne eller teksten til familierne er ændret.

## What both sides have changed

conflict-nothing = (intet)
conflict-title = Klassens navn
conflict-name = navn
conflict-home = hjem
conflict-heading = Overskriften
conflict-message = Beskeden til familierne
conflict-organiser = Hvem familierne kan spørge
conflict-dates = Datoerne
conflict-visit = Besøget for { $names }
taken-regrouped = Læreren har andre grupper til { $names }, end du havde.
