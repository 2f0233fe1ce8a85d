## When the groups change

hosting-one-monthly = Nye grupper hver måned
hosting-one = Nye grupper efter hvert besøg
hosting-each-half-year = Samme gruppe et halvt år
hosting-each = Samme gruppe, til alle har været vært
hosting-none = Grupper uden værter

## How long

length-year-or-all-meet = Til { forecast-goal }, højst skoleåret ud
length-year = Hele skoleåret
length-all-meet = Til { forecast-goal }, også over flere år
length-fixed = Et antal, jeg selv vælger

## What a choice gives

forecast-visits = { $count } besøg
forecast-groups =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
forecast-count = { $count } til hvert barn.
forecast-time = { $time }.
forecast-time-and-count = { $time }: { $count } til hvert barn.
forecast-two-periods = { $first }, og så nye grupper { $second }.
forecast-goal =
    { $goal ->
        [separate] pigerne har mødt alle piger, og drengene alle drenge
        [group] alle har været i gruppe med alle
       *[play] alle har leget med alle
    }
forecast-all-meet-in-year = Fra { $first }, til { forecast-goal } (tidligst i { $last }), eller til skoleåret er slut.
forecast-all-meet = Fra { $first }, til { forecast-goal }: tidligst i { $last }.
forecast-all-meet-undated = Til { forecast-goal }: mindst { $count } til hvert barn.
forecast-all-have-met = Alle har allerede mødt hinanden.
forecast-turns-even = Hver familie er vært { times }.
forecast-turns-range = Hver familie er vært { $fewest } eller { $times } gange.
forecast-turns-about = En familie er vært cirka { times }.
forecast-turns-some = Ikke alle familier når at være vært.

## Girls and boys

mixing-not-alone = Ingen pige eller dreng er alene
mixing-not-alone-means = Hvor tallene ikke går op, bliver der så få undtagelser som muligt.
mixing-both = Altid blandede grupper
mixing-both-means = Mindst to piger og to drenge i hver gruppe, så vidt tallene går op.
mixing-only-mixed = Både piger og drenge i hver gruppe
mixing-only-mixed-means = Et barn kan være eneste pige eller dreng.
mixing-separate = Piger og drenge hver for sig
mixing-separate-means = Pigerne møder de andre piger, og drengene de andre drenge.
mixing-any = Det er lige meget
mixing-any-means = Grupperne laves uden hensyn til, hvem der er piger og drenge.
mixing-keeps-together = For at ingen er den eneste pige eller dreng, er { $names } sammen hver gang.
mixing-costs-rounds = Med reglen om piger og drenge skal et barn være i mindst { $rounds } grupper, før { forecast-goal }. Uden den måske kun { $without }.
mixing-drop = Drop reglen

## Holidays that are not known

holidays-need-state = Vælg delstaten for at få dens ferier. Indtil da holdes kun jul, påske, de landsdækkende helligdage og 18. juni til 15. september fri.
holidays-known-years = Appen kender delstatens ferier fra sommeren { $first } til sommeren { $last }. I andre år holdes kun jul, påske, de landsdækkende helligdage og 18. juni til 15. september fri.
