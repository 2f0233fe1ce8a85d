## The preview of a change

ui-changes-anyway = Gjør endringen likevel
ui-changes-dropped = Disse besøkene utgår
