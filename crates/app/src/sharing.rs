//! Hand-outs of the open class.

use legegrupper_export::{Contacts, Format, Handout, HandoutPreview, HandoutRequest, Rendered};
use legegrupper_messages::Locale;
use legegrupper_planner::{ChangeError, handed_out, untold_news};
use legegrupper_present::{contacts, exposure, handout, untold_message};
use serde::Serialize;
use ts_rs::TS;

use crate::disk::file_name;
use crate::error::AppError;
use crate::state::Core;
use crate::view::View;

/// A hand-out that has been written.
#[derive(Debug, Serialize, TS)]
pub(crate) struct SavedExport {
    /// The name of its file.
    name: String,
    /// What the user should know before handing it out.
    warnings: Vec<String>,
}

impl Core {
    /// Shows what a hand-out would look like.
    pub(crate) fn preview_export(
        &self,
        format: Format,
        request: HandoutRequest,
    ) -> Result<HandoutPreview, AppError> {
        let (handout, contacts) = self.handout()?;
        let mut preview = handout.preview(&contacts, format, &request)?;
        if format != Format::Reminder {
            preview.warnings.extend(exposure(&self.class(), Some(self.today()), self.locale()));
        }
        Ok(preview)
    }

    /// Makes a hand-out, and only then asks where to put it.
    pub(crate) fn save_export(
        &self,
        format: Format,
        request: HandoutRequest,
    ) -> Result<Option<SavedExport>, AppError> {
        if format == Format::Ics {
            self.lock().overtake_other_versions();
        }
        let (handout, contacts) = self.handout()?;
        let Rendered { bytes, file_name: offered, warnings } =
            handout.render(&contacts, format, &request)?;
        let Some(chosen) = self.ask_to_export(&offered, format.extension()) else {
            return Ok(None);
        };
        let path = self.write_chosen(&chosen, format.extension(), &bytes)?;
        Ok(Some(SavedExport { name: file_name(&path), warnings }))
    }

    /// What the families have yet to be told, in one of the hand-outs' languages.
    pub(crate) fn news_message(&self, locale: Locale) -> Result<Option<String>, AppError> {
        Ok(untold_message(&self.class(), Some(self.today()), locale))
    }

    /// Notes that the families may now rely on the plan. It is no step to undo. Changes that are
    /// still to be told stay so if the `request` was for only a part, which need not have them.
    pub(crate) fn mark_handed_out(
        &self,
        request: Option<HandoutRequest>,
    ) -> Result<View, AppError> {
        self.change(|state| {
            let has_news = !untold_news(state.class(), Some(state.today())).is_empty();
            if has_news && request.is_some_and(|request| request.is_for_a_part()) {
                return Ok(());
            }
            let told = handed_out(state.class());
            if told != *state.class() {
                state.current.class = told;
                // Plans that were made before this do not know what the families were told.
                state.jobs.abandon();
                state.keep();
            }
            Ok(())
        })
    }

    fn handout(&self) -> Result<(Handout, Contacts), AppError> {
        let class = self.class();
        let handout = handout(&class, Some(self.today())).ok_or(ChangeError::NoPlan)?;
        Ok((handout, contacts(&class)))
    }
}
