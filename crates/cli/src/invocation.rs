//! The steps that the commands share. Each command returns what to print.

use std::fs;
use std::path::Path;

use jiff::civil::Date;
use legegrupper_export::is_link;
use legegrupper_messages::Locale;
use legegrupper_planner::{Document, Error, Search, Tone, Topic};

use crate::arguments::{Effort, Output};
use crate::failure::Failure;
use crate::progress::with_progress;
use crate::{json, table, warn};

pub(crate) type Printed = Result<Vec<u8>, Failure>;

/// The flags that every command takes.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    pub locale: Locale,
    pub today: Option<Date>,
    pub force: bool,
}

impl Context {
    pub(crate) fn open(self, plan: &Path) -> Result<Document, Failure> {
        let document = match plan.to_str() {
            Some(link) if is_link(link) && !plan.exists() => Document::from_link(link),
            _ => match Document::open(plan) {
                Err(Error::NotAPlanFile) => recovered(plan).unwrap_or(Err(Error::NotAPlanFile)),
                opened => opened,
            },
        };
        Ok(document?.as_of(self.today))
    }

    pub(crate) fn search(self, document: &Document, effort: &Effort) -> Result<Document, Failure> {
        let search =
            Search { thorough: effort.thorough, no_catalogue: effort.no_catalogue, another: false };
        with_progress(self.locale, |control| document.plan(search, control))
            .map_err(|error| Failure::of(document, &error, self.locale))
    }

    pub(crate) fn finish(self, document: &Document, output: &Output) -> Printed {
        self.check_save(document, output)?;
        if let Some(path) = &output.save {
            document.save(path)?;
        }
        let (view, overview) = document.view_and_overview(self.locale);
        if let Some(plan) = &view.plan {
            let findings = [&plan.verdict.headline].into_iter().chain(&plan.verdict.findings);
            let warnings =
                findings.filter(|found| found.tone == Tone::Warning || found.topic == Topic::Rules);
            // The table holds the whole verdict already.
            let warnings = warnings.filter(|_| output.json).map(|finding| &finding.text);
            plan.outdated.iter().chain(warnings).for_each(warn);
        }
        Ok(if output.json {
            json::plan(&view, &overview)
        } else {
            table::plan(&view, &overview, self.locale)
        }
        .into())
    }
}

/// The class in a hand-out, if the file is one of ours.
pub(crate) fn recovered(path: &Path) -> Option<Result<Document, Error>> {
    Document::from_handout(&fs::read(path).ok()?)
}
