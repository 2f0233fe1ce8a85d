//! Writing the open class to a file of the user's.

use std::path::{Path, PathBuf};

use legegrupper_class::EXTENSION;
use serde::Serialize;
use ts_rs::TS;

use crate::dialogs::{with_ending, write};
use crate::disk::DiskError;
use crate::error::AppError;
use crate::kept::ClassFile;
use crate::notice::Notice;
use crate::shell::WriteOutcome;
use crate::state::{AppState, Core};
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
    pub(crate) fn save_place(&self) -> Result<SavePlace, AppError> {
        if self.lock().current.is_blank() {
            return Err(AppError::NothingToSave);
        }
        let name = self.suggested_name();
        Ok(SavePlace { path: self.lock().current.path().map(Path::to_owned), name })
    }

    /// Writes the class to the file that it follows, or asks for one.
    pub(crate) fn save(&self) -> Result<Option<View>, AppError> {
        let follows_file = self.lock().followed_path().is_some();
        if follows_file { self.save_to_file().map(Some) } else { self.save_as() }
    }

    /// Asks for a place, which becomes the class's file.
    pub(crate) fn save_as(&self) -> Result<Option<View>, AppError> {
        if self.lock().current.is_blank() {
            return Err(AppError::NothingToSave);
        }
        let Some(chosen) = self.ask_to_save_class() else { return Ok(None) };
        // Copies pile up where they are sent, and the date tells which is the last.
        let path = if self.shell.follows(&chosen) { chosen } else { self.dated_name().into() };
        self.save_to(&path).map(Some)
    }

    /// Takes note that the file which the shell could not vouch for has arrived.
    pub(crate) fn confirm_save(&self) -> Result<View, AppError> {
        self.change(|state| {
            let file = state.current.unconfirmed.take().ok_or(AppError::Stale)?;
            state.note_saved(file);
            Ok(())
        })
    }

    /// Writes the class to its file, unless someone else has changed that.
    fn save_to_file(&self) -> Result<View, AppError> {
        self.change(|state| {
            let file = state.current.file.as_ref().ok_or(AppError::Stale)?;
            let path = file.path.clone();
            let changed = match state.reread() {
                None => false,
                Some(Ok(now)) => {
                    !now.has_same_content(&file.content) && !now.has_same_content(state.class())
                }
                Some(Err(error)) if error.is_missing() => false,
                Some(Err(DiskError::File(_))) => true,
                Some(Err(error)) => return Err(error.into()),
            };
            if changed { Err(AppError::ChangedFile(path)) } else { state.save_to(&path) }
        })
    }

    fn save_to(&self, chosen: &Path) -> Result<View, AppError> {
        self.change(|state| state.save_to(&with_ending(&*state.shell, chosen, EXTENSION)?))
    }
}

impl AppState {
    fn save_to(&mut self, path: &Path) -> Result<(), AppError> {
        let written = write(&*self.shell, path, &self.class().to_bytes())?;
        let file = ClassFile { path: self.resolved(path), content: self.class().clone() };
        match written {
            WriteOutcome::Done => self.note_saved(file),
            WriteOutcome::Unconfirmed => self.current.unconfirmed = Some(file),
        }
        Ok(())
    }

    fn note_saved(&mut self, file: ClassFile) {
        // A class whose file was overwritten lives on in the app's copy.
        for other in &mut self.others {
            if other.path() == Some(&file.path) && self.shell.follows(&file.path) {
                other.file = None;
                if let Err(error) = self.store.keep(other) {
                    self.notices.push(Notice::NotKept(error));
                }
            }
        }
        self.current.file = Some(file);
        self.keep();
    }
}
