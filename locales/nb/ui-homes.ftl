## The class list

ui-roster-tip = Velg huset ved et barn for søsken, kontaktopplysninger og når familien kan.
ui-roster-home = { $name }: navn og hjem
ui-roster-has-note = Privat notat
ui-roster-namesake = Har samme navn som et annet barn
ui-roster-namesake-added = { $name } stod allerede i listen. Legg til et etternavn hvis det er to barn, eller fjern det ene.
ui-roster-add-girl = Legg til som jente
ui-roster-add-boy = Legg til som gutt
ui-roster-lost-rules =
    { $count ->
        [one] Denne regelen
       *[other] Disse reglene
    } gjelder ikke lenger for { $name }, som er ute av klassen:

## A child's home

ui-text-most = Høyst { $most } tegn.
ui-text-too-long =
    Dette er { $count ->
        [one] ett
       *[other] { $count }
    } tegn mer enn de { $most } som kan lagres. Kort ned teksten for å gå videre.
ui-home-title = Hjemme hos { $name }
ui-home-next = Neste: { $name }
ui-home-remove = Ta { $name } ut av klassen
ui-home-shown = Navnet familiene bruker
ui-home-shown-hint = Står i stedet for fornavnet i planen og i det du deler.
ui-home-protected = Skjermet navn
ui-home-protected-hint = Utenfor klassens egen fil står barnet bare med et dekknavn og uten kontaktopplysninger.
ui-home-alias = Dekknavn
ui-home-alias-hint = Står i stedet for navnet i planen og i det du deler.
ui-home-school-class = Klasse
ui-sibling = Bor sammen med { $name }
ui-sibling-hint = Søsken deler alt som står nedenfor, og familiens turer som vertskap.
ui-sibling-parting = Skiller du dem, beholder { $name } bare det som sto hos { $name } før.
ui-sibling-add = Bror eller søster i klassen
ui-sibling-choose = Bror eller søster
ui-sibling-remove = { $name } bor ikke her
ui-siblings-question = Skal de være i samme gruppe?
ui-siblings-either = Samme det
ui-siblings-together = Alltid
ui-siblings-apart = Aldri
ui-home-number = Hjem { $number }
ui-home-name = Hva familien kaller dette hjemmet
ui-home-name-hint = Alle som får planen, kan se det.
ui-home-name-first = F.eks. hos mamma
ui-home-name-second = F.eks. hos pappa
ui-home-add-second = Legg til et hjem til
ui-home-remove-second = Fjern hjem 2
ui-home-contact = Kontaktopplysninger
ui-home-contact-hint = Bare familier som er i gruppe med barnet, ser dem, på sitt eget ark og i sin egen tekst og kalender.
ui-home-contact-protected = Deles ikke for dette barnet, fordi navnet er skjermet.
ui-home-contact-example = Foreldrenes navn, telefon, adresse
ui-home-hosts = Kan være vertskap
ui-home-hosts-not = Barnet er fortsatt med, som gjest.
ui-home-guests = Plass til gjester
ui-home-guests-any = Ingen grense for gjester
ui-home-guests-most =
    { $count ->
        [one] Høyst 1 gjest
       *[other] Høyst { $count } gjester
    }
ui-home-away = Kan ikke være vertskap i
ui-home-away-other = Andre dager …
ui-home-away-first = Fra
ui-home-away-last = Til og med
ui-home-away-span = { $first } til { $last }
ui-home-away-hint = Der verten velger dagen, kan familien fortsatt få en uke eller måned der minst halvparten av dagene er ledige.
ui-home-away-undated = Dette teller først når besøkene har datoer.
ui-home-note = Privat notat
ui-home-note-hint = Er aldri med i noe du skriver ut eller deler, men står i klassens fil.
ui-home-note-example = F.eks. har hund, foretrekker fredager

## Looser rules

ui-rules-more = Flere typer regler
ui-rules-homes = For tvillinger, eller en familie som ikke kan være vertskap, velger du huset ved barnet i klasselisten.
ui-rule-apart-in-hint = Disse to er i hver sin gruppe på tidspunktene du velger.
ui-rule-together-in-hint = Disse to er i samme gruppe på tidspunktene du velger.
ui-rule-when = Når regelen gjelder
ui-rule-no-rounds = Planen har ingen kommende grupper.
ui-rule-notAll = Ikke alle i samme gruppe
ui-rule-notAll-hint = Noen av dem kan være i samme gruppe, men aldri alle på én gang.
ui-rule-notAll-pick = Hvilke barn?
ui-rule-withOneOf = Alltid med en venn
ui-rule-withOneOf-hint = I barnets gruppe er det alltid minst én av dem du velger.
ui-rule-withOneOf-pick = Sammen med minst én av

## Further uses

ui-advanced-summary = Parallellklasser, og hvor ofte to kan møtes
ui-schoolClasses = Parallellklasser
ui-schoolClasses-hint = Lag grupper på tvers av flere klasser
ui-schoolClasses-lead = Legg alle barna inn i klasselisten, og merk her hvilken klasse hvert av dem går i.
ui-schoolClasses-first = Navnet på den første klassen
ui-schoolClasses-first-example = F.eks. 1A
ui-schoolClasses-next = Navnet på neste klasse
ui-schoolClasses-next-example = F.eks. 1B
ui-schoolClasses-pick = Hvem går i { $name }?
ui-schoolClasses-rest =
    { $count ->
        [one] Sett det siste barnet i { $name }
       *[other] Sett de siste { $count } i { $name }
    }
ui-mix-classes = Alle grupper har barn fra mer enn én klasse
ui-mix-classes-hint = Ellers blir barna fordelt som én stor klasse.
