//! The open class and its undo history.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{iter, mem};

use jiff::civil::Date;
use legegrupper_class::Class;
use legegrupper_import::Source;
use legegrupper_planner::restore;
use legegrupper_present::new_class;

use crate::error::{AppError, Failure};
use crate::job::Jobs;
use crate::kept::KeptClass;
use crate::notice::Notice;
use crate::planning::Proposal;
use crate::shell::{Shell, Storage};
use crate::store::{Store, StoredPreferences};

/// How many changes can be undone.
const UNDO_STEPS: usize = 200;

/// The app's state, shared between threads. Searching, reading a list, rendering and dialogs are
/// done without its lock. A method that fails changes nothing.
pub struct Core {
    pub(crate) shell: Arc<dyn Shell>,
    state: Mutex<AppState>,
}

pub(crate) struct AppState {
    pub shell: Arc<dyn Shell>,
    pub store: Store,
    /// The storage could not be read, so it may hold classes and preferences that are not here.
    pub is_unread: bool,
    pub preferences: StoredPreferences,
    /// The open class.
    pub current: KeptClass,
    /// The other classes, the last used first.
    pub others: Vec<KeptClass>,
    pub undo: Vec<Class>,
    pub redo: Vec<Class>,
    pub jobs: Jobs,
    pub list: Option<Arc<Source>>,
    /// Told with the next view.
    pub notices: Vec<Notice>,
    /// Likewise.
    pub proposal: Option<Proposal>,
}

impl Core {
    /// Takes up the class that was last used.
    pub fn new(shell: impl Shell + 'static, storage: impl Storage + 'static) -> Self {
        let shell = Arc::new(shell);
        let mut state = AppState {
            shell: shell.clone(),
            preferences: StoredPreferences::default(),
            is_unread: true,
            store: Store(Box::new(storage)),
            current: KeptClass::new(Class::new()),
            others: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            jobs: Jobs::default(),
            list: None,
            notices: Vec::new(),
            proposal: None,
        };
        state.read_storage();
        state.renew_untouched_class();
        Self { shell, state: Mutex::new(state) }
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, AppState> {
        // Classes are replaced whole, so a panic leaves none half changed.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy of the open class, to work on without the lock.
    pub(crate) fn class(&self) -> Class {
        self.lock().class().clone()
    }

    pub(crate) fn today(&self) -> Date {
        self.shell.now().date()
    }

    pub(crate) fn worded<T>(&self, result: Result<T, AppError>) -> Result<T, Failure> {
        result.map_err(|error| {
            let state = self.lock();
            error.worded(state.class(), state.today(), state.locale())
        })
    }
}

impl AppState {
    /// Takes in what is kept, and the class that was last used unless work has begun on another.
    pub(crate) fn read_storage(&mut self) {
        let Ok((classes, notices)) = self.store.classes() else { return };
        self.is_unread = false;
        self.preferences = self.store.preferences();
        self.notices.extend(notices);
        for kept in classes {
            if kept.key != self.current.key && self.others.iter().all(|it| it.key != kept.key) {
                self.others.push(kept);
            }
        }
        if self.current.is_blank() && !self.others.is_empty() {
            self.resume(0);
        }
    }

    pub(crate) fn today(&self) -> Date {
        self.shell.now().date()
    }

    /// An empty class with what suits the day and the language.
    pub(crate) fn new_class(&self) -> Class {
        new_class(self.today(), self.locale())
    }

    /// A class on which no work has been done follows the day and the language.
    pub(crate) fn renew_untouched_class(&mut self) {
        if self.current.is_blank() && self.undo.is_empty() && self.redo.is_empty() {
            self.current.class.plan = self.new_class().plan;
        }
    }

    /// The open class.
    pub(crate) fn class(&self) -> &Class {
        &self.current.class
    }

    /// The open class, and then the others.
    pub(crate) fn kept_classes(&self) -> impl Iterator<Item = &KeptClass> + Clone {
        iter::once(&self.current).chain(&self.others)
    }

    /// Takes `changed` as a step that can be undone.
    pub(crate) fn commit(&mut self, changed: Class) {
        if changed == *self.class() {
            return;
        }
        let before = self.replace(changed);
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(before);
        self.redo.clear();
    }

    /// Brings back another state of the open class, and returns the one that it had.
    pub(crate) fn restore(&mut self, other: &Class) -> Class {
        self.replace(restore(other, self.class(), Some(self.today())))
    }

    fn replace(&mut self, class: Class) -> Class {
        let least = self.revision_of_change();
        let before = mem::replace(&mut self.current.class, class);
        self.current.number_from(least);
        self.jobs.abandon();
        self.keep();
        before
    }

    /// Writes the app's copy of the open class. If that fails the work goes on in memory, where
    /// it can still be saved to a file, and the user is told once.
    pub(crate) fn keep(&mut self) {
        let was_kept = self.current.kept;
        self.current.used = self.shell.now().timestamp();
        if let Err(error) = self.store.keep(&mut self.current)
            && was_kept
        {
            self.notices.push(Notice::NotKept(error));
        }
    }
}
