## The class list

ui-roster-tip = Under huset ved hvert barn kan du skrive søskende, kontaktoplysninger, og hvornår familien kan være vært.
ui-roster-home = { $name }: navn og hjem
ui-roster-has-note = Privat note
ui-roster-namesake = Hedder det samme som et andet barn
ui-roster-namesake-added = { $name } stod allerede på listen. Skriv et efternavn, hvis det er to børn, eller fjern det ene.
ui-roster-add-girl = Tilføj som pige
ui-roster-add-boy = Tilføj som dreng
ui-roster-lost-rules =
    { $count ->
        [one] Denne regel gælder ikke længere for { $name }, som er taget ud af klassen:
       *[other] Disse regler gælder ikke længere for { $name }, som er taget ud af klassen:
    }

## A child's home

ui-text-most = Højst { $most } tegn.
ui-text-too-long =
    { $count ->
        [one] Teksten er ét tegn for lang. Kort den ned til { $most } tegn for at komme videre.
       *[other] Teksten er { $count } tegn for lang. Kort den ned til { $most } tegn for at komme videre.
    }
ui-home-title = Hjemme hos { $name }
ui-home-next = Næste: { $name }
ui-home-remove = Tag { $name } ud af klassen
ui-home-shown = Kaldenavn
ui-home-shown-hint = Står i stedet for fornavnet i planen og i det, du deler.
ui-home-protected = Beskyttet navn
ui-home-protected-hint = Uden for klassens egen fil står barnet kun med et dæknavn og uden kontaktoplysninger.
ui-home-alias = Dæknavn
ui-home-alias-hint = Står i stedet for navnet i planen og i det, du deler.
ui-home-school-class = Klasse
ui-sibling = Bor sammen med { $name }
ui-sibling-hint = Søskende er fælles om alt herunder og deles om familiens ture som vært.
ui-sibling-parting = Skiller du dem ad, beholder { $name } kun det, der stod hos { $name } før.
ui-sibling-add = Bror eller søster i klassen
ui-sibling-choose = Bror eller søster
ui-sibling-remove = { $name } bor ikke her
ui-siblings-question = Skal de være i samme gruppe?
ui-siblings-either = Lige meget
ui-siblings-together = Altid
ui-siblings-apart = Aldrig
ui-home-number = Hjem { $number }
ui-home-name = Hvad kalder familien dette hjem?
ui-home-name-hint = Alle, der får planen, kan se det.
ui-home-name-first = Fx hos mor
ui-home-name-second = Fx hos far
ui-home-add-second = Tilføj et hjem mere
ui-home-remove-second = Fjern hjem 2
ui-home-contact = Kontaktoplysninger
ui-home-contact-hint = Kun de familier, barnet er i gruppe med, får dem: på deres eget ark og i deres besked og kalender.
ui-home-contact-protected = Deles ikke for dette barn, fordi navnet er beskyttet.
ui-home-contact-example = Forældrenes navne, telefon, adresse
ui-home-hosts = Kan være vært
ui-home-hosts-not = Barnet er stadig med, men som gæst.
ui-home-guests = Plads til gæster
ui-home-guests-any = Ingen grænse for gæster
ui-home-guests-most =
    { $count ->
        [one] Højst 1 gæst
       *[other] Højst { $count } gæster
    }
ui-home-away = Kan ikke være vært i
ui-home-away-other = Andre dage …
ui-home-away-first = Fra
ui-home-away-last = Til og med
ui-home-away-span = { $first } til { $last }
ui-home-away-hint = Når værten selv vælger dagen, kan familien stadig få en uge eller måned, hvor mindst halvdelen af dagene er ledige.
ui-home-away-undated = Det tæller først med, når besøgene har fået datoer.
ui-home-note = Privat note
ui-home-note-hint = Kommer aldrig med i det, du udskriver eller deler, men står i klassens fil.
ui-home-note-example = Fx har hund, kan bedst om fredagen

## Looser rules

ui-rules-more = Flere slags regler
ui-rules-homes = Tvillinger, eller en familie, der ikke kan være vært? Vælg huset ved barnet i klasselisten.
ui-rule-apart-in-hint = De to er i hver sin gruppe på de tidspunkter, du vælger.
ui-rule-together-in-hint = De to er i samme gruppe på de tidspunkter, du vælger.
ui-rule-when = Hvornår reglen gælder
ui-rule-no-rounds = Planen har ingen kommende grupper.
ui-rule-notAll = Ikke alle i samme gruppe
ui-rule-notAll-hint = Nogle af dem må gerne være sammen, men aldrig alle på én gang.
ui-rule-notAll-pick = Hvilke børn?
ui-rule-withOneOf = Altid sammen med en ven
ui-rule-withOneOf-hint = Barnet er altid i gruppe med mindst én af dem, du vælger.
ui-rule-withOneOf-pick = Sammen med mindst én af

## Further uses

ui-advanced-summary = Parallelklasser, og hvor tit to må mødes
ui-schoolClasses = Parallelklasser
ui-schoolClasses-hint = Lav grupper på tværs af flere klasser
ui-schoolClasses-lead = Sæt alle børnene på klasselisten, og markér her, hvilken klasse de går i.
ui-schoolClasses-first = Den første klasses navn
ui-schoolClasses-first-example = Fx 1.A
ui-schoolClasses-next = Den næste klasses navn
ui-schoolClasses-next-example = Fx 1.B
ui-schoolClasses-pick = Hvem går i { $name }?
ui-schoolClasses-rest =
    { $count ->
        [one] Sæt det sidste barn i { $name }
       *[other] Sæt de sidste { $count } i { $name }
    }
ui-mix-classes = Alle grupper har børn fra mere end én klasse
ui-mix-classes-hint = Ellers bliver børnene fordelt som én stor klasse.
