//! Asking for the user's files, and reading and writing them through the shell.

use std::path::{Path, PathBuf};

use legegrupper_class::{Class, EXTENSION};
use legegrupper_messages::text;

use crate::disk::{DiskError, file_name, file_stem, read_bytes};
use crate::error::AppError;
use crate::shell::{FileDialog, Shell, WriteOutcome};
use crate::state::Core;

impl Core {
    /// `title` and `filter` name messages.
    pub(crate) fn ask_to_open(
        &self,
        title: &str,
        filter: &str,
        endings: &[&str],
    ) -> Option<PathBuf> {
        let locale = self.locale();
        let endings = endings.iter().map(|&ending| ending.to_owned()).collect();
        let every = (text!(locale, "app-filter-all"), Vec::new());
        self.ask(title, vec![(text!(locale, filter), endings), every], None)
    }

    pub(crate) fn ask_to_save_class(&self) -> Option<PathBuf> {
        let filter = (text!(self.locale(), "app-filter-class"), vec![EXTENSION.to_owned()]);
        self.ask("app-dialog-save", vec![filter], Some(self.suggested_name()))
    }

    /// Asks where to put a hand-out, offering a name for it.
    pub(crate) fn ask_to_export(&self, name: &str, ending: &str) -> Option<PathBuf> {
        let filter = (ending.to_uppercase(), vec![ending.to_owned()]);
        self.ask("app-dialog-export", vec![filter], Some(name.to_owned()))
    }

    /// Writes to the place that the user chose, and returns its path with the ending.
    pub(crate) fn write_chosen(
        &self,
        chosen: &Path,
        ending: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, AppError> {
        let path = with_ending(&*self.shell, chosen, ending)?;
        let state = self.lock();
        if state.followed_path() == Some(&state.resolved(&path)) {
            return Err(AppError::OwnFile(path));
        }
        drop(state);
        write(&*self.shell, &path, bytes)?;
        Ok(path)
    }

    /// A name to offer when saving the class.
    pub(crate) fn suggested_name(&self) -> String {
        let followed = self.lock().followed_path().map(file_name);
        followed.unwrap_or_else(|| format!("{}.{EXTENSION}", self.file_stem()))
    }

    /// The name of a copy that is made today.
    pub(crate) fn dated_name(&self) -> String {
        format!("{} {}.{EXTENSION}", self.file_stem(), self.today())
    }

    pub(crate) fn file_stem(&self) -> String {
        let state = self.lock();
        file_stem(&state.class().title, state.locale())
    }

    fn ask(
        &self,
        title: &str,
        filters: Vec<(String, Vec<String>)>,
        save_as: Option<String>,
    ) -> Option<PathBuf> {
        let folder = self.lock().current.path().and_then(Path::parent).map(Path::to_owned);
        let title = text!(self.locale(), title);
        self.shell.choose(&FileDialog { title, filters, save_as, folder })
    }
}

pub(crate) fn read_class(shell: &dyn Shell, path: &Path) -> Result<Class, DiskError> {
    Ok(Class::from_bytes(&read(shell, path)?)?)
}

pub(crate) fn read(shell: &dyn Shell, path: &Path) -> Result<Vec<u8>, DiskError> {
    read_bytes(path, shell.read(path))
}

pub(crate) fn write(
    shell: &dyn Shell,
    path: &Path,
    bytes: &[u8],
) -> Result<WriteOutcome, DiskError> {
    shell.write(path, bytes).map_err(|cause| DiskError::Write { path: path.to_owned(), cause })
}

/// Adds the ending if the user left it out, as GTK's dialog lets them. "2.b" keeps its ".b".
pub(crate) fn with_ending(
    shell: &dyn Shell,
    chosen: &Path,
    ending: &str,
) -> Result<PathBuf, AppError> {
    if has_ending(chosen, ending) {
        return Ok(chosen.to_owned());
    }
    let path = chosen.with_added_extension(ending);
    if shell.find(&path).is_some() { Err(AppError::NameTaken(path)) } else { Ok(path) }
}

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
