## The preview of a change

ui-changes-anyway = Lav ændringen alligevel
ui-changes-dropped = Disse besøg udgår
