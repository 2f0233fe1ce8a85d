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
ui-roster-new-hint = Skriv et navn
ui-roster-removed = { $name } går ikke lenger i klassen.
ui-roster-left = Har sluttet i klassen
ui-roster-restore = Ta med igjen
ui-roster-forget = Glem navnet
ui-roster-forget-hint = Et glemt navn blir til «N.N.», og besøkene som har vært, teller fortsatt.
ui-roster-forgotten = Navnet er glemt.
ui-category-girl = Jente
ui-category-boy = Gutt
ui-category = Jente eller gutt
ui-category-unknown = Jente/gutt
ui-category-switch = Bytt mellom jente og gutt
ui-category-none = Ikke oppgitt
ui-category-other = Noe annet …
ui-category-own = Ditt eget ord
ui-category-own-hint = Regelen om jenter og gutter gjelder også for barn med samme ord.
ui-options = Hvis du trenger mer

## Rules

ui-rules = Regler og hensyn
ui-rules-summary =
    { $count ->
        [0] Barn som skal holdes fra hverandre eller sammen
        [one] 1 regel
       *[other] { $count } regler
    }
ui-rules-private = Reglene vises ikke i noe du skriver ut eller deler med familiene.
ui-rule-apart = Hold to fra hverandre
ui-rule-apart-hint = Disse to kommer aldri i samme gruppe.
ui-rule-together = Hold to sammen
ui-rule-together-hint = Disse to er alltid i samme gruppe.
ui-rule-cannotHost = En familie står over som vertskap en stund
ui-rule-cannotHost-hint = Familien er ikke vertskap på tidspunktene du velger. Barnet er fortsatt med, som gjest.
ui-rule-first = Barn
ui-rule-second = Det andre barnet
ui-rule-sometimes = Bare på bestemte tidspunkter

## Earlier groups

ui-earlier = Tidligere grupper
ui-earlier-summary =
    { $count ->
        [0] Hvis klassen har hatt vennegrupper før
        [one] 1 sett grupper lagt inn
       *[other] { $count } sett grupper lagt inn
    }
ui-earlier-pick = Hvem var i gruppe { $number }?
ui-earlier-empty = Velg navnene til barna.
ui-earlier-hosted = Var vert
ui-earlier-save = Lagre gruppene

## Advanced

ui-advanced = Avansert
ui-limit = Hvor ofte kan to barn komme i samme gruppe?
ui-limit-usual = Standard
ui-limit-usual-hint = Høyst tre ganger, der det lar seg gjøre.
ui-limit-any = Ingen grense
ui-limit-any-hint = Det kan gjøre planen kortere, men to barn kan havne sammen hver gang.
ui-limit-atMost = Høyst …
ui-limit-atMost-hint = En fast grense. En lav grense kan gjøre planen lengre, eller umulig.
ui-limit-times = Høyeste antall ganger
ui-seed-show = Lag akkurat samme plan igjen
ui-seed = Forslagets nummer
ui-seed-hint = Samme klasse og samme nummer gir samme plan.
