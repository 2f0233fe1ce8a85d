## Times and places

earlier-groups = Frühere Gruppen
earlier-year = Ein früheres Schuljahr

## Holidays

country =
    { $country ->
        [dk] Dänemark
        [no] Norwegen
        [se] Schweden
        [de] Deutschland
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
holiday-name-autumn = Herbstferien
holiday-name-christmas = Weihnachtsferien
holiday-name-winter = Winterferien
holiday-name-easter =
    { $country ->
        [de-hh] Frühjahrsferien
       *[other] Osterferien
    }
holiday-name-may-day =
    { $country ->
        [england] Erster Montag im Mai
       *[other] 1. Mai
    }
holiday-name-ascension = Christi Himmelfahrt
holiday-name-whitsun =
    { $country ->
        [england] Maiferien
       *[other] Pfingsten
    }
holiday-name-national-day =
    { $country ->
        [se] Nationalfeiertag
       *[other] Verfassungstag
    }
holiday-name-unity-day = Tag der Deutschen Einheit
holiday-name-summer = Sommerferien
holiday-varies = Von Schule zu Schule verschieden.
holiday-end-varies = Das Ende ist von Schule zu Schule verschieden.

## Homes and looser rules

remark-siblings = Wohnt mit { $names } zusammen
remark-two-homes = Zwei Zuhause
remark-never-hosts = Lädt nicht ein
remark-guests =
    Höchstens { $most ->
        [one] ein Gast
       *[other] { $most } Gäste
    }
remark-away = Kann nicht einladen: { $days }
rule-apart-in = { $names } bleiben { $rounds } getrennt
rule-together-in = { $names } sind { $rounds } zusammen
rule-not-all = { $names } sind nie alle in einer Gruppe
rule-with-one-of =
    { $count ->
        [one] { $name } ist immer mit { $names } zusammen
       *[other] { $name } ist immer mit mindestens einem dieser Kinder zusammen: { $names }
    }
way-until = Bis { $day } planen
way-drop-mix-classes = Die Regel aufheben, dass jede Gruppe die Klassen mischt
way-no-hosting = Keine Treffen bei { $name } planen
way-drop-guests = Die Grenze für Gäste bei { $name } aufheben
breach-all-together = { $names } sollen nicht alle in einer Gruppe sein.
breach-without-company = { $name } ist mit keinem der Kinder zusammen, die die Regel nennt.
breach-one-class = In der Gruppe sind die Klassen nicht gemischt.
breach-away = Bei { $name } geht es zu dieser Zeit nicht.
breach-guests =
    Bei { $name } ist Platz für höchstens { $most ->
        [one] einen Gast.
       *[other] { $most } Gäste.
    }

## One visit

warning-holiday = Das Treffen fällt in die Ferien.
warning-same-time = Diese Kinder haben zur selben Zeit ein anderes Treffen.
warning-before-previous = Das Treffen liegt vor dem, auf das es folgen sollte.
warning-after-next = Das Treffen liegt nach dem, das darauf folgen sollte.
warning-two-groups = Bei { $name } sind zwei Gruppen zur selben Zeit.
warning-twice-running = Die Familie von { $name } lädt zweimal hintereinander ein.
warning-twice-in-month = Die Familie von { $name } lädt im selben Monat auch in einem anderen Plan ein.

## Changes in mid-year

outdated-length = Der Plan passt nicht mehr zu den Monaten des Schuljahres.
mend-newcomers =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } noch keine Gruppe.
mend-leavers = Ein Kind, das die Klasse verlassen hat, steht noch bei einem kommenden Treffen.
mend-rules = Ein kommendes Treffen verstößt gegen eine Regel oder ist für eine Familie nicht möglich.
change-begun =
    { $rounds ->
        [one] Die begonnene { unit-one } behält ihre Gruppen.
       *[other] Die { $rounds } begonnenen { unit-many } behalten ihre Gruppen.
    }
change-by-hand = Ihre eigenen Änderungen { $rounds } werden ersetzt.
change-dropped = Der Plan verliert die Treffen { $rounds }, samt den Bezeichnungen, Terminen und Änderungen, die Sie dort eingetragen haben.
change-nothing = Kein kommendes Treffen ändert sich.
change-rule-ends = Diese Regel gilt nicht mehr: { $rule }.
change-mark-held-first = Falls schon Treffen stattgefunden haben, markieren Sie sie zuerst, dann bleiben sie unverändert.
news-affects =
    Das betrifft { $count ->
        [one] die Familie von { $names }.
       *[other] die Familien von { $names }.
    }
news-affects-all = Das betrifft alle Familien.

## Bad input

error-end-before-start = Der letzte Tag kann nicht vor dem ersten liegen.
error-month-by-weeks = Wenn die Gastgeber einen Tag im Monat wählen, müssen ganze Monate zwischen den Treffen liegen.
error-holiday-too-far = Diese Tage liegen zu weit von den üblichen Ferien entfernt. Tragen Sie sie als weitere freie Tage ein.
error-no-room =
    Bis { $until } passt keine ganze { unit-one }: Sie braucht { $needed ->
        [one] ein
       *[other] { $needed }
    } Treffen, und die Termine reichen { $spans ->
        [0] für keines.
       *[other] nur für { $spans }.
    }
error-year-planned = Alle { unit-many } haben begonnen, und bis { $until } passt keine weitere.
error-unknown-visit = Dieses Treffen ist nicht im Plan, oder seine ID kommt doppelt vor.
error-visit-in-past = { $day } ist vorbei, und ein kommendes Treffen lässt sich nicht in die Vergangenheit verschieben. Falls es stattgefunden hat, markieren Sie es zuerst entsprechend.
error-visit-over = Dieses Treffen ist vorbei und lässt sich nicht mehr tauschen oder abgeben.
error-group-over = Diese Gruppe hatte schon alle ihre Treffen und lässt sich nicht mehr ändern.
error-too-many-visits = Eine Gruppe kann in einer { unit-one } höchstens { $most } Treffen haben.
error-message-too-long = Die Nachricht an die Familien darf höchstens { $most } Zeichen haben.
error-contact-too-long = Die Kontaktdaten eines Zuhauses dürfen höchstens { $most } Zeichen haben.
error-note-too-long = Eine Notiz darf höchstens { $most } Zeichen haben.
error-too-often-away = Ein Zuhause kann höchstens { $most } Zeiten haben, in denen es nicht einladen kann.
error-no-guests = Wer einlädt, muss Platz für mindestens einen Gast haben. Geben Sie sonst an, dass dieses Zuhause nicht einlädt.
error-rule-without-rounds = Wählen Sie mindestens eine { unit-one } für die Regel.
error-too-many-guests = Bei { $name } ist für zu wenige Gäste Platz: Die kleinste Gruppe, in der { $name } sein kann, hat { $size } Kinder.
error-cannot-mix-classes = Die Klassen lassen sich nicht in allen { $groups } Gruppen mischen: Zu wenige Kinder kommen aus einer anderen als der größten Klasse.
error-kept-from-company = { $name } soll mit einem von bestimmten Kindern zusammen sein, aber die anderen Regeln trennen { $name } von ihnen allen.
error-all-kept-together = { $names } können nicht zusammenbleiben und zugleich nie alle in einer Gruppe sein.
error-in-round = In { unit-one } { $round } widersprechen sich die Regeln. { $cause }
error-no-small-change = Es wurde keine kleine Änderung gefunden, die in { unit-one } { $round } alle Regeln einhält. Lockern Sie eine Regel, verschieben Sie Kinder von Hand oder bilden Sie neue Gruppen.
error-other-class = Die beiden Pläne sind keine Fassungen derselben Klasse und lassen sich nicht vergleichen.
error-not-left = { $name } ist noch in der Klasse. Nur ein Kind, das die Klasse verlassen hat, kann vergessen werden.
