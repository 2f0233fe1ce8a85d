//! A class list, from when it is read until it is imported or dismissed.

mod outcome;

use std::path::Path;
use std::sync::Arc;

use legegrupper_export::is_link;
use legegrupper_import::{ImportError, ReadError, Source};
use legegrupper_planner::{Document, EXTENSION};
use serde::Serialize;
use ts_rs::TS;

pub use outcome::{ListRequest, Purpose};
pub(crate) use outcome::{ListView, titled};

use crate::class::Class;
use crate::dialogs::{has_ending, read};
use crate::error::Error;
use crate::state::Core;
use crate::view::View;

const LIST_ENDINGS: &[&str] =
    &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "docx", "odt", "pdf", "html", "htm"];

/// What some text or a file turned out to hold.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "Opened")]
pub(crate) enum Received {
    /// A list of children or of groups.
    List { list: Box<ListView> },
    /// A whole class, which is now open.
    Opened { view: Box<View> },
}

impl Core {
    /// Takes the file that was dropped on the app or opened with it.
    pub(crate) fn receive_file(&self) -> Result<Option<Received>, Error> {
        self.shell.take_received().map(|path| self.receive_from(&path, None)).transpose()
    }

    /// Opens a saved class or a hand-out, whatever it is called, or reads any other file as a list.
    pub(crate) fn receive_from(
        &self,
        path: &Path,
        purpose: Option<Purpose>,
    ) -> Result<Received, Error> {
        // A file that cannot be read is reported below, in words that suit its kind.
        if purpose.is_none()
            && let Ok(bytes) = read(&*self.shell, path)
            && let Some(handout) = Document::from_handout(&bytes)
        {
            return Ok(Received::Opened { view: Box::new(self.open_handout(handout?)?) });
        }
        let list = if has_ending(path, EXTENSION) {
            Err(ReadError::SavedClass)
        } else {
            self.read_list(path)
        };
        match list {
            Err(ReadError::SavedClass) => {
                Ok(Received::Opened { view: Box::new(self.open_from(path)?) })
            }
            list => self.offer(list?, purpose),
        }
    }

    /// Opens a link, or reads any other text as a list. `html` is the clipboard's.
    pub(crate) fn import_text(
        &self,
        text: String,
        html: Option<String>,
        purpose: Option<Purpose>,
    ) -> Result<Received, Error> {
        if is_link(&text) && purpose.is_none() {
            Ok(Received::Opened { view: Box::new(self.open_link(text)?) })
        } else {
            self.offer(Source::paste(&text, html.as_deref())?, purpose)
        }
    }

    /// Asks for a file, and takes it as if it had been dropped.
    pub(crate) fn import_file(&self, purpose: Option<Purpose>) -> Result<Option<Received>, Error> {
        let chosen = self.ask_to_open("desk-dialog-import", "desk-filter-list", LIST_ENDINGS);
        chosen.map(|path| self.receive_from(&path, purpose)).transpose()
    }

    pub(crate) fn read_list(&self, path: &Path) -> Result<Source, ReadError> {
        Source::read(self.shell.read(path).map_err(ImportError::from)?)
    }

    /// Reads the list again in another way.
    pub(crate) fn adjust_import(&self, request: ListRequest) -> Result<ListView, Error> {
        Ok(ListView::new(&*self.list()?, request, &self.document(), self.locale()))
    }

    /// Brings the list into the class as one step to undo, or makes a new class of it.
    pub(crate) fn apply_import(&self, request: ListRequest) -> Result<View, Error> {
        let list = self.list()?;
        self.change(|state| {
            let view = ListView::new(&list, request, &state.document(), state.locale());
            if view.is_new_class {
                state.switch_to(Class::new(view.apply(&Document::new())?));
            } else {
                state.commit(view.apply(&state.document())?);
            }
            state.list = None;
            Ok(())
        })
    }

    /// Forgets the list.
    pub(crate) fn dismiss_import(&self) -> Result<(), Error> {
        self.lock().list = None;
        Ok(())
    }

    pub(crate) fn list(&self) -> Result<Arc<Source>, Error> {
        self.lock().list.clone().ok_or(Error::Stale)
    }

    pub(crate) fn offer(&self, list: Source, purpose: Option<Purpose>) -> Result<Received, Error> {
        self.lock().list = Some(Arc::new(list));
        let list = self.adjust_import(ListRequest { purpose, ..ListRequest::default() })?;
        Ok(Received::List { list: Box::new(list) })
    }
}
