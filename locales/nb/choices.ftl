## When the groups change

hosting-one-monthly = Nye grupper hver måned
hosting-one = Nye grupper etter hvert besøk
hosting-each-half-year = Samme gruppe et halvt år
hosting-each = Samme gruppe til alle har vært vert
hosting-none = Grupper uten verter

## How long

length-year-or-all-meet = Til { forecast-goal }, høyst ut skoleåret
length-year = Hele skoleåret
length-all-meet = Til { forecast-goal }, også over flere år
length-fixed = Et antall jeg velger selv

## What a choice gives

forecast-visits = { $count } besøk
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
        [separate] jentene har møtt alle jentene, og guttene alle guttene
        [group] alle har vært i gruppe med alle
       *[play] alle har lekt med alle
    }
forecast-all-meet-in-year = Fra { $first } til { forecast-goal } (tidligst i { $last }), eller til skoleåret er slutt.
forecast-all-meet = Fra { $first } til { forecast-goal }: tidligst i { $last }.
forecast-all-meet-undated = Til { forecast-goal }: minst { $count } til hvert barn.
forecast-all-have-met = Alle har allerede møttes.
forecast-turns-even = Hver familie er vertskap { times }.
forecast-turns-range = Hver familie er vertskap { $fewest } eller { $times } ganger.
forecast-turns-about = En familie er vertskap omtrent { times }.
forecast-turns-some = Ikke alle familier rekker å være vertskap.

## Girls and boys

mixing-not-alone = Ingen er eneste jente eller gutt
mixing-not-alone-means = Der tallene ikke går opp, blir det så få unntak som mulig.
mixing-both = Alltid blandede grupper
mixing-both-means = Minst to jenter og to gutter i hver gruppe, så langt tallene går opp.
mixing-only-mixed = Både jenter og gutter i hver gruppe
mixing-only-mixed-means = Et barn kan være eneste jente eller gutt.
mixing-separate = Jenter og gutter hver for seg
mixing-separate-means = Jentene møter de andre jentene, og guttene de andre guttene.
mixing-any = Det spiller ingen rolle
mixing-any-means = Gruppene lages uten hensyn til hvem som er jenter og gutter.
mixing-keeps-together = For at ingen skal være eneste jente eller gutt, er { $names } sammen hver gang.
mixing-costs-rounds = Med regelen om jenter og gutter må et barn være i minst { $rounds } grupper før { forecast-goal }. Uten den kanskje bare { $without }.
mixing-drop = Dropp regelen

## Holidays that are not known

holidays-need-state = Velg delstaten for å få feriene der. Inntil da holdes bare jul, påske, de landsdekkende helligdagene og 18. juni til 15. september fri.
holidays-known-years = Appen kjenner delstatens ferier fra sommeren { $first } til sommeren { $last }. I andre år holdes bare jul, påske, de landsdekkende helligdagene og 18. juni til 15. september fri.
