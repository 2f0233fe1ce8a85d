//! All the app's classes at once: their states, a first plan for each, and their pages and files.

use std::cmp::Reverse;

use legegrupper_class::{Class, EXTENSION};
use legegrupper_export::{Contacts, Format, HandoutRequest, PreviewContent, archive};
use legegrupper_import::class_key;
use legegrupper_messages::text;
use legegrupper_planner::{Change, apply_all};
use legegrupper_present::{handout, plan_state, plan_title};
use serde::Serialize;
use ts_rs::TS;

use crate::disk::file_stem;
use crate::error::AppError;
use crate::job::{Task, Ticket};
use crate::kept::KeptClass;
use crate::notice::Notice;
use crate::sharing::{SavedExport, with_plans_told};
use crate::state::{AppState, Core};

/// One class in the overview.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SchoolRow {
    key: String,
    title: String,
    children: usize,
    /// Where each of its plans stands.
    states: Vec<String>,
    /// It has a plan that can be handed out.
    is_ready: bool,
}

impl Core {
    pub(crate) fn school(&self) -> Result<Vec<SchoolRow>, AppError> {
        let state = self.lock();
        let (today, locale) = (Some(state.today()), state.locale());
        let row = |kept: &KeptClass| {
            let class = &kept.class;
            let (mut states, mut is_ready) = (Vec::new(), false);
            for own in class.with_each_plan() {
                let state = plan_state(&own, today);
                is_ready |= state.is_ready();
                let (title, state) = (plan_title(class, &own.plan, locale), state.text(locale));
                states.push(if class.other_plans.is_empty() {
                    state
                } else {
                    format!("{title}: {state}")
                });
            }
            let title = kept.summary(locale, state.shell.now().time_zone()).title;
            SchoolRow {
                key: kept.key.clone(),
                title,
                children: class.present().count(),
                states,
                is_ready,
            }
        };
        Ok(state.school().into_iter().map(row).collect())
    }

    /// Begins a search for each class that has no plan, with the settings and dates of the open one.
    pub(crate) fn begin_school_search(&self) -> Result<Ticket, AppError> {
        let mut state = self.lock();
        let (today, locale, plan) = (state.today(), state.locale(), &state.class().plan);
        let mut changes =
            Vec::from_iter(plan.dates.clone().map(|dates| Change::SetDates { dates }));
        // Settings with another number of rounds take the last day away, so they go first.
        changes.insert(0, Change::SetSettings { settings: plan.settings });
        let like_open = |class: &Class| apply_all(class, changes.clone(), Some(today));
        let classes =
            state.unplanned_classes().into_iter().map(like_open).collect::<Result<_, _>>()?;
        Ok(state.jobs.begin(Task::School, classes, today, locale))
    }

    /// The pages of every class plan that is ready, which count as handed out from now on.
    pub(crate) fn print_school(&self, request: HandoutRequest) -> Result<Vec<String>, AppError> {
        let today = Some(self.today());
        let is_ready = |class: &Class| plan_state(class, today).is_ready();
        let classes = self.lock().school_classes();
        let mut printed = Vec::new();
        for own in classes.iter().flat_map(Class::with_each_plan).filter(|own| is_ready(own)) {
            let Some(handout) = handout(&own, today) else { continue };
            let preview = handout.preview(&Contacts::default(), Format::Pdf, &request)?;
            if let PreviewContent::Pages { pages, .. } = preview.content {
                printed.extend(pages);
            }
        }
        let mut state = self.lock();
        for class in state.school_classes() {
            state.replace_in_school(with_plans_told(&class, is_ready));
        }
        Ok(printed)
    }

    /// Saves an archive with each class's own file, for its teacher.
    pub(crate) fn save_school(&self) -> Result<Option<SavedExport>, AppError> {
        let classes = self.lock().school_classes();
        let locale = self.locale();
        let files =
            classes.iter().map(|class| Ok((file_stem(&class.title, locale), class.to_bytes())));
        let name = format!("{} {}.zip", text!(locale, "app-file-school"), self.today());
        self.save_bytes(&name, "zip", &archive(files, EXTENSION)?)
    }
}

impl AppState {
    /// The open version of each class or else its latest, in the order of their names.
    fn school(&self) -> Vec<&KeptClass> {
        let mut classes: Vec<&KeptClass> =
            self.kept_classes().filter(|it| !it.is_blank()).collect();
        classes.sort_by_key(|it| {
            (&it.class.id, it.key != self.current.key, Reverse(it.class.revision))
        });
        classes.dedup_by_key(|kept| &kept.class.id);
        classes.sort_by_cached_key(|kept| class_key(&kept.class.title));
        classes
    }

    pub(crate) fn school_classes(&self) -> Vec<Class> {
        self.school().into_iter().map(|kept| kept.class.clone()).collect()
    }

    /// Those that await their year's one plan, if the open class is among them.
    pub(crate) fn unplanned_classes(&self) -> Vec<&Class> {
        let is_unplanned = |class: &&Class| {
            class.other_plans.is_empty()
                && class.plan.this_year().is_empty()
                && class.present().nth(1).is_some()
                && !class.is_working_copy()
        };
        if !is_unplanned(&self.class()) {
            return Vec::new();
        }
        self.school().into_iter().map(|kept| &kept.class).filter(is_unplanned).collect()
    }

    /// Takes in changed versions of the school's classes, and new classes.
    pub(crate) fn update_school(&mut self, classes: Vec<Class>) {
        for mut class in classes {
            if class.id == self.class().id {
                self.commit(class);
            } else if self.school().iter().all(|kept| kept.class != class) {
                class.revision = class.revision.max(self.revision_by_clock());
                self.replace_in_school(class);
            }
        }
    }

    /// It is no step to undo.
    fn replace_in_school(&mut self, class: Class) {
        if class.id == self.class().id {
            self.current.class = class;
            self.jobs.abandon();
            return self.keep();
        }
        let key = self.school().iter().find(|it| it.class.id == class.id).map(|it| it.key.clone());
        let known = self.others.iter().position(|other| Some(&other.key) == key.as_ref());
        let index = known.unwrap_or_else(|| {
            let used = self.shell.now().timestamp();
            self.others.insert(0, KeptClass { used, ..KeptClass::new(class.clone()) });
            0
        });
        self.others[index].class = class;
        if let Err(error) = self.store.keep(&mut self.others[index])
            && self.notices.is_empty()
        {
            self.notices.push(Notice::NotKept(error));
        }
    }
}
