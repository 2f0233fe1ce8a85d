ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
ui-done = Done
ui-continue = Continue
ui-add = Add
ui-remove = Remove: { $name }
ui-warning = Warning:
ui-number = { $count }
ui-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
ui-times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
ui-fewer = { $label }: one fewer
ui-more = { $label }: one more
ui-not-a-number = “{ $text }” cannot be used here. Type a whole number, such as 4.
ui-not-in-range = Type a whole number from { $min } to { $max }.
ui-choose-child = Choose a child …

## The frame

ui-steps = Steps
ui-step-class = Class
ui-step-plan = Plan
ui-step-share = Share
ui-needs-plan = Make a plan first.
ui-undo = Undo
ui-redo = Redo
ui-untitled = Unnamed class
ui-kept = Kept automatically
ui-file-saved = Saved in { $name }
ui-file-behind = Kept here, not yet in { $name }
ui-new-class = New class
ui-open = Open a saved class …
ui-save = Save
ui-save-first = Save as a file …
ui-save-as = Save as …
ui-saved-as = Saved in { $name }.
ui-drop = Drop the class list here
ui-delete-class = Delete this class …
ui-delete-named = Delete { $title }?
ui-delete-unnamed = Delete this class?
ui-delete-text = The children, the rules, the plan and the app’s own copies of them are removed from this computer. This cannot be undone.
ui-delete-file = The file { $name } stays where you saved it.
ui-delete-keep = Keep it
ui-delete-confirm = Delete the class
ui-preferences = Preferences
ui-language = Language
ui-theme = Appearance
ui-theme-system = Automatic
ui-theme-light = Light
ui-theme-dark = Dark
ui-paper = Paper
ui-search-title = Making the plan …
ui-search-hint = You can stop at any time and keep the best plan so far.
ui-search-stopping = Stopping, and getting the best plan so far ready …
ui-search-stop = Stop searching

## Welcome

ui-welcome-title = Play groups where everyone meets
ui-welcome-lead = Start with the class list. You get a plan in which every child plays with every other, and the families take turns to host.
ui-start-paste = Paste a list
ui-start-paste-hint = Copy the names from a message, a document or a sheet
ui-start-import = Choose a file
ui-start-import-hint = Excel or CSV. You can also drop the file on this window
ui-start-type = Type the names
ui-start-type-hint = One at a time. First names are enough
ui-start-example = Try an example class
ui-recent = Your classes
ui-privacy = The names stay on this computer. Nothing is sent anywhere.
ui-paste-label = The children’s names
ui-paste-hint = One child on each line, with “girl” or “boy” after the name if you like. A link to a plan works too.
ui-paste-example = Olivia Brown, girl
