## Changes in mid-year

ui-mend = Ret så lidt som muligt
ui-regroup = Lav nye grupper
ui-regroup-hint = Kun hvor besøgene ikke er begyndt
ui-regroup-instead = Lav nye grupper i stedet
ui-children-title = Et barn stopper eller begynder
ui-children-lead = Planen ændres så lidt som muligt, og du ser ændringen, før du siger ja.
ui-children-leaver = Går ud af klassen
ui-children-newcomer = Begynder i klassen
ui-children-nobody = Ingen
ui-children-another = Et barn mere …
ui-children-name = Det nye barns navn
ui-children-category = Vælg …
ui-children-gender = Pige eller dreng?
ui-children-preview = Se ændringen
ui-children-more = Går eller kommer der flere?
ui-news-open = Giv familierne besked
ui-news-title = Besked om ændringerne
ui-news-hint = Send beskeden, som du plejer, fx i Aula. Ændringerne samles her, til du markerer, at de er sendt.
ui-news-copy = Kopiér beskeden
ui-news-told = Markér som sendt
ui-news-changed = Planen er ændret.

## The next school year

ui-year-over = Årets besøg er overstået.
ui-next-year = Planlæg næste skoleår
ui-next-year-title = Næste skoleår
ui-next-year-lead = Børnene, reglerne og rytmen følger med, og de nye grupper tager højde for, hvem der allerede har mødt hinanden.
ui-next-year-early = Årets sidste besøg er stadig i gang. Fortsætter du, bliver planen lagt til side, og de kan ikke længere ændres.
ui-next-year-name = Klassens nye navn
