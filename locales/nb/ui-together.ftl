## Asking the families

ui-ask = Spør familiene
ui-ask-hint = Kontaktopplysninger, måneder og plass til gjester
ui-ask-question = Send spørsmålet
ui-ask-slips = Skriv ut lapper
ui-ask-paste = Lim inn svarene
ui-ask-paste-hint = Én familie på hver linje, eller tabellen fra et skjema eller et regneark.
ui-ask-take = Fyll inn svarene
ui-ask-unread = Dette ble ikke fylt inn. Før det viktige inn i tabellen under, og huk av for familien.
ui-ask-grid = Familienes svar
ui-ask-grid-hint = Et kryss er en måned da familien ikke kan være vertskap.
ui-ask-family = Familie
ui-ask-answered = Svart
ui-ask-away = { $name } kan ikke være vertskap i { $month }
ui-ask-never = Er ikke vertskap
ui-slip-lead = Barna skal besøke hverandre hjemme i små grupper. Kan dere fylle ut lappen?
ui-slip-contact = De andre familiene kan nå oss på:
ui-slip-months = Vi kan ikke være vertskap i:
ui-slip-guests = Vi har plass til så mange gjester:

## The working copy

ui-copy-mark = Arbeidskopi
ui-issue = Arbeidskopi til en foreldrekontakt
ui-issue-hint = Uten reglene og notatene dine
ui-issue-lead = Forelderen åpner filen i Legegrupper og tar seg av verter, datoer og kontaktopplysninger. Den har verken regler, notater, kjønn eller skjermede navn og kan ikke lage nye grupper.
ui-issue-then = Når den kommer tilbake, åpner du den her. Du ser endringene før du tar imot dem. Send så en ny arbeidskopi.
ui-issue-save = Lagre en arbeidskopi
ui-issue-open = Åpne en som har kommet tilbake
ui-return = Send til læreren
ui-return-hint = Endringene dine som en fil
ui-return-lead = Dette er en arbeidskopi. Du tar deg av verter, datoer og kontaktopplysninger. Læreren lager gruppene og må se det når et barn begynner eller bytter gruppe.
ui-return-then = Lagre filen og send den til læreren. Når du får en ny arbeidskopi, åpner du den her. Det du har endret i mellomtiden, blir med.
ui-return-save = Lagre filen til læreren
ui-return-open = Åpne en ny arbeidskopi
ui-waiting = venter på læreren
ui-conflicts-title = Dere har begge endret dette
ui-conflicts-ours = Din utgave
ui-conflicts-parent = Forelderens utgave
ui-conflicts-teacher = Lærerens utgave

## Handing over

ui-handover = Gi oppgaven videre
ui-handover-due = Skal noen andre ha ansvaret for gruppene neste år?
ui-handover-lead = Send filen og meldingen til den som tar over. Filen har barna og planene, og husker derfor hvem som har møttes og hvem som har vært vertskap.
ui-handover-along = Hva mer skal med i filen?
ui-handover-contacts = Kontaktopplysninger
ui-handover-notes = Private notater
ui-handover-rules = Regler og skjermede navn
ui-handover-rules-hint = Uten reglene kan nye grupper sette sammen barn som du holder fra hverandre.
ui-handover-save = Lagre filen
ui-handover-message =
    Takk for at du tar over gruppene i klassen! Slik går du videre:
    1. { $start }
    2. Velg «{ $open }», og finn filen som følger med denne meldingen.
    3. { $last }
ui-handover-start-site = Åpne { $address } i nettleseren.
ui-handover-start-app = Installer appen Legegrupper, og åpne den.
ui-handover-then = Se gjennom planen. Når årets besøk er over, velger du «{ $next }».
ui-handover-then-copy = Se gjennom planen. Be læreren om en ny arbeidskopi med neste års grupper.
ui-slip-never = ikke i det hele tatt
ui-slip-back = Leveres til:
