## The class list

ui-roster-tip = Välj huset vid ett barn för syskon, kontaktuppgifter och när familjen kan.
ui-roster-home = { $name }: namn och hem
ui-roster-has-note = Privat anteckning
ui-roster-namesake = Har samma namn som ett annat barn
ui-roster-namesake-added = { $name } fanns redan i listan. Lägg till ett efternamn om det är två barn, eller ta bort det ena.
ui-roster-add-girl = Lägg till som flicka
ui-roster-add-boy = Lägg till som pojke
ui-roster-lost-rules =
    { $count ->
        [one] Den här regeln
       *[other] De här reglerna
    } gäller inte längre för { $name }, som har lämnat klassen:

## A child's home

ui-text-most = Högst { $most } tecken.
ui-text-too-long =
    Det här är { $count ->
        [one] ett
       *[other] { $count }
    } tecken mer än de { $most } som kan sparas. Korta texten för att gå vidare.
ui-home-title = Hemma hos { $name }
ui-home-next = Nästa: { $name }
ui-home-remove = Ta bort { $name } ur klassen
ui-home-shown = Namnet som familjerna använder
ui-home-shown-hint = Står i stället för förnamnet i planen och i det du delar.
ui-home-protected = Skyddat namn
ui-home-protected-hint = Utanför klassens egen fil står barnet bara med ett alias och utan kontaktuppgifter.
ui-home-alias = Alias
ui-home-alias-hint = Står i stället för namnet i planen och i det du delar.
ui-home-school-class = Klass
ui-sibling = Bor med { $name }
ui-sibling-hint = Syskon delar allt här nedanför, och familjens turer som värd.
ui-sibling-parting = Om du skiljer dem åt behåller { $name } bara det som stod hos { $name } förut.
ui-sibling-add = Syskon i klassen
ui-sibling-choose = Syskon
ui-sibling-remove = { $name } bor inte här
ui-siblings-question = Ska de vara i samma grupp?
ui-siblings-either = Kvittar
ui-siblings-together = Alltid
ui-siblings-apart = Aldrig
ui-home-number = Hem { $number }
ui-home-name = Vad familjen kallar det här hemmet
ui-home-name-hint = Alla som får planen kan se det.
ui-home-name-first = T.ex. hos mamma
ui-home-name-second = T.ex. hos pappa
ui-home-add-second = Lägg till ett andra hem
ui-home-remove-second = Ta bort hem 2
ui-home-contact = Kontaktuppgifter
ui-home-contact-hint = Bara familjer som är i samma grupp som barnet ser dem, på sitt eget blad och i sin egen text och kalender.
ui-home-contact-protected = Delas inte för det här barnet, eftersom namnet är skyddat.
ui-home-contact-example = Föräldrarnas namn, telefon, adress
ui-home-hosts = Kan vara värd
ui-home-hosts-not = Barnet är ändå med, som gäst.
ui-home-guests = Plats för gäster
ui-home-guests-any = Ingen gräns för gäster
ui-home-guests-most =
    { $count ->
        [one] Högst 1 gäst
       *[other] Högst { $count } gäster
    }
ui-home-away = Kan inte vara värd i
ui-home-away-other = Andra dagar …
ui-home-away-first = Från
ui-home-away-last = Till och med
ui-home-away-span = { $first } till { $last }
ui-home-away-hint = När värden väljer dag kan familjen ändå få en vecka eller månad där minst hälften av dagarna är lediga.
ui-home-away-undated = Det här gäller först när träffarna har datum.
ui-home-note = Privat anteckning
ui-home-note-hint = Kommer aldrig med i något du skriver ut eller delar, men finns i klassens fil.
ui-home-note-example = T.ex. har hund, helst fredagar

## Looser rules

ui-rules-more = Fler sorters regler
ui-rules-homes = För tvillingar, eller en familj som inte kan vara värd, väljer du huset vid barnet i klasslistan.
ui-rule-apart-in-hint = De här två är i olika grupper vid de tillfällen som du väljer.
ui-rule-together-in-hint = De här två är i samma grupp vid de tillfällen som du väljer.
ui-rule-when = När regeln gäller
ui-rule-no-rounds = Planen har inga kommande grupper.
ui-rule-notAll = Inte alla i samma grupp
ui-rule-notAll-hint = Några av dem får vara i samma grupp, men aldrig alla på en gång.
ui-rule-notAll-pick = Vilka barn?
ui-rule-withOneOf = Alltid med en kompis
ui-rule-withOneOf-hint = I barnets grupp finns alltid minst en av dem du väljer.
ui-rule-withOneOf-pick = Med minst en av

## Further uses

ui-advanced-summary = Parallellklasser, och hur ofta två får träffas
ui-schoolClasses = Parallellklasser
ui-schoolClasses-hint = Gör grupper med barn från flera klasser
ui-schoolClasses-lead = Lägg in alla barn i klasslistan och markera här vilken klass vart och ett går i.
ui-schoolClasses-first = Den första klassens namn
ui-schoolClasses-first-example = T.ex. 1A
ui-schoolClasses-next = Namnet på nästa klass
ui-schoolClasses-next-example = T.ex. 1B
ui-schoolClasses-pick = Vilka går i { $name }?
ui-schoolClasses-rest =
    { $count ->
        [one] Placera det sista barnet i { $name }
       *[other] Placera de sista { $count } i { $name }
    }
ui-mix-classes = Varje grupp har barn från mer än en klass
ui-mix-classes-hint = Annars fördelas barnen som en enda stor klass.
