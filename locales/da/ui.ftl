ui-close = Luk
ui-dismiss = Luk beskeden
ui-cancel = Annuller
ui-done = Færdig
