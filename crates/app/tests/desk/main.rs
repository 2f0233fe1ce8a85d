//! The desk as the window uses it, on a real folder.

mod copies;
mod editing;
mod files;
mod planning;
mod stored;

use std::path::PathBuf;

use legegrupper_app::{AppView, Desk, Failure, FailureKind, Preferences};
use legegrupper_messages::Language;
use legegrupper_planner::{Edit, ErrorKind};
use tempfile::TempDir;

/// A user's computer.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    /// Starts the app in English. Nothing is written on quitting, so dropping it is a crash.
    fn start(&self) -> Desk {
        let desk = Desk::new(&self.path("app"));
        if desk.preferences().language.is_none() {
            let language = Some(Language::English);
            desk.set_preferences(Preferences { language, ..Preferences::default() });
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

fn add(desk: &Desk, name: &str) -> AppView {
    desk.edit(Edit::AddChild { name: name.to_owned(), category: String::new() }).expect("a name")
}

fn names(view: &AppView) -> Vec<&str> {
    view.class.children.iter().map(|child| child.name.as_str()).collect()
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, Failure>, kind: ErrorKind) {
    assert_eq!(result.expect_err("a failure").kind, FailureKind::Common(kind));
}

#[track_caller]
fn assert_tells(view: &AppView, words: &str) {
    assert!(view.notice.as_ref().is_some_and(|it| it.contains(words)), "{:?}", view.notice);
}
