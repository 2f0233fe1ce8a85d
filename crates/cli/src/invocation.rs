//! The steps that the commands share. Each command returns what to print.

use std::path::Path;

use jiff::civil::Date;
use legegrupper_app::{open_class, save_bytes};
use legegrupper_class::{ChildId, Class};
use legegrupper_export::is_link;
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, ChangeError, Search, apply, search};
use legegrupper_present::{Tone, Topic, Wording, class_from_link, name_error_text, view};

use crate::arguments::{EffortFlags, OutputFlags};
use crate::progress::with_progress;
use crate::stop::Stop;
use crate::{json, table, warn};

pub(crate) type Printed = Result<Vec<u8>, Stop>;

/// The flags that every command takes.
#[derive(Clone, Copy)]
pub(crate) struct Invocation {
    pub locale: Locale,
    pub today: Option<Date>,
    pub force: bool,
}

impl Invocation {
    pub(crate) fn open(self, plan: &Path) -> Result<Class, Stop> {
        match plan.to_str() {
            Some(link) if is_link(link) && !plan.exists() => Ok(class_from_link(link)?),
            _ => Ok(open_class(plan)?),
        }
    }

    pub(crate) fn wording(self, class: &Class) -> Wording<'_> {
        Wording::new(class, self.today, self.locale)
    }

    pub(crate) fn child_named(self, class: &Class, name: &str) -> Result<ChildId, Stop> {
        class.child_named(name).map_err(|error| Stop::worded(name_error_text(&error, self.locale)))
    }

    pub(crate) fn change(self, class: &mut Class, change: Change) -> Result<(), Stop> {
        *class = apply(class, change, self.today).map_err(|error| self.refusal(class, error))?;
        Ok(())
    }

    pub(crate) fn refusal(self, class: &Class, error: impl Into<ChangeError>) -> Stop {
        Stop::Refused(self.wording(class).change_error_view(&error.into()))
    }

    pub(crate) fn search(self, class: &Class, effort: &EffortFlags) -> Result<Class, Stop> {
        let how =
            Search { thorough: effort.thorough, no_catalogue: effort.no_catalogue, another: false };
        with_progress(self.locale, |control| search(class, how, self.today, control))
            .map_err(|obstacle| Stop::Refused(self.wording(class).obstacle_view(&obstacle)))
    }

    pub(crate) fn finish(self, class: &Class, output: &OutputFlags) -> Printed {
        self.check_save(class, output)?;
        if let Some(path) = &output.save {
            save_bytes(path, &class.to_bytes())?;
        }
        let view = view(class, self.today, self.locale);
        if let Some(verdict) = &view.verdict {
            if let Some(changed) = self.wording(class).changed_since_planned() {
                warn(changed);
            }
            for finding in verdict.sentences() {
                // The table holds the whole verdict already.
                if output.json && (finding.tone == Tone::Warning || finding.topic == Topic::Rules) {
                    warn(&finding.text);
                }
            }
        }
        let text =
            if output.json { json::plan(class, &view) } else { table::plan(&view, self.locale) };
        Ok(text.into())
    }
}
