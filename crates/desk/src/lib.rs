//! All that the app knows while it runs: the open class, its undo history, the plan or list that
//! awaits an answer, and the app's own copies. It knows nothing of windows or browsers.
//!
//! ```
//! use legegrupper_desk::Desk;
//! use legegrupper_planner::Edit;
//!
//! let folder = tempfile::tempdir()?;
//! let desk = Desk::new(folder.path());
//! desk.edit(Edit::SetTitle { title: "2.b".to_owned() }).expect("a short title");
//! // The work is kept without being saved.
//! assert_eq!(Desk::new(folder.path()).view().class.title, "2.b");
//! # std::io::Result::Ok(())
//! ```
//!
//! The app's two shells give a `Core` a `Shell` and a `Storage`, and pass it the commands that
//! `commands.rs` lists. [`Desk`] offers the same to other programs.

mod class;
mod commands;
mod compat;
mod computer;
mod dialogs;
mod editing;
mod error;
mod files;
mod folder;
mod job;
mod lists;
mod planning;
mod preferences;
mod saving;
mod sharing;
mod shell;
mod state;
mod store;
mod types;
mod versions;
mod view;

pub use compat::{Desk, Opened, Planning, Proposal, ShellEvent};
pub use error::{Failure, FailureKind};
pub use types::{
    AppView, FileView, ImportView, MenuAction, Preferences, Recent, SavedExport, Theme,
};
#[doc(hidden)]
pub use {
    commands::{Command, Replies},
    computer::Computer,
    folder::Folder,
    job::{Answer, Found, Job, Ticket},
    lists::{ListRequest, Purpose},
    shell::{Event, FileDialog, Shell, Storage, StoredClasses, Written},
    state::Core,
    view::{Frame, View},
};
