## Classes and their files

desk-untitled = Class without a name
desk-no-file = Only in the app
desk-recent-detail = { $file } · { $date }, { $hour }:{ $minute }
desk-file-stem = Play groups

## Failures

desk-bug = Legegrupper ran into a fault of its own and could not finish. Your class is as it was. ({ $detail })
desk-disk-full = The disk is full.
desk-folder = The folder { $path } cannot be written to.
desk-changed-file = Someone else has changed “{ $name }” since you opened it, so it has not been overwritten. Choose Save as to put your version in a file of its own, or open the file to see theirs.
desk-file-in-use = “{ $name }” could not be replaced. Another program may have it open. Close it there and try again, or save under another name.
desk-name-taken = There is already a file called “{ $name }”. Choose another name, or pick that file to replace it.
desk-nothing-to-save = There is nothing to save yet. Add the children first.
desk-browser-full = The browser has no more room for this site.
desk-browser-refuses = The browser does not let this site store anything.
desk-browser-other-tab = Legegrupper has been opened in another tab.
desk-stale = The class was changed in the meantime. Please try again.

## Notices

desk-not-kept = Your work cannot be kept automatically just now. { $cause } Save the class to a file somewhere else before you quit.
desk-preferences-not-kept = Your preferences only last until you quit. { $cause }
desk-damaged-copy = The app’s own copy of a class cannot be read. It lies untouched in { $path }. If you saved the class to a file, open that.
desk-newer-copy = A class was last used in a newer version of Legegrupper. Update the app to see it again.
desk-ahead-of-file = Here is the class as you left it. Your latest changes are not yet saved in “{ $name }”.
desk-followed-file = “{ $name }” has been changed since you last used it. This is the new version.
desk-both-changed = Someone else has changed “{ $name }”, and you have changes that are not saved. This is your version. Open the file to see theirs; both are kept.
desk-set-aside = Someone else has changed “{ $name }”. This is their version. Yours is kept among the recent classes.
desk-saved-version = This is the class as it is in “{ $name }”. The version that you had open is kept among the recent classes.
desk-known-handout = You already have this plan, so this is your own class.
desk-handout-beside = This is the plan as the families got it. The version that you had is kept whole among the recent classes.
desk-browser-damaged-copy = The browser’s copy of a class cannot be read. If you saved the class to a file, open that.
desk-copy-only = { $cause } This is the app’s own copy of the class.
desk-deleted = The class is deleted, and so is the app’s own copy.
desk-deleted-but-file = The class is deleted from the app, and so is the app’s own copy. The file that you saved is still at { $path }.

## Dialogs

desk-dialog-open = Open a class
desk-dialog-save = Save the class
desk-dialog-import = Import a class list
desk-dialog-export = Save for the families
desk-filter-class = Classes and plans from Legegrupper
desk-filter-list = Class lists
desk-filter-all = All files
desk-quit-title = Quit and lose changes?
desk-quit-message = Your latest changes could not be kept automatically. Save the class to a file first, or they will be lost.
desk-quit-anyway = Quit anyway
desk-quit-stay = Go back

## Menus. An & marks the letter that opens the item with Alt.

desk-menu-file = &File
desk-menu-new = &New class
desk-menu-open = &Open…
desk-menu-recent = &Recent classes
desk-menu-save = &Save
desk-menu-saveAs = Save &as…
desk-menu-import = &Import class list…
desk-menu-share = S&hare with the families…
desk-menu-print = &Print…
desk-menu-deleteClass = &Delete this class…
desk-menu-quit = &Quit Legegrupper
desk-menu-edit = &Edit
desk-menu-undo = &Undo
desk-menu-redo = &Redo
desk-menu-cut = Cu&t
desk-menu-copy = &Copy
desk-menu-paste = &Paste
desk-menu-select-all = Select &all
desk-menu-preferences = Pre&ferences…
desk-menu-view = &View
desk-menu-zoom-in = Zoom &in
desk-menu-zoom-out = Zoom &out
desk-menu-zoom-reset = &Actual size
desk-menu-fullscreen = Full screen
desk-menu-window = Window
desk-menu-minimize = Minimise
desk-menu-close = Close window
desk-menu-hide = Hide Legegrupper
desk-menu-hide-others = Hide others
desk-menu-help-menu = &Help
desk-menu-help = &Getting started
desk-menu-maths = How the &maths works
desk-menu-about = &About Legegrupper
desk-about = Plans a school class’s play groups. Nothing leaves this computer.
