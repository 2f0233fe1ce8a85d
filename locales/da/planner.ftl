## Phrases

times = { $times ->
    [one] én gang
    [2] to gange
   *[other] { $times } gange
}
rounds-count = { $rounds ->
    [one] 1 runde
   *[other] { $rounds } runder
}
rounds-or-periods = { $unit ->
    [period] { $rounds ->
        [one] 1 periode
       *[other] { $rounds } perioder
    }
   *[round] { rounds-count }
}
unit-one = { $unit ->
    [period] periode
   *[round] runde
}
unit-one-first = { $unit ->
    [period] Periode
   *[round] Runde
}
unit-many = { $unit ->
    [period] perioder
   *[round] runder
}
sizes-first = { $groups ->
    [one] 1 gruppe
   *[other] { $groups } grupper
} på { $size }
sizes-next = { $groups } på { $size }
category-count = { $count } { $category ->
    [girl] { $count ->
        [one] pige
       *[other] piger
    }
    [boy] { $count ->
        [one] dreng
       *[other] drenge
    }
   *[typed] i »{ $category }«
}

## Before planning

rule-apart = { $names } kommer ikke i samme gruppe
rule-together = { $names } er altid i samme gruppe
rule-cannot-host = { $name } kan ikke være vært { $rounds }
way-groups = Lav { $groups }
way-group-size = Lav grupper på 4
way-exceptions = Tillad så få undtagelser som muligt, ligeligt fordelt
way-drop-not-alone = Fjern reglen om, at ingen må være alene
way-drop-mixed = Fjern reglen om blandede grupper
way-drop-separate = Lad piger og drenge være i samme grupper
way-drop-rule = Fjern reglen: { $rule }
way-automatic-rounds = Planlæg, til alle har mødt hinanden
way-usual-limit = Lad børnene mødes oftere
way-unlock = Lås { unit-one } { $round } op

## The verdict. $length is "8 runder" or "2 perioder", and $pairs is a verdict-pair-list.

verdict-next-pair = { $most }; { $last }
verdict-pair-list = { $pairs }{ $more ->
    [0] {""}
    [one] ; og ét par mere
   *[other] ; og { $more } par mere
}
verdict-others = { $count ->
    [one] én anden
   *[other] { $count } andre
}
verdict-everyone = { $across ->
    [separate] alle af samme køn
    [true] alle fra de andre klasser
   *[false] alle
}
verdict-the-pairs = { $across ->
    [separate] pige- og drengeparrene
    [true] parrene på tværs af klasserne
   *[false] parrene
}
verdict-all-meet = { $earlier ->
    [true] Med de tidligere grupper har alle mødt { verdict-everyone } efter { $length }
   *[false] Alle møder { verdict-everyone } på { $length }
}{ $except ->
    [0] {"."}
    [one] , på nær ét par.
   *[other] , på nær { $except } par.
}
verdict-some-meet = { $earlier ->
    [true] Med de tidligere grupper og { $length }
   *[false] På { $length }
} mødes { $percent }{"\u00A0"}% af { verdict-the-pairs }. { $unmet ->
    [one] Ét par mødes ikke.
   *[other] { $unmet } par mødes ikke.
}
verdict-so-far = Indtil nu har { $percent }{"\u00A0"}% af { verdict-the-pairs } mødt hinanden.
verdict-playmates = { $spread ->
    [0] { $most }
    [1] { $fewest } eller { $most }
   *[other] { $fewest } til { $most }
} { $most ->
    [one] ny legekammerat
   *[other] nye legekammerater
}
verdict-mates = { $spread ->
    [0] { $most }
    [1] { $fewest } eller { $most }
   *[other] { $fewest } til { $most }
} { $most ->
    [one] ny gruppekammerat
   *[other] nye gruppekammerater
}
verdict-short-plan = { $fewest ->
    [0] { $most ->
        [0] Børnene er sammen med legekammerater, de kender,
        [one] Et barn får op til én ny legekammerat
       *[other] Et barn får op til { $most } nye legekammerater
    }
   *[other] Hvert barn får { verdict-playmates }
} { $year ->
    [true] i år
   *[false] på { $length }
}{ $clean ->
    [true] , og ingen par går igen.
   *[false] {"."}
}
verdict-short-plan-mates = { $fewest ->
    [0] { $most ->
        [0] Børnene er sammen med gruppekammerater, de kender,
        [one] Et barn får op til én ny gruppekammerat
       *[other] Et barn får op til { $most } nye gruppekammerater
    }
   *[other] Hvert barn får { verdict-mates }
} { $year ->
    [true] i år
   *[false] på { $length }
}{ $clean ->
    [true] , og ingen par går igen.
   *[false] {"."}
}
verdict-unmet = { $count ->
    [one] { $pairs } mødes ikke.
   *[other] Planen når ikke disse par: { $pairs }.
}
verdict-ruled-out = { $count ->
    [one] Reglerne forhindrer { $pairs } i at mødes.
   *[other] Reglerne forhindrer disse par i at mødes: { $pairs }.
}
verdict-need-exception = { $count ->
    [one] { $pairs } kan ikke mødes uden en undtagelse fra reglerne.
   *[other] Disse par kan ikke mødes uden en undtagelse fra reglerne: { $pairs }.
}
verdict-given = { $given ->
    [past] , når de tidligere grupper regnes med
    [locks] {" "}med de låste grupper
    [both] {" "}med de hidtidige og de låste grupper
   *[nothing] {""}
}
verdict-exceptions-made = { $exceptions ->
    [0] der gøres undtagelser
   *[other] der gøres flere undtagelser
}
verdict-unless = { $unless ->
    [limit] , medmindre nogle børn kommer i gruppe sammen mere end { times }
    [exceptions] , medmindre { verdict-exceptions-made }
    [both] , medmindre nogle børn kommer i gruppe sammen mere end { times }, eller { verdict-exceptions-made }
   *[nothing] {""}
}
verdict-shortest = Ingen plan kan være kortere{ verdict-given }{ verdict-unless }.
verdict-near-bound = Måske findes der en kortere plan, men den kan højst spare { $length }{ verdict-given }{ verdict-unless }.
verdict-cover = { $count ->
    [one] Ét
   *[other] { $count }
} af parrene er udeladt med vilje, så ingen kan se, hvem der holdes adskilt.
verdict-let-them-meet = Lad de udeladte par mødes
verdict-no-cover = Den, der læser hele planen, kan regne ud, hvem der holdes adskilt.
verdict-hide-them = Skjul det ved at udelade nogle få par mere
verdict-shortest-with-cover = Når de samme par udelades, kan ingen plan være kortere{ verdict-given }{ verdict-unless }.
verdict-near-bound-with-cover = Måske findes der en kortere plan. Når de samme par udelades, kan den højst spare { $length }{ verdict-given }{ verdict-unless }.
verdict-needs-rounds = Der skal mindst { $length } til{ verdict-given }, før alle har mødt hinanden.
verdict-ample = Alle har mødt hinanden allerede efter { $length }.
verdict-rounds-left = Der skal mindst { rounds-or-periods } mere til, før alle har mødt hinanden.
verdict-years-left = Med { $length } om året går der mindst { $years ->
    [one] ét skoleår
   *[other] { $years } skoleår
} mere, før alle har mødt hinanden.
verdict-rule = { $rule ->
    [not-alone] reglen om, at ingen må være alene
    [mixed] reglen om blandede grupper
    [together] reglerne om, hvem der altid er sammen
   *[with-one-of] reglerne om, at et barn altid er sammen med en af sine udvalgte
}
verdict-cost = Planen er lang på grund af { verdict-rule }. Ellers var { $length } måske nok.
verdict-not-counting-together = { $together ->
    [none] {"."}
    [unless-exception] , bortset fra dem, som ikke kan skilles ad uden en undtagelse fra reglerne: { $pairs }.
   *[always] , bortset fra dem, som reglerne holder sammen: { $pairs }.
}
verdict-repeats = Ingen mødes mere end { times }{ verdict-not-counting-together }
verdict-repeats-in-periods = Ingen kommer i gruppe sammen mere end { times }{ verdict-not-counting-together }
verdict-repeats-after-earlier = { $repeated ->
    [0] Ingen par går igen i planen
   *[other] Nogle børn kommer i gruppe sammen igen, men højst { times } i alt
}{ verdict-not-counting-together }
verdict-limit-unreachable = Med grupper af denne størrelse kan ikke alle nå at mødes{ verdict-given }{ verdict-unless }.
verdict-limit-exceeded = Planen går over grænsen om, at to børn højst kommer i gruppe sammen { times }.
verdict-uneven-sizes = Grupperne er ikke lige store, og nogle børn er oftere end andre i en { $larger ->
    [true] stor
   *[false] lille
} gruppe. Oftest gælder det { $names }: { times }, mod { $fewest } for andre.
verdict-hosting-end = { $earlier ->
    [true] , tidligere grupper medregnet
   *[false] {""}
}{ $never ->
    [0] {"."}
   *[other] , bortset fra dem, der ikke kan være vært: { $names }.
}
verdict-every-host = { $by ->
    [home] Hvert hjem
   *[family] Hver familie
}
verdict-hosting-even = { verdict-every-host } er vært { times }{ verdict-hosting-end }
verdict-hosting-range = { verdict-every-host } er vært { $fewest } { $spread ->
    [one] eller
   *[other] til
} { $times } gange{ verdict-hosting-end }
verdict-hosting-some = Ingen familie er vært mere end { times }, og { $without ->
    [one] én
   *[other] { $without }
} når ikke at være det{ verdict-hosting-end }
verdict-elsewhere = { $groups ->
    [one] Én gruppe
   *[other] { $groups } grupper
} mødes et andet sted end hjemme.
verdict-exceptions = Planen gør { $count ->
    [one] én undtagelse
   *[other] { $count } undtagelser
} fra { $rules ->
    [classes] reglen om at blande klasserne
    [both] reglerne om kategorier og klasser
   *[categories] reglerne om kategorier
}{ $past ->
    [0] {"."}
   *[other] , heraf { $past } i grupper, der er slut.
}
verdict-alone = { $count ->
    [one] Én gang
   *[other] { $count } gange
} i planen er et barn eneste pige eller dreng i sin gruppe.
verdict-broken-rules = En regel er brudt { $count ->
    [one] ét sted.
   *[other] { $count } steder.
}
verdict-unplaced = { $count ->
    [one] Ét barn
   *[other] { $count } børn
} har ingen gruppe endnu.
meetings-withheld = Denne udgave af klassen viser ikke, hvem der aldrig mødes.
child-summary = { $name } møder { $not_met ->
    [0] alle de andre
   *[other] { $met } af de { $others } andre
}{ $earlier ->
    [true] {" "}(tidligere grupper medregnet)
   *[false] {""}
}{ $hosts ->
    [false] {"."}
   *[true] {" "}og { $turns ->
        [0] er ikke vært.
        [one] er vært én gang.
        [2] er vært to gange.
       *[other] er vært { $turns } gange.
    }
}
breach-alone = { $name } er den eneste { $category ->
    [girl] pige
    [boy] dreng
   *[typed] fra »{ $category }«
} i gruppen.
breach-not-mixed = Gruppen er ikke blandet.
breach-not-separate = Gruppen har både piger og drenge.
breach-apart = { $names } skulle ikke være i samme gruppe.
breach-together = { $names } skulle være i samme gruppe.
breach-cannot-host = { $name } kan ikke være vært.
breach-by-itself = { $name } er alene i gruppen.
alternative-lifted = { $unit ->
    [period] Sparer { $saved ->
        [one] en periode
       *[other] { $saved } perioder
    }, hvis nogle må komme i gruppe sammen { times }
   *[round] Sparer { $saved ->
        [one] en runde
       *[other] { $saved } runder
    }, hvis nogle må mødes { times }
}
alternative-all-host = { $except ->
    [true] Alle, der kan, når at være vært
   *[false] Alle når at være vært
}
alternative-even = Fordeler de store og de små grupper ligeligt
alternative-without = Sparer { $length } ved at droppe { verdict-rule }
alternative-all-meet = { $except ->
    [0] { $across ->
        [separate] Piger møder alle piger, og drenge alle drenge
        [true] Alle møder de andre klasser
       *[false] Alle mødes
    }
   *[other] { $across ->
        [separate] Piger møder alle piger, og drenge alle drenge, hvor reglerne tillader det
        [true] Alle møder de andre klasser, hvor reglerne tillader det
       *[false] Alle mødes, hvor reglerne tillader det
    }
}
alternative-all-meet-with-cover = Alle mødes, på nær nogle få par
alternative-playmates = { $fewest ->
    [0] { $most ->
        [0] Ingen nye legekammerater
        [one] Op til én ny legekammerat til hver
       *[other] Op til { $most } nye legekammerater til hver
    }
   *[other] { verdict-playmates } til hver
}
alternative-mates = { $fewest ->
    [0] { $most ->
        [0] Ingen nye gruppekammerater
        [one] Op til én ny gruppekammerat til hver
       *[other] Op til { $most } nye gruppekammerater til hver
    }
   *[other] { verdict-mates } til hver
}
alternative-end = Sidste besøg: { $end }

## Changes

outdated-settings = Indstillingerne er ændret, siden planen blev lavet.
outdated-rules = Reglerne er ændret, siden planen blev lavet.
outdated-class = Klassen eller fremmødet er ændret, siden planen blev lavet.
change-held = { $rounds ->
    [one] Den afholdte { unit-one } bliver, som den er.
   *[other] De { $rounds } afholdte { unit-many } bliver, som de er.
}
change-none-held = Planen laves helt om. Er nogle af { unit-many }ne allerede overstået, så behold den gamle plan, og markér dem som afholdt først.
change-rounds = { $rounds ->
    [0] Ingen { unit-many } får nye grupper eller værter.
    [one] Én { unit-one } får nye grupper eller værter.
   *[other] { $rounds } { unit-many } får nye grupper eller værter.
}
change-length = Antallet af { unit-many } går fra { $before } til { $after }.
change-same-length = Antallet af { unit-many } er stadig { $after }.
change-newcomers = { $names } kommer med i planen.
change-locked = { $groups ->
    [one] Den låste gruppe bliver, som den er.
   *[other] De { $groups } låste grupper bliver, som de er.
}

## Bad input

error-no-children = Der er ingen børn i klassen. Der skal mindst to til en plan.
error-one-child = Der er kun ét barn i klassen. Der skal mindst to til en plan.
error-too-many-children = Der kan højst være { $most } børn i en klasse. Del den op, eller vælg én klasse fra listen.
error-too-many-leavers = En klasse kan højst rumme { $most } børn, når de udmeldte tælles med.
error-size-too-small = Gruppestørrelsen skal være mindst 2, så ingen er alene.
error-groups-out-of-range = Der skal være mindst én gruppe og mindst to børn til hver gruppe.
error-too-many-groups = Det er for mange grupper: Klassen kan højst deles i { $most }, hvis ingen skal være alene.
error-no-rounds = En plan skal have mindst én { unit-one }.
error-too-many-rounds = En plan kan højst have { $most } { unit-many }.
error-no-meetings = Grænsen for, hvor ofte to børn mødes, skal være mindst 1.
error-no-name = Barnet skal have et navn.
error-text-too-long = Et navn, en kategori eller en overskrift må højst være på { $most } tegn.
error-too-many-rules = En klasse kan højst have { $most } regler.
error-same-child-twice = Reglen skal handle om to forskellige børn.
error-bad-interval = Der skal gå mellem 1 og { $most } uger eller måneder mellem besøgene.
error-bad-year = Datoen skal ligge mellem år { $first } og { $last }.
error-too-many-holidays = Der kan højst være { $most } ferier.
error-holiday-backwards = En ferie kan ikke slutte, før den begynder.
error-unknown-child = Der henvises til et barn, som ikke er med i klassen eller runden.
error-no-such-name = Der er ikke noget barn i klassen, der hedder »{ $name }«.
error-ambiguous-name = »{ $name }« passer på flere børn: { $candidates }. Skriv et af de navne.
error-locks-clash = I { unit-one } { $round } er det umuligt at fordele børnene uden for de låste grupper uden at bryde en regel.
error-unknown-place = Der henvises til en runde, en gruppe eller et besøg, som mangler eller er tomt.
error-ids-out-of-order = Børnenes id-numre går igen eller står i forkert rækkefølge.
error-child-twice = { $name } er med to gange i runde { $round }.
error-host-outside-group = I runde { $round } er der en vært, som ikke er med i gruppen, eller som står der to gange.
error-round-held = { unit-one-first } { $round } er afholdt, så dens grupper og værter kan ikke ændres.
error-fewer-rounds = Planen har kun { rounds-or-periods }.
error-child-alone = Så ville { $name } være alene i sin gruppe.
error-no-plan = Der er ingen plan endnu. Lav en først.
error-all-rounds-held = Der er ikke flere { unit-many } at planlægge, for { $held } er allerede afholdt. Vælg flere { unit-many }.
error-lock-beyond-plan = { unit-one-first } { $round } har en låst gruppe, så planen kan ikke blive kortere end det.
error-lock-leaves-alone = I { unit-one } { $round } er alle undtagen { $name } i en låst gruppe. Lås en gruppe op, eller sæt { $name } i en af dem.

## Rules that cannot hold

error-apart-and-together = { $names } kan ikke både holdes adskilt og altid være sammen.
error-together-too-many = { $names } skal være sammen, men der er højst plads til { $size } i en gruppe.
error-apart-too-many = { $names } skal være i hver sin gruppe, men der er kun { $groups ->
    [one] én gruppe.
   *[other] { $groups } grupper.
}
error-only-one-of-category = { $name } er det eneste barn i sin kategori og vil derfor altid være alene om den.
error-someone-alone =
    Det er umuligt at fordele { $categories } i { $groups }, { $mixed ->
        [true] så alle grupper er blandede, og ingen er
       *[false] uden at nogen bliver
    } { $genders ->
        [true] eneste pige eller dreng i sin gruppe.
       *[false] den eneste af sin slags i gruppen.
    }
error-one-category = Grupperne kan først blandes, når børnene har mindst to kategorier, for eksempel pige og dreng.
error-cannot-mix = Det er umuligt at lave { $groups } blandede grupper af { $categories }.
error-no-round = Det er umuligt at overholde alle reglerne på én gang: Uanset hvordan grupperne laves, bliver en af dem brudt.
error-cannot-meet = Det er umuligt for { $names } at mødes, uden at en regel bliver brudt. Ret en regel, eller vælg et fast antal runder.
error-limit-impossible = Med disse grupper og så mange { unit-many } er det umuligt at undgå, at nogle kommer i samme gruppe mere end { times }.
error-limit-not-found = Der blev ikke fundet en plan, hvor ingen kommer i samme gruppe mere end { times }. Den findes måske: Led længere, eller hæv grænsen.
error-not-found = Der blev ikke fundet en plan, som overholder alle reglerne. Den findes måske: Led længere, eller lemp en regel.
error-cancelled = Søgningen blev stoppet, før den havde fundet en plan.

## Files

error-not-a-plan-file = Filen er ikke en plan fra Legegrupper. Er det en klasseliste, så importér den i stedet.
error-file-too-large = Filen fylder over { $most } MB, så den er ikke en plan fra Legegrupper.
error-file-cut-short = Filen med planen er beskadiget: Den er tom, eller slutningen mangler.
error-file-unreadable-at = Filen med planen er beskadiget: Linje { $line } kan ikke læses.
error-file-unsound = Filen med planen er beskadiget. { $cause }
error-newer-file = Filen er fra en nyere udgave af Legegrupper (filformat { $version }). Opdater programmet for at åbne den.
error-missing-file = Filen { $path } blev ikke fundet. Den er måske flyttet eller slettet.
error-missing-folder = { $path } kunne ikke gemmes, fordi mappen ikke findes.
error-disk-full = { $path } kunne ikke gemmes, fordi disken er fuld. Gør plads, eller gem et andet sted.
error-read-only = { $path } kunne ikke gemmes, fordi filen eller mappen er skrivebeskyttet. Gem et andet sted.
error-read = { $path } kunne ikke læses: { $cause }
error-write = { $path } kunne ikke gemmes: { $cause }
