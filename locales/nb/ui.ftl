ui-close = Lukk
ui-dismiss = Lukk meldingen
ui-cancel = Avbryt
ui-done = Ferdig
ui-continue = Fortsett
ui-add = Legg til
ui-remove = Fjern: { $name }
ui-warning = Advarsel:
ui-number = { $count }
ui-times =
    { $count ->
        [1] én gang
        [2] to ganger
       *[other] { $count } ganger
    }
ui-fewer = { $label }: én færre
ui-more = { $label }: én til
ui-not-a-number = «{ $text }» kan ikke brukes her. Skriv et helt tall, for eksempel 4.
ui-not-in-range = Skriv et helt tall fra { $min } til { $max }.
ui-choose-child = Velg et barn …

## The frame

ui-steps = Trinn
ui-step-class = Klasse
ui-step-plan = Plan
ui-step-share = Del
ui-needs-plan = Lag en plan først.
ui-undo = Angre
ui-redo = Gjør om
ui-untitled = Klasse uten navn
ui-kept = Lagres automatisk
ui-kept-in-browser = Lagres bare i denne nettleseren
ui-not-kept = Ikke lagret. Lagre som fil
ui-open-saved-version = Åpne versjonen i filen
ui-file-saved = Lagret i { $name }
ui-file-behind = Lagret. Filen din mangler de siste endringene
ui-newer-version = Appen har også en nyere versjon av denne klassen.
ui-newer-open = Åpne den nyere
ui-storage-unread = Appens lager kan ikke leses akkurat nå, så eventuelle klasser der vises ikke. Ingenting der blir overskrevet.
ui-storage-try-again = Prøv igjen
ui-new-class = Ny klasse
ui-open = Åpne en lagret klasse eller plan …
ui-save = Lagre
ui-save-first = Lagre som fil …
ui-save-as = Lagre som …
ui-saved-as = Lagret i { $name }.
ui-drop = Slipp klasselisten her
ui-delete-class = Slett denne klassen …
ui-delete-named = Vil du slette { $title }?
ui-delete-unnamed = Vil du slette denne klassen?
ui-delete-text = Barna, reglene, planen og appens egne kopier av dem blir fjernet fra denne enheten. Det kan ikke angres.
ui-delete-file-none = Klassen er ikke lagret som fil, så dette er den eneste kopien.
ui-delete-file-current = Filen { $name } inneholder alt, og blir liggende der du lagret den.
ui-delete-file-differs = Filen { $name } blir ikke rørt, men den inneholder ikke klassen slik den er her.
ui-delete-file-lost = Filen { $name } er borte eller kan ikke leses, så dette kan være den eneste kopien.
ui-delete-file-unknown = Filen { $name } inneholdt alt. Den blir ikke rørt, men sjekk at du fortsatt har den.
ui-delete-keep = Behold den
ui-delete-confirm = Slett klassen
ui-preferences = Innstillinger
ui-language = Språk
ui-theme = Utseende
ui-theme-system = Automatisk
ui-theme-light = Lyst
ui-theme-dark = Mørkt
ui-paper = Papir
ui-search-title = Lager planen …
ui-search-hint = Du kan stoppe når som helst og beholde den beste planen så langt.
ui-search-stopping = Stopper, og gjør klar den beste planen så langt …
ui-search-stop = Stopp søket

## In a browser

ui-privacy-in-browser = Navnene lagres i denne nettleseren og sendes ingen steder. På en delt datamaskin kan neste bruker se dem til du sletter klassen.
ui-copy-step = Siste trinn: Lagre en kopi av klassen, for nettleseren kan slette den. Kopien er bare til deg.
ui-copy-keep = Lagre en kopi
ui-copy-question = Ligger «{ $name }» blant nedlastingene dine?
ui-copy-has-come = Ja, den er der
ui-copy-has-not-come = Nei
ui-file-not-written = Nettleseren kunne ikke skrive til «{ $name }». Prøv igjen, eller velg Lagre som.
ui-fetching = Legegrupper lastes fortsatt inn og fortsetter så snart den er klar.
ui-no-core = Legegrupper kunne ikke lastes ferdig. Sjekk tilkoblingen og prøv igjen.
ui-too-old = Denne nettleseren kan ikke kjøre Legegrupper. Det krever Safari 16 (iOS 16), Chrome eller Edge 105, Firefox 112 eller nyere, med WebAssembly slått på.
ui-other-tab-title = Åpen i en annen fane
ui-other-tab-text = Legegrupper virker i én fane om gangen, slik at ingen endringer blir overskrevet.
ui-other-tab-both = Fortsetter du her, beholdes både de siste endringene dine og versjonen i den andre fanen.
ui-other-tab-unkept = De siste endringene dine her kunne ikke lagres. Lagre dem som fil først.
ui-other-tab-continue = Fortsett her
ui-update-ready = En ny versjon av Legegrupper er klar. Klassene dine beholdes.
ui-update = Oppdater nå
ui-licences = Lisenser
ui-no-start = Legegrupper kunne ikke starte. Sjekk tilkoblingen og last inn siden på nytt, eller prøv en nyere nettleser.

## Welcome

ui-welcome-title = Vennegrupper der alle møtes
ui-welcome-lead = Begynn med klasselisten. Du får en plan der alle barna leker med hverandre, og familiene bytter på å være vertskap.
ui-start-paste = Lim inn en liste
ui-start-paste-hint = Kopier navnene fra en melding, et dokument eller et regneark
ui-start-import = Velg en fil
ui-start-import-hint = Excel, Word, PDF eller CSV
ui-start-type = Skriv navnene
ui-start-type-hint = Ett om gangen. Fornavn er nok
ui-start-example = Prøv en eksempelklasse
ui-recent = Klassene dine
ui-privacy = Navnene blir på denne enheten. Ingenting sendes noe sted.
ui-paste-label = Navnene på barna
ui-paste-hint = Ett barn på hver linje, gjerne med «jente» eller «gutt» etter navnet. En lenke til en plan virker også.
ui-paste-example = Nora Hansen, jente
