## When the groups change

hosting-one-monthly = Nya grupper varje månad
hosting-one = Nya grupper efter varje träff
hosting-each-half-year = Samma grupp i ett halvår
hosting-each = Samma grupp tills alla har varit värd
hosting-none = Grupper utan värdar

## How long

length-year-or-all-meet = Tills { forecast-goal }, högst läsåret ut
length-year = Hela läsåret
length-all-meet = Tills { forecast-goal }, även över flera år
length-fixed = Ett antal som jag väljer själv

## What a choice gives

forecast-visits =
    { $count ->
        [one] 1 träff
       *[other] { $count } träffar
    }
forecast-groups =
    { $count ->
        [one] 1 grupp
       *[other] { $count } grupper
    }
forecast-count = { $count } för varje barn.
forecast-time = { $time }.
forecast-time-and-count = { $time }: { $count } för varje barn.
forecast-two-periods = { $first }, och sedan nya grupper { $second }.
forecast-goal =
    { $goal ->
        [separate] flickorna har träffat alla flickor och pojkarna alla pojkar
        [group] alla har varit i grupp med alla
       *[play] alla har lekt med alla
    }
forecast-all-meet-in-year = Från { $first } tills { forecast-goal } (tidigast i { $last }), eller tills läsåret är slut.
forecast-all-meet = Från { $first } tills { forecast-goal }: tidigast i { $last }.
forecast-all-meet-undated = Tills { forecast-goal }: minst { $count } för varje barn.
forecast-all-have-met = Alla har redan träffats.
forecast-turns-even = Varje familj är värd { times }.
forecast-turns-range = Varje familj är värd { $fewest } eller { $times } gånger.
forecast-turns-about = En familj är värd ungefär { times }.
forecast-turns-some = Alla familjer hinner inte vara värd.

## Girls and boys

mixing-not-alone = Ingen är enda flicka eller pojke
mixing-not-alone-means = Där antalet inte går jämnt ut blir det så få undantag som möjligt.
mixing-both = Alltid blandade grupper
mixing-both-means = Minst två flickor och två pojkar i varje grupp, så långt antalet räcker.
mixing-only-mixed = Både flickor och pojkar i varje grupp
mixing-only-mixed-means = Ett barn kan vara enda flicka eller pojke.
mixing-separate = Flickor och pojkar var för sig
mixing-separate-means = Flickorna träffar de andra flickorna och pojkarna de andra pojkarna.
mixing-any = Det spelar ingen roll
mixing-any-means = Grupperna görs utan hänsyn till vilka som är flickor och pojkar.
mixing-keeps-together = För att ingen ska vara enda flicka eller pojke är { $names } tillsammans varje gång.
mixing-costs-rounds = Med regeln om flickor och pojkar behöver ett barn vara i minst { $rounds } grupper innan { forecast-goal }. Utan den kanske bara { $without }.
mixing-drop = Ta bort regeln

## Holidays that are not known

holidays-need-state = Välj delstat för att få dess lov. Tills dess hålls bara jul, påsk, de rikstäckande helgdagarna och 18 juni till 15 september fria.
holidays-known-years = Appen känner till delstatens lov från sommaren { $first } till sommaren { $last }. Andra år hålls bara jul, påsk, de rikstäckande helgdagarna och 18 juni till 15 september fria.
