## Classes and their files

app-untitled = Class without a name
app-no-file = Only in the app
app-recent-detail = { $file } · { $date }, { $hour }:{ $minute }
app-file-stem = Play groups
app-file-working-copy = working copy
app-file-returned = for the teacher
app-file-handover = handed over
app-file-school = All classes

## Failures

app-bug = Legegrupper ran into a fault of its own and could not finish. Your class is as it was. ({ $detail })
app-disk-full = The disk is full.
app-folder = The folder { $path } cannot be written to.
app-changed-file = Someone else has changed “{ $name }” since you opened it, so it has not been overwritten. Choose Save as to put your version in a file of its own, or open the file to see theirs.
app-file-in-use = “{ $name }” could not be replaced. Another program may have it open. Close it there and try again, or save under another name.
app-name-taken = There is already a file called “{ $name }”. Choose another name, or pick that file to replace it.
app-own-file = “{ $name }” is the class’s own file, so it has not been replaced. Choose another name.
app-nothing-to-save = There is nothing to save yet. Add the children first.
app-browser-full = The browser has no more room for this site.
app-browser-refuses = The browser does not let this site store anything.
app-browser-other-tab = Legegrupper has been opened in another tab.
app-stale = The class was changed in the meantime. Please try again.

## Notices

app-not-kept = Your work cannot be kept automatically just now. { $cause } Save the class to a file somewhere else before you quit.
app-preferences-not-kept = Your preferences only last until you quit. { $cause }
app-damaged-copy = The app’s own copy of a class cannot be read. It lies untouched in { $path }. If you saved the class to a file, open that.
app-newer-copy = A class was last used in a newer version of Legegrupper. Update the app to see it again.
app-ahead-of-file = Here is the class as you left it. Your latest changes are not yet saved in “{ $name }”.
app-followed-file = “{ $name }” has been changed since you last used it. This is the new version.
app-both-changed = Someone else has changed “{ $name }”, and you have changes that are not saved. This is your version. Open the file to see theirs; both are kept.
app-set-aside = Someone else has changed “{ $name }”. This is their version. Yours is kept among the recent classes.
app-saved-version = This is the class as it is in “{ $name }”. The version that you had open is kept among the recent classes.
app-known-handout = You already have this plan, so this is your own class.
app-handout-beside = This is the plan as the families got it. The version that you had is kept whole among the recent classes.
app-browser-damaged-copy = The browser’s copy of a class cannot be read. If you saved the class to a file, open that.
app-copy-only = { $cause } This is the app’s own copy of the class.
app-deleted = The class is deleted, and so is the app’s own copy.
app-deleted-but-file = The class is deleted from the app, and so is the app’s own copy. The file that you saved is still at { $path }.

## Dialogs

app-dialog-open = Open a class
app-dialog-save = Save the class
app-dialog-import = Import a class list
app-dialog-export = Save for the families
app-filter-class = Classes and plans from Legegrupper
app-filter-list = Class lists
app-filter-all = All files
app-quit-title = Quit and lose changes?
app-quit-message = Your latest changes could not be kept automatically. Save the class to a file first, or they will be lost.
app-quit-anyway = Quit anyway
app-quit-stay = Go back

## Menus. An & marks the letter that opens the item with Alt.

app-menu-file = &File
app-menu-new = &New class
app-menu-open = &Open…
app-menu-recent = &Recent classes
app-menu-save = &Save
app-menu-saveAs = Save &as…
app-menu-import = &Import class list…
app-menu-share = S&hare with the families…
app-menu-print = &Print…
app-menu-deleteClass = &Delete this class…
app-menu-quit = &Quit Legegrupper
app-menu-edit = &Edit
app-menu-undo = &Undo
app-menu-redo = &Redo
app-menu-cut = Cu&t
app-menu-copy = &Copy
app-menu-paste = &Paste
app-menu-select-all = Select &all
app-menu-preferences = Pre&ferences…
app-menu-view = &View
app-menu-zoom-in = Zoom &in
app-menu-zoom-out = Zoom &out
app-menu-zoom-reset = &Actual size
app-menu-fullscreen = Full screen
app-menu-window = Window
app-menu-minimize = Minimise
app-menu-close = Close window
app-menu-hide = Hide Legegrupper
app-menu-hide-others = Hide others
app-menu-help-menu = &Help
app-menu-help = &Getting started
app-menu-maths = How the &maths works
app-menu-about = &About Legegrupper
app-about = Plans a school class’s play groups. Nothing leaves this computer.
