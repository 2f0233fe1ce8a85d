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
ui-roster-new-hint = Skriv ett namn och tryck på Enter
ui-roster-removed = { $name } går inte längre i klassen.
ui-roster-left = Har slutat i klassen
ui-roster-restore = Ta tillbaka
ui-roster-forget = Glöm namnet
ui-roster-forget-hint = Ett glömt namn blir ”N.N.”, och de besök som har varit räknas fortfarande.
ui-roster-forgotten = Namnet är glömt.
ui-category-of = Kategori för { $name }
ui-category-girl = Flicka
ui-category-boy = Pojke
ui-category-other = Annan kategori
ui-grouping = Dela in klassen efter
ui-options = Om du behöver mer

## Rules

ui-rules = Regler och hänsyn
ui-rules-summary =
    { $count ->
        [0] Flickor och pojkar, barn att hålla isär eller ihop
        [one] 1 regel
       *[other] { $count } regler
    }
ui-rules-categories = Flickor och pojkar
ui-rules-no-categories = Markera först barnen som flickor eller pojkar i klasslistan. Andra kategorier fungerar också.
ui-not-alone = Ingen är enda flickan eller pojken
ui-not-alone-hint = Varje barn har minst en av samma kön i gruppen. Detsamma gäller dina egna kategorier.
ui-mixed = Både flickor och pojkar i varje grupp
ui-mixed-hint = Om du kryssar i båda får en grupp om fyra två flickor och två pojkar.
ui-exceptions = Gör undantag om det inte går jämnt ut
ui-exceptions-hint = Så få som möjligt, jämnt fördelade mellan barnen.
ui-rules-children = Enskilda barn
ui-rules-private = Reglerna syns inte i något som du skriver ut eller delar med familjerna.
ui-rule-apart = Håll isär två
ui-rule-apart-hint = De här två hamnar aldrig i samma grupp.
ui-rule-together = Håll ihop två
ui-rule-together-hint = De här två är alltid i samma grupp.
ui-rule-cannotHost = En familj står över som värd ett tag
ui-rule-cannotHost-hint = Familjen är inte värd vid de tillfällen som du väljer. Barnet är ändå med, som gäst.
ui-rule-first = Barn
ui-rule-second = Det andra barnet
ui-rule-some-rounds = Bara i vissa omgångar

## Hosting

ui-hosting = Träffar
ui-hosting-question = Hur ofta blandas grupperna?
ui-hosting-one = Nya grupper efter varje träff
ui-hosting-one-hint = Gruppen träffas en gång, hemma hos ett av barnen.
ui-hosting-each = Nya grupper när alla har varit värd
ui-hosting-each-hint = Gruppen håller ihop och träffas hos varje barn i tur och ordning.

## Earlier groups

ui-earlier = Tidigare grupper
ui-earlier-summary =
    { $count ->
        [0] Om klassen har haft kompisgrupper förut
        [one] 1 omgång inlagd
       *[other] { $count } omgångar inlagda
    }
ui-earlier-pick = Vilka var i grupp { $number }?
ui-earlier-empty = Klicka på barnens namn.
ui-earlier-hosted = Var värd
ui-earlier-save = Spara omgången

## Advanced

ui-advanced = Avancerat
ui-limit = Hur ofta får två barn hamna i samma grupp?
ui-limit-usual = Standard
ui-limit-usual-hint = Högst tre gånger, där det går.
ui-limit-any = Ingen gräns
ui-limit-any-hint = Det kan spara en omgång, men två barn kan hamna ihop varje gång.
ui-limit-atMost = Högst …
ui-limit-atMost-hint = En fast gräns. En låg gräns kan göra planen längre eller omöjlig.
ui-limit-times = Högsta antal gånger
ui-seed = Lottning nr
ui-seed-hint = Samma klass och nummer ger samma plan.
