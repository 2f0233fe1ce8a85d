ui-roster = Klasseliste
ui-class-name = Navnet på klassen
ui-class-name-example = Gi klassen et navn, f.eks. 1B
ui-roster-count =
    { $count ->
        [0] Ingen barn ennå
       *[other] { $count } barn
    }
ui-roster-empty = Skriv navnene på barna nedenfor, eller lim inn hele listen på én gang.
ui-roster-paste = Lim inn liste
ui-roster-import = Hent fra fil
ui-roster-onward = Videre til gruppene
ui-roster-name = Navn på barn { $number }
ui-roster-new = Navn på et nytt barn
ui-roster-new-hint = Skriv et navn og trykk Enter
ui-roster-removed = { $name } går ikke lenger i klassen.
ui-roster-left = Har sluttet i klassen
ui-roster-restore = Ta med igjen
ui-roster-forget = Glem navnet
ui-roster-forget-hint = Et glemt navn blir til «N.N.», og besøkene som har vært, teller fortsatt.
ui-roster-forgotten = Navnet er glemt.
ui-category-of = Kategori for { $name }
ui-category-girl = Jente
ui-category-boy = Gutt
ui-category-other = Annen kategori
ui-grouping = Del klassen etter
ui-options = Hvis du trenger mer

## Rules

ui-rules = Regler og hensyn
ui-rules-summary =
    { $count ->
        [0] Jenter og gutter, barn som skal skilles eller være sammen
        [one] 1 regel
       *[other] { $count } regler
    }
ui-rules-categories = Jenter og gutter
ui-rules-no-categories = Merk først barna som jenter eller gutter i klasselisten. Andre kategorier virker også.
ui-not-alone = Ingen er eneste jente eller gutt
ui-not-alone-hint = Hvert barn har minst én av samme kjønn i gruppen. Det samme gjelder dine egne kategorier.
ui-mixed = Både jenter og gutter i alle grupper
ui-mixed-hint = Krysser du av for begge, får en gruppe på fire to jenter og to gutter.
ui-exceptions = Gjør unntak hvis tallene ikke går opp
ui-exceptions-hint = Så få som mulig, jevnt fordelt på barna.
ui-rules-children = Bestemte barn
ui-rules-private = Reglene vises ikke i noe du skriver ut eller deler med familiene.
ui-rule-apart = Hold to fra hverandre
ui-rule-apart-hint = Disse to kommer aldri i samme gruppe.
ui-rule-together = Hold to sammen
ui-rule-together-hint = Disse to er alltid i samme gruppe.
ui-rule-cannotHost = En familie står over som vertskap en stund
ui-rule-cannotHost-hint = Familien er ikke vertskap på tidspunktene du velger. Barnet er fortsatt med, som gjest.
ui-rule-first = Barn
ui-rule-second = Det andre barnet
ui-rule-some-rounds = Bare i bestemte runder

## Hosting

ui-hosting = Besøk
ui-hosting-question = Hvor ofte blandes gruppene?
ui-hosting-one = Nye grupper etter hvert besøk
ui-hosting-one-hint = Gruppen møtes én gang, hjemme hos ett av barna.
ui-hosting-each = Nye grupper når alle har vært vert
ui-hosting-each-hint = Gruppen holder sammen og besøker hvert barn etter tur.

## Earlier groups

ui-earlier = Tidligere grupper
ui-earlier-summary =
    { $count ->
        [0] Hvis klassen har hatt vennegrupper før
        [one] 1 runde lagt inn
       *[other] { $count } runder lagt inn
    }
ui-earlier-pick = Hvem var i gruppe { $number }?
ui-earlier-empty = Klikk på barnas navn.
ui-earlier-hosted = Var vert
ui-earlier-save = Lagre runden

## Advanced

ui-advanced = Avansert
ui-limit = Hvor ofte kan to barn komme i samme gruppe?
ui-limit-usual = Standard
ui-limit-usual-hint = Høyst tre ganger, der det lar seg gjøre.
ui-limit-any = Ingen grense
ui-limit-any-hint = Det kan spare en runde, men to barn kan havne sammen hver gang.
ui-limit-atMost = Høyst …
ui-limit-atMost-hint = En fast grense. En lav grense kan gjøre planen lengre, eller umulig.
ui-limit-times = Høyeste antall ganger
ui-seed = Trekning nr.
ui-seed-hint = Samme klasse og nummer gir samme plan.
