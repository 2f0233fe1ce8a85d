//! Opening, saving, switching between and deleting classes.
//!
//! A class with a file has three versions: the one on the desk, the one that the file held when
//! we last read or wrote it, and the one that it holds now. A version is only ever replaced by
//! one that was made from it, unless the user has agreed to that in a dialog.

use std::path::{Path, PathBuf};
use std::{iter, mem};

use legegrupper_messages::text;
use legegrupper_planner::{Document, EXTENSION, ErrorKind};

use crate::class::{Class, File, alike};
use crate::error::{Error, Notice};
use crate::{AppView, Desk, Failure, State};

impl Desk {
    /// Puts the open class among the recent ones and begins an empty one.
    pub fn new_class(&self) -> AppView {
        let mut state = self.lock();
        state.switch_to(Class::new(Document::new()));
        state.view()
    }

    /// Opens a saved class, along with any changes to it that the app has kept.
    pub fn open(&self, path: &Path) -> Result<AppView, Failure> {
        self.change(|state| {
            let content = Document::open(path)?;
            state.open(File { path: resolved(path), content });
            Ok(())
        })
    }

    /// Opens the plan in a link as a class of its own, unless there is one just like it.
    pub fn open_link(&self, link: &str) -> Result<AppView, Failure> {
        self.change(|state| {
            let (linked, language) = (Document::from_link(link)?, state.language());
            // Each reading of a link has an id of its own, so they are compared as they look.
            let view = linked.view(language);
            let is_same = |class: &Class| {
                class.file.is_none()
                    && class.document.title() == linked.title()
                    && class.document.view(language) == view
            };
            match state.others.iter().position(is_same) {
                _ if is_same(&state.class) => {}
                Some(index) => state.resume(index),
                None => state.switch_to(Class::new(linked)),
            }
            Ok(())
        })
    }

    /// Takes up one of [`AppView::recent`].
    pub fn open_recent(&self, key: &str) -> Result<AppView, Failure> {
        self.change(|state| {
            let index = state.others.iter().position(|class| class.key == key);
            state.resume(index.ok_or(Error::Overtaken)?);
            Ok(())
        })
    }

    /// The open class's file.
    pub fn path(&self) -> Option<PathBuf> {
        self.lock().class.path().map(Path::to_owned)
    }

    /// A name to offer when saving.
    pub fn suggested_name(&self) -> String {
        let state = self.lock();
        state.class.file_name().unwrap_or_else(|| {
            let title = state.class.document.title().replace(|c| r#"<>:"/\|?*"#.contains(c), "-");
            let stem: String = title.trim_matches(['.', ' ']).chars().take(60).collect();
            let stem =
                if stem.is_empty() { text!(state.language(), "desk-file-stem") } else { stem };
            format!("{stem}.{EXTENSION}")
        })
    }

    /// Writes the class to its file, unless someone else has changed that.
    pub fn save(&self) -> Result<AppView, Failure> {
        self.change(|state| {
            let file = state.class.file.as_ref().ok_or(Error::Overtaken)?;
            let path = file.path.clone();
            let changed = match Document::open(&path) {
                Ok(now) => !alike(&now, &file.content) && !alike(&now, &state.class.document),
                Err(error) => match error.kind() {
                    ErrorKind::MissingFile => false,
                    ErrorKind::DamagedFile | ErrorKind::NewerFile => true,
                    _ => return Err(error.into()),
                },
            };
            if changed { Err(Error::ChangedFile(path)) } else { state.save_to(&path) }
        })
    }

    /// Writes the class to the path that the user chose in a dialog, which becomes its file.
    pub fn save_as(&self, chosen: &Path) -> Result<AppView, Failure> {
        self.change(|state| state.save_to(&with_ending(chosen, EXTENSION)?))
    }

    /// Removes the open class and the app's copy of it. Its file is the user's, and stays.
    pub fn delete_class(&self) -> Result<AppView, Failure> {
        self.change(|state| {
            state.shelf.remove(&state.class)?;
            let deleted = state.take_up(Class::new(Document::new()));
            let file = deleted.file.map(|file| file.path).filter(|path| path.exists());
            state.notices.push(Notice::Deleted(file));
            Ok(())
        })
    }

    /// Tries again to write each copy that is behind, and says whether quitting would lose work.
    pub fn is_work_at_risk(&self) -> bool {
        let State { shelf, class, others, .. } = &mut *self.lock();
        let mut at_risk = false;
        for class in iter::once(class).chain(others).filter(|class| !class.kept) {
            at_risk |= shelf.keep(class).is_err() && class.is_unsaved();
        }
        at_risk
    }
}

impl State {
    fn open(&mut self, file: File) {
        // A class whose file has gone is taken to have been moved here, if it matches.
        let is_for_file = |class: &Class| match &class.file {
            Some(known) if known.path == file.path => true,
            Some(known) => known.content == file.content && !known.path.exists(),
            None => false,
        };
        if !is_for_file(&self.class) {
            let Some(index) = self.others.iter().position(is_for_file) else {
                return self.open_afresh(file);
            };
            let class = self.others.remove(index);
            self.switch_to(class);
        }
        if !self.follow(&file) {
            self.class.file = None;
            self.keep();
            self.notices.push(Notice::SetAside(file.path.clone()));
            self.open_afresh(file);
        }
    }

    fn open_afresh(&mut self, file: File) {
        let class = Class::new(file.content.clone());
        self.switch_to(Class { file: Some(file), ..class });
    }

    /// Takes up one of the other classes, and looks at its file.
    pub(crate) fn resume(&mut self, index: usize) {
        let class = self.others.remove(index);
        self.switch_to(class);
        let Some(path) = self.class.path().map(Path::to_owned) else { return };
        match Document::open(&path) {
            Ok(content) => {
                let file = File { path, content };
                if !self.follow(&file) {
                    self.notices.push(Notice::BothChanged(file.path));
                }
            }
            Err(error) => self.notices.push(Notice::CopyOnly(error)),
        }
    }

    /// Brings the open class in step with what its file holds now. That fails if both
    /// have changed.
    fn follow(&mut self, now: &File) -> bool {
        let file_is_as_left =
            self.class.file.as_ref().is_some_and(|known| alike(&known.content, &now.content));
        if alike(&self.class.document, &now.content) {
            // This also mends a crash between writing the file and noting that it was written.
        } else if file_is_as_left {
            self.notices.push(Notice::AheadOfFile(now.path.clone()));
        } else if self.class.is_unsaved() {
            return false;
        } else {
            self.notices.push(Notice::FollowedFile(now.path.clone()));
            self.class.document = now.content.clone();
            self.forget_history();
        }
        self.class.file = Some(now.clone());
        self.keep();
        true
    }

    fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        self.class.document.save(path)?;
        let path = resolved(path);
        // A class whose file was overwritten lives on in the app's copy.
        for other in self.others.iter_mut().filter(|other| other.path() == Some(&path)) {
            other.file = None;
            self.notices.extend(self.shelf.keep(other).err().map(Notice::NotKept));
        }
        self.class.file = Some(File { path, content: self.class.document.clone() });
        self.keep();
        Ok(())
    }

    fn switch_to(&mut self, class: Class) {
        let previous = self.take_up(class);
        if !previous.is_blank() {
            self.others.insert(0, previous);
        }
        self.keep();
    }

    /// Returns the class that was open.
    fn take_up(&mut self, class: Class) -> Class {
        self.forget_history();
        self.list = None;
        mem::replace(&mut self.class, class)
    }

    fn forget_history(&mut self) {
        self.undo.clear();
        self.redo.clear();
        self.plans.abandon();
    }
}

/// One spelling for each file, so that it is known again however it is reached.
fn resolved(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Adds the ending if the user left it out, as GTK's dialog lets them. "2.b" keeps its ".b".
pub(crate) fn with_ending(chosen: &Path, ending: &str) -> Result<PathBuf, Error> {
    if has_ending(chosen, ending) {
        return Ok(chosen.to_owned());
    }
    let path = chosen.with_added_extension(ending);
    if path.exists() { Err(Error::NameTaken(path)) } else { Ok(path) }
}

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
