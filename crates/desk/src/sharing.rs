//! Hand-outs of the open class.

use std::path::Path;

use legegrupper_export::{self as export, Format, Options, Preview, Rendered};
use legegrupper_planner::write_atomically;

use crate::error::name;
use crate::files::with_ending;
use crate::{Desk, Failure, SavedExport};

impl Desk {
    /// Shows what a hand-out would look like.
    pub fn preview_export(&self, format: Format, options: &Options) -> Result<Preview, Failure> {
        self.attempt(|| Ok(export::preview(&self.document().handout()?, format, options)?))
    }

    /// Makes a hand-out, and only then asks where to put it, offering a name for the file.
    pub fn save_export<P: AsRef<Path>>(
        &self,
        format: Format,
        options: &Options,
        ask: impl FnOnce(&str) -> Option<P>,
    ) -> Result<Option<SavedExport>, Failure> {
        self.attempt(|| {
            let Rendered { bytes, file_name, warnings } =
                export::render(&self.document().handout()?, format, options)?;
            let Some(chosen) = ask(&file_name) else { return Ok(None) };
            let path = with_ending(chosen.as_ref(), format.extension())?;
            write_atomically(&path, &bytes)?;
            Ok(Some(SavedExport { name: name(&path), warnings }))
        })
    }
}
