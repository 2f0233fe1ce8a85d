## Asking the families. A test reads the example answer, which is the last line.

ask-families =
    Kjære foreldre
    Barna skal besøke hverandre hjemme i små grupper. Kan dere sende meg (og bare meg) én linje med:
    • barnets navn
    • hvordan de andre familiene får tak i dere
    • måneder da dere ikke kan være vertskap
    • hvor mange gjester dere har plass til
    Slik:
    Ida Holm; Kari, 400 00 000; ikke desember; høyst 4 gjester
answers-from-all = Alle familiene har svart.
answers-from-none = Det er ingen svar ennå.
answers-lacking =
    { $count ->
        [one] Det mangler svar fra én familie: { $names }.
       *[other] Det mangler svar fra { $count } familier: { $names }.
    }
answer-no-child = Det er uklart hvem dette svaret er fra: «{ $text }»
answer-which-child = «{ $text }» passer til flere barn: { $names }.
answer-unclear = { $name }: «{ $text }»
answer-outside = { $name }: kan ikke være vertskap i { $months }, som ligger utenfor planen.

## The working copy

error-working-copy = Dette er en arbeidskopi. Bare læreren kan endre reglene eller lage nye grupper.
copy-waiting = Læreren har ikke godkjent gruppene til { $names } ennå. Vent med å gi familiene beskjed til du har fått en ny arbeidskopi.
copy-not-taken = { $cause } Ingenting er endret.
copy-is-none = Filen er ikke en arbeidskopi.
copy-of-other-class = Filen er en arbeidskopi av en annen klasse.
copy-unchanged = Dette er arbeidskopien slik du sendte den, uten endringer fra forelderen.
copy-older = Du har allerede denne arbeidskopien eller en nyere.
copy-from-later-class = Arbeidskopien er laget av en nyere utgave av klassen enn denne. Åpne den utgaven først.
copy-from-other-parent = En forelder har arbeidet i denne kopien, så den må innom læreren først.
taken-arrived = Nye i klassen: { $names }.
taken-left = Ikke lenger i klassen: { $names }.
taken-homes = Endringer i navn eller hjem for: { $names }.
taken-overruled = Forelderens valg av gruppe for { $names } blir ikke med, fordi det strider mot reglene dine eller dine egne endringer. Send forelderen en ny arbeidskopi.
taken-visits-overruled =
    { $count ->
        [one] Én av forelderens endringer av et besøk passer ikke til lærerens grupper og utgår.
       *[other] { $count } av forelderens endringer av besøk passer ikke til lærerens grupper og utgår.
    }
taken-more = En tittel, datoene eller teksten til familiene er endret.

## What both sides have changed

conflict-nothing = (ingenting)
conflict-title = Navnet på klassen
conflict-name = navn
conflict-home = hjem
conflict-heading = Tittelen
conflict-message = Meldingen til familiene
conflict-organiser = Hvem familiene kan spørre
conflict-dates = Datoene
conflict-visit = Besøket for { $names }
taken-regrouped = Læreren har andre grupper for { $names } enn du hadde.
