//! What passes between the shell and the UI.

use legegrupper_export::Paper;
use legegrupper_import::{Choices, Preview};
use legegrupper_messages::Language;
use legegrupper_planner::{Changes, ClassView, ListComparison};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Failure;

/// All that the window shows.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AppView {
    /// The language in use.
    pub language: Language,
    /// The preferences.
    pub preferences: Preferences,
    /// The open class.
    pub class: ClassView,
    /// Its file.
    pub file: FileView,
    /// There is a change to undo.
    pub can_undo: bool,
    /// There is a change to redo.
    pub can_redo: bool,
    /// The other classes, the last used first.
    pub recent: Vec<Recent>,
    /// Something to tell the user. No later view repeats it.
    pub notice: Option<String>,
}

/// The open class's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FileView {
    /// None if the class was never saved to a file.
    pub name: Option<String>,
    /// The class holds something that no file does.
    pub unsaved: bool,
}

/// A class that can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Recent {
    /// Names it to the shell.
    pub key: String,
    /// Never empty.
    pub title: String,
    /// Its file, and when it was last used.
    pub detail: String,
}

/// The choices that apply to every class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    /// None follows the system.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// The size of printed pages.
    pub paper: Paper,
    /// The web address that links are made under.
    pub link_address: Option<String>,
}

/// The window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// As the system.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// A new plan, taken or awaiting an answer.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Proposal {
    /// The window as it now is.
    pub view: AppView,
    /// What the plan would change if it is accepted. None if it has been taken already.
    pub changes: Option<Changes>,
}

/// A list that awaits an answer.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ImportView {
    /// What the list gives.
    pub preview: Preview,
    /// How it was read.
    pub choices: Choices,
    /// What it would do to the class; none if the class has no children.
    pub comparison: Option<ListComparison>,
}

/// What some text or a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opened {
    /// A list of children.
    List {
        /// Its preview.
        import: Box<ImportView>,
    },
    /// A whole class, which is now open.
    Opened {
        /// The window as it now is.
        view: Box<AppView>,
    },
}

/// A hand-out that has been written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SavedExport {
    /// The name of its file.
    pub name: String,
    /// What the user should know before handing it out.
    pub warnings: Vec<String>,
}

/// Something that happened outside the page.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum ShellEvent {
    /// A class was opened.
    View { view: Box<AppView> },
    /// A list was dropped on the window.
    Import { import: Box<ImportView> },
    /// Either of those failed.
    Failure { failure: Failure },
    /// A file is dragged over the window, or is no longer.
    Dragging { over: bool },
    /// A menu item was chosen, which the UI performs.
    Menu { action: MenuAction },
    /// The app waits for the last edits, and then quits.
    Quitting,
}

/// A menu item that the UI performs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the menu's wording describes them")]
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

impl From<Result<Opened, Failure>> for ShellEvent {
    fn from(result: Result<Opened, Failure>) -> Self {
        match result {
            Ok(Opened::List { import }) => Self::Import { import },
            Ok(Opened::Opened { view }) => Self::View { view },
            Err(failure) => Self::Failure { failure },
        }
    }
}

impl From<AppView> for Opened {
    fn from(view: AppView) -> Self {
        Self::Opened { view: Box::new(view) }
    }
}

impl From<ImportView> for Opened {
    fn from(import: ImportView) -> Self {
        Self::List { import: Box::new(import) }
    }
}
