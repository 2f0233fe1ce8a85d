ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
ui-done = Done
ui-continue = Continue
ui-add = Add
ui-remove = Remove: { $name }
ui-warning = Warning:
ui-number = { $count }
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
ui-kept-in-browser = Kept in this browser only
ui-not-kept = Not kept. Save it as a file
ui-open-saved-version = Open the version in the file
ui-file-saved = Saved in { $name }
ui-file-behind = Kept. Your file lacks the latest changes
ui-newer-version = The app also has a newer version of this class.
ui-newer-open = Open the newer one
ui-storage-unread = The app’s storage cannot be read just now, so any classes in it are not shown. Nothing in it is overwritten.
ui-storage-try-again = Try again
ui-new-class = New class
ui-open = Open a saved class or plan …
ui-save = Save
ui-save-first = Save as a file …
ui-save-as = Save as …
ui-saved-as = Saved in { $name }.
ui-drop = Drop the class list here
ui-delete-class = Delete this class …
ui-delete-named = Delete { $title }?
ui-delete-unnamed = Delete this class?
ui-delete-text = The children, the rules, the plan and the app’s own copies of them are removed from this device. This cannot be undone.
ui-delete-file-none = The class has not been saved as a file, so this is the only copy.
ui-delete-file-current = The file { $name } holds all of it, and stays where you saved it.
ui-delete-file-differs = The file { $name } is not touched, but it does not hold the class as it is here.
ui-delete-file-lost = The file { $name } is gone or cannot be read, so this may be the only copy.
ui-delete-file-unknown = The file { $name } held all of it. It is not touched, but check that you still have it.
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

## In a browser

ui-privacy-in-browser = The names are kept in this browser and sent nowhere. On a shared computer, the next user can see them until you delete the class.
ui-copy-step = Last step: keep a copy of the class, since this browser may delete it. The copy is for you alone.
ui-copy-keep = Keep a copy
ui-copy-question = Is “{ $name }” among your downloads?
ui-copy-has-come = Yes, it is there
ui-copy-has-not-come = No
ui-file-not-written = The browser could not write to “{ $name }”. Try again, or choose Save as.
ui-fetching = Legegrupper is still loading, and goes on as soon as it is ready.
ui-no-core = Legegrupper could not be loaded in full. Check the connection and try again.
ui-too-old = This browser cannot run Legegrupper. It needs Safari 16 (iOS 16), Chrome or Edge 105, Firefox 112 or later, with WebAssembly turned on.
ui-other-tab-title = Open in another tab
ui-other-tab-text = Legegrupper works in one tab at a time, so that no change is overwritten.
ui-other-tab-both = If you continue here, your latest changes are kept, and so is the other tab’s version.
ui-other-tab-unkept = Your latest changes here could not be kept. Save them as a file first.
ui-other-tab-continue = Continue here
ui-update-ready = A new version of Legegrupper is ready. Your classes are kept.
ui-update = Update now
ui-licences = Licences
ui-no-start = Legegrupper could not start. Check the connection and load the page again, or try a newer browser.

## Welcome

ui-welcome-title = Play groups where everyone meets
ui-welcome-lead = Start with the class list. You get a plan in which every child plays with every other, and the families take turns to host.
ui-start-paste = Paste a list
ui-start-paste-hint = Copy the names from a message, a document or a sheet
ui-start-import = Choose a file
ui-start-import-hint = Excel, Word, PDF or CSV
ui-start-type = Type the names
ui-start-type-hint = One at a time. First names are enough
ui-start-example = Try an example class
ui-recent = Your classes
ui-privacy = The names stay on this device. Nothing is sent anywhere.
ui-paste-label = The children’s names
ui-paste-hint = One child on each line, with “girl” or “boy” after the name if you like. A link to a plan works too.
ui-paste-example = Olivia Brown, girl
