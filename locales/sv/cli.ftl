cli-searching = Söker. Ctrl+C behåller den bästa planen hittills.
cli-stopped = Sökningen avbröts i förtid.
cli-ways-out = Möjligheter:
cli-needs-output = Det här formatet är inte text, så ange en fil med --output.
cli-cannot-print = Resultatet kunde inte skrivas: { $cause }
cli-held = genomförd
cli-visit = Träff { $number }: { $time }
cli-host =
    { $name } ({ $visits ->
        [one] värd
       *[other] träff { $visit }
    })
cli-elsewhere = träffas på annan plats
cli-penalty = Straffpoäng: { $penalty }.
cli-penalty-and-bound = Straffpoäng: { $penalty }; ingen motsvarande plan har färre än { $bound }.
cli-category =
    { $category ->
        [girl] flicka
        [boy] pojke
       *[typed] { $category }
    }
cli-needs-keep = Ange vad som har ägt rum med --keep eller --today, eller be om --in-place.
cli-needs-dates = Planen har inga datum, så --until kan inte avgöra hur många omgångar som ryms.
cli-needs-start = Utan --start får träffarna inga datum, så --every och --when har ingen verkan.
cli-lacks-today = Utan --today är bara de träffar som är markerade som genomförda över.
cli-changes-need-text = --changes-since kräver --format text.
cli-bad-value = { $flag } kan inte ha värdet ”{ $value }”: { $cause }
cli-cancelled = träff { $number } är inställd
cli-not-replaced = { $cause } Inget har skrivits. Ange en annan fil, eller ersätt den med --force.
cli-holds-other-class = { $path } innehåller en annan klass.
cli-holds-whole-class = { $path } innehåller hela klassen, och en länk eller en utdelad plan har bara en del av den.
cli-holds-something-else = { $path } finns redan och går inte att öppna som den här klassen.
cli-holds-class = { $path } är en sparad klass.
cli-holds-list = { $path } är klasslistan.
cli-is-input = { $path } är filen som läses.
cli-no-such-plan = Klassen har ingen plan som heter ”{ $title }”. Den har: { $titles }.
cli-plan-exists = Klassen har redan en plan som heter ”{ $title }”. Välj en annan titel, eller använd replan med --plan.
cli-kept-ours = Båda har ändrat detta: { $subject }. ”{ $ours }” behålls, och --theirs skulle ge ”{ $theirs }”.
cli-took-theirs = Båda har ändrat detta: { $subject }. ”{ $theirs }” ersätter ”{ $ours }”.
