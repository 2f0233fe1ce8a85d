//! All that the app knows while it runs: the open class, its undo history, the plan or list that
//! awaits an answer, and the app's own copies. It knows nothing of windows.

mod class;
mod error;
mod files;
mod lists;
mod planning;
mod sharing;
mod shelf;
mod types;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use legegrupper_import::Source;
use legegrupper_messages::{Describe, Language};
use legegrupper_planner::{Document, Edit};

use class::Class;
use error::{Error, Notice};
pub use error::{Failure, FailureKind};
pub use planning::Planning;
use planning::Plans;
use shelf::{Habits, Shelf};
pub use types::{
    AppView, FileView, ImportView, MenuAction, Opened, Preferences, Proposal, Recent, SavedExport,
    ShellEvent, Theme,
};

/// How many changes can be undone.
const UNDO_STEPS: usize = 200;

/// The zoom levels, in percent.
const ZOOMS: [u16; 9] = [67, 80, 90, 100, 110, 125, 150, 175, 200];

/// The app's state, shared between threads. Searching, reading a list and rendering are done
/// without its lock. A method that fails changes nothing.
pub struct Desk(Mutex<State>);

struct State {
    shelf: Shelf,
    habits: Habits,
    class: Class,
    /// The other classes, the last used first.
    others: Vec<Class>,
    undo: Vec<Document>,
    redo: Vec<Document>,
    plans: Plans,
    list: Option<Arc<Source>>,
    /// Told with the next view.
    notices: Vec<Notice>,
}

impl Desk {
    /// Takes up the class that was last used. `folder` is the app's own, and is made if need be.
    pub fn new(folder: &Path) -> Self {
        let shelf = Shelf::new(folder);
        let (others, notices) = shelf.classes();
        let mut state = State {
            habits: shelf.habits(),
            shelf,
            class: Class::new(Document::new()),
            others,
            undo: Vec::new(),
            redo: Vec::new(),
            plans: Plans::default(),
            list: None,
            notices,
        };
        if !state.others.is_empty() {
            state.resume(0);
        }
        Self(Mutex::new(state))
    }

    /// What the window shows.
    pub fn view(&self) -> AppView {
        self.lock().view()
    }

    /// Makes a change that can be undone.
    pub fn edit(&self, edit: Edit) -> Result<AppView, Failure> {
        self.change(|state| {
            let edited = state.class.document.edit(edit)?;
            state.commit(edited);
            Ok(())
        })
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&self) -> AppView {
        let mut state = self.lock();
        if let Some(earlier) = state.undo.pop() {
            let undone = state.restore(&earlier);
            state.redo.push(undone);
        }
        state.view()
    }

    /// Makes the last undone change again, if there is one.
    pub fn redo(&self) -> AppView {
        let mut state = self.lock();
        if let Some(later) = state.redo.pop() {
            let before = state.restore(&later);
            state.undo.push(before);
        }
        state.view()
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.lock().language()
    }

    /// The preferences.
    pub fn preferences(&self) -> Preferences {
        self.lock().habits.preferences.clone()
    }

    /// Replaces the preferences.
    pub fn set_preferences(&self, preferences: Preferences) -> AppView {
        let mut state = self.lock();
        state.habits.preferences = preferences;
        state.keep_habits();
        state.view()
    }

    /// The window's zoom factor.
    pub fn zoom(&self) -> f64 {
        f64::from(ZOOMS[self.lock().zoom_level()]) / 100.0
    }

    /// Zooms in or out by so many levels; 0 returns to the normal size.
    pub fn step_zoom(&self, levels: isize) {
        let mut state = self.lock();
        let level = state.zoom_level().saturating_add_signed(levels).min(ZOOMS.len() - 1);
        state.habits.zoom = (levels != 0).then_some(ZOOMS[level]);
        state.keep_habits();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        // Documents are replaced whole, so a panic leaves none half changed.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy of the open class, to work on without the lock.
    fn document(&self) -> Document {
        self.lock().class.document.clone()
    }

    /// Runs a step that may fail, and words its error.
    fn attempt<T>(&self, step: impl FnOnce() -> Result<T, Error>) -> Result<T, Failure> {
        step().map_err(|error| error.worded(self.language()))
    }

    fn change(
        &self,
        change: impl FnOnce(&mut State) -> Result<(), Error>,
    ) -> Result<AppView, Failure> {
        self.attempt(|| {
            let mut state = self.lock();
            change(&mut state)?;
            Ok(state.view())
        })
    }
}

impl State {
    fn language(&self) -> Language {
        self.habits.preferences.language.unwrap_or_else(Language::of_system)
    }

    fn zoom_level(&self) -> usize {
        let zoom = self.habits.zoom.unwrap_or(100);
        ZOOMS.partition_point(|&level| level < zoom).min(ZOOMS.len() - 1)
    }

    fn view(&mut self) -> AppView {
        let language = self.language();
        let notices: Vec<_> = self.notices.drain(..).map(|it| it.describe(language)).collect();
        AppView {
            language,
            preferences: self.habits.preferences.clone(),
            class: self.class.document.view(language),
            file: FileView { name: self.class.file_name(), unsaved: self.class.is_unsaved() },
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            recent: self.others.iter().map(|class| class.summary(language)).collect(),
            notice: (!notices.is_empty()).then(|| notices.join(" ")),
        }
    }

    /// Takes `document` as a step that can be undone.
    fn commit(&mut self, document: Document) {
        if document == self.class.document {
            return;
        }
        let before = self.replace(document);
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(before);
        self.redo.clear();
    }

    fn restore(&mut self, document: &Document) -> Document {
        self.replace(document.restored_after(&self.class.document))
    }

    fn replace(&mut self, document: Document) -> Document {
        let before = std::mem::replace(&mut self.class.document, document);
        self.plans.abandon();
        self.keep();
        before
    }

    /// Writes the app's copy of the open class. If that fails the work goes on in memory, where
    /// it can still be saved to another disk, and the user is told once.
    fn keep(&mut self) {
        let was_kept = self.class.kept;
        self.class.used = jiff::Timestamp::now();
        if let Err(error) = self.shelf.keep(&mut self.class)
            && was_kept
        {
            self.notices.push(Notice::NotKept(error));
        }
    }

    fn keep_habits(&mut self) {
        if let Err(error) = self.shelf.keep_habits(&self.habits) {
            self.notices.push(Notice::PreferencesNotKept(error));
        }
    }
}
