//! Opening, switching between and deleting classes.
//!
//! A class with a file has three versions: the one that is open, the one that the file held when
//! we last read or wrote it, and the one that it holds now. A version is only ever replaced by
//! one that was made from it, unless the user has agreed to that in a dialog.

use std::path::{Path, PathBuf};
use std::{iter, mem};

use legegrupper_class::{Class, EXTENSION};

use legegrupper_present::{class_from_handout, class_from_link};
use serde::Serialize;
use ts_rs::TS;

use crate::dialogs::{read, read_class};
use crate::disk::DiskError;
use crate::error::AppError;
use crate::kept::{ClassFile, KeptClass};
use crate::notice::Notice;
use crate::state::{AppState, Core};
use crate::versions::revision_after;
use crate::view::View;

/// A saved class, and the hand-outs that open as one.
const CLASS_ENDINGS: &[&str] = &[EXTENSION, "pdf", "html", "htm", "txt"];

/// What would be left of the open class if the app forgot it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FileState {
    /// It was never saved to a file.
    None,
    /// Its file holds all of it.
    Current,
    /// Its file holds another version.
    Differs,
    /// Its file is gone or cannot be read.
    Lost,
    /// All of it was in a file that the app cannot look at again.
    Unknown,
}

impl Core {
    /// Puts the open class among the recent ones and begins an empty one.
    pub(crate) fn new_class(&self) -> Result<View, AppError> {
        self.change(|state| {
            state.switch_to(KeptClass::new(state.new_class()));
            Ok(())
        })
    }

    /// Asks for a saved class or a hand-out, and opens it.
    pub(crate) fn open(&self) -> Result<Option<View>, AppError> {
        let chosen = self.ask_to_open("app-dialog-open", "app-filter-class", CLASS_ENDINGS);
        chosen.map(|path| self.open_from(&path)).transpose()
    }

    /// Opens a hand-out, or a saved class along with any changes to it that the app has kept.
    pub(crate) fn open_from(&self, path: &Path) -> Result<View, AppError> {
        let bytes = read(&*self.shell, path)?;
        if let Some(handout) = class_from_handout(&bytes) {
            return self.open_handout(handout?);
        }
        let content = Class::from_bytes(&bytes).map_err(DiskError::File)?;
        self.change(|state| {
            if state.receive_copy(&content)? {
                return Ok(());
            }
            state.open(ClassFile { path: state.resolved(path), content });
            Ok(())
        })
    }

    /// Opens the plan in a link.
    pub(crate) fn open_link(&self, link: String) -> Result<View, AppError> {
        self.open_handout(class_from_link(&link)?)
    }

    pub(crate) fn open_handout(&self, handout: Class) -> Result<View, AppError> {
        self.change(|state| {
            state.open_handout(handout);
            Ok(())
        })
    }

    /// Takes up one of the recent classes.
    pub(crate) fn open_recent(&self, key: String) -> Result<View, AppError> {
        self.change(|state| {
            let index = state.others.iter().position(|class| class.key == key);
            state.resume(index.ok_or(AppError::Stale)?);
            Ok(())
        })
    }

    /// Opens the class as its file has it. The version with the changes joins the recent classes.
    pub(crate) fn open_saved_version(&self) -> Result<View, AppError> {
        self.change(|state| {
            let mut file = state.current.file.clone().ok_or(AppError::Stale)?;
            if let Some(now) = state.reread() {
                file.content = now?;
            }
            if !file.content.has_same_content(state.class()) {
                state.notices.push(Notice::SavedVersion(file.path.clone()));
                state.open_beside(file);
            }
            Ok(())
        })
    }

    pub(crate) fn file_state(&self) -> Result<FileState, AppError> {
        let state = self.lock();
        Ok(match state.reread() {
            Some(Ok(now)) if now.has_same_content(state.class()) => FileState::Current,
            Some(Ok(_)) => FileState::Differs,
            Some(Err(_)) => FileState::Lost,
            None if state.current.file.is_none() => FileState::None,
            None if state.current.is_unsaved() => FileState::Differs,
            None => FileState::Unknown,
        })
    }

    /// Removes the open class and the app's copy of it. Its file is the user's, and stays.
    pub(crate) fn delete_class(&self) -> Result<View, AppError> {
        self.change(|state| {
            state.store.remove(&state.current)?;
            let deleted = state.take_up(KeptClass::new(state.new_class()));
            state.pass_on_revision(&deleted.class);
            let file = deleted.path().and_then(|path| state.shell.find(path));
            state.notices.push(Notice::Deleted(file));
            Ok(())
        })
    }

    /// Tries again to write each copy that is behind, and says whether quitting would lose work.
    pub fn is_work_at_risk(&self) -> bool {
        let AppState { store, current, others, .. } = &mut *self.lock();
        let mut at_risk = false;
        for copy in iter::once(current).chain(others).filter(|copy| !copy.kept) {
            at_risk |= store.keep(copy).is_err() && copy.is_unsaved();
        }
        at_risk
    }

    /// The files of all classes, so that a browser can let go of any other.
    pub fn file_paths(&self) -> Vec<PathBuf> {
        let state = self.lock();
        state.kept_classes().filter_map(KeptClass::path).map(Path::to_owned).collect()
    }

    /// For a storage that learns only later that a write has failed: writes that class again.
    pub fn keep_again(&self, key: &str) {
        let state = &mut *self.lock();
        if state.current.key == key {
            state.keep();
        } else if let Some(other) = state.others.iter_mut().find(|other| other.key == key) {
            state.store.keep(other).ok();
        }
    }
}

impl AppState {
    /// The open class's file, if it has one and the shell can look at it.
    pub(crate) fn followed_path(&self) -> Option<&Path> {
        self.current.path().filter(|path| self.shell.follows(path))
    }

    /// What that file holds now.
    pub(crate) fn reread(&self) -> Option<Result<Class, DiskError>> {
        Some(read_class(&*self.shell, self.followed_path()?))
    }

    pub(crate) fn resolved(&self, path: &Path) -> PathBuf {
        self.shell.find(path).unwrap_or_else(|| path.to_owned())
    }

    fn open(&mut self, file: ClassFile) {
        let shell = &self.shell;
        let is_for_file = |kept: &KeptClass| match &kept.file {
            // In a browser, two classes can have files of one name.
            Some(known) if known.path == file.path => {
                shell.follows(&file.path) || known.content.id == file.content.id
            }
            Some(known) if shell.find(&known.path).is_some() => false,
            // A class whose file has gone is taken to have been moved here, if it matches.
            Some(known) if known.content == file.content => true,
            _ => kept.class.has_same_content(&file.content),
        };
        if !is_for_file(&self.current) {
            let Some(index) = self.others.iter().position(is_for_file) else {
                return self.open_afresh(file);
            };
            let class = self.others.remove(index);
            self.switch_to(class);
        }
        if !self.follow(&file) {
            let is_shared = self.shell.follows(&file.path);
            let notice = if is_shared { Notice::SetAside } else { Notice::SavedVersion };
            self.notices.push(notice(file.path.clone()));
            self.open_beside(file);
        }
    }

    /// Parts the open class from its file, and opens that as a class of its own.
    fn open_beside(&mut self, file: ClassFile) {
        self.current.file = None;
        self.keep();
        self.open_afresh(file);
    }

    fn open_afresh(&mut self, file: ClassFile) {
        let class = KeptClass::new(file.content.clone());
        self.switch_to(KeptClass { file: Some(file), ..class });
    }

    /// Takes up one of the other classes, and looks at its file.
    pub(crate) fn resume(&mut self, index: usize) {
        let class = self.others.remove(index);
        self.switch_to(class);
        let Some(path) = self.current.path().map(Path::to_owned) else { return };
        match self.reread() {
            Some(Ok(content)) => {
                let file = ClassFile { path, content };
                if !self.follow(&file) {
                    self.notices.push(Notice::BothChanged(file.path));
                }
            }
            Some(Err(error)) => self.notices.push(Notice::CopyOnly(error)),
            None => {}
        }
    }

    /// Brings the open class in step with what its file holds now. That fails if both
    /// have changed.
    fn follow(&mut self, now: &ClassFile) -> bool {
        let file_is_as_left = self
            .current
            .file
            .as_ref()
            .is_some_and(|known| known.content.has_same_content(&now.content));
        if self.class().has_same_content(&now.content) {
            // This also mends a crash between writing the file and noting that it was written.
        } else if file_is_as_left {
            self.notices.push(Notice::AheadOfFile(now.path.clone()));
        } else if self.current.is_unsaved() || !self.shell.follows(&now.path) {
            // A browser's file of the same name may be an older copy, so it replaces nothing.
            return false;
        } else {
            self.notices.push(Notice::FollowedFile(now.path.clone()));
            // The file may have been put back to an older version.
            let least = revision_after(self.class());
            self.current.class = now.content.clone();
            self.current.number_from(least);
            self.forget_history();
        }
        self.current.file = Some(now.clone());
        self.keep();
        true
    }

    pub(crate) fn switch_to(&mut self, class: KeptClass) {
        let previous = self.take_up(class);
        if !previous.is_blank() {
            self.others.insert(0, previous);
        }
        self.keep();
    }

    /// Returns the class that was open.
    fn take_up(&mut self, class: KeptClass) -> KeptClass {
        self.forget_history();
        self.list = None;
        mem::replace(&mut self.current, class)
    }

    fn forget_history(&mut self) {
        self.undo.clear();
        self.redo.clear();
        self.jobs.abandon();
    }
}
