## The preview of a change

ui-changes-anyway = Make the change anyway
ui-changes-dropped = These visits are dropped
