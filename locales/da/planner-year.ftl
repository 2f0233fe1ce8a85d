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
holiday-name-autumn = Efterårsferie
holiday-name-christmas = Juleferie
holiday-name-winter = Vinterferie
holiday-name-easter =
    { $country ->
        [de-hh] Forårsferie
       *[other] Påskeferie
    }
holiday-name-may-day = { $country ->
    [england] Første mandag i maj
   *[other] 1. maj
}
holiday-name-ascension = Kristi himmelfart
holiday-name-whitsun = { $country ->
    [england] Majferie
   *[other] Pinse
}
holiday-name-national-day = { $country ->
    [se] Nationaldag
   *[other] Grundlovsdag
}
holiday-name-unity-day = Den tyske enheds dag
holiday-name-summer = Sommerferie
holiday-varies = Varierer fra skole til skole.
holiday-end-varies = Slutdatoen varierer fra skole til skole.

## Homes and looser rules

remark-siblings = Bor sammen med { $names }
remark-two-homes = To hjem
remark-never-hosts = Er ikke vært
remark-guests = Højst { $most ->
    [one] én gæst
   *[other] { $most } gæster
}
remark-away = Kan ikke: { $days }
rule-apart-in = { $names } kommer ikke i samme gruppe { $rounds }
rule-together-in = { $names } er i samme gruppe { $rounds }
rule-not-all = { $names } er aldrig i samme gruppe alle sammen
rule-with-one-of = { $name } er altid sammen med { $count ->
    [one] { $names }
   *[other] mindst én af { $names }
}
way-until = Planlæg til og med { $day }
way-drop-mix-classes = Fjern reglen om at blande klasserne
way-no-hosting = Lad { $name } slippe for at være vært
way-drop-guests = Fjern grænsen for gæster hos { $name }
breach-all-together = { $names } skulle ikke alle være i samme gruppe.
breach-without-company = { $name } er ikke sammen med nogen af dem, reglen nævner.
breach-one-class = Klasserne er ikke blandet i gruppen.
breach-away = { $name } kan ikke være vært på det tidspunkt.
breach-guests = Der er højst plads til { $most ->
    [one] én gæst
   *[other] { $most } gæster
} hos { $name }.

## One visit

warning-holiday = Besøget ligger i en ferie.
warning-same-time = Børnene har et andet besøg på samme tid.
warning-before-previous = Besøget ligger før det, som skulle komme først.
warning-after-next = Besøget ligger efter det, som skulle komme bagefter.
warning-two-groups = Der kommer to grupper på samme tid hos { $name }.
warning-twice-running = Der er besøg hos { $name } to gange i træk.
warning-twice-in-month = Der er også besøg hos { $name } i en anden plan samme måned.

## Changes in mid-year

outdated-length = Planen passer ikke længere til skoleårets måneder.
mend-newcomers = { $names } har ingen gruppe endnu.
mend-leavers = Et barn, som er gået ud af klassen, står stadig på et kommende besøg.
mend-rules = Et kommende besøg strider mod en regel eller mod det, du har skrevet om et hjem.
change-begun = { $rounds ->
    [one] Den { unit-one }, der er begyndt, beholder sine grupper.
   *[other] De { $rounds } { unit-many }, der er begyndt, beholder deres grupper.
}
change-by-hand = Dine egne ændringer { $rounds } bliver erstattet.
change-dropped = Planen mister besøgene { $rounds } sammen med de overskrifter, datoer og ændringer, du har lavet der.
change-nothing = Ingen kommende besøg bliver ændret.
change-rule-ends = Denne regel gælder ikke længere: { $rule }.
change-mark-held-first = Er nogle besøg allerede overstået, så markér dem som afholdt først. Så bliver de, som de var.
news-affects = Det berører { $count ->
    [one] familien hos { $names }.
   *[other] familierne hos { $names }.
}
news-affects-all = Det berører alle familier.

## Bad input

error-end-before-start = Den sidste dag kan ikke ligge før den første.
error-month-by-weeks = Når værten vælger en dag i måneden, skal der gå hele måneder mellem besøgene.
error-holiday-too-far = De dage ligger for langt fra den sædvanlige ferie. Tilføj dem som andre fridage.
error-no-room = Der er ikke plads til en hel { unit-one } senest { $until }: Den kræver { $needed ->
    [one] ét besøg
   *[other] { $needed } besøg
}, og der er { $spans ->
    [0] ikke plads til nogen.
   *[other] kun plads til { $spans }.
}
error-year-planned = Alle { unit-many } er begyndt, og der er ikke plads til flere senest { $until }.
error-unknown-visit = Besøget findes ikke i planen, eller dets id går igen.
error-visit-in-past = Datoen { $day } er passeret, og et kommende besøg kan ikke flyttes tilbage i tiden. Har det fundet sted, så markér det som afholdt først.
error-visit-over = Besøget er overstået, så det kan ikke byttes eller gives videre.
error-group-over = Gruppen har haft alle sine besøg, så den kan ikke ændres.
error-too-many-visits = En gruppe kan højst have { $most } besøg i en { unit-one }.
error-message-too-long = Beskeden til familierne må højst være på { $most } tegn.
error-contact-too-long = Et hjems kontaktoplysninger må højst være på { $most } tegn.
error-note-too-long = En note må højst være på { $most } tegn.
error-too-often-away = Et hjem kan højst have { $most } tidsrum, hvor det ikke kan være vært.
error-no-guests = Et hjem, der er vært, skal have plads til mindst én gæst. Har det ikke det, så angiv, at det ikke er vært.
error-rule-without-rounds = Vælg mindst én { unit-one } til reglen.
error-too-many-guests = Der er ikke plads til gæster nok hos { $name }: Den mindste gruppe, { $name } kan komme i, er på { $size } børn.
error-cannot-mix-classes = Klasserne kan ikke blandes i alle { $groups } grupper: Der er for få børn uden for den største klasse.
error-kept-from-company = { $name } skal være sammen med et af nogle bestemte børn, men de andre regler holder { $name } fra dem alle.
error-all-kept-together = { $names } kan ikke både altid være sammen og aldrig være i samme gruppe alle sammen.
error-in-round = I { unit-one } { $round } strider reglerne mod hinanden. { $cause }
error-no-small-change = Der blev ikke fundet en lille ændring, som overholder alle reglerne i { unit-one } { $round }. Lemp en regel, flyt selv børnene, eller lav nye grupper.
error-other-class = De to planer er ikke udgaver af den samme klasse, så de kan ikke sammenlignes.
error-not-left = { $name } går stadig i klassen. Kun et barn, der er stoppet, kan glemmes.
