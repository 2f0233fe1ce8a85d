## Asking the families

ui-ask = Spørg familierne
ui-ask-hint = Kontaktoplysninger, måneder og plads til gæster
ui-ask-question = Send spørgsmålet
ui-ask-slips = Udskriv sedler
ui-ask-paste = Indsæt svarene
ui-ask-paste-hint = Én familie på hver linje eller tabellen fra en formular eller et regneark.
ui-ask-take = Udfyld med svarene
ui-ask-unread = Dette blev ikke udfyldt. Skriv det vigtige ind i skemaet nedenfor, og sæt flueben ved familien.
ui-ask-grid = Familiernes svar
ui-ask-grid-hint = Et kryds er en måned, hvor familien ikke kan være vært.
ui-ask-family = Familie
ui-ask-answered = Svaret
ui-ask-away = { $name } kan ikke være vært i { $month }
ui-ask-never = Er ikke vært
ui-slip-lead = Børnene skal besøge hinanden hjemme i små grupper. Vil I udfylde sedlen?
ui-slip-contact = De andre familier kan få fat i os på:
ui-slip-months = Vi kan ikke være værter i:
ui-slip-guests = Vi har plads til så mange gæster:

## The working copy

ui-copy-mark = Arbejdskopi
ui-issue = Arbejdskopi til en kontaktforælder
ui-issue-hint = Uden dine regler og noter
ui-issue-lead = Forælderen åbner filen i Legegrupper og tager sig af værter, datoer og kontaktoplysninger. Den har hverken regler, noter, køn eller beskyttede navne og kan ikke lave nye grupper.
ui-issue-then = Når den kommer retur, åbner du den her. Du ser ændringerne, før du tager imod dem. Send så en ny arbejdskopi.
ui-issue-save = Gem en arbejdskopi
ui-issue-open = Åbn en, der er kommet retur
ui-return = Send til læreren
ui-return-hint = Dine ændringer som en fil
ui-return-lead = Dette er en arbejdskopi. Du tager dig af værter, datoer og kontaktoplysninger. Læreren laver grupperne og skal se det, når et barn kommer til eller skifter gruppe.
ui-return-then = Gem filen, og send den til læreren. Når du får en ny arbejdskopi, åbner du den her. Det, du har ændret imens, kommer med over.
ui-return-save = Gem filen til læreren
ui-return-open = Åbn en ny arbejdskopi
ui-waiting = venter på læreren
ui-conflicts-title = I har begge ændret dette
ui-conflicts-ours = Din udgave
ui-conflicts-parent = Forælderens udgave
ui-conflicts-teacher = Lærerens udgave

## Handing over

ui-handover = Giv opgaven videre
ui-handover-due = Skal en anden stå for grupperne næste år?
ui-handover-lead = Send filen og beskeden til den, der tager over. Filen rummer børnene og planerne og husker derfor, hvem der har mødt hinanden, og hvem der har været vært.
ui-handover-along = Hvad skal ellers med i filen?
ui-handover-contacts = Kontaktoplysninger
ui-handover-notes = Private noter
ui-handover-rules = Regler og beskyttede navne
ui-handover-rules-hint = Uden reglerne kan nye grupper sætte børn sammen, som du holder adskilt.
ui-handover-save = Gem filen
ui-handover-message =
    Tak, fordi du overtager klassens grupper! Sådan kommer du videre:
    1. { $start }
    2. Vælg »{ $open }«, og find filen, der følger med denne besked.
    3. { $last }
ui-handover-start-site = Åbn { $address } i din browser.
ui-handover-start-app = Installer appen Legegrupper, og åbn den.
ui-handover-then = Se planen igennem. Når årets besøg er slut, vælger du »{ $next }«.
ui-handover-then-copy = Se planen igennem. Bed læreren om en ny arbejdskopi med næste års grupper.
ui-slip-never = slet ikke
ui-slip-back = Afleveres til:
