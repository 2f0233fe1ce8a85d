## Phrases

times =
    { $times ->
        [one] én gang
        [2] to ganger
       *[other] { $times } ganger
    }
rounds-count =
    { $rounds ->
        [one] 1 runde
       *[other] { $rounds } runder
    }
rounds-or-periods =
    { $unit ->
        [period] { $rounds ->
            [one] 1 periode
           *[other] { $rounds } perioder
        }
       *[round] { rounds-count }
    }
unit-one =
    { $unit ->
        [period] periode
       *[round] runde
    }
unit-one-first =
    { $unit ->
        [period] Periode
       *[round] Runde
    }
unit-many =
    { $unit ->
        [period] perioder
       *[round] runder
    }
sizes-first =
    { $groups ->
        [one] 1 gruppe
       *[other] { $groups } grupper
    } på { $size }
sizes-next = { $groups } på { $size }
category-count =
    { $count } { $category ->
        [girl] { $count ->
            [one] jente
           *[other] jenter
        }
        [boy] { $count ->
            [one] gutt
           *[other] gutter
        }
       *[typed] i «{ $category }»
    }

## Before planning

rule-apart = { $names } kommer ikke i samme gruppe
rule-together = { $names } er alltid sammen
rule-cannot-host = { $name } kan ikke være vert { $rounds }
way-groups = Bruk { $groups }
way-group-size = Bruk grupper på 4
way-exceptions = Tillat så få unntak som mulig, jevnt fordelt
way-drop-not-alone = Fjern regelen om at ingen er alene
way-drop-mixed = Fjern regelen om at alle grupper er blandet
way-drop-separate = La jenter og gutter være i samme grupper
way-drop-rule = Fjern regelen: { $rule }
way-automatic-rounds = Planlegg til alle har møttes
way-usual-limit = La par møtes oftere
way-unlock = Lås opp { unit-one } { $round }

## The verdict. $length is "8 rounds" or "2 periods", and $pairs is a verdict-pair-list.

verdict-next-pair = { $most }; { $last }
verdict-pair-list =
    { $pairs }{ $more ->
        [0] {""}
        [one] ; og ett par til
       *[other] ; og { $more } par til
    }
verdict-others =
    { $count ->
        [one] én til
       *[other] { $count } andre
    }
verdict-everyone =
    { $across ->
        [separate] alle av samme kjønn
        [true] alle fra de andre klassene
       *[false] alle
    }
verdict-the-pairs =
    { $across ->
        [separate] jente- og gutteparene
        [true] parene på tvers av klassene
       *[false] parene
    }
verdict-all-meet =
    { $earlier ->
        [true] Med de tidligere gruppene har alle møtt { verdict-everyone } etter { $length }
       *[false] Alle møter { verdict-everyone } på { $length }
    }{ $except ->
        [0] {"."}
        [one] , unntatt ett par.
       *[other] , unntatt { $except } par.
    }
verdict-some-meet =
    { $earlier ->
        [true] Med de tidligere gruppene og { $length }
       *[false] På { $length }
    } møtes { $percent } % av { verdict-the-pairs }. { $unmet ->
        [one] Ett par møtes ikke.
       *[other] { $unmet } par møtes ikke.
    }
verdict-so-far = Så langt har { $percent } % av { verdict-the-pairs } møttes.
verdict-playmates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } eller { $most }
       *[other] { $fewest } til { $most }
    } { $most ->
        [one] ny lekekamerat
       *[other] nye lekekamerater
    }
verdict-mates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } eller { $most }
       *[other] { $fewest } til { $most }
    } { $most ->
        [one] ny gruppekamerat
       *[other] nye gruppekamerater
    }
verdict-short-plan =
    { $fewest ->
        [0] { $most ->
            [0] Barna er sammen med lekekamerater de kjenner
            [one] Et barn får inntil én ny lekekamerat
           *[other] Et barn får inntil { $most } nye lekekamerater
        }
       *[other] Hvert barn får { verdict-playmates }
    } { $year ->
        [true] i år
       *[false] på { $length }
    }{ $clean ->
        [true] , og ingen par gjentas.
       *[false] {"."}
    }
verdict-short-plan-mates =
    { $fewest ->
        [0] { $most ->
            [0] Barna er sammen med gruppekamerater de kjenner
            [one] Et barn får inntil én ny gruppekamerat
           *[other] Et barn får inntil { $most } nye gruppekamerater
        }
       *[other] Hvert barn får { verdict-mates }
    } { $year ->
        [true] i år
       *[false] på { $length }
    }{ $clean ->
        [true] , og ingen par gjentas.
       *[false] {"."}
    }
verdict-unmet =
    { $count ->
        [one] { $pairs } møtes ikke.
       *[other] Disse parene møtes ikke i planen: { $pairs }.
    }
verdict-ruled-out =
    { $count ->
        [one] Reglene hindrer { $pairs } i å møtes.
       *[other] Reglene hindrer disse parene i å møtes: { $pairs }.
    }
verdict-need-exception =
    { $count ->
        [one] { $pairs } kan ikke møtes uten et unntak fra reglene.
       *[other] Disse parene kan ikke møtes uten et unntak fra reglene: { $pairs }.
    }
verdict-given =
    { $given ->
        [past] , gitt gruppene så langt
        [locks] , gitt de låste gruppene
        [both] , gitt gruppene så langt og de låste
       *[nothing] {""}
    }
verdict-exceptions-made =
    { $exceptions ->
        [0] det gjøres unntak
       *[other] det gjøres flere unntak
    }
verdict-unless =
    { $unless ->
        [limit] , med mindre et par er i samme gruppe mer enn { times }
        [exceptions] , med mindre { verdict-exceptions-made }
        [both] , med mindre et par er i samme gruppe mer enn { times } eller { verdict-exceptions-made }
       *[nothing] {""}
    }
verdict-shortest = Ingen plan kan være kortere{ verdict-given }{ verdict-unless }.
verdict-near-bound = Kanskje finnes det en kortere plan, men den kan høyst spare { $length }{ verdict-given }{ verdict-unless }.
verdict-cover =
    { $count ->
        [one] Ett
       *[other] { $count }
    } av parene er utelatt med vilje, så ingen kan se hvem som holdes fra hverandre.
verdict-let-them-meet = La de utelatte parene møtes
verdict-no-cover = Den som leser hele planen, kan regne ut hvem som holdes fra hverandre.
verdict-hide-them = Skjul det ved å utelate noen få par til
verdict-shortest-with-cover = Når de samme parene utelates, kan ingen plan være kortere{ verdict-given }{ verdict-unless }.
verdict-near-bound-with-cover = Kanskje finnes det en kortere plan. Når de samme parene utelates, kan den høyst spare { $length }{ verdict-given }{ verdict-unless }.
verdict-needs-rounds = For at alle skal møtes, trengs det minst { $length }{ verdict-given }.
verdict-ample = Alle har møttes allerede etter { $length }.
verdict-rounds-left =
    For at alle skal møtes, trengs det minst { $rounds } { $unit ->
        [period] { $rounds ->
            [one] periode
           *[other] perioder
        }
       *[round] { $rounds ->
            [one] runde
           *[other] runder
        }
    } til.
verdict-years-left =
    Med { $length } i året tar det minst { $years ->
        [one] ett
       *[other] { $years }
    } skoleår til før alle har møttes.
verdict-rule =
    { $rule ->
        [not-alone] regelen om at ingen er alene
        [mixed] regelen om at alle grupper er blandet
        [together] regelen om å holde barn sammen
       *[with-one-of] regelen om at et barn alltid er med en av sine utvalgte lekekamerater
    }
verdict-cost = Planen er lang på grunn av { verdict-rule }. Uten den kan { $length } være nok.
verdict-not-counting-together =
    { $together ->
        [none] {"."}
        [unless-exception] , bortsett fra dem som ikke kan skilles uten et unntak fra reglene: { $pairs }.
       *[always] , bortsett fra dem som reglene holder sammen: { $pairs }.
    }
verdict-repeats = Ingen møtes mer enn { times }{ verdict-not-counting-together }
verdict-repeats-in-periods = Ingen kommer i samme gruppe mer enn { times }{ verdict-not-counting-together }
verdict-repeats-after-earlier = { $repeated ->
    [0] Planen gjentar ingen par
   *[other] Noen barn kommer i samme gruppe igjen, men høyst { times } i alt
}{ verdict-not-counting-together }
verdict-limit-unreachable = Ikke alle kan møtes i grupper av denne størrelsen{ verdict-given }{ verdict-unless }.
verdict-limit-exceeded = Planen går over grensen om at et par er i samme gruppe høyst { times }.
verdict-uneven-sizes = Gruppene er ikke like store, og noen barn er oftere enn andre i en { $larger ->
    [true] stor
   *[false] liten
} gruppe. Oftest gjelder det { $names }: { times }, mot { $fewest } for andre.
verdict-hosting-end =
    { $earlier ->
        [true] , medregnet tidligere grupper
       *[false] {""}
    }{ $never ->
        [0] {"."}
       *[other] , bortsett fra dem som ikke kan være vert: { $names }.
    }
verdict-every-host =
    { $by ->
        [home] Hvert hjem
       *[family] Hver familie
    }
verdict-hosting-even = { verdict-every-host } er vertskap { times }{ verdict-hosting-end }
verdict-hosting-range =
    { verdict-every-host } er vertskap { $fewest } { $spread ->
        [one] eller
       *[other] til
    } { $times } ganger{ verdict-hosting-end }
verdict-hosting-some =
    Ingen familie er vertskap mer enn { times }, og { $without ->
        [one] én
       *[other] { $without }
    } får ingen tur{ verdict-hosting-end }
verdict-elsewhere =
    { $groups ->
        [one] Én gruppe
       *[other] { $groups } grupper
    } møtes et annet sted enn i et hjem.
verdict-exceptions =
    Planen gjør { $count ->
        [one] ett
       *[other] { $count }
    } unntak fra { $rules ->
        [classes] regelen om at klassene blandes
        [both] reglene om kategorier og klasser
       *[categories] reglene om kategorier
    }{ $past ->
        [0] {"."}
       *[other] , medregnet { $past } i grupper som er over.
    }
verdict-alone = { $count ->
    [one] Én gang
   *[other] { $count } ganger
} i planen er et barn eneste jente eller gutt i gruppen sin.
verdict-broken-rules =
    En regel brytes { $count ->
        [one] ett sted.
       *[other] { $count } steder.
    }
verdict-unplaced =
    { $count ->
        [one] Ett
       *[other] { $count }
    } barn har ingen gruppe ennå.
meetings-withheld = Denne utgaven av klassen viser ikke hvem som aldri møtes.
child-summary =
    { $name } møter { $not_met ->
        [0] alle
       *[other] { $met } av de { $others } andre
    }{ $earlier ->
        [true] {" "}(medregnet tidligere grupper)
       *[false] {""}
    }{ $hosts ->
        [false] {"."}
       *[true] {" "}og { $turns ->
            [0] er ikke vert.
            [one] er vert én gang.
            [2] er vert to ganger.
           *[other] er vert { $turns } ganger.
        }
    }
breach-alone =
    { $name } er { $category ->
        [girl] eneste jente
        [boy] eneste gutt
       *[typed] den eneste fra «{ $category }»
    } i gruppen.
breach-not-mixed = Gruppen er ikke blandet.
breach-not-separate = Gruppen har både jenter og gutter.
breach-apart = { $names } skulle ikke vært i samme gruppe.
breach-together = { $names } skulle vært sammen.
breach-cannot-host = { $name } kan ikke være vert.
breach-by-itself = { $name } er alene i gruppen.
alternative-lifted =
    { $unit ->
        [period] Sparer { $saved ->
            [one] én periode
           *[other] { $saved } perioder
        } hvis noen par får være i samme gruppe { times }
       *[round] Sparer { $saved ->
            [one] én runde
           *[other] { $saved } runder
        } hvis noen par får møtes { times }
    }
alternative-all-host =
    { $except ->
        [true] Lar alle familier som kan, være vertskap
       *[false] Lar alle familier være vertskap
    }
alternative-even = Fordeler de større og mindre gruppene jevnt
alternative-without = Sparer { $length } ved å gi opp { verdict-rule }
alternative-all-meet =
    { $except ->
        [0] { $across ->
            [separate] Jenter møter alle jenter, og gutter alle gutter
            [true] Alle møter de andre klassene
           *[false] Alle møtes
        }
       *[other] { $across ->
            [separate] Jenter møter alle jenter, og gutter alle gutter, der reglene tillater det
            [true] Alle møter de andre klassene, der reglene tillater det
           *[false] Alle møtes, der reglene tillater det
        }
    }
alternative-all-meet-with-cover = Alle møtes, unntatt noen få par
alternative-playmates =
    { $fewest ->
        [0] { $most ->
            [0] Ingen nye lekekamerater
            [one] Inntil én ny lekekamerat hver
           *[other] Inntil { $most } nye lekekamerater hver
        }
       *[other] { verdict-playmates } hver
    }
alternative-mates =
    { $fewest ->
        [0] { $most ->
            [0] Ingen nye gruppekamerater
            [one] Inntil én ny gruppekamerat hver
           *[other] Inntil { $most } nye gruppekamerater hver
        }
       *[other] { verdict-mates } hver
    }
alternative-end = Siste besøk: { $end }

## Changes

outdated-settings = Innstillingene er endret etter at planen ble laget.
outdated-rules = Reglene er endret etter at planen ble laget.
outdated-class = Klassen eller oppmøtet er endret etter at planen ble laget.
change-held =
    { $rounds ->
        [one] Den gjennomførte { unit-one }n blir som den er.
       *[other] De { $rounds } gjennomførte { unit-one }ne blir som de er.
    }
change-none-held = Planen begynner på nytt. Har noen av { unit-one }ne funnet sted, bør du beholde den gamle planen og merke dem som gjennomført først.
change-rounds =
    { $rounds ->
        [0] Ingen { unit-many } får nye grupper eller verter.
        [one] Én { unit-one } får nye grupper eller verter.
       *[other] { $rounds } { unit-many } får nye grupper eller verter.
    }
change-length = Antall { unit-many } går fra { $before } til { $after }.
change-same-length = Antall { unit-many } er fortsatt { $after }.
change-newcomers = { $names } kommer med i planen.
change-locked =
    { $groups ->
        [one] Den låste gruppen blir som den er.
       *[other] De { $groups } låste gruppene blir som de er.
    }

## Bad input

error-no-children = Det er ingen barn i klassen. Det trengs minst to for å lage en plan.
error-one-child = Det er bare ett barn i klassen. Det trengs minst to for å lage en plan.
error-too-many-children = En klasse kan ha høyst { $most } barn. Del den opp, eller velg én klasse fra listen.
error-too-many-leavers = En klasse kan ha høyst { $most } barn, medregnet dem som har sluttet.
error-size-too-small = Gruppestørrelsen må være minst 2, slik at ingen er alene.
error-groups-out-of-range = Det må være minst én gruppe, og minst to barn per gruppe.
error-too-many-groups = Det er for mange grupper: Denne klassen kan deles i høyst { $most } hvis ingen skal være alene.
error-no-rounds = En plan må ha minst én { unit-one }.
error-too-many-rounds = En plan kan ha høyst { $most } { unit-many }.
error-no-meetings = Grensen for antall møter må være minst 1.
error-no-name = Et barn må ha et navn.
error-text-too-long = Et navn, en kategori eller en betegnelse kan være på høyst { $most } tegn.
error-too-many-rules = En klasse kan ha høyst { $most } regler.
error-same-child-twice = Regelen trenger to forskjellige barn.
error-bad-interval = Tiden mellom besøkene må være fra 1 til { $most } uker eller måneder.
error-bad-year = En dato må ligge mellom årene { $first } og { $last }.
error-too-many-holidays = Det kan være høyst { $most } ferier.
error-holiday-backwards = En ferie kan ikke slutte før den begynner.
error-unknown-child = Det er nevnt et barn som ikke er med i klassen eller runden.
error-no-such-name = Ingen barn i klassen heter «{ $name }».
error-ambiguous-name = «{ $name }» passer til flere barn: { $candidates }. Oppgi ett av disse navnene.
error-locks-clash = I { unit-one } { $round } er det umulig å fordele barna utenfor de låste gruppene uten å bryte en regel.
error-unknown-place = Det er nevnt en runde, en gruppe eller et besøk som mangler eller er tomt.
error-ids-out-of-order = Barnas ID-er går igjen eller står i feil rekkefølge.
error-child-twice = { $name } står to ganger i runde { $round }.
error-host-outside-group = I runde { $round } er det en vert som ikke er med i gruppen, eller som er vert for den to ganger.
error-round-held = { unit-one-first } { $round } er gjennomført, så gruppene og vertene kan ikke endres.
error-fewer-rounds = Planen har bare { rounds-or-periods }.
error-child-alone = Da blir { $name } alene i en gruppe.
error-no-plan = Det finnes ingen plan ennå. Lag en først.
error-all-rounds-held = Det er ingen { unit-many } igjen å planlegge: { $held } er allerede gjennomført. Be om flere { unit-many }.
error-lock-beyond-plan = { unit-one-first } { $round } har en låst gruppe, så planen kan ikke være kortere enn det.
error-lock-leaves-alone = I { unit-one } { $round } er alle unntatt { $name } i en låst gruppe. Lås opp en gruppe, eller sett { $name } inn i en.

## Rules that cannot hold

error-apart-and-together = { $names } kan ikke både holdes fra hverandre og være sammen.
error-together-too-many = { $names } skal være sammen, men ingen gruppe har plass til mer enn { $size }.
error-apart-too-many =
    { $names } skal holdes fra hverandre, men det er bare { $groups ->
        [one] én gruppe.
       *[other] { $groups } grupper.
    }
error-only-one-of-category = { $name } er det eneste barnet i den kategorien, og vil derfor alltid være alene i den.
error-someone-alone =
    Det er umulig å fordele { $categories } på { $groups } { $mixed ->
        [true] slik at alle gruppene er blandet og ingen er
       *[false] uten at noen blir
    } { $genders ->
        [true] eneste jente eller gutt i gruppen.
       *[false] den eneste av sitt slag i gruppen.
    }
error-one-category = Gruppene kan ikke blandes før barna har minst to kategorier, for eksempel jente og gutt.
error-cannot-mix = Det er umulig å lage { $groups } blandede grupper av { $categories }.
error-no-round = Det er umulig å følge alle disse reglene samtidig: Hver eneste inndeling bryter en av dem.
error-cannot-meet = Det er umulig for { $names } å møtes uten å bryte en regel. Endre en regel, eller velg et fast antall runder.
error-limit-impossible = Med disse gruppene og { unit-one }ne som trengs, er det umulig å unngå at et par kommer i samme gruppe mer enn { times }.
error-limit-not-found = Fant ingen plan der hvert par kommer i samme gruppe høyst { times }. Det kan finnes en: Let lenger, eller hev grensen.
error-not-found = Fant ingen plan som følger alle reglene. Det kan finnes en: Let lenger, eller lemp på en regel.
error-cancelled = Søket ble stoppet før det hadde funnet en plan.

## Files

error-not-a-plan-file = Dette er ikke en planfil fra Legegrupper. Er det en klasseliste, kan du importere den i stedet.
error-file-too-large = Filen er større enn { $most } MB, så den er ikke en planfil fra Legegrupper.
error-file-cut-short = Planfilen er skadet: Den er tom eller kuttet av.
error-file-unreadable-at = Planfilen er skadet: Linje { $line } kan ikke leses.
error-file-unsound = Planfilen er skadet. { $cause }
error-newer-file = Filen er fra en nyere versjon av Legegrupper (filformat { $version }). Oppdater appen for å åpne den.
error-missing-file = Fant ikke filen { $path }. Den kan være flyttet eller slettet.
error-missing-folder = { $path } kunne ikke lagres, fordi mappen ikke ble funnet.
error-disk-full = { $path } kunne ikke lagres, fordi disken er full. Frigjør plass, eller lagre et annet sted.
error-read-only = { $path } kunne ikke lagres, fordi filen eller mappen er skrivebeskyttet. Lagre et annet sted.
error-read = { $path } kunne ikke leses: { $cause }
error-write = { $path } kunne ikke lagres: { $cause }
