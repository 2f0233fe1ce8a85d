//! The steps that the commands share. Each command returns what to print.

use std::path::Path;

use jiff::civil::Date;
use legegrupper_app::{open_class, save_bytes};
use legegrupper_class::{ChildId, Class};
use legegrupper_export::is_link;
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Change, ChangeError, amend, apply, search};
use legegrupper_present::{
    Tone, Topic, Wording, class_from_link, name_error_text, plan_named, plan_title, view,
};

use crate::arguments::{EffortFlags, OutputFlags, PlanChoice};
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

    /// With the chosen plan open.
    pub(crate) fn open_plan(self, path: &Path, choice: &PlanChoice) -> Result<Class, Stop> {
        let mut class = self.open(path)?;
        let id = match &choice.title {
            None => class.first_plan(),
            Some(title) => plan_named(&class, title).ok_or_else(|| {
                let titles =
                    self.locale.list(class.plans().map(|it| plan_title(&class, it, self.locale)));
                Stop::worded(text!(self.locale, "cli-no-such-plan", title = title, titles = titles))
            })?,
        };
        class.open_plan(id).map_err(|flaw| self.refusal(&class, flaw))?;
        Ok(class)
    }

    pub(crate) fn wording(self, class: &Class) -> Wording<'_> {
        Wording::new(class, self.today, self.locale)
    }

    pub(crate) fn child_named(self, class: &Class, name: &str) -> Result<ChildId, Stop> {
        class.child_named(name).map_err(|error| Stop::worded(name_error_text(&error, self.locale)))
    }

    pub(crate) fn change(self, class: &mut Class, change: Change) -> Result<(), Stop> {
        let changed = if class.other_plans.is_empty() {
            apply(class, change, self.today)
        } else {
            // The plans that the class has must go on keeping its rules.
            amend(class, &[change], self.today).map(|amended| amended.class)
        };
        *class = changed.map_err(|error| self.refusal(class, error))?;
        Ok(())
    }

    pub(crate) fn refusal(self, class: &Class, error: impl Into<ChangeError>) -> Stop {
        Stop::Refused(self.wording(class).change_error_view(&error.into()))
    }

    pub(crate) fn search(self, class: &Class, effort: &EffortFlags) -> Result<Class, Stop> {
        with_progress(self.locale, |control| search(class, effort.search(), self.today, control))
            .map_err(|obstacle| Stop::Refused(self.wording(class).obstacle_view(&obstacle)))
    }

    pub(crate) fn finish(self, class: &Class, output: &OutputFlags) -> Printed {
        self.check_save(class, output.save.as_deref())?;
        if let Some(path) = &output.save {
            save_bytes(path, &class.to_bytes())?;
        }
        Ok(self.report(class, output).into())
    }

    /// Warns of what needs a look, and gives the table or the JSON.
    pub(crate) fn report(self, class: &Class, output: &OutputFlags) -> String {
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
        if output.json { json::plan(class, &view) } else { table::plan(&view, self.locale) }
    }
}
