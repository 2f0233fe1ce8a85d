## Times and places

earlier-groups = Tidigare grupper
earlier-year = Ett tidigare läsår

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
holiday-name-autumn = Höstlov
holiday-name-christmas = Jullov
holiday-name-winter = Sportlov
holiday-name-easter =
    { $country ->
        [de-hh] Vårlov
       *[other] Påsklov
    }
holiday-name-may-day =
    { $country ->
        [england] Första måndagen i maj
       *[other] Första maj
    }
holiday-name-ascension = Kristi himmelsfärd
holiday-name-whitsun =
    { $country ->
        [england] Majlov
       *[other] Pingst
    }
holiday-name-national-day =
    { $country ->
        [se] Nationaldagen
       *[other] Grundlagsdagen
    }
holiday-name-unity-day = Tyska enhetens dag
holiday-name-summer = Sommarlov
holiday-varies = Varierar mellan skolor.
holiday-end-varies = Slutdatumet varierar mellan skolor.

## Homes and looser rules

remark-siblings = Bor med { $names }
remark-two-homes = Två hem
remark-never-hosts = Är inte värd
remark-guests =
    Högst { $most ->
        [one] en gäst
       *[other] { $most } gäster
    }
remark-away = Kan inte vara värd: { $days }
rule-apart-in = { $names } hålls isär { $rounds }
rule-together-in = { $names } är tillsammans { $rounds }
rule-not-all = { $names } är aldrig i samma grupp allihop
rule-with-one-of =
    { $name } är alltid med { $count ->
        [one] { $names }
       *[other] minst en av { $names }
    }
way-until = Planera till och med { $day }
way-drop-mix-classes = Ta bort regeln att alla grupper blandar klasserna
way-no-hosting = Låt { $name } slippa vara värd
way-drop-guests = Ta bort gränsen för gäster hos { $name }
breach-all-together = { $names } ska inte vara i samma grupp allihop.
breach-without-company = { $name } är inte med någon av dem som regeln nämner.
breach-one-class = Klasserna är inte blandade i gruppen.
breach-away = { $name } kan inte vara värd vid den tiden.
breach-guests =
    Hos { $name } finns det plats för högst { $most ->
        [one] en gäst.
       *[other] { $most } gäster.
    }

## One visit

warning-holiday = Träffen infaller under ett lov.
warning-same-time = Barnen har en annan träff samtidigt.
warning-before-previous = Träffen ligger före den som skulle komma först.
warning-after-next = Träffen ligger efter den som skulle komma sedan.
warning-two-groups = Det kommer två grupper samtidigt till { $name }.
warning-twice-running = Det är träff hos { $name } två gånger i rad.
warning-twice-in-month = Det är också träff hos { $name } i en annan plan samma månad.

## Changes in mid-year

outdated-length = Planen passar inte längre läsårets månader.
mend-newcomers = { $names } har ingen grupp än.
mend-leavers = Ett barn som har slutat står kvar på en kommande träff.
mend-rules = En kommande träff går emot en regel eller det som ett hem klarar.
change-begun =
    { $rounds ->
        [one] { unit-one-first }en som har börjat behåller sina grupper.
       *[other] De { $rounds } { unit-many } som har börjat behåller sina grupper.
    }
change-by-hand = Dina egna ändringar { $rounds } ersätts.
change-dropped = Planen förlorar träffarna { $rounds }, liksom de rubriker, datum och ändringar som du har lagt in där.
change-nothing = Ingen kommande träff ändras.
change-rule-ends = Den här regeln gäller inte längre: { $rule }.
change-mark-held-first = Om några träffar har ägt rum, markera dem som genomförda först, så ändras de inte.
news-affects =
    Det här berör { $names } med { $count ->
        [one] familj.
       *[other] familjer.
    }
news-affects-all = Det här berör alla familjer.

## Bad input

error-end-before-start = Den sista dagen kan inte komma före den första.
error-month-by-weeks = När värden väljer en dag i månaden måste det gå hela månader mellan träffarna.
error-holiday-too-far = De dagarna ligger för långt från det vanliga lovet. Lägg till dem som andra lediga dagar.
error-no-room =
    En hel { unit-one } ryms inte till och med { $until }: den kräver { $needed ->
        [one] en träff
       *[other] { $needed } träffar
    }, och det finns { $spans ->
        [0] inte plats för någon.
       *[other] bara plats för { $spans }.
    }
error-year-planned = Alla { unit-many } har börjat, och det ryms inga fler till och med { $until }.
error-unknown-visit = Träffen finns inte i planen, eller så används dess id två gånger.
error-visit-in-past = Datumet { $day } har passerat, och en kommande träff kan inte flyttas bakåt i tiden. Om den har ägt rum, markera den som genomförd först.
error-visit-over = Träffen har varit, så den kan inte bytas eller lämnas över.
error-group-over = Gruppen har haft alla sina träffar, så den kan inte ändras.
error-too-many-visits = En grupp kan ha högst { $most } träffar i en { unit-one }.
error-message-too-long = Meddelandet till familjerna kan vara högst { $most } tecken.
error-contact-too-long = Ett hems kontaktuppgifter kan vara högst { $most } tecken.
error-note-too-long = En anteckning kan vara högst { $most } tecken.
error-too-often-away = Ett hem kan ha högst { $most } perioder då det inte kan vara värd.
error-no-guests = Ett hem som är värd måste ha plats för minst en gäst. Ange annars att det inte är värd.
error-rule-without-rounds = Välj minst en { unit-one } för regeln.
error-too-many-guests = Hos { $name } ryms för få gäster: den minsta grupp som { $name } kan vara i har { $size } barn.
error-cannot-mix-classes = Klasserna kan inte blandas i alla { $groups } grupper: för få barn går i någon annan klass än den största.
error-kept-from-company = { $name } ska vara med ett av vissa barn, men de andra reglerna håller { $name } ifrån dem alla.
error-all-kept-together = { $names } kan inte både alltid vara tillsammans och aldrig vara i samma grupp allihop.
error-in-round = I { unit-one } { $round } krockar reglerna. { $cause }
error-no-small-change = Ingen liten ändring hittades som följer alla regler i { unit-one } { $round }. Lätta på en regel, flytta barnen själv eller gör nya grupper.
error-other-class = De två planerna är inte versioner av samma klass, så de kan inte jämföras.
error-not-left = { $name } går fortfarande i klassen. Bara ett barn som har slutat kan glömmas.
