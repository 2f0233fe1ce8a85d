//! A class list, from when it is read until it is imported or dismissed.

mod outcome;
mod school;

use std::path::Path;
use std::sync::Arc;

use legegrupper_class::EXTENSION;
use legegrupper_export::is_link;
use legegrupper_import::{ReadError, Source};
use legegrupper_planner::apply_all;
use legegrupper_present::class_from_handout;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use outcome::ListView;
pub use outcome::{ImportPurpose, ListRequest};

use crate::dialogs::{has_ending, read};
use crate::error::AppError;
use crate::kept::KeptClass;
use crate::state::Core;
use crate::view::View;

const LIST_ENDINGS: &[&str] =
    &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "pdf", "html", "htm"];

/// What some text or a file turned out to hold.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Opened {
    /// A list of children or of groups.
    List { list: Box<ListView> },
    /// A whole class, which is now open.
    Opened { view: Box<View> },
}

impl Core {
    /// Takes the file that was dropped on the app or opened with it.
    pub(crate) fn receive_file(&self) -> Result<Option<Opened>, AppError> {
        self.shell.take_received().map(|path| self.receive_from(&path, None)).transpose()
    }

    /// Opens a saved class or a hand-out, whatever it is called, or reads any other file as a list.
    fn receive_from(
        &self,
        path: &Path,
        purpose: Option<ImportPurpose>,
    ) -> Result<Opened, AppError> {
        // A file that cannot be read is reported below, in words that suit its kind.
        if purpose.is_none()
            && let Ok(bytes) = read(&*self.shell, path)
            && let Some(handout) = class_from_handout(&bytes)
        {
            return Ok(Opened::Opened { view: Box::new(self.open_handout(handout?)?) });
        }
        let list = if has_ending(path, EXTENSION) {
            Err(ReadError::SavedClass)
        } else {
            self.read_list(path)
        };
        match list {
            Err(ReadError::SavedClass) => {
                Ok(Opened::Opened { view: Box::new(self.open_from(path)?) })
            }
            list => self.offer(list?, purpose),
        }
    }

    /// Opens a link, or reads any other text as a list. `html` is the clipboard's.
    pub(crate) fn import_text(
        &self,
        text: String,
        html: Option<String>,
        purpose: Option<ImportPurpose>,
    ) -> Result<Opened, AppError> {
        if is_link(&text) && purpose.is_none() {
            Ok(Opened::Opened { view: Box::new(self.open_link(text)?) })
        } else {
            self.offer(Source::paste(&text, html.as_deref())?, purpose)
        }
    }

    /// Asks for a file, and takes it as if it had been dropped.
    pub(crate) fn import_file(
        &self,
        purpose: Option<ImportPurpose>,
    ) -> Result<Option<Opened>, AppError> {
        let chosen = self.ask_to_open("app-dialog-import", "app-filter-list", LIST_ENDINGS);
        chosen.map(|path| self.receive_from(&path, purpose)).transpose()
    }

    fn read_list(&self, path: &Path) -> Result<Source, ReadError> {
        Ok(Source::read(self.shell.read(path)?)?.named_after(path))
    }

    /// Reads the list again in another way.
    pub(crate) fn adjust_import(&self, request: ListRequest) -> Result<ListView, AppError> {
        let school = self.lock().school_classes();
        Ok(ListView::new(
            &*self.list()?,
            request,
            &self.class(),
            &school,
            self.today(),
            self.locale(),
        ))
    }

    /// Brings the list into the class as one step to undo, or makes a new class of it.
    pub(crate) fn apply_import(&self, request: ListRequest) -> Result<View, AppError> {
        let list = self.list()?;
        self.change(|state| {
            let today = state.today();
            let school = state.school_classes();
            let view = ListView::new(&list, request, state.class(), &school, today, state.locale());
            if !view.school.is_empty() {
                let classes = view.into_school()?;
                let first_new = classes
                    .iter()
                    .find(|it| school.iter().all(|known| known.id != it.id))
                    .map(|it| it.id.clone());
                state.update_school(classes);
                if let Some(index) =
                    state.others.iter().position(|it| Some(&it.class.id) == first_new.as_ref())
                {
                    state.resume(index);
                }
            } else if view.is_new_class {
                let blank = state.new_class();
                let class = apply_all(&blank, view.changes(&blank, today)?, Some(today))?;
                state.switch_to(KeptClass::new(class));
            } else {
                state.edit(view.changes(state.class(), today)?, false)?;
            }
            // One who declines the preview goes back to the list.
            if state.proposal.is_none() {
                state.list = None;
            }
            Ok(())
        })
    }

    /// Forgets the list.
    pub(crate) fn dismiss_import(&self) -> Result<(), AppError> {
        self.lock().list = None;
        Ok(())
    }

    fn list(&self) -> Result<Arc<Source>, AppError> {
        self.lock().list.clone().ok_or(AppError::Stale)
    }

    fn offer(&self, list: Source, purpose: Option<ImportPurpose>) -> Result<Opened, AppError> {
        self.lock().list = Some(Arc::new(list));
        let list = self.adjust_import(ListRequest { purpose, ..ListRequest::default() })?;
        Ok(Opened::List { list: Box::new(list) })
    }
}
