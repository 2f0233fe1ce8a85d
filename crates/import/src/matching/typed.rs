//! What is typed into the field for a new name.

use legegrupper_import::{category, typed_children};

use crate::document::Class;
use crate::{Error, Home};

impl Class {
    /// A remark is no part of a name, and is kept in the home's private note.
    pub(crate) fn add_typed(&mut self, text: &str, usual_category: &str) -> Result<(), Error> {
        let in_use: Vec<String> =
            self.children.iter().flat_map(|child| child.category.clone()).collect();
        let in_use: Vec<&str> = in_use.iter().map(String::as_str).collect();
        for child in typed_children(text, &in_use) {
            let id =
                self.add_child(&child.name, child.category.or_else(|| category(usual_category)));
            if let Some(note) = child.set_aside {
                self.set_home(id, false, Home { note, ..Home::default() })?;
            }
        }
        Ok(())
    }
}
