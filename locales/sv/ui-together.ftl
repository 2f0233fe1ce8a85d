## Asking the families

ui-ask = Fråga familjerna
ui-ask-hint = Kontaktuppgifter, månader och plats för gäster
ui-ask-question = Skicka frågan
ui-ask-slips = Skriv ut lappar
ui-ask-paste = Klistra in svaren
ui-ask-paste-hint = En familj på varje rad, eller tabellen från ett formulär eller kalkylblad.
ui-ask-take = Fyll i svaren
ui-ask-unread = Det här fylldes inte i. För in det viktiga i tabellen nedan och bocka av familjen.
ui-ask-grid = Familjernas svar
ui-ask-grid-hint = Ett kryss är en månad då familjen inte kan vara värd.
ui-ask-family = Familj
ui-ask-answered = Svarat
ui-ask-away = { $name } kan inte vara värd i { $month }
ui-ask-never = Är inte värd
ui-slip-lead = Barnen ska träffas hemma hos varandra i små grupper. Fyll gärna i lappen.
ui-slip-contact = De andra familjerna når oss på:
ui-slip-months = Vi kan inte vara värdar i:
ui-slip-guests = Vi har plats för så här många gäster:

## The working copy

ui-copy-mark = Arbetskopia
ui-issue = Arbetskopia till en klassförälder
ui-issue-hint = Utan dina regler och anteckningar
ui-issue-lead = Föräldern öppnar filen i Legegrupper och sköter värdar, datum och kontaktuppgifter. Den har inga regler, anteckningar, kön eller skyddade namn och kan inte göra nya grupper.
ui-issue-then = När den kommer tillbaka öppnar du den här. Du ser ändringarna innan du tar emot dem. Skicka sedan en ny arbetskopia.
ui-issue-save = Spara en arbetskopia
ui-issue-open = Öppna en som kommit tillbaka
ui-return = Skicka till läraren
ui-return-hint = Dina ändringar som en fil
ui-return-lead = Det här är en arbetskopia. Du sköter värdar, datum och kontaktuppgifter. Läraren gör grupperna och ska se det när ett barn börjar eller byter grupp.
ui-return-then = Spara filen och skicka den till läraren. När du får en ny arbetskopia öppnar du den här. Det du har ändrat under tiden följer med.
ui-return-save = Spara filen till läraren
ui-return-open = Öppna en ny arbetskopia
ui-waiting = väntar på läraren
ui-conflicts-title = Ni har båda ändrat det här
ui-conflicts-ours = Din version
ui-conflicts-parent = Förälderns version
ui-conflicts-teacher = Lärarens version

## Handing over

ui-handover = Lämna över uppdraget
ui-handover-due = Ska någon annan sköta grupperna nästa år?
ui-handover-lead = Skicka filen och meddelandet till den som tar över. Filen innehåller barnen och planerna och minns därför vilka som har träffats och vilka som har varit värdar.
ui-handover-along = Vad mer ska med i filen?
ui-handover-contacts = Kontaktuppgifter
ui-handover-notes = Privata anteckningar
ui-handover-rules = Regler och skyddade namn
ui-handover-rules-hint = Utan reglerna kan nya grupper sätta ihop barn som du håller isär.
ui-handover-save = Spara filen
ui-handover-message =
    Tack för att du tar över klassens grupper! Så här går du vidare:
    1. { $start }
    2. Välj ”{ $open }” och leta upp filen som följer med det här meddelandet.
    3. { $last }
ui-handover-start-site = Öppna { $address } i webbläsaren.
ui-handover-start-app = Installera appen Legegrupper och öppna den.
ui-handover-then = Titta igenom planen. När årets träffar är slut väljer du ”{ $next }”.
ui-handover-then-copy = Titta igenom planen. Be läraren om en ny arbetskopia med nästa års grupper.
ui-slip-never = inte alls
ui-slip-back = Lämnas till:
