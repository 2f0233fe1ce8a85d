## Phrases

times =
    { $times ->
        [one] einmal
        [2] zweimal
       *[other] { $times }-mal
    }
rounds-count =
    { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }
rounds-or-periods =
    { $unit ->
        [period] { $rounds ->
            [one] 1 Phase
           *[other] { $rounds } Phasen
        }
       *[round] { rounds-count }
    }
unit-one =
    { $unit ->
        [period] Phase
       *[round] Runde
    }
unit-one-first =
    { $unit ->
        [period] Phase
       *[round] Runde
    }
unit-many =
    { $unit ->
        [period] Phasen
       *[round] Runden
    }
sizes-first =
    { $groups ->
        [one] 1 Gruppe
       *[other] { $groups } Gruppen
    } mit { $size }
sizes-next = { $groups } mit { $size }
category-count =
    { $count } { $category ->
        [girl] Mädchen
        [boy] { $count ->
            [one] Junge
           *[other] Jungen
        }
       *[typed] in „{ $category }“
    }

## Before planning

rule-apart = { $names } bleiben getrennt
rule-together = { $names } bleiben zusammen
rule-cannot-host = Die Familie von { $name } kann { $rounds } nicht einladen
way-groups = { $groups } bilden
way-group-size = Vierergruppen bilden
way-exceptions = Möglichst wenige Ausnahmen erlauben, gleichmäßig verteilt
way-drop-not-alone = Die Regel aufheben, dass niemand allein ist
way-drop-mixed = Die Regel aufheben, dass jede Gruppe gemischt ist
way-drop-separate = Mädchen und Jungen in gemeinsame Gruppen einteilen
way-drop-rule = Regel aufheben: { $rule }
way-automatic-rounds = Planen, bis sich alle getroffen haben
way-usual-limit = Paare öfter zusammenkommen lassen
way-unlock = { unit-one } { $round } entsperren

## The verdict. $length is "8 rounds" or "2 periods", and $pairs is a verdict-pair-list.

verdict-next-pair = { $most }; { $last }
verdict-pair-list =
    { $pairs }{ $more ->
        [0] {""}
        [one] ; und ein weiteres Paar
       *[other] ; und { $more } weitere Paare
    }
verdict-others =
    { $count ->
        [one] ein weiteres Kind
       *[other] { $count } weitere
    }
verdict-everyone =
    { $across ->
        [separate] alle anderen desselben Geschlechts
        [true] alle aus den anderen Klassen
       *[false] alle anderen
    }
verdict-the-pairs =
    { $across ->
        [separate] der Mädchen- und Jungenpaare
        [true] der klassenübergreifenden Paare
       *[false] der Paare
    }
verdict-all-meet =
    { $earlier ->
        [true] Mit den früheren Gruppen hat jedes Kind nach { $length } { verdict-everyone } getroffen
       *[false] In { $length } trifft jedes Kind { verdict-everyone }
    }{ $except ->
        [0] {"."}
        [one] , bis auf ein Paar.
       *[other] , bis auf { $except } Paare.
    }
verdict-some-meet =
    { $earlier ->
        [true] Mit den früheren Gruppen und { $length }
       *[false] In { $length }
    } treffen sich { $percent } % { verdict-the-pairs }. { $unmet ->
        [one] Ein Paar trifft sich nicht.
       *[other] { $unmet } Paare treffen sich nicht.
    }
verdict-so-far = Bisher haben sich { $percent } % { verdict-the-pairs } getroffen.
verdict-playmates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } oder { $most }
       *[other] { $fewest } bis { $most }
    } { $most ->
        [one] neuen Spielkameraden
       *[other] neue Spielkameraden
    }
verdict-mates =
    { $spread ->
        [0] { $most }
        [1] { $fewest } oder { $most }
       *[other] { $fewest } bis { $most }
    } { $most ->
        [one] neuen Gruppenkameraden
       *[other] neue Gruppenkameraden
    }
verdict-short-plan =
    { $year ->
        [true] In diesem Jahr
       *[false] In { $length }
    } { $fewest ->
        [0] { $most ->
            [0] sind die Kinder mit Spielkameraden zusammen, die sie kennen
            [one] bekommt ein Kind bis zu einen neuen Spielkameraden
           *[other] bekommt ein Kind bis zu { $most } neue Spielkameraden
        }
       *[other] bekommt jedes Kind { verdict-playmates }
    }{ $clean ->
        [true] , und kein Paar wiederholt sich.
       *[false] {"."}
    }
verdict-short-plan-mates =
    { $year ->
        [true] In diesem Jahr
       *[false] In { $length }
    } { $fewest ->
        [0] { $most ->
            [0] sind die Kinder mit Gruppenkameraden zusammen, die sie kennen
            [one] bekommt ein Kind bis zu einen neuen Gruppenkameraden
           *[other] bekommt ein Kind bis zu { $most } neue Gruppenkameraden
        }
       *[other] bekommt jedes Kind { verdict-mates }
    }{ $clean ->
        [true] , und kein Paar wiederholt sich.
       *[false] {"."}
    }
verdict-unmet =
    { $count ->
        [one] { $pairs } treffen sich nicht.
       *[other] Diese Paare treffen sich im Plan nicht: { $pairs }.
    }
verdict-ruled-out =
    { $count ->
        [one] Wegen der Regeln treffen sich { $pairs } nicht.
       *[other] Wegen der Regeln treffen sich diese Paare nicht: { $pairs }.
    }
verdict-need-exception =
    { $count ->
        [one] { $pairs } können sich ohne eine Ausnahme von den Regeln nicht treffen.
       *[other] Diese Paare können sich ohne eine Ausnahme von den Regeln nicht treffen: { $pairs }.
    }
verdict-given =
    { $given ->
        [past] , wenn man von den bisherigen Gruppen ausgeht
        [locks] , wenn man von den gesperrten Gruppen ausgeht
        [both] , wenn man von den bisherigen und den gesperrten Gruppen ausgeht
       *[nothing] {""}
    }
verdict-exceptions-made =
    { $exceptions ->
        [0] es werden Ausnahmen gemacht
       *[other] es werden mehr Ausnahmen gemacht
    }
verdict-unless =
    { $unless ->
        [limit] , es sei denn, ein Paar ist öfter als { times } in derselben Gruppe
        [exceptions] , es sei denn, { verdict-exceptions-made }
        [both] , es sei denn, ein Paar ist öfter als { times } in derselben Gruppe oder { verdict-exceptions-made }
       *[nothing] {""}
    }
verdict-shortest = Kein Plan kann kürzer sein{ verdict-given }{ verdict-unless }.
verdict-near-bound = Vielleicht gibt es einen kürzeren Plan, aber er spart höchstens { $length }{ verdict-given }{ verdict-unless }.
verdict-cover =
    { $count ->
        [one] Eines dieser Paare wird
       *[other] { $count } dieser Paare werden
    } absichtlich ausgelassen, damit niemand erkennt, wer getrennt bleiben soll.
verdict-let-them-meet = Die ausgelassenen Paare zusammenbringen
verdict-no-cover = Wer den ganzen Plan liest, kann herausfinden, wer getrennt bleiben soll.
verdict-hide-them = Zum Verbergen ein paar weitere Paare auslassen
verdict-shortest-with-cover = Ohne dieselben Paare kann kein Plan kürzer sein{ verdict-given }{ verdict-unless }.
verdict-near-bound-with-cover = Vielleicht gibt es einen kürzeren Plan. Ohne dieselben Paare spart er höchstens { $length }{ verdict-given }{ verdict-unless }.
verdict-needs-rounds = Damit sich alle treffen, braucht es mindestens { $length }{ verdict-given }.
verdict-ample = Bis sich alle getroffen haben, dauert es nur { $length }.
verdict-rounds-left =
    Damit sich alle treffen, braucht es mindestens { $rounds } weitere { $unit ->
        [period] { $rounds ->
            [one] Phase.
           *[other] Phasen.
        }
       *[round] { $rounds ->
            [one] Runde.
           *[other] Runden.
        }
    }
verdict-years-left =
    Bei { $length } pro Jahr dauert es mindestens { $years ->
        [one] ein weiteres Schuljahr
       *[other] { $years } weitere Schuljahre
    }, bis sich alle getroffen haben.
verdict-rule =
    { $rule ->
        [not-alone] die Regel, dass niemand allein ist
        [mixed] die Regel, dass jede Gruppe gemischt ist
        [together] die Regel, dass Kinder zusammenbleiben
       *[with-one-of] die Regel, dass ein Kind immer mit einem der gewählten Kinder zusammen ist
    }
verdict-cost = Lang wird der Plan durch { verdict-rule }. Ohne sie braucht es vielleicht nur { $length }.
verdict-not-counting-together =
    { $together ->
        [none] {"."}
        [unless-exception] . Nicht mitgezählt ist, wer sich ohne eine Ausnahme von den Regeln nicht trennen lässt: { $pairs }.
       *[always] . Nicht mitgezählt ist, wer nach den Regeln zusammenbleibt: { $pairs }.
    }
verdict-repeats = Kein Paar trifft sich öfter als { times }{ verdict-not-counting-together }
verdict-repeats-in-periods = Kein Paar kommt öfter als { times } in dieselbe Gruppe{ verdict-not-counting-together }
verdict-repeats-after-earlier = { $repeated ->
    [0] Der Plan wiederholt kein Paar
   *[other] Manche Kinder kommen wieder in dieselbe Gruppe, aber insgesamt höchstens { times }
}{ verdict-not-counting-together }
verdict-limit-unreachable = In Gruppen dieser Größe können sich nicht alle treffen{ verdict-given }{ verdict-unless }.
verdict-limit-exceeded = Dieser Plan überschreitet die Grenze, dass ein Paar höchstens { times } in derselben Gruppe ist.
verdict-uneven-sizes = Die Gruppen sind verschieden groß, und manche Kinder sind öfter als andere in einer { $larger ->
    [true] großen
   *[false] kleinen
} Gruppe. Am häufigsten trifft das { $names }: { times }, andere dagegen { $fewest }-mal.
verdict-hosting-end =
    { $earlier ->
        [true] , frühere Gruppen eingerechnet
       *[false] {""}
    }{ $never ->
        [0] {"."}
       *[other] . Nicht mitgezählt ist, wer nicht einladen kann: { $names }.
    }
verdict-every-host =
    { $by ->
        [home] Jedes Zuhause
       *[family] Jede Familie
    }
verdict-hosting-even = { verdict-every-host } lädt { times } ein{ verdict-hosting-end }
verdict-hosting-range =
    { verdict-every-host } lädt { $fewest }- { $spread ->
        [one] oder
       *[other] bis
    } { $times }-mal ein{ verdict-hosting-end }
verdict-hosting-some =
    Keine Familie lädt öfter als { times } ein, und { $without ->
        [one] eine kommt
       *[other] { $without } kommen
    } nicht an die Reihe{ verdict-hosting-end }
verdict-elsewhere =
    { $groups ->
        [one] Eine Gruppe trifft
       *[other] { $groups } Gruppen treffen
    } sich nicht bei jemandem zu Hause.
verdict-exceptions =
    Der Plan macht { $count ->
        [one] eine Ausnahme
       *[other] { $count } Ausnahmen
    } von { $rules ->
        [classes] der Regel, dass die Klassen gemischt werden
        [both] den Regeln zu Kategorien und Klassen
       *[categories] den Regeln zu den Kategorien
    }{ $past ->
        [0] {"."}
       *[other] , davon { $past } in vergangenen Gruppen.
    }
verdict-alone = { $count ->
    [one] Einmal
   *[other] { $count }-mal
} im Plan ist ein Kind das einzige Mädchen oder der einzige Junge in seiner Gruppe.
verdict-broken-rules =
    An { $count ->
        [one] einer Stelle
       *[other] { $count } Stellen
    } wird eine Regel verletzt.
verdict-unplaced =
    { $count ->
        [one] Ein Kind hat
       *[other] { $count } Kinder haben
    } noch keine Gruppe.
meetings-withheld = Diese Fassung der Klasse zeigt nicht, wer sich nie trifft.
child-summary =
    { $name } trifft { $not_met ->
        [0] alle
       *[other] { $met } der { $others } anderen
    }{ $earlier ->
        [true] {" "}(frühere Gruppen mitgezählt)
       *[false] {""}
    }{ $hosts ->
        [false] {"."}
       *[true] {" "}und { $turns ->
            [0] lädt nicht ein.
            [one] lädt einmal ein.
            [2] lädt zweimal ein.
           *[other] lädt { $turns }-mal ein.
        }
    }
breach-alone =
    { $name } ist { $category ->
        [girl] das einzige Mädchen
        [boy] der einzige Junge
       *[typed] das einzige Kind aus „{ $category }“
    } in der Gruppe.
breach-not-mixed = Die Gruppe ist nicht gemischt.
breach-not-separate = In der Gruppe sind Mädchen und Jungen.
breach-apart = { $names } sollen getrennt bleiben.
breach-together = { $names } sollen zusammenbleiben.
breach-cannot-host = Die Familie von { $name } kann nicht einladen.
breach-by-itself = { $name } ist allein in der Gruppe.
alternative-lifted =
    { $unit ->
        [period] Spart { $saved ->
            [one] eine Phase
           *[other] { $saved } Phasen
        }, wenn manche Paare { times } in derselben Gruppe sein dürfen
       *[round] Spart { $saved ->
            [one] eine Runde
           *[other] { $saved } Runden
        }, wenn sich manche Paare { times } treffen dürfen
    }
alternative-all-host =
    { $except ->
        [true] Lässt jede Familie einladen, die es kann
       *[false] Lässt jede Familie einladen
    }
alternative-even = Verteilt die größeren und kleineren Gruppen gleichmäßig
alternative-without = Spart { $length } durch Verzicht auf { verdict-rule }
alternative-all-meet =
    { $except ->
        [0] { $across ->
            [separate] Mädchen treffen alle Mädchen, Jungen alle Jungen
            [true] Alle treffen die anderen Klassen
           *[false] Alle treffen sich
        }
       *[other] { $across ->
            [separate] Mädchen treffen alle Mädchen, Jungen alle Jungen, soweit die Regeln es erlauben
            [true] Alle treffen die anderen Klassen, soweit die Regeln es erlauben
           *[false] Alle treffen sich, soweit die Regeln es erlauben
        }
    }
alternative-all-meet-with-cover = Alle treffen sich, bis auf wenige Paare
alternative-playmates =
    { $fewest ->
        [0] { $most ->
            [0] Keine neuen Spielkameraden
            [one] Höchstens ein neuer Spielkamerad pro Kind
           *[other] Bis zu { $most } neue Spielkameraden pro Kind
        }
       *[other] Jedes Kind bekommt { verdict-playmates }
    }
alternative-mates =
    { $fewest ->
        [0] { $most ->
            [0] Keine neuen Gruppenkameraden
            [one] Höchstens ein neuer Gruppenkamerad pro Kind
           *[other] Bis zu { $most } neue Gruppenkameraden pro Kind
        }
       *[other] Jedes Kind bekommt { verdict-mates }
    }
alternative-end = Letztes Treffen: { $end }

## Changes

outdated-settings = Die Einstellungen haben sich geändert, seit dieser Plan erstellt wurde.
outdated-rules = Die Regeln haben sich geändert, seit dieser Plan erstellt wurde.
outdated-class = Die Klasse oder die Anwesenheit hat sich geändert, seit dieser Plan erstellt wurde.
change-held =
    { $rounds ->
        [one] Die { unit-one }, die stattgefunden hat, bleibt unverändert.
       *[other] Die { $rounds } { unit-many }, die stattgefunden haben, bleiben unverändert.
    }
change-none-held = Der Plan beginnt von vorn. Falls schon { unit-many } stattgefunden haben, behalten Sie den alten Plan und markieren Sie sie zuerst als stattgefunden.
change-rounds =
    { $rounds ->
        [0] Keine { unit-one } bekommt neue Gruppen oder Gastgeber.
        [one] Eine { unit-one } bekommt neue Gruppen oder Gastgeber.
       *[other] { $rounds } { unit-many } bekommen neue Gruppen oder Gastgeber.
    }
change-length = Die Zahl der { unit-many } ändert sich von { $before } auf { $after }.
change-same-length = Die Zahl der { unit-many } bleibt bei { $after }.
change-newcomers =
    { $names } { $count ->
        [one] kommt
       *[other] kommen
    } neu in den Plan.
change-locked =
    { $groups ->
        [one] Die gesperrte Gruppe bleibt unverändert.
       *[other] Die { $groups } gesperrten Gruppen bleiben unverändert.
    }

## Bad input

error-no-children = In der Klasse sind keine Kinder. Für einen Plan braucht es mindestens zwei.
error-one-child = In der Klasse ist nur ein Kind. Für einen Plan braucht es mindestens zwei.
error-too-many-children = Eine Klasse kann höchstens { $most } Kinder haben. Teilen Sie sie auf oder wählen Sie eine Klasse aus der Liste.
error-too-many-leavers = Eine Klasse kann höchstens { $most } Kinder enthalten, ehemalige mitgezählt.
error-size-too-small = Die Gruppengröße muss mindestens 2 sein, damit niemand allein ist.
error-groups-out-of-range = Es muss mindestens eine Gruppe geben und mindestens zwei Kinder je Gruppe.
error-too-many-groups = Das sind zu viele Gruppen: Diese Klasse kann höchstens { $most } bilden, wenn niemand allein sein soll.
error-no-rounds = Ein Plan braucht mindestens eine { unit-one }.
error-too-many-rounds = Ein Plan kann höchstens { $most } { unit-many } haben.
error-no-meetings = Die Grenze für Begegnungen muss mindestens 1 sein.
error-no-name = Ein Kind braucht einen Namen.
error-text-too-long = Ein Name, eine Kategorie oder eine Bezeichnung darf höchstens { $most } Zeichen lang sein.
error-too-many-rules = Eine Klasse kann höchstens { $most } Regeln haben.
error-same-child-twice = Die Regel braucht zwei verschiedene Kinder.
error-bad-interval = Zwischen den Treffen müssen 1 bis { $most } Wochen oder Monate liegen.
error-bad-year = Ein Datum muss zwischen den Jahren { $first } und { $last } liegen.
error-too-many-holidays = Es kann höchstens { $most } Ferienzeiten geben.
error-holiday-backwards = Ferien können nicht enden, bevor sie beginnen.
error-unknown-child = Es wird ein Kind genannt, das nicht in der Klasse oder der Runde ist.
error-no-such-name = Kein Kind in der Klasse heißt „{ $name }“.
error-ambiguous-name = „{ $name }“ passt auf mehrere Kinder: { $candidates }. Geben Sie einen dieser Namen an.
error-locks-clash = In { unit-one } { $round } lassen sich die Kinder außerhalb der gesperrten Gruppen nicht einteilen, ohne eine Regel zu verletzen.
error-unknown-place = Eine genannte Runde, eine Gruppe oder ein Treffen fehlt oder ist leer.
error-ids-out-of-order = Die IDs der Kinder sind doppelt oder in falscher Reihenfolge.
error-child-twice = { $name } steht zweimal in Runde { $round }.
error-host-outside-group = In Runde { $round } gehört ein Gastgeber nicht zur Gruppe oder lädt sie zweimal ein.
error-round-held = { unit-one } { $round } hat stattgefunden, daher lassen sich ihre Gruppen und Gastgeber nicht ändern.
error-fewer-rounds = Der Plan hat nur { rounds-or-periods }.
error-child-alone = Dann wäre { $name } allein in einer Gruppe.
error-no-plan = Es gibt noch keinen Plan. Erstellen Sie zuerst einen.
error-all-rounds-held =
    Es sind keine { unit-many } mehr zu planen: { $held } { $held ->
        [one] hat
       *[other] haben
    } schon stattgefunden. Wählen Sie mehr { unit-many }.
error-lock-beyond-plan = { unit-one } { $round } hat eine gesperrte Gruppe, daher kann der Plan nicht kürzer sein.
error-lock-leaves-alone = In { unit-one } { $round } sind alle außer { $name } in einer gesperrten Gruppe. Entsperren Sie eine Gruppe oder setzen Sie { $name } in eine.

## Rules that cannot hold

error-apart-and-together = { $names } können nicht zugleich getrennt und zusammen bleiben.
error-together-too-many = { $names } sollen zusammenbleiben, aber keine Gruppe hat Platz für mehr als { $size }.
error-apart-too-many =
    { $names } sollen getrennt bleiben, aber es gibt nur { $groups ->
        [one] eine Gruppe.
       *[other] { $groups } Gruppen.
    }
error-only-one-of-category = { $name } ist das einzige Kind in dieser Kategorie und wird darin immer allein sein.
error-someone-alone =
    { $categories } lassen sich nicht so auf { $groups } verteilen, { $mixed ->
        [true] dass jede Gruppe gemischt ist und kein Kind
       *[false] dass kein Kind
    } { $genders ->
        [true] das einzige Mädchen oder der einzige Junge in seiner Gruppe ist.
       *[false] in seiner Kategorie allein ist.
    }
error-one-category = Gruppen lassen sich erst mischen, wenn es mindestens zwei Kategorien gibt, etwa Mädchen und Junge.
error-cannot-mix = { $categories } können keine { $groups } gemischten Gruppen bilden.
error-no-round = Diese Regeln lassen sich nicht alle zugleich einhalten: Jede Einteilung verletzt eine davon.
error-cannot-meet = { $names } können sich nicht treffen, ohne dass eine Regel verletzt wird. Ändern Sie eine Regel oder wählen Sie eine feste Zahl von Runden.
error-limit-impossible = Mit diesen Gruppen und den nötigen { unit-many } lässt sich nicht vermeiden, dass ein Paar öfter als { times } in dieselbe Gruppe kommt.
error-limit-not-found = Es wurde kein Plan gefunden, in dem jedes Paar höchstens { times } in dieselbe Gruppe kommt. Vielleicht gibt es einen: Suchen Sie länger oder erhöhen Sie die Grenze.
error-not-found = Es wurde kein Plan gefunden, der alle Regeln einhält. Vielleicht gibt es einen: Suchen Sie länger oder lockern Sie eine Regel.
error-cancelled = Die Suche wurde angehalten, bevor sie einen Plan gefunden hatte.

## Files

error-not-a-plan-file = Dies ist keine Plandatei von Legegrupper. Falls es eine Klassenliste ist, importieren Sie sie stattdessen.
error-file-too-large = Die Datei ist größer als { $most } MB und daher keine Plandatei von Legegrupper.
error-file-cut-short = Die Plandatei ist beschädigt: Sie ist leer oder unvollständig.
error-file-unreadable-at = Die Plandatei ist beschädigt: Zeile { $line } lässt sich nicht lesen.
error-file-unsound = Die Plandatei ist beschädigt. { $cause }
error-newer-file = Die Datei stammt aus einer neueren Version von Legegrupper (Dateiformat { $version }). Aktualisieren Sie die App, um sie zu öffnen.
error-missing-file = Die Datei { $path } wurde nicht gefunden. Vielleicht wurde sie verschoben oder gelöscht.
error-missing-folder = { $path } konnte nicht gespeichert werden, weil der Ordner nicht gefunden wurde.
error-disk-full = { $path } konnte nicht gespeichert werden, weil der Datenträger voll ist. Schaffen Sie Platz oder speichern Sie woanders.
error-read-only = { $path } konnte nicht gespeichert werden, weil die Datei oder ihr Ordner schreibgeschützt ist. Speichern Sie woanders.
error-read = { $path } konnte nicht gelesen werden: { $cause }
error-write = { $path } konnte nicht gespeichert werden: { $cause }
