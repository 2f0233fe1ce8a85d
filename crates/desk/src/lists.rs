//! A class list, from when it is read until it is imported or dismissed.

use std::path::Path;
use std::sync::Arc;

use legegrupper_export::is_link;
use legegrupper_import::{Child, Choices, Source};
use legegrupper_planner::{EXTENSION, Edit};

use crate::error::Error;
use crate::files::has_ending;
use crate::{AppView, Desk, Failure, ImportView, Opened};

impl Desk {
    /// Opens a saved class, or reads any other file as a list.
    pub fn receive_file(&self, path: &Path) -> Result<Opened, Failure> {
        if has_ending(path, EXTENSION) {
            self.open(path).map(Opened::from)
        } else {
            self.import_file(path).map(Opened::from)
        }
    }

    /// Opens a link, or reads any other text as a list.
    pub fn import_text(&self, text: &str) -> Result<Opened, Failure> {
        if is_link(text) {
            self.open_link(text).map(Opened::from)
        } else {
            self.attempt(|| Ok(self.offer(Source::from_text(text)?).into()))
        }
    }

    /// Reads a list from a file.
    pub fn import_file(&self, path: &Path) -> Result<ImportView, Failure> {
        self.attempt(|| Ok(self.offer(Source::from_path(path)?)))
    }

    /// Reads the list again in another way.
    pub fn adjust_import(&self, choices: Choices) -> Result<ImportView, Failure> {
        self.attempt(|| Ok(self.preview(&*self.list()?, choices)))
    }

    /// Brings the list into the class, as one step to undo. A class without a name takes the
    /// one that the list gives it.
    pub fn apply_import(
        &self,
        choices: &Choices,
        remove_missing: bool,
    ) -> Result<AppView, Failure> {
        let (children, classes) = self.attempt(|| {
            let list = self.list()?;
            Ok((list.children(choices)?, list.preview(choices).classes))
        })?;
        let chosen: Vec<_> = classes.into_iter().filter(|class| class.chosen).collect();
        self.change(|state| {
            let mut document = state.class.document.import_list(&children, remove_missing)?;
            if let ([class], "") = (chosen.as_slice(), document.title()) {
                let named = document.edit(Edit::SetTitle { title: class.name.clone() });
                document = named.unwrap_or(document);
            }
            state.commit(document);
            state.list = None;
            Ok(())
        })
    }

    /// Forgets the list.
    pub fn dismiss_import(&self) {
        self.lock().list = None;
    }

    fn list(&self) -> Result<Arc<Source>, Error> {
        self.lock().list.clone().ok_or(Error::Overtaken)
    }

    fn offer(&self, list: Source) -> ImportView {
        let view = self.preview(&list, Choices::default());
        self.lock().list = Some(Arc::new(list));
        view
    }

    fn preview(&self, list: &Source, choices: Choices) -> ImportView {
        let preview = list.preview(&choices);
        let found = preview.children.iter().cloned();
        let children: Vec<_> =
            found.map(|child| Child { name: child.name, category: child.category }).collect();
        let comparison = Some(self.document().compare_list(&children))
            .filter(|comparison| comparison.kept + comparison.missing.len() > 0);
        ImportView { preview, choices, comparison }
    }
}
