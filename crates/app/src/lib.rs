//! All that the app knows while it runs: the open class, its undo history, the plan or list that
//! awaits an answer, and the app's own copies. It knows nothing of windows or browsers.
//!
//! Each shell gives a [`Core`] a [`Shell`] and a [`Storage`], and passes it the commands that
//! `commands.rs` lists. The command line uses only the functions that open and save files.
//!
//! ```
//! use std::sync::mpsc::channel;
//!
//! use legegrupper_app::{Command, Computer, Core, Folder};
//! use legegrupper_planner::Change;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path();
//! let start = || Core::new(Computer::new(path, |_| None, channel().1), Folder::new(path));
//! let change = Change::SetTitle { title: "2.b".to_owned() };
//! start().run(Command::edit { change }).expect("a short title");
//! // The work is kept without being saved.
//! let view = start().run(Command::view {}).expect("a view");
//! assert_eq!(view["class"]["title"], "2.b");
//! # std::io::Result::Ok(())
//! ```

mod answers;
mod atomic;
mod commands;
mod computer;
mod copies;
mod dialogs;
mod disk;
mod editing;
mod error;
mod files;
mod folder;
mod job;
mod kept;
mod lists;
mod notice;
mod planning;
mod preferences;
mod saving;
mod school;
mod sharing;
mod shell;
mod state;
mod store;
mod versions;
mod view;

pub use atomic::write_atomically;
pub use commands::{Command, Replies};
pub use computer::Computer;
pub use disk::{DiskError, file_stem, open_class, save_bytes};
pub use error::{Failure, FailureKind};
pub use folder::Folder;
pub use job::{Answer, Job, JobResult, Ticket};
pub use kept::Recent;
pub use lists::{ImportPurpose, ListRequest};
pub use preferences::{Preferences, Theme};
pub use shell::{FileDialog, MenuAction, Shell, ShellEvent, Storage, StoredClasses, WriteOutcome};
pub use state::Core;
pub use view::{Frame, View};
