//! Hand-outs of the open class.

use std::path::PathBuf;

use legegrupper_export::{Format, Preview, Rendered, Request};

use crate::error::{Error, name};
use crate::state::Core;
use crate::types::SavedExport;
use crate::view::View;

impl Core {
    /// Shows what a hand-out would look like.
    pub(crate) fn preview_export(
        &self,
        format: Format,
        request: Request,
    ) -> Result<Preview, Error> {
        let document = self.document();
        Ok(document.shared_plan()?.preview(&document.contacts(), format, &request)?)
    }

    /// Makes a hand-out, and only then asks where to put it.
    pub(crate) fn save_export(
        &self,
        format: Format,
        request: Request,
    ) -> Result<Option<SavedExport>, Error> {
        if format == Format::Ics {
            self.lock().overtake_other_versions();
        }
        let document = self.document();
        let rendered = document.shared_plan()?.render(&document.contacts(), format, &request)?;
        self.save_rendered(format, rendered, |name| self.ask_to_export(name, format.extension()))
    }

    /// `ask` is offered a name for the file.
    pub(crate) fn save_rendered(
        &self,
        format: Format,
        Rendered { bytes, file_name, warnings }: Rendered,
        ask: impl FnOnce(&str) -> Option<PathBuf>,
    ) -> Result<Option<SavedExport>, Error> {
        let Some(chosen) = ask(&file_name) else { return Ok(None) };
        let path = self.write_chosen(&chosen, format.extension(), &bytes)?;
        Ok(Some(SavedExport { name: name(&path), warnings }))
    }

    /// Notes that the families may now rely on the plan. It is no step to undo. Changes that are
    /// still to be told stay so, since one hand-out need not reach every family that they affect.
    pub(crate) fn mark_handed_out(&self) -> Result<View, Error> {
        self.change(|state| {
            let document = state.document();
            if document.overview(state.locale()).news.is_none() {
                state.class.document = document.handed_out();
                state.keep();
            }
            Ok(())
        })
    }
}
