ui-roster = Klasseliste
ui-class-name = Klassens navn
ui-class-name-example = Giv klassen et navn, fx 1.B
ui-roster-count =
    { $count ->
        [0] Ingen børn endnu
        [one] 1 barn
       *[other] { $count } børn
    }
ui-roster-empty = Skriv børnenes navne herunder, eller indsæt hele listen på én gang.
ui-roster-paste = Indsæt liste
ui-roster-import = Hent fra fil
ui-roster-onward = Videre til grupperne
ui-roster-name = Navn på barn { $number }
ui-roster-new = Navn på et nyt barn
ui-roster-new-hint = Skriv et navn
ui-roster-removed = { $name } er taget ud af klassen.
ui-roster-left = Er gået ud af klassen
ui-roster-restore = Tag med igen
ui-roster-forget = Glem navnet
ui-roster-forget-hint = Et glemt navn bliver til »N.N.«, og de besøg, der har været, tæller stadig.
ui-roster-forgotten = Navnet er glemt.
ui-category-girl = Pige
ui-category-boy = Dreng
ui-category = Pige eller dreng
ui-category-unknown = Pige/dreng
ui-category-switch = Skift mellem pige og dreng
ui-category-none = Ikke angivet
ui-category-other = Noget andet …
ui-category-own = Dit eget ord
ui-category-own-hint = Reglen om piger og drenge gælder også for børn med samme ord.
ui-options = Hvis du har brug for mere

## Rules

ui-rules = Regler og hensyn
ui-rules-summary =
    { $count ->
        [0] Børn, der skal holdes adskilt eller sammen
        [one] 1 regel
       *[other] { $count } regler
    }
ui-rules-private = Reglerne står ikke i det, du udskriver eller deler med familierne.
ui-rule-apart = Hold to børn adskilt
ui-rule-apart-hint = De to kommer aldrig i samme gruppe.
ui-rule-together = Hold to børn sammen
ui-rule-together-hint = De to er altid i samme gruppe.
ui-rule-cannotHost = En familie holder pause som vært
ui-rule-cannotHost-hint = Familien er ikke vært på de tidspunkter, du vælger. Barnet er stadig med, men som gæst.
ui-rule-first = Barn
ui-rule-second = Det andet barn
ui-rule-sometimes = Kun på bestemte tidspunkter

## Earlier groups

ui-earlier = Tidligere grupper
ui-earlier-summary =
    { $count ->
        [0] Hvis klassen har haft legegrupper før
        [one] 1 sæt grupper er skrevet ind
       *[other] { $count } sæt grupper er skrevet ind
    }
ui-earlier-pick = Hvem var i gruppe { $number }?
ui-earlier-empty = Vælg børnenes navne.
ui-earlier-hosted = Var vært
ui-earlier-save = Gem grupperne

## Advanced

ui-advanced = Avanceret
ui-limit = Hvor tit må to børn komme i samme gruppe?
ui-limit-usual = Standard
ui-limit-usual-hint = Højst tre gange, hvis det kan lade sig gøre.
ui-limit-any = Ingen grænse
ui-limit-any-hint = Det kan gøre planen kortere, men to børn kan ende med at være sammen hver gang.
ui-limit-atMost = Højst …
ui-limit-atMost-hint = En fast grænse. Er den lav, kan planen blive længere eller umulig.
ui-limit-times = Højeste antal gange
ui-seed-show = Lav præcis samme plan igen
ui-seed = Forslagets nummer
ui-seed-hint = Samme klasse og samme nummer giver samme plan.
