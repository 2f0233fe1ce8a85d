//! What a shell provides: the desktop app in one way, and the browser in another.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jiff::Zoned;
use legegrupper_messages::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The clock, the system's language and the user's files. Every path comes from here or from the
/// store, never from the page. In a browser a path is a file's name, under a made-up folder if
/// the file is followed.
pub trait Shell: Send + Sync {
    /// The time where the user is.
    fn now(&self) -> Zoned;

    /// The system's language.
    fn locale(&self) -> Locale;

    /// The web address of a page that shows links, if the shell comes with one.
    fn link_address(&self) -> Option<String>;

    /// Lets the user choose a file. It blocks, so the core's lock is never held over it.
    fn choose(&self, dialog: &FileDialog) -> Option<PathBuf>;

    /// The next file that was dropped on the app or opened with it.
    fn take_received(&self) -> Option<PathBuf>;

    /// Opens one of the user's files.
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Writes one of the user's files, whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<WriteOutcome>;

    /// One spelling for each file that exists, so that it is known again however it is reached.
    fn find(&self, path: &Path) -> Option<PathBuf>;

    /// Whether the file can be read and written again. Most browsers give and take copies only.
    fn follows(&self, path: &Path) -> bool;
}

/// How far [`Shell::write`] has come.
#[derive(Clone, Copy, Debug)]
pub enum WriteOutcome {
    /// The file is there.
    Done,
    /// The file is on its way. A class counts as saved only after the command `confirm_save`.
    Unconfirmed,
}

/// Each kept class's key, with its bytes or the reason why they cannot be read.
pub type StoredClasses = Vec<(String, io::Result<Vec<u8>>)>;

/// Where the app keeps its own copies of the classes, each under a key, and the preferences.
pub trait Storage: Send {
    /// The folder to name when something fails. A browser has none.
    fn folder(&self) -> Option<&Path>;

    /// Every class that is kept. It fails if the storage as a whole cannot be read just now.
    fn classes(&self) -> io::Result<StoredClasses>;

    /// Keeps a class, whole or not at all.
    fn write_class(&self, key: &str, bytes: &[u8]) -> io::Result<()>;

    /// Leaves no trace of a class.
    fn remove_class(&self, key: &str) -> io::Result<()>;

    /// Takes a damaged class out of [`Self::classes`] without destroying it. Returns where it
    /// lies, if the user can go there.
    fn set_aside(&self, key: &str) -> Option<PathBuf>;

    /// Empty if there are none.
    fn preferences(&self) -> Vec<u8>;

    fn write_preferences(&self, bytes: &[u8]) -> io::Result<()>;
}

/// A request for a file to open or a place to save, in the user's language.
pub struct FileDialog {
    pub title: String,
    /// The kinds of file to show, each with its endings. No endings means every file.
    pub filters: Vec<(String, Vec<String>)>,
    /// The name to offer when saving. None when opening.
    pub save_as: Option<String>,
    /// The folder of the open class's file.
    pub folder: Option<PathBuf>,
}

/// Something that happened outside the page. The page sends what is being typed before it acts,
/// so that the typing stays with its own class.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ShellEvent {
    /// A file waits for the command `receive_file`.
    File,
    /// A link was opened with the app.
    Link { link: String },
    /// A class was chosen in the menu of recent ones.
    Recent { key: String },
    /// A file is dragged over the window, or is no longer.
    Dragging { over: bool },
    /// A menu item was chosen.
    Menu { action: MenuAction },
    /// The view is out of date.
    Stale,
    /// The app waits for the last edits, and then quits.
    Quitting,
}

/// A menu item that the UI performs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuAction {
    New,
    Open,
    Save,
    SaveAs,
    Import,
    Share,
    Print,
    DeleteClass,
    Undo,
    Redo,
    Preferences,
    Help,
    Maths,
}
