## Changes in mid-year

ui-mend = Endre så lite som mulig
ui-regroup = Lag nye grupper
ui-regroup-hint = Bare der besøkene ikke har begynt
ui-regroup-instead = Lag nye grupper i stedet
ui-children-title = Et barn slutter eller begynner
ui-children-lead = Planen endres så lite som mulig, og du ser endringen før du sier ja.
ui-children-leaver = Slutter i klassen
ui-children-newcomer = Begynner i klassen
ui-children-nobody = Ingen
ui-children-another = Ett barn til …
ui-children-name = Navnet på det nye barnet
ui-children-category = Velg …
ui-children-gender = Jente eller gutt?
ui-children-preview = Se endringen
ui-children-more = Er det flere som slutter eller begynner?
ui-news-open = Gi familiene beskjed
ui-news-title = Melding om endringene
ui-news-hint = Send meldingen slik du pleier. Endringer samles her til du merker dem som sendt.
ui-news-copy = Kopier meldingen
ui-news-told = Merk som sendt
ui-news-changed = Planen er endret.

## The next school year

ui-year-over = Årets besøk er over.
ui-next-year = Planlegg neste skoleår
ui-next-year-title = Neste skoleår
ui-next-year-lead = Barna, reglene og rytmen følger med, og de nye gruppene tar hensyn til hvem som allerede har møttes.
ui-next-year-early = Årets siste besøk pågår fortsatt. Fortsetter du, blir planen lagt til side, og de kan ikke lenger endres.
ui-next-year-name = Klassens nye navn
