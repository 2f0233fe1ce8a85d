## Phrases

times =
    { $times ->
        [one] en gång
        [2] två gånger
       *[other] { $times } gånger
    }
rounds-count =
    { $rounds ->
        [one] 1 omgång
       *[other] { $rounds } omgångar
    }
rounds-or-periods =
    { $unit ->
        [period] { $rounds ->
            [one] 1 period
           *[other] { $rounds } perioder
        }
       *[round] { rounds-count }
    }
unit-one =
    { $unit ->
        [period] period
       *[round] omgång
    }
unit-one-first =
    { $unit ->
        [period] Period
       *[round] Omgång
    }
unit-many =
    { $unit ->
        [period] perioder
       *[round] omgångar
    }
sizes-first =
    { $groups ->
        [one] 1 grupp
       *[other] { $groups } grupper
    } om { $size }
sizes-next = { $groups } om { $size }
category-count =
    { $count } { $category ->
        [girl] { $count ->
            [one] flicka
           *[other] flickor
        }
        [boy] { $count ->
            [one] pojke
           *[other] pojkar
        }
       *[typed] i ”{ $category }”
    }

## Before planning

rule-apart = { $names } hålls isär
rule-together = { $names } är alltid tillsammans
rule-cannot-host = { $name } kan inte vara värd { $rounds }
way-groups = Använd { $groups }
way-group-size = Använd grupper om 4
way-exceptions = Tillåt så få undantag som möjligt, jämnt fördelade
way-drop-not-alone = Ta bort regeln att ingen är ensam
way-drop-mixed = Ta bort regeln att alla grupper är blandade
way-drop-separate = Låt flickor och pojkar vara i samma grupper
way-drop-rule = Ta bort regeln: { $rule }
way-automatic-rounds = Planera tills alla har träffats
way-usual-limit = Låt par träffas oftare
way-unlock = Lås upp { unit-one } { $round }

## The verdict. $length is "8 rounds" or "2 periods", and $pairs is a verdict-pair-list.

verdict-next-pair = { $most }; { $last }
verdict-pair-list =
    { $pairs }{ $more ->
        [0] {""}
        [one] ; och ett par till
       *[other] ; och { $more } par till
    }
verdict-others =
    { $count ->
        [one] en till
       *[other] { $count } andra
    }
verdict-everyone =
    { $across ->
        [separate] alla av samma kön
        [true] alla från de andra klasserna
       *[false] alla
    }
verdict-the-pairs =
    { $across ->
        [separate] flick- och pojkparen
        [true] paren över klassgränserna
       *[false] paren
    }
verdict-all-meet =
    { $earlier ->
        [true] Med de tidigare grupperna har alla träffat { verdict-everyone } efter { $length }
       *[false] Alla träffar { verdict-everyone } på { $length }
    }{ $except ->
        [0] {"."}
        [one] , utom ett par.
       *[other] , utom { $except } par.
    }
verdict-some-meet =
    { $earlier ->
        [true] Med de tidigare grupperna och { $length }
       *[false] På { $length }
    } träffas { $percent } % av { verdict-the-pairs }. { $unmet ->
        [one] Ett par träffas inte.
       *[other] { $unmet } par träffas inte.
    }
verdict-so-far = Hittills har { $percent } % av { verdict-the-pairs } träffats.
verdict-playmates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } eller { $most }
       *[other] { $fewest } till { $most }
    } { $most ->
        [one] ny lekkamrat
       *[other] nya lekkamrater
    }
verdict-mates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } eller { $most }
       *[other] { $fewest } till { $most }
    } { $most ->
        [one] ny gruppkamrat
       *[other] nya gruppkamrater
    }
verdict-short-plan =
    { $fewest ->
        [0] { $most ->
            [0] Barnen är med lekkamrater som de känner
            [one] Ett barn får upp till en ny lekkamrat
           *[other] Ett barn får upp till { $most } nya lekkamrater
        }
       *[other] Varje barn får { verdict-playmates }
    } { $year ->
        [true] i år
       *[false] på { $length }
    }{ $clean ->
        [true] , och inget par upprepas.
       *[false] {"."}
    }
verdict-short-plan-mates =
    { $fewest ->
        [0] { $most ->
            [0] Barnen är med gruppkamrater som de känner
            [one] Ett barn får upp till en ny gruppkamrat
           *[other] Ett barn får upp till { $most } nya gruppkamrater
        }
       *[other] Varje barn får { verdict-mates }
    } { $year ->
        [true] i år
       *[false] på { $length }
    }{ $clean ->
        [true] , och inget par upprepas.
       *[false] {"."}
    }
verdict-unmet =
    { $count ->
        [one] { $pairs } träffas inte.
       *[other] De här paren träffas inte i planen: { $pairs }.
    }
verdict-ruled-out =
    { $count ->
        [one] Reglerna hindrar { $pairs } från att träffas.
       *[other] Reglerna hindrar de här paren från att träffas: { $pairs }.
    }
verdict-need-exception =
    { $count ->
        [one] { $pairs } kan inte träffas utan ett undantag från reglerna.
       *[other] De här paren kan inte träffas utan ett undantag från reglerna: { $pairs }.
    }
verdict-given =
    { $given ->
        [past] , med de grupper som har varit
        [locks] , med de låsta grupperna
        [both] , med de grupper som har varit och de låsta
       *[nothing] {""}
    }
verdict-exceptions-made =
    { $exceptions ->
        [0] undantag görs
       *[other] fler undantag görs
    }
verdict-unless =
    { $unless ->
        [limit] , såvida inte något par är i samma grupp mer än { times }
        [exceptions] , såvida inte { verdict-exceptions-made }
        [both] , såvida inte något par är i samma grupp mer än { times } eller { verdict-exceptions-made }
       *[nothing] {""}
    }
verdict-shortest = Ingen plan kan vara kortare{ verdict-given }{ verdict-unless }.
verdict-near-bound = Det kan finnas en kortare plan, men den sparar högst { $length }{ verdict-given }{ verdict-unless }.
verdict-cover =
    { $count ->
        [one] Ett av paren är utelämnat
       *[other] { $count } av paren är utelämnade
    } med flit, så att ingen kan se vilka som hålls isär.
verdict-let-them-meet = Låt de utelämnade paren träffas
verdict-no-cover = Den som läser hela planen kan räkna ut vilka som hålls isär.
verdict-hide-them = Dölj det genom att utelämna några par till
verdict-shortest-with-cover = När samma par utelämnas kan ingen plan vara kortare{ verdict-given }{ verdict-unless }.
verdict-near-bound-with-cover = Det kan finnas en kortare plan. När samma par utelämnas sparar den högst { $length }{ verdict-given }{ verdict-unless }.
verdict-needs-rounds = För att alla ska träffas behövs minst { $length }{ verdict-given }.
verdict-ample = Alla har träffats redan efter { $length }.
verdict-rounds-left =
    För att alla ska träffas behövs minst { $rounds } { $unit ->
        [period] { $rounds ->
            [one] period
           *[other] perioder
        }
       *[round] { $rounds ->
            [one] omgång
           *[other] omgångar
        }
    } till.
verdict-years-left =
    Med { $length } om året tar det minst { $years ->
        [one] ett
       *[other] { $years }
    } läsår till innan alla har träffats.
verdict-rule =
    { $rule ->
        [not-alone] regeln att ingen är ensam
        [mixed] regeln att alla grupper är blandade
        [together] regeln att hålla ihop barn
       *[with-one-of] regeln att ett barn alltid är med en av sina valda lekkamrater
    }
verdict-cost = Planen är lång på grund av { verdict-rule }. Utan den kan { $length } räcka.
verdict-not-counting-together =
    { $together ->
        [none] {"."}
        [unless-exception] , bortsett från dem som inte kan skiljas åt utan ett undantag från reglerna: { $pairs }.
       *[always] , bortsett från dem som reglerna håller ihop: { $pairs }.
    }
verdict-repeats = Inga träffas mer än { times }{ verdict-not-counting-together }
verdict-repeats-in-periods = Inga hamnar i samma grupp mer än { times }{ verdict-not-counting-together }
verdict-repeats-after-earlier = { $repeated ->
    [0] Planen upprepar inget par
   *[other] Några barn hamnar i samma grupp igen, men högst { times } totalt
}{ verdict-not-counting-together }
verdict-limit-unreachable = Alla kan inte träffas i grupper av den här storleken{ verdict-given }{ verdict-unless }.
verdict-limit-exceeded = Planen går över gränsen att ett par är i samma grupp högst { times }.
verdict-uneven-sizes = Grupperna är olika stora, och några barn är oftare än andra i en { $larger ->
    [true] stor
   *[false] liten
} grupp. Oftast gäller det { $names }: { times }, mot { $fewest } för andra.
verdict-hosting-end =
    { $earlier ->
        [true] , tidigare grupper inräknade
       *[false] {""}
    }{ $never ->
        [0] {"."}
       *[other] , bortsett från dem som inte kan vara värd: { $names }.
    }
verdict-every-host =
    { $by ->
        [home] Varje hem
       *[family] Varje familj
    }
verdict-hosting-even = { verdict-every-host } är värd { times }{ verdict-hosting-end }
verdict-hosting-range =
    { verdict-every-host } är värd { $fewest } { $spread ->
        [one] eller
       *[other] till
    } { $times } gånger{ verdict-hosting-end }
verdict-hosting-some =
    Ingen familj är värd mer än { times }, och { $without ->
        [one] en
       *[other] { $without }
    } blir utan tur{ verdict-hosting-end }
verdict-elsewhere =
    { $groups ->
        [one] En grupp
       *[other] { $groups } grupper
    } träffas någon annanstans än i ett hem.
verdict-exceptions =
    Planen gör { $count ->
        [one] ett
       *[other] { $count }
    } undantag från { $rules ->
        [classes] regeln att klasserna blandas
        [both] reglerna om kategorier och klasser
       *[categories] reglerna om kategorier
    }{ $past ->
        [0] {"."}
       *[other] , varav { $past } i grupper som redan har varit.
    }
verdict-alone = { $count ->
    [one] En gång
   *[other] { $count } gånger
} i planen är ett barn enda flickan eller pojken i sin grupp.
verdict-broken-rules =
    En regel bryts på { $count ->
        [one] ett ställe.
       *[other] { $count } ställen.
    }
verdict-unplaced =
    { $count ->
        [one] Ett
       *[other] { $count }
    } barn har ingen grupp än.
meetings-withheld = Den här versionen av klassen visar inte vilka som aldrig träffas.
child-summary =
    { $name } träffar { $not_met ->
        [0] alla
       *[other] { $met } av de { $others } andra
    }{ $earlier ->
        [true] {" "}(tidigare grupper inräknade)
       *[false] {""}
    }{ $hosts ->
        [false] {"."}
       *[true] {" "}och { $turns ->
            [0] är inte värd.
            [one] är värd en gång.
            [2] är värd två gånger.
           *[other] är värd { $turns } gånger.
        }
    }
breach-alone =
    { $name } är { $category ->
        [girl] enda flickan
        [boy] enda pojken
       *[typed] den enda från ”{ $category }”
    } i gruppen.
breach-not-mixed = Gruppen är inte blandad.
breach-not-separate = Gruppen har både flickor och pojkar.
breach-apart = { $names } ska hållas isär.
breach-together = { $names } ska vara tillsammans.
breach-cannot-host = { $name } kan inte vara värd.
breach-by-itself = { $name } är ensam i gruppen.
alternative-lifted =
    { $unit ->
        [period] Sparar { $saved ->
            [one] en period
           *[other] { $saved } perioder
        } om några par får vara i samma grupp { times }
       *[round] Sparar { $saved ->
            [one] en omgång
           *[other] { $saved } omgångar
        } om några par får träffas { times }
    }
alternative-all-host =
    { $except ->
        [true] Låter alla familjer som kan vara värdar
       *[false] Låter alla familjer vara värdar
    }
alternative-even = Fördelar de större och mindre grupperna jämnt
alternative-without = Sparar { $length } genom att släppa { verdict-rule }
alternative-all-meet =
    { $except ->
        [0] { $across ->
            [separate] Flickor träffar alla flickor och pojkar alla pojkar
            [true] Alla träffar de andra klasserna
           *[false] Alla träffas
        }
       *[other] { $across ->
            [separate] Flickor träffar alla flickor och pojkar alla pojkar, där reglerna tillåter
            [true] Alla träffar de andra klasserna, där reglerna tillåter
           *[false] Alla träffas, där reglerna tillåter
        }
    }
alternative-all-meet-with-cover = Alla träffas, utom några få par
alternative-playmates =
    { $fewest ->
        [0] { $most ->
            [0] Inga nya lekkamrater
            [one] Upp till en ny lekkamrat var
           *[other] Upp till { $most } nya lekkamrater var
        }
       *[other] { verdict-playmates } var
    }
alternative-mates =
    { $fewest ->
        [0] { $most ->
            [0] Inga nya gruppkamrater
            [one] Upp till en ny gruppkamrat var
           *[other] Upp till { $most } nya gruppkamrater var
        }
       *[other] { verdict-mates } var
    }
alternative-end = Sista träffen: { $end }

## Changes

outdated-settings = Inställningarna har ändrats sedan planen gjordes.
outdated-rules = Reglerna har ändrats sedan planen gjordes.
outdated-class = Klassen eller närvaron har ändrats sedan planen gjordes.
change-held =
    { $rounds ->
        [one] Den genomförda { unit-one }en ändras inte.
       *[other] De { $rounds } genomförda { unit-many }na ändras inte.
    }
change-none-held = Planen börjar om från början. Om några av { unit-many }na har ägt rum, behåll den gamla planen och markera dem som genomförda först.
change-rounds =
    { $rounds ->
        [0] Ingen { unit-one } får nya grupper eller värdar.
        [one] En { unit-one } får nya grupper eller värdar.
       *[other] { $rounds } { unit-many } får nya grupper eller värdar.
    }
change-length = Antalet { unit-many } går från { $before } till { $after }.
change-same-length = Antalet { unit-many } är fortfarande { $after }.
change-newcomers = { $names } kommer med i planen.
change-locked =
    { $groups ->
        [one] Den låsta gruppen ändras inte.
       *[other] De { $groups } låsta grupperna ändras inte.
    }

## Bad input

error-no-children = Det finns inga barn i klassen. Det behövs minst två för att göra en plan.
error-one-child = Det finns bara ett barn i klassen. Det behövs minst två för att göra en plan.
error-too-many-children = En klass kan ha högst { $most } barn. Dela upp den eller välj en klass i listan.
error-too-many-leavers = En klass kan ha högst { $most } barn, inräknat dem som har slutat.
error-size-too-small = Gruppstorleken måste vara minst 2, så att ingen blir ensam.
error-groups-out-of-range = Det måste finnas minst en grupp och minst två barn per grupp.
error-too-many-groups = Det är för många grupper: den här klassen kan delas i högst { $most } om ingen ska bli ensam.
error-no-rounds = En plan behöver minst en { unit-one }.
error-too-many-rounds = En plan kan ha högst { $most } { unit-many }.
error-no-meetings = Gränsen för antal möten måste vara minst 1.
error-no-name = Ett barn måste ha ett namn.
error-text-too-long = Ett namn, en kategori eller en rubrik kan vara högst { $most } tecken.
error-too-many-rules = En klass kan ha högst { $most } regler.
error-same-child-twice = Regeln behöver två olika barn.
error-bad-interval = Tiden mellan träffarna måste vara 1 till { $most } veckor eller månader.
error-bad-year = Ett datum måste ligga mellan åren { $first } och { $last }.
error-too-many-holidays = Det kan finnas högst { $most } lov.
error-holiday-backwards = Ett lov kan inte sluta innan det börjar.
error-unknown-child = Ett barn nämns som inte finns i klassen eller omgången.
error-no-such-name = Inget barn i klassen heter ”{ $name }”.
error-ambiguous-name = ”{ $name }” passar in på flera barn: { $candidates }. Ange ett av de namnen.
error-locks-clash = I { unit-one } { $round } är det omöjligt att dela in barnen utanför de låsta grupperna utan att bryta mot en regel.
error-unknown-place = En omgång, grupp eller träff nämns som saknas eller är tom.
error-ids-out-of-order = Barnens id:n upprepas eller står i fel ordning.
error-child-twice = { $name } står två gånger i omgång { $round }.
error-host-outside-group = I omgång { $round } finns en värd som inte är med i gruppen eller är värd för den två gånger.
error-round-held = { unit-one-first } { $round } är genomförd, så grupperna och värdarna kan inte ändras.
error-fewer-rounds = Planen har bara { rounds-or-periods }.
error-child-alone = Då blir { $name } ensam i en grupp.
error-no-plan = Det finns ingen plan än. Gör en först.
error-all-rounds-held =
    Det finns inga { unit-many } kvar att planera: { $held } är redan { $held ->
        [one] genomförd
       *[other] genomförda
    }. Be om fler { unit-many }.
error-lock-beyond-plan = { unit-one-first } { $round } har en låst grupp, så planen kan inte vara kortare än så.
error-lock-leaves-alone = I { unit-one } { $round } är alla utom { $name } i en låst grupp. Lås upp en grupp eller placera { $name } i en.

## Rules that cannot hold

error-apart-and-together = { $names } kan inte både hållas isär och vara tillsammans.
error-together-too-many = { $names } ska vara tillsammans, men ingen grupp har plats för fler än { $size }.
error-apart-too-many =
    { $names } ska hållas isär, men det finns bara { $groups ->
        [one] en grupp.
       *[other] { $groups } grupper.
    }
error-only-one-of-category = { $name } är det enda barnet i den kategorin och blir därför alltid ensam i den.
error-someone-alone =
    Det är omöjligt att dela in { $categories } i { $groups } { $mixed ->
        [true] så att alla grupper är blandade och ingen är
       *[false] utan att någon blir
    } { $genders ->
        [true] enda flickan eller pojken i gruppen.
       *[false] den enda av sitt slag i gruppen.
    }
error-one-category = Grupperna kan inte blandas förrän barnen har minst två kategorier, till exempel flicka och pojke.
error-cannot-mix = Det är omöjligt att göra { $groups } blandade grupper av { $categories }.
error-no-round = Det är omöjligt att följa alla de här reglerna samtidigt: varje indelning bryter mot någon.
error-cannot-meet = Det är omöjligt för { $names } att träffas utan att en regel bryts. Ändra en regel eller välj ett fast antal omgångar.
error-limit-impossible = Med de här grupperna och de { unit-many } som behövs är det omöjligt att undvika att något par hamnar i samma grupp mer än { times }.
error-limit-not-found = Ingen plan hittades där varje par hamnar i samma grupp högst { times }. Det kan finnas en: leta längre eller höj gränsen.
error-not-found = Ingen plan hittades som följer alla regler. Det kan finnas en: leta längre eller lätta på en regel.
error-cancelled = Sökningen avbröts innan den hade hittat en plan.

## Files

error-not-a-plan-file = Det här är ingen planfil från Legegrupper. Om det är en klasslista kan du importera den i stället.
error-file-too-large = Filen är större än { $most } MB, så den är ingen planfil från Legegrupper.
error-file-cut-short = Planfilen är skadad: den är tom eller avklippt.
error-file-unreadable-at = Planfilen är skadad: rad { $line } går inte att läsa.
error-file-unsound = Planfilen är skadad. { $cause }
error-newer-file = Filen är från en nyare version av Legegrupper (filformat { $version }). Uppdatera appen för att öppna den.
error-missing-file = Filen { $path } hittades inte. Den kan ha flyttats eller tagits bort.
error-missing-folder = { $path } kunde inte sparas, eftersom mappen inte hittades.
error-disk-full = { $path } kunde inte sparas, eftersom disken är full. Frigör utrymme eller spara någon annanstans.
error-read-only = { $path } kunde inte sparas, eftersom filen eller mappen är skrivskyddad. Spara någon annanstans.
error-read = { $path } kunde inte läsas: { $cause }
error-write = { $path } kunde inte sparas: { $cause }
