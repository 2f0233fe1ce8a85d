ui-print-or-share = Dela planen
ui-another = Nytt förslag
ui-adjust = Anpassa
ui-adjust-class = Barn och gruppstorlek
ui-plan-another-done = Här är ett nytt förslag. Ångra tar tillbaka det förra.
ui-plan-unchanged = Sökningen hittade ingen bättre plan.

## Following a child

ui-follow = Följ ett barn
ui-follow-prompt = Följ ett barn …
ui-follow-child = Följ { $name }
ui-follow-stop = Visa alla
ui-never-meets = Träffar inte { $names }.
ui-not-in-round = Inte i någon grupp
ui-family-turns = Familjen är värd:

## Rounds

ui-rounds-hint = Välj ett namn om någon inte kan vara värd eller komma.
ui-rounds-hint-draft = Välj ett namn för att byta grupp eller värd.
ui-rounds-past = Tidigare under läsåret
ui-round-label = Rubrik för { $round }
ui-round-label-example = Lägg till en rubrik
ui-round-menu = Mer om { $round }
ui-round-lasts = Samma grupper från { $time }
ui-round-remove = Ta bort de här grupperna
ui-menu-more = Mer …
ui-held = Genomförd
ui-host = värd
ui-elsewhere = Utan värd
ui-locked = Låst
ui-lock-round = Lås alla grupper
ui-unlock-round = Lås upp alla grupper
ui-lock-group = Lås gruppen
ui-unlock-group = Lås upp gruppen
ui-lock-hint = Står kvar om du gör nya grupper
ui-missed = var inte med
ui-will-miss = kan inte komma
ui-cannot-come = Kan inte komma { $when }
ui-can-come = Kan komma { $when } ändå
ui-mark-absent = Var inte med
ui-mark-present = Var med ändå
ui-swap-or-move = Byt grupp …
ui-place-child = Placera i en grupp …
ui-picked = Välj vem { $name } ska byta med, eller en grupp att flytta till.
ui-picked-unplaced = Välj en grupp för { $name }.
ui-move-here = Flytta hit
ui-swapped = { $name } och { $other } har bytt.
ui-moved = { $name } har flyttats.
ui-unplaced = Utan grupp:
ui-round-now = Nu
ui-round-next = Nästa
ui-no-visit = Ingen träff
ui-cancelled = inställd
ui-over = har varit
ui-changed = ändras
ui-has-left = har slutat
ui-has-moved = har bytt grupp
ui-missed-by = utan { $names }
ui-locked-title = Gruppen är låst
ui-locked-text = Det här ändrar en grupp som du har låst. Den är fortfarande låst efteråt.
ui-locked-change = Gör det ändå

## The time of a visit

ui-visit-choose = Välj datum för alla grupper …
ui-visit-choose-for = Träff { $number } för alla grupper …
ui-visit-title = { $round }, träff { $number }
ui-visit-question = När är träffen?
ui-visit-date = Datum
ui-visit-label = Egen text
ui-visit-label-hint = Till exempel ”oktober” eller ”vecka 45”.
ui-visit-automatic = Som planerat
ui-visit-none = Inget datum
ui-round-time-lead = Det här gäller alla grupper. Välj värdens namn eller gruppens nummer i planen för att flytta bara en träff.
ui-visit-time-lead = Nu satt till { $time }. Ingen annan träff flyttas.
ui-visit-month = Månad
ui-visit-day-in-week = En dag i veckan
ui-visit-words = Skriv något i stället för datumet
ui-visit-words-hint = Till exempel ”enligt överenskommelse”. Datumet ovanför avgör ändå när träffen har varit.
ui-visit-reset = Följ de andra grupperna igen

## Overviews

ui-heat-lead = Så många gånger hamnar två barn i samma grupp.
ui-heat-lead-large = Varje prick är ett par. Följ ett barn för att se namnen.
ui-heat-key =
    { $count ->
        [0] aldrig
        [1] en gång
        [2] två gånger
        [3] 3 gånger
       *[other] fler
    }
ui-heat-exempt = styrs av en regel
ui-pair-meets =
    { $count ->
        [0] { $name } och { $other } hamnar inte i samma grupp.
        [1] { $name } och { $other } hamnar i samma grupp en gång.
       *[other] { $name } och { $other } hamnar i samma grupp { $count } gånger.
    }
ui-hosts-lead = Hur ofta varje familj är värd i den här planen. Syskon delar på sina turer.
ui-hosts-child = Barn
ui-hosts-times = Är värd
ui-hosts-when = När
ui-hosts-never = är inte värd
ui-hosts-share = Fördela värdarna på nytt
ui-hosts-shared = Värdskapet är nu så jämnt fördelat som grupperna tillåter.
ui-plan-no-other = Inga andra grupper hittades, så planen ändras inte.
ui-changes-title = Det här ändras
ui-changes-keep = Behåll den gamla planen
ui-changes-take = Använd den nya planen
ui-changes-make = Gör ändringen
ui-changes-details = Visa ändringarna som lista
ui-changes-gone = { $name } lämnar gruppen
ui-changes-leaver = Barnets kontaktuppgifter och privata anteckning raderas, om inte ett syskon går kvar. Namnet står kvar vid de träffar som har varit tills du väljer ”Glöm namnet” i klasslistan.

## One visit

ui-visit-at = Träffen hos { $name }
ui-visit-of-group = Träff för grupp { $number }
ui-visit-number = träff { $number }
ui-visit-host = Välj värd eller plats …
ui-visit-place-only = Välj plats …
ui-visit-move-coming = Flytta träffen …
ui-visit-move-past = Rätta datumet …
ui-visit-cancel-coming = Ställ in träffen
ui-visit-cancel-past = Blev inte av
ui-visit-restore-coming = Ha träffen ändå
ui-visit-restore-past = Blev av ändå
ui-visit-held = Markera som genomförd
ui-visit-not-held = Ta bort markeringen ”genomförd”
ui-visit-absences = Vilka var med?
ui-absences-lead = Välj dem som inte var med, och ta bort krysset för en träff som inte blev av.
ui-visit-add = Lägg till en träff …
ui-new-visit-title = En träff till för grupp { $number }
ui-visit-where = Hos vem?
ui-visit-home = { $name } ({ $home })
ui-visit-other-place = Någon annanstans
ui-visit-place = Plats
ui-visit-place-example = T.ex. lekplatsen
ui-turns-swapped = Turerna är bytta.

## This month, and the one that has passed. $when is such as "in November".

ui-reminder = Påminnelse
ui-passed-question = Blev träffarna { $when } av som planerat?
ui-passed-yes = Ja
ui-passed-no = Inte riktigt …

## A family cannot host

ui-cannot-host = Kan inte vara värd { $when } …
ui-cannot-host-title = { $name } kan inte vara värd { $when }
ui-cannot-host-best = Förslag: { $label }
ui-cannot-host-agreed = De har sagt ja: ändra planen
ui-cannot-host-others = Andra möjligheter
