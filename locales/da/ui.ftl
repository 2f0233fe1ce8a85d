ui-close = Luk
ui-dismiss = Luk beskeden
ui-cancel = Annuller
ui-done = Færdig
ui-continue = Fortsæt
ui-add = Tilføj
ui-remove = Fjern: { $name }
ui-warning = Bemærk:
ui-number = { $count }
ui-rounds =
    { $count ->
        [one] 1 runde
       *[other] { $count } runder
    }
ui-times =
    { $count ->
        [one] 1 gang
       *[other] { $count } gange
    }
ui-fewer = { $label }: én mindre
ui-more = { $label }: én mere
ui-not-a-number = »{ $text }« kan ikke bruges her. Skriv et helt tal, fx 4.
ui-not-in-range = Skriv et helt tal fra { $min } til { $max }.
ui-choose-child = Vælg et barn …

## The frame

ui-steps = Trin
ui-step-class = Klassen
ui-step-plan = Planen
ui-step-share = Del
ui-needs-plan = Lav en plan først.
ui-undo = Fortryd
ui-redo = Gentag
ui-untitled = Klasse uden navn
ui-kept = Gemmes automatisk
ui-file-saved = Gemt i { $name }
ui-file-behind = Gemt her, men endnu ikke i { $name }
ui-new-class = Ny klasse
ui-open = Åbn en gemt klasse …
ui-save = Gem
ui-save-first = Gem som fil …
ui-save-as = Gem som …
ui-saved-as = Gemt i { $name }.
ui-drop = Slip klasselisten her
ui-delete-class = Slet denne klasse …
ui-delete-named = Vil du slette { $title }?
ui-delete-unnamed = Vil du slette klassen?
ui-delete-text = Børnene, reglerne, planen og programmets egne kopier bliver fjernet fra denne computer. Det kan ikke fortrydes.
ui-delete-file = Filen { $name } bliver liggende, hvor du gemte den.
ui-delete-keep = Behold den
ui-delete-confirm = Slet klassen
ui-preferences = Indstillinger
ui-language = Sprog
ui-theme = Udseende
ui-theme-system = Automatisk
ui-theme-light = Lyst
ui-theme-dark = Mørkt
ui-paper = Papir
ui-search-title = Lægger planen …
ui-search-hint = Du kan stoppe når som helst og beholde den bedste plan indtil nu.
ui-search-stopping = Stopper og gør den bedste plan indtil nu klar …
ui-search-stop = Stop søgningen

## Welcome

ui-welcome-title = Legegrupper, hvor alle møder alle
ui-welcome-lead = Begynd med klasselisten. Så får du en plan, hvor alle børn kommer til at lege med hinanden, og familierne skiftes til at være vært.
ui-start-paste = Indsæt en liste
ui-start-paste-hint = Kopiér navnene fra Aula, en mail eller et regneark
ui-start-import = Vælg en fil
ui-start-import-hint = Excel eller CSV. Du kan også trække filen herind
ui-start-type = Skriv navnene
ui-start-type-hint = Ét ad gangen. Fornavne er nok
ui-start-example = Prøv med en eksempelklasse
ui-recent = Dine klasser
ui-privacy = Navnene bliver på denne computer. Intet bliver sendt nogen steder hen.
ui-paste-label = Børnenes navne
ui-paste-hint = Ét barn på hver linje, gerne med »pige« eller »dreng« efter navnet. Du kan også indsætte et link til en plan.
ui-paste-example = Alma Jensen, pige
