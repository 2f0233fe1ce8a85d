export-error-no-rounds = Det finns inga omgångar att dela. Gör en plan eller välj andra omgångar.
export-error-child-absent = Barnet är inte med i någon av de valda omgångarna.
export-error-no-dates = En kalender behöver datum, och ingen av de här träffarna har något. Ge planen ett startdatum.
export-error-address = ”{ $address }” är inte en webbadress. Den ska se ut som https://example.org/kompisgrupper.html.
export-error-too-long = Det här blir alldeles för långt att dela ut. Välj färre omgångar eller ett enda barn.
export-error-writer = Filen kunde inte skapas: { $detail }
export-link-no-plan = Det finns ingen plan i länken. Kopiera hela, även den långa delen efter #.
export-link-family-sheet = Här finns bara en familjs del av planen. Öppna i stället klassplanen som PDF, mobilsidan eller hela klassens länk.
export-link-several-plans = Här visas flera planer som en, så det går inte att öppna som en klass. Öppna klassplanens PDF i stället.
export-link-cut-short = Länken är avklippt. Kopiera hela och försök igen.
export-link-damaged = Länken är skadad, så planen i den går inte att läsa. Be om en ny.
export-link-too-large = Länken blir större än { $most } MB när den packas upp, och så stor är ingen plan.
export-link-no-children = Det finns inga barn i länken.
export-link-many-children = Det finns { $count } barn i länken, och en klass kan ha högst { $most }.
export-link-many-rounds = Det finns { $count } omgångar i länken, och en plan kan ha högst { $most }.
export-link-unknown-child = I omgång { $round } finns ett barn som inte går i klassen.
export-link-twice = I omgång { $round } står { $twice } två gånger.
export-link-missing = I omgång { $round } saknas { $missing }.
export-link-twice-and-missing = I omgång { $round } står { $twice } två gånger, och { $missing } saknas.

export-warning-letters = Inget av de tillgängliga typsnitten har alla tecken i { $examples }, så PDF-filen visar rutor i stället. Skriv ut från appen eller dela mobilsidan.
export-warning-formula = Text som börjar med =, +, - eller @ har fått en apostrof framför, så att kalkylprogrammet inte tar den för en formel. Det behövs inte i Excel-filen.
export-warning-over = Alla träffar har varit, så här visas hela läsåret.
export-warning-no-cover = Den som läser hela planen kan räkna ut vilka du håller isär, eftersom alla andra träffas.
export-warning-undated =
    { $count ->
        [one] En träff saknar datum och kommer inte med i kalendern.
       *[other] { $count } träffar saknar datum och kommer inte med i kalendern.
    }
export-warning-long-link = Länken är { $length } tecken lång, och en del e-postprogram klipper av så långa länkar. Välj färre omgångar eller dela mobilsidan.

## Words in the hand-outs

export-play-groups = Kompisgrupper
export-dinner-groups = Middagsgrupper
export-table-groups = Bordsgrupper
export-partners-groups = Lärpar
export-groups = Grupper
export-earlier = { $round } (tidigare)
export-made = Skapad { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = Inget datum än
export-cancelled = Inställd
export-no-more-visits = Inga fler träffar
export-with-home = { $words } ({ $home })
export-turn-for = { $time }, för gruppen med { $name }
export-host-picks = Värden väljer dag och bjuder in.
export-agreed-day = Bestämd dag
export-contacts = Så når ni de andra
export-message = Bra att veta
export-usual-once = Barnen är i nya grupper varje gång, och varje grupp träffas hemma hos sin värd.
export-usual-in-turn = Barnen är i samma grupp flera gånger, och familjerna turas om att vara värdar.
export-usual-day-host = Värden väljer dag och bjuder in de andra i god tid.
export-usual-day-plan = Dagen står i planen. Värden väljer klockslag och bjuder in de andra i god tid.
export-usual-advice = Gör det enkelt: lek och något att äta räcker gott. Berätta för värden om allergier, och säg till i god tid om ni inte kan komma eller vara värdar.
export-usual-advice-dinner = Gör det enkelt: vanlig vardagsmat räcker gott. Berätta för värden om allergier och vad barnet inte äter, och säg till i god tid om ni inte kan komma eller vara värdar.
export-organiser = Frågor och ändringar: { $name }
export-open-link = Se era egna träffar i mobilen:
export-scan = Skanna och få det i mobilen
export-visit = Träff { $number }
export-host = värd
export-at = Hos { $name }
export-at-home = Hemma hos oss
export-elsewhere = Träffas på annan plats
export-with = Med { $names }
export-place-your-turn = { $place } (er tur)
export-your-turns = Vår tur att vara värdar
export-when = När
export-where = Var
export-with-whom = Med
export-legend = Värden. Gruppen träffas hemma hos det här barnet.
export-legend-in-turn = Värden för den träffen. Hela gruppen ses varje gång, hemma hos var och en i tur och ordning.
export-page-of = Sida { $number } av { $total }
export-file-family-sheets = familjeblad
export-file-for-printing = alla familjeblad för utskrift
export-file-link = länk

export-column-round = Omgång
export-column-label = Rubrik
export-column-date = Datum
export-column-week = Vecka
export-column-group = Grupp
export-column-host = Värd
export-column-guest = Gäst { $number }
export-column-child = Barn { $number }
export-column-last-day = Sista dag
export-column-remark = Anmärkning
export-column-event = Händelse
export-column-description = Beskrivning

export-event-at = { $name }: kompisgrupp hos { $host }
export-event-home = { $name }: kompisgrupp hemma hos oss
export-event-elsewhere = { $name }: kompisgrupp på annan plats
export-event = { $name }: kompisgrupp
export-event-cancelled = Inställt: { $event }

export-page-choose = Välj ditt barn
export-page-choose-again = Välj ett annat barn
export-page-next = Nästa träff
export-page-now = Nuvarande grupp
export-page-as-of = { $heading } per den { $date }
export-page-first = Första träffen
export-page-over = Det finns inga fler träffar i den här planen.
export-page-continues = Planen fortsätter, men de kommande träffarna står inte här. Be om den senaste planen.
export-page-whole-plan = Hela klassens plan
export-page-calendar = Lägg till i kalendern
export-page-print = Skriv ut
export-page-language = Språk
export-page-needs-script = Sidan läser planen från sin länk, och det kräver JavaScript.
export-page-old-browser = Webbläsaren är för gammal för att läsa planen i länken. Uppdatera den eller be om planen som fil.

## The message on what has changed

news-none = Ingen kommande träff har ändrats.
news-heading = Ändringar i kompisgrupperna
news-heading-of = Ändringar i kompisgrupperna i { $title }
news-heading-of-plan = Ändringar: { $title }
news-for = { $round }, för { $names }:
news-dropped-round = Träffar som utgår
news-regrouped = Planen har ändrats på många ställen. Den första ändringen gäller: { $round }. Följ den nya planen och släng den gamla.
news-group = Gruppen består av { $names }.
news-came = { $names } kommer med i gruppen.
news-went = { $names } är inte längre med i gruppen.
news-changed = Förut: { $before }. Nu: { $now }.
news-other-host = Ny värd, { $time }: { $now } i stället för { $before }.
news-moved = Träffen hos { $name } är flyttad från { $before } till { $now }.
news-new = Ny träff: { $visit }.
news-cancelled = Inställt: { $visit }.
news-not-in = Ni ska inte längre vara med på: { $visit }.
visit-at-home = hos { $place }
visit-at-home-when = { $time } hos { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = utan värd
visit-elsewhere-when = { $time }, utan värd

## How the language is written

export-direction = ltr
export-comma = ,
export-csv-separator = ;
export-alphabet-end = zåäö
