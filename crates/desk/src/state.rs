//! The open class and its undo history.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::civil::Date;
use legegrupper_import::Source;
use legegrupper_planner::{Document, ErrorKind};

use crate::class::Class;
use crate::error::{Error, Failure, Notice};
use crate::job::Plans;
use crate::shell::{Shell, Storage};
use crate::store::{Store, StoredPreferences};

/// How many changes can be undone.
const UNDO_STEPS: usize = 200;

/// The app's state, shared between threads. Searching, reading a list, rendering and dialogs are
/// done without its lock. A method that fails changes nothing.
pub struct Core {
    pub(crate) shell: Arc<dyn Shell>,
    state: Mutex<State>,
}

pub(crate) struct State {
    pub shell: Arc<dyn Shell>,
    pub store: Store,
    /// Off behind [`crate::Desk`], whose callers mark what is held themselves.
    pub follows_calendar: bool,
    /// The storage could not be read, so it may hold classes and preferences that are not here.
    pub is_unread: bool,
    pub preferences: StoredPreferences,
    pub class: Class,
    /// The other classes, the last used first.
    pub others: Vec<Class>,
    pub undo: Vec<Document>,
    pub redo: Vec<Document>,
    pub plans: Plans,
    pub list: Option<Arc<Source>>,
    /// Told with the next view.
    pub notices: Vec<Notice>,
}

impl Core {
    /// Takes up the class that was last used.
    pub fn new(shell: impl Shell + 'static, storage: impl Storage + 'static) -> Self {
        let (shell, store) = (Arc::new(shell), Store(Box::new(storage)));
        let mut state = State {
            shell: shell.clone(),
            preferences: StoredPreferences::default(),
            is_unread: true,
            store,
            follows_calendar: true,
            class: Class::new(Document::new()),
            others: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            plans: Plans::default(),
            list: None,
            notices: Vec::new(),
        };
        state.read_storage();
        Self { shell, state: Mutex::new(state) }
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        // Documents are replaced whole, so a panic leaves none half changed.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy of the open class, to work on without the lock.
    pub(crate) fn document(&self) -> Document {
        self.lock().document()
    }

    pub(crate) fn worded<T>(&self, result: Result<T, Error>) -> Result<T, Failure> {
        result.map_err(|error| {
            let mut failure = error.worded(self.locale());
            // These can name a round, which goes by the class's own word and number for it.
            if let Error::Planner(error) = &error
                && matches!(
                    error.kind(),
                    ErrorKind::BadInput | ErrorKind::Impossible | ErrorKind::NotFound
                )
            {
                failure.message = self.document().describe(error, self.locale());
            }
            failure
        })
    }
}

impl State {
    /// Takes in what is kept, and the class that was last used unless work has begun on another.
    pub(crate) fn read_storage(&mut self) {
        let Ok((classes, notices)) = self.store.classes() else { return };
        self.is_unread = false;
        self.preferences = self.store.preferences();
        self.notices.extend(notices);
        for class in classes {
            if class.key != self.class.key && self.others.iter().all(|it| it.key != class.key) {
                self.others.push(class);
            }
        }
        if self.class.is_blank() && !self.others.is_empty() {
            self.resume(0);
        }
    }

    pub(crate) fn today(&self) -> Date {
        self.shell.now().date()
    }

    /// The day before which visits are over without being marked as held.
    pub(crate) fn day_seen_from(&self) -> Option<Date> {
        self.follows_calendar.then(|| self.today())
    }

    /// The open class, to show, change, plan or hand out.
    pub(crate) fn document(&self) -> Document {
        self.class.document.clone().as_of(self.day_seen_from())
    }

    /// Takes `document` as a step that can be undone.
    pub(crate) fn commit(&mut self, document: Document) {
        if document == self.document() {
            return;
        }
        let before = self.replace(document);
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(before);
        self.redo.clear();
    }

    pub(crate) fn restore(&mut self, document: &Document) -> Document {
        self.replace(document.restored_after(&self.class.document))
    }

    fn replace(&mut self, document: Document) -> Document {
        let document = document.numbered_from(self.revision_of_change());
        let before = mem::replace(&mut self.class.document, document);
        self.plans.abandon();
        self.keep();
        before
    }

    /// Writes the app's copy of the open class. If that fails the work goes on in memory, where
    /// it can still be saved to a file, and the user is told once.
    pub(crate) fn keep(&mut self) {
        let was_kept = self.class.kept;
        self.class.used = self.shell.now().timestamp();
        if let Err(error) = self.store.keep(&mut self.class)
            && was_kept
        {
            self.notices.push(Notice::NotKept(error));
        }
    }
}
