//! Writing the open class to a file of the user's.

use std::path::{Path, PathBuf};

use legegrupper_planner::{EXTENSION, ErrorKind};
use serde::Serialize;
use ts_rs::TS;

use crate::class::File;
use crate::dialogs::{with_ending, write};
use crate::error::{Error, Notice};
use crate::shell::Written;
use crate::state::{Core, State};
use crate::view::View;

/// What a browser must know before it saves, since only the page can ask for a file or for leave
/// to write to one.
#[derive(Debug, Serialize, TS)]
pub(crate) struct SavePlace {
    /// The class's file, if it has one.
    path: Option<PathBuf>,
    /// The name to offer for a new one.
    name: String,
}

impl Core {
    pub(crate) fn save_place(&self) -> Result<SavePlace, Error> {
        if self.lock().class.is_blank() {
            return Err(Error::NothingToSave);
        }
        let name = self.suggested_name();
        Ok(SavePlace { path: self.lock().class.path().map(Path::to_owned), name })
    }

    /// Writes the class to the file that it follows, or asks for one.
    pub(crate) fn save(&self) -> Result<Option<View>, Error> {
        let follows_file = self.lock().followed_path().is_some();
        if follows_file { self.save_to_file().map(Some) } else { self.save_as() }
    }

    /// Asks for a place, which becomes the class's file.
    pub(crate) fn save_as(&self) -> Result<Option<View>, Error> {
        if self.lock().class.is_blank() {
            return Err(Error::NothingToSave);
        }
        let Some(chosen) = self.ask_to_save_class() else { return Ok(None) };
        // Copies pile up where they are sent, and the date tells which is the last.
        let path = if self.shell.follows(&chosen) { chosen } else { self.dated_name().into() };
        self.save_to(&path).map(Some)
    }

    /// Takes note that the file which the shell could not vouch for has arrived.
    pub(crate) fn confirm_save(&self) -> Result<View, Error> {
        self.change(|state| {
            let file = state.class.unconfirmed.take().ok_or(Error::Stale)?;
            state.note_saved(file);
            Ok(())
        })
    }

    /// Writes the class to its file, unless someone else has changed that.
    pub(crate) fn save_to_file(&self) -> Result<View, Error> {
        self.change(|state| {
            let file = state.class.file.as_ref().ok_or(Error::Stale)?;
            let path = file.path.clone();
            let changed = match state.reread() {
                None => false,
                Some(Ok(now)) => {
                    !now.has_same_content(&file.content)
                        && !now.has_same_content(&state.class.document)
                }
                Some(Err(error)) => match error.kind() {
                    ErrorKind::MissingFile => false,
                    ErrorKind::DamagedFile | ErrorKind::NewerFile => true,
                    _ => return Err(error.into()),
                },
            };
            if changed { Err(Error::ChangedFile(path)) } else { state.save_to(&path) }
        })
    }

    pub(crate) fn save_to(&self, chosen: &Path) -> Result<View, Error> {
        self.change(|state| state.save_to(&with_ending(&*state.shell, chosen, EXTENSION)?))
    }
}

impl State {
    fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        let written = write(&*self.shell, path, &self.class.document.to_bytes())?;
        let file = File { path: self.resolved(path), content: self.class.document.clone() };
        match written {
            Written::Done => self.note_saved(file),
            Written::Unconfirmed => self.class.unconfirmed = Some(file),
        }
        Ok(())
    }

    fn note_saved(&mut self, file: File) {
        // A class whose file was overwritten lives on in the app's copy.
        for other in &mut self.others {
            if other.path() == Some(&file.path) && self.shell.follows(&file.path) {
                other.file = None;
                self.notices.extend(self.store.keep(other).err().map(Notice::NotKept));
            }
        }
        self.class.file = Some(file);
        self.keep();
    }
}
