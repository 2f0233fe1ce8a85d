ui-roster = Klasslista
ui-class-name = Klassens namn
ui-class-name-example = Ge klassen ett namn, t.ex. 1B
ui-roster-count =
    { $count ->
        [0] Inga barn än
       *[other] { $count } barn
    }
ui-roster-empty = Skriv barnens namn här nedanför, eller klistra in hela listan på en gång.
ui-roster-paste = Klistra in lista
ui-roster-import = Hämta från fil
ui-roster-onward = Vidare till grupperna
ui-roster-name = Namn på barn { $number }
ui-roster-new = Namn på ett nytt barn
ui-roster-new-hint = Skriv ett namn
ui-roster-removed = { $name } går inte längre i klassen.
ui-roster-left = Har slutat i klassen
ui-roster-restore = Ta tillbaka
ui-roster-forget = Glöm namnet
ui-roster-forget-hint = Ett glömt namn blir ”N.N.”, och de besök som har varit räknas fortfarande.
ui-roster-forgotten = Namnet är glömt.
ui-category-girl = Flicka
ui-category-boy = Pojke
ui-category = Flicka eller pojke
ui-category-unknown = Flicka/pojke
ui-category-switch = Växla mellan flicka och pojke
ui-category-none = Inte angivet
ui-category-other = Något annat …
ui-category-own = Ditt eget ord
ui-category-own-hint = Regeln om flickor och pojkar gäller också barn med samma ord.
ui-options = Om du behöver mer

## Rules

ui-rules = Regler och hänsyn
ui-rules-summary =
    { $count ->
        [0] Barn som ska hållas isär eller ihop
        [one] 1 regel
       *[other] { $count } regler
    }
ui-rules-private = Reglerna syns inte i något som du skriver ut eller delar med familjerna.
ui-rule-apart = Håll isär två
ui-rule-apart-hint = De här två hamnar aldrig i samma grupp.
ui-rule-together = Håll ihop två
ui-rule-together-hint = De här två är alltid i samma grupp.
ui-rule-cannotHost = En familj står över som värd ett tag
ui-rule-cannotHost-hint = Familjen är inte värd vid de tillfällen som du väljer. Barnet är ändå med, som gäst.
ui-rule-first = Barn
ui-rule-second = Det andra barnet
ui-rule-sometimes = Bara vid vissa tillfällen

## Earlier groups

ui-earlier = Tidigare grupper
ui-earlier-summary =
    { $count ->
        [0] Om klassen har haft kompisgrupper förut
        [one] 1 gruppindelning inlagd
       *[other] { $count } gruppindelningar inlagda
    }
ui-earlier-pick = Vilka var i grupp { $number }?
ui-earlier-empty = Välj barnens namn.
ui-earlier-hosted = Var värd
ui-earlier-save = Spara grupperna

## Advanced

ui-advanced = Avancerat
ui-limit = Hur ofta får två barn hamna i samma grupp?
ui-limit-usual = Standard
ui-limit-usual-hint = Högst tre gånger, där det går.
ui-limit-any = Ingen gräns
ui-limit-any-hint = Det kan göra planen kortare, men två barn kan hamna ihop varje gång.
ui-limit-atMost = Högst …
ui-limit-atMost-hint = En fast gräns. En låg gräns kan göra planen längre eller omöjlig.
ui-limit-times = Högsta antal gånger
ui-seed-show = Gör exakt samma plan igen
ui-seed = Förslagets nummer
ui-seed-hint = Samma klass och samma nummer ger samma plan.
