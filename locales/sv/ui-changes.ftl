## The preview of a change

ui-changes-anyway = Gör ändringen ändå
ui-changes-dropped = De här besöken utgår
