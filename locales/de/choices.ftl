## When the groups change

hosting-one-monthly = Jeden Monat neue Gruppen
hosting-one = Neue Gruppen nach jedem Treffen
hosting-each-half-year = Ein halbes Jahr dieselbe Gruppe
hosting-each = Dieselbe Gruppe, bis alle eingeladen haben
hosting-none = Gruppen ohne Gastgeber

## How long

length-year-or-all-meet = Bis { forecast-goal }, höchstens dieses Schuljahr
length-year = Das ganze Schuljahr
length-all-meet = Bis { forecast-goal }, auch über mehrere Jahre
length-fixed = Eine Anzahl, die ich selbst wähle

## What a choice gives

forecast-visits = { $count } Treffen
forecast-groups =
    { $count ->
        [one] 1 Gruppe
       *[other] { $count } Gruppen
    }
forecast-count = { $count } für jedes Kind.
forecast-time = { $time }.
forecast-time-and-count = { $time }: { $count } für jedes Kind.
forecast-two-periods = { $first }, dann neue Gruppen { $second }.
forecast-goal =
    { $goal ->
        [separate] die Mädchen alle Mädchen und die Jungen alle Jungen getroffen haben
        [group] alle mit allen in einer Gruppe waren
       *[play] alle mit allen gespielt haben
    }
forecast-all-meet-in-year = Ab { $first }, bis { forecast-goal } (frühestens im { $last }) oder das Schuljahr endet.
forecast-all-meet = Ab { $first }, bis { forecast-goal }: frühestens im { $last }.
forecast-all-meet-undated = Bis { forecast-goal }: mindestens { $count } für jedes Kind.
forecast-all-have-met = Alle haben sich schon getroffen.
forecast-turns-even = Jede Familie lädt { times } ein.
forecast-turns-range = Jede Familie lädt { $fewest }- oder { $times }-mal ein.
forecast-turns-about = Eine Familie lädt etwa { times } ein.
forecast-turns-some = Nicht jede Familie kommt an die Reihe.

## Girls and boys

mixing-not-alone = Niemand ist das einzige Mädchen oder der einzige Junge
mixing-not-alone-means = Wo die Zahlen nicht aufgehen, gibt es so wenige Ausnahmen wie möglich.
mixing-both = Immer gemischte Gruppen
mixing-both-means = Mindestens zwei Mädchen und zwei Jungen in jeder Gruppe, soweit die Zahlen aufgehen.
mixing-only-mixed = Mädchen und Jungen in jeder Gruppe
mixing-only-mixed-means = Ein Kind kann das einzige Mädchen oder der einzige Junge sein.
mixing-separate = Mädchen und Jungen getrennt
mixing-separate-means = Die Mädchen treffen die anderen Mädchen, die Jungen die anderen Jungen.
mixing-any = Das ist egal
mixing-any-means = Die Gruppen entstehen ohne Rücksicht darauf, wer Mädchen oder Junge ist.
mixing-keeps-together = Damit niemand das einzige Mädchen oder der einzige Junge ist, sind { $names } jedes Mal zusammen.
mixing-costs-rounds = Mit der Regel zu Mädchen und Jungen braucht ein Kind mindestens { $rounds } Gruppen, bis { forecast-goal }. Ohne sie vielleicht nur { $without }.
mixing-drop = Regel aufheben

## Holidays that are not known

holidays-need-state = Die Ferien hängen vom Bundesland ab. Solange keines gewählt ist, bleiben nur Weihnachten, Ostern, die bundesweiten Feiertage und der 18. Juni bis 15. September frei.
holidays-known-years = Die App kennt die Ferien des Bundeslandes vom Sommer { $first } bis zum Sommer { $last }. In anderen Jahren bleiben nur Weihnachten, Ostern, die bundesweiten Feiertage und der 18. Juni bis 15. September frei.
