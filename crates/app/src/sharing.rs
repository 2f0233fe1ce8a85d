//! Hand-outs of the open class.

use legegrupper_class::Class;
use legegrupper_export::{Contacts, Format, Handout, HandoutPreview, HandoutRequest, Rendered};
use legegrupper_messages::Locale;
use legegrupper_planner::{ChangeError, handed_out, untold_news};
use legegrupper_present::{contacts, exposure, handed_plans, requested_handout, untold_message};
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
        let (handout, contacts) = self.handout(format, &request)?;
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
        let (handout, contacts) = self.handout(format, &request)?;
        let Rendered { bytes, file_name: offered, warnings } =
            handout.render(&contacts, format, &request)?;
        let saved = self.save_bytes(&offered, format.extension(), &bytes)?;
        Ok(saved.map(|saved| SavedExport { warnings, ..saved }))
    }

    /// Asks where to put a file that is for others, and writes it.
    pub(crate) fn save_bytes(
        &self,
        offered: &str,
        ending: &str,
        bytes: &[u8],
    ) -> Result<Option<SavedExport>, AppError> {
        let Some(chosen) = self.ask_to_export(offered, ending) else { return Ok(None) };
        let path = self.write_chosen(&chosen, ending, bytes)?;
        Ok(Some(SavedExport { name: file_name(&path), warnings: Vec::new() }))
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
        let (request, today) = (request.unwrap_or_default(), Some(self.today()));
        let plans = handed_plans(&self.class(), &request, today);
        self.mark_told(|class| {
            plans.contains(&class.plan.id)
                && (!request.is_for_a_part() || untold_news(class, today).is_empty())
        })
    }

    /// Notes that the message on what has changed has gone out.
    pub(crate) fn mark_news_told(&self) -> Result<View, AppError> {
        let today = Some(self.today());
        self.mark_told(|class| !untold_news(class, today).is_empty())
    }

    fn mark_told(&self, is_told: impl Fn(&Class) -> bool) -> Result<View, AppError> {
        self.change(|state| {
            let told = with_plans_told(state.class(), is_told);
            if told != *state.class() {
                state.current.class = told;
                // Plans that were made before this do not know what the families were told.
                state.jobs.abandon();
                state.keep();
            }
            Ok(())
        })
    }

    fn handout(
        &self,
        format: Format,
        request: &HandoutRequest,
    ) -> Result<(Handout, Contacts), AppError> {
        let class = self.class();
        let handout = requested_handout(&class, format, request, Some(self.today()));
        Ok((handout.ok_or(ChangeError::NoPlan)?, contacts(&class)))
    }
}

/// The class once the families have the plans that `is_told` selects.
pub(crate) fn with_plans_told(class: &Class, is_told: impl Fn(&Class) -> bool) -> Class {
    let mut told = class.clone();
    told.in_each_plan(|class| {
        if is_told(class) {
            *class = handed_out(class);
        }
    });
    told
}
