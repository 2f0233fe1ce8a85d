## Times and places

earlier-groups = Tidligere grupper
earlier-year = Et tidligere skoleår

## Holidays

country =
    { $country ->
        [dk] Danmark
        [no] Norge
        [se] Sverige
        [de] Tyskland
        [de-bw] Baden-Württemberg
        [de-by] Bayern
        [de-be] Berlin
        [de-bb] Brandenburg
        [de-hb] Bremen
        [de-hh] Hamburg
        [de-he] Hessen
        [de-mv] Mecklenburg-Vorpommern
        [de-ni] Niedersachsen
        [de-nw] Nordrhein-Westfalen
        [de-rp] Rheinland-Pfalz
        [de-sl] Saarland
        [de-sn] Sachsen
        [de-st] Sachsen-Anhalt
        [de-sh] Schleswig-Holstein
        [de-th] Thüringen
       *[england] England
    }
holiday-name-autumn = Høstferie
holiday-name-christmas = Juleferie
holiday-name-winter = Vinterferie
holiday-name-easter =
    { $country ->
        [de-hh] Vårferie
       *[other] Påskeferie
    }
holiday-name-may-day =
    { $country ->
        [england] Første mandag i mai
       *[other] 1. mai
    }
holiday-name-ascension = Kristi himmelfart
holiday-name-whitsun =
    { $country ->
        [england] Maiferie
       *[other] Pinse
    }
holiday-name-national-day =
    { $country ->
        [se] Nasjonaldagen
        [no] 17. mai
       *[other] Grunnlovsdagen
    }
holiday-name-unity-day = Tysklands enhetsdag
holiday-name-summer = Sommerferie
holiday-varies = Varierer fra skole til skole.
holiday-end-varies = Sluttdatoen varierer fra skole til skole.

## Homes and looser rules

remark-siblings = Bor sammen med { $names }
remark-two-homes = To hjem
remark-never-hosts = Er ikke vert
remark-guests =
    Høyst { $most ->
        [one] én gjest
       *[other] { $most } gjester
    }
remark-away = Kan ikke være vert: { $days }
rule-apart-in = { $names } kommer ikke i samme gruppe { $rounds }
rule-together-in = { $names } er sammen { $rounds }
rule-not-all = { $names } er aldri i samme gruppe alle sammen
rule-with-one-of =
    { $name } er alltid sammen med { $count ->
        [one] { $names }
       *[other] minst én av { $names }
    }
way-until = Planlegg til og med { $day }
way-drop-mix-classes = Fjern regelen om at alle grupper blander klassene
way-no-hosting = La { $name } slippe å være vert
way-drop-guests = Fjern grensen for gjester hos { $name }
breach-all-together = { $names } skulle ikke alle vært i samme gruppe.
breach-without-company = { $name } er ikke sammen med noen av dem regelen nevner.
breach-one-class = Klassene er ikke blandet i gruppen.
breach-away = { $name } kan ikke være vert på det tidspunktet.
breach-guests =
    Hos { $name } er det plass til høyst { $most ->
        [one] én gjest.
       *[other] { $most } gjester.
    }

## One visit

warning-holiday = Besøket faller i en ferie.
warning-same-time = Barna har et annet besøk på samme tid.
warning-before-previous = Besøket ligger før det som skulle komme først.
warning-after-next = Besøket ligger etter det som skulle komme etterpå.
warning-two-groups = Det kommer to grupper samtidig til { $name }.
warning-twice-running = Det er besøk hos { $name } to ganger på rad.
warning-twice-in-month = Det er også besøk hos { $name } i en annen plan samme måned.

## Changes in mid-year

outdated-length = Planen passer ikke lenger til månedene i skoleåret.
mend-newcomers = { $names } har ingen gruppe ennå.
mend-leavers = Et barn som har sluttet, står fortsatt på et kommende besøk.
mend-rules = Et kommende besøk strider mot en regel, eller mot det et hjem har mulighet til.
change-begun =
    { $rounds ->
        [one] { unit-one-first }n som har begynt, beholder gruppene sine.
       *[other] De { $rounds } { unit-one }ne som har begynt, beholder gruppene sine.
    }
change-by-hand = Dine egne endringer { $rounds } blir erstattet.
change-dropped = Planen mister besøkene { $rounds }, sammen med betegnelsene, datoene og endringene du har lagt inn der.
change-nothing = Ingen kommende besøk blir endret.
change-rule-ends = Denne regelen gjelder ikke lenger: { $rule }.
change-mark-held-first = Har noen besøk funnet sted, bør du merke dem som gjennomført først. Da blir de som de var.
news-affects =
    Dette gjelder { $count ->
        [one] familien til { $names }.
       *[other] familiene til { $names }.
    }
news-affects-all = Dette gjelder alle familiene.

## Bad input

error-end-before-start = Den siste dagen kan ikke komme før den første.
error-month-by-weeks = Når verten velger en dag i måneden, må det gå hele måneder mellom besøkene.
error-holiday-too-far = De dagene ligger for langt fra den vanlige ferien. Legg dem til som andre fridager.
error-no-room =
    Det er ikke plass til en hel { unit-one } innen { $until }: Den krever { $needed ->
        [one] ett
       *[other] { $needed }
    } besøk, og det er { $spans ->
        [0] ikke plass til noen.
       *[other] bare plass til { $spans }.
    }
error-year-planned = Alle { unit-one }ne har begynt, og det er ikke plass til flere innen { $until }.
error-unknown-visit = Besøket finnes ikke i planen, eller ID-en er brukt to ganger.
error-visit-in-past = Datoen { $day } er passert, og et kommende besøk kan ikke flyttes tilbake i tid. Har det funnet sted, må du merke det som gjennomført først.
error-visit-over = Besøket er over, så det kan ikke byttes eller gis videre.
error-group-over = Gruppen har hatt alle besøkene sine, så den kan ikke endres.
error-too-many-visits = En gruppe kan ha høyst { $most } besøk i en { unit-one }.
error-message-too-long = Meldingen til familiene kan være på høyst { $most } tegn.
error-contact-too-long = Kontaktopplysningene til et hjem kan være på høyst { $most } tegn.
error-note-too-long = Et notat kan være på høyst { $most } tegn.
error-too-often-away = Et hjem kan ha høyst { $most } tidsrom der det ikke kan være vertskap.
error-no-guests = Et hjem som er vertskap, må ha plass til minst én gjest. Har det ikke det, kan du oppgi at det ikke er vertskap.
error-rule-without-rounds = Velg minst én { unit-one } for regelen.
error-too-many-guests = Det er plass til for få gjester hos { $name }: Den minste gruppen { $name } kan være i, har { $size } barn.
error-cannot-mix-classes = Klassene kan ikke blandes i alle de { $groups } gruppene: Det er for få barn utenfor den største klassen.
error-kept-from-company = { $name } skal være sammen med ett av noen bestemte barn, men de andre reglene holder { $name } fra dem alle.
error-all-kept-together = { $names } kan ikke både alltid være sammen og aldri være i samme gruppe alle sammen.
error-in-round = I { unit-one } { $round } strider reglene mot hverandre. { $cause }
error-no-small-change = Fant ingen liten endring som følger alle reglene i { unit-one } { $round }. Lemp på en regel, flytt barna selv, eller lag nye grupper.
error-other-class = De to planene er ikke versjoner av samme klasse, så de kan ikke sammenlignes.
error-not-left = { $name } går fortsatt i klassen. Bare et barn som har sluttet, kan glemmes.
