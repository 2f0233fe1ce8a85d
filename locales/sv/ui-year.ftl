## Changes in mid-year

ui-mend = Ändra så lite som möjligt
ui-regroup = Gör nya grupper
ui-regroup-hint = Bara där träffarna inte har börjat
ui-regroup-instead = Gör nya grupper i stället
ui-children-title = Ett barn slutar eller börjar
ui-children-lead = Planen ändras så lite som möjligt, och du ser ändringen innan du godkänner den.
ui-children-leaver = Slutar i klassen
ui-children-newcomer = Börjar i klassen
ui-children-nobody = Ingen
ui-children-another = Ett barn till …
ui-children-name = Det nya barnets namn
ui-children-category = Välj …
ui-children-gender = Flicka eller pojke?
ui-children-preview = Visa ändringen
ui-children-more = Är det fler som slutar eller börjar?
ui-news-open = Meddela familjerna
ui-news-title = Meddelande om ändringarna
ui-news-hint = Skicka meddelandet som du brukar. Ändringar samlas här tills du markerar dem som skickade.
ui-news-copy = Kopiera meddelandet
ui-news-told = Markera som skickat
ui-news-changed = Planen har ändrats.

## The next school year

ui-year-over = Årets träffar har varit.
ui-next-year = Planera nästa läsår
ui-next-year-title = Nästa läsår
ui-next-year-lead = Barnen, reglerna och rytmen följer med, och de nya grupperna tar hänsyn till vilka som redan har träffats.
ui-next-year-early = Årets sista besök pågår fortfarande. Om du fortsätter läggs planen åt sidan, och de kan inte längre ändras.
ui-next-year-name = Klassens nya namn
