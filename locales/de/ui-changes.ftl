## The preview of a change

ui-changes-anyway = Trotzdem ändern
ui-changes-dropped = Diese Besuche entfallen
