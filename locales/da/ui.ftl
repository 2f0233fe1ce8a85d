ui-close = Luk
ui-dismiss = Luk beskeden
ui-cancel = Annuller
ui-done = Færdig
ui-continue = Fortsæt
ui-add = Tilføj
ui-remove = Fjern: { $name }
ui-warning = Bemærk:
ui-number = { $count }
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
ui-kept-in-browser = Kun gemt i denne browser
ui-not-kept = Ikke gemt. Gem som fil
ui-open-saved-version = Åbn udgaven i filen
ui-file-saved = Gemt i { $name }
ui-file-behind = Gemt. Din fil mangler de seneste ændringer
ui-newer-version = Appen har også en nyere udgave af denne klasse.
ui-newer-open = Åbn den nyere
ui-storage-unread = Appens lager kan ikke læses lige nu, så eventuelle klasser i det bliver ikke vist. Intet i det bliver overskrevet.
ui-storage-try-again = Prøv igen
ui-new-class = Ny klasse
ui-open = Åbn en gemt klasse eller plan …
ui-save = Gem
ui-save-first = Gem som fil …
ui-save-as = Gem som …
ui-saved-as = Gemt i { $name }.
ui-drop = Slip klasselisten her
ui-delete-class = Slet denne klasse …
ui-delete-named = Vil du slette { $title }?
ui-delete-unnamed = Vil du slette klassen?
ui-delete-text = Børnene, reglerne, planen og programmets egne kopier bliver fjernet fra denne enhed. Det kan ikke fortrydes.
ui-delete-file-none = Klassen er ikke gemt som fil, så det her er den eneste kopi.
ui-delete-file-current = Filen { $name } har det hele med og bliver liggende, hvor du gemte den.
ui-delete-file-differs = Filen { $name } bliver ikke rørt, men den indeholder ikke klassen, som den er her.
ui-delete-file-lost = Filen { $name } er væk eller kan ikke læses, så det her er måske den eneste kopi.
ui-delete-file-unknown = Filen { $name } havde det hele med. Den bliver ikke rørt, men tjek, at du stadig har den.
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

## In a browser

ui-privacy-in-browser = Navnene gemmes i denne browser og sendes ingen steder hen. På en fælles computer kan den næste se dem, indtil du sletter klassen.
ui-copy-step = Sidste trin: Gem en kopi af klassen, for browseren kan slette den. Kopien er kun til dig.
ui-copy-keep = Gem en kopi
ui-copy-question = Ligger “{ $name }” blandt dine hentede filer?
ui-copy-has-come = Ja, den er der
ui-copy-has-not-come = Nej
ui-file-not-written = Browseren kunne ikke skrive til “{ $name }”. Prøv igen, eller vælg Gem som.
ui-fetching = Legegrupper er stadig ved at blive hentet og fortsætter, så snart den er klar.
ui-no-core = Legegrupper kunne ikke hentes færdig. Tjek forbindelsen, og prøv igen.
ui-too-old = Denne browser kan ikke køre Legegrupper. Det kræver Safari 16 (iOS 16), Chrome eller Edge 105, Firefox 112 eller nyere, med WebAssembly slået til.
ui-other-tab-title = Åben i en anden fane
ui-other-tab-text = Legegrupper arbejder i én fane ad gangen, så ingen ændringer bliver overskrevet.
ui-other-tab-both = Hvis du fortsætter her, bevares både dine seneste ændringer og den anden fanes udgave.
ui-other-tab-unkept = Dine seneste ændringer her kunne ikke gemmes. Gem dem først som fil.
ui-other-tab-continue = Fortsæt her
ui-update-ready = En ny version af Legegrupper er klar. Dine klasser følger med.
ui-update = Opdater nu
ui-licences = Licenser
ui-no-start = Legegrupper kunne ikke starte. Tjek forbindelsen, og hent siden igen, eller prøv en nyere browser.

## Welcome

ui-welcome-title = Legegrupper, hvor alle møder alle
ui-welcome-lead = Begynd med klasselisten. Så får du en plan, hvor alle børn kommer til at lege med hinanden, og familierne skiftes til at være vært.
ui-start-paste = Indsæt en liste
ui-start-paste-hint = Kopiér navnene fra Aula, en mail eller et regneark
ui-start-import = Vælg en fil
ui-start-import-hint = Excel, Word, PDF eller CSV
ui-start-type = Skriv navnene
ui-start-type-hint = Ét ad gangen. Fornavne er nok
ui-start-example = Prøv med en eksempelklasse
ui-recent = Dine klasser
ui-privacy = Navnene bliver på denne enhed. Intet bliver sendt nogen steder hen.
ui-paste-label = Børnenes navne
ui-paste-hint = Ét barn på hver linje, gerne med »pige« eller »dreng« efter navnet. Du kan også indsætte et link til en plan.
ui-paste-example = Alma Jensen, pige
