//! Changes to the open class, and taking them back.

use legegrupper_class::{Flaw, PlanId, VisitId};
use legegrupper_import::typed_entries;
use legegrupper_planner::{Change, Search, Wanting, amend};
use legegrupper_present::{HostChoice, host_choices, preview_amended};

use crate::error::AppError;
use crate::job::Task;
use crate::planning::Proposal;
use crate::state::{AppState, Core};
use crate::view::View;

impl Core {
    /// Makes a change that can be undone, or answers with a [`Proposal`].
    pub(crate) fn edit(&self, change: Change) -> Result<View, AppError> {
        self.edit_all(vec![change], false)
    }

    /// The same for several changes as one step. `is_seen` says that the screen has just shown
    /// what comes of them, so that no preview is needed.
    pub(crate) fn edit_all(&self, changes: Vec<Change>, is_seen: bool) -> Result<View, AppError> {
        if changes == [Change::MarkTold] {
            return self.mark_news_told();
        }
        self.change(|state| state.edit(changes, is_seen))
    }

    /// Adds the children in what was typed as a new name. Those without a category get this one.
    pub(crate) fn add_typed(&self, text: String, category: String) -> Result<View, AppError> {
        self.change(|state| {
            let entries = typed_entries(state.class(), &text, &category, state.locale());
            state.edit(vec![Change::TakeList { entries, left: Vec::new() }], false)
        })
    }

    /// What can be done if the home cannot have this visit, the best first.
    pub(crate) fn visit_choices(&self, visit: VisitId) -> Result<Vec<HostChoice>, AppError> {
        Ok(host_choices(&self.class(), visit, Some(self.today()), self.locale())?)
    }

    /// Turns to another of the class's plans. It is no step to undo.
    pub(crate) fn open_plan(&self, plan: PlanId) -> Result<View, AppError> {
        self.change(|state| Ok(state.open_plan(plan)?))
    }

    /// Takes back the last change, if there is one.
    pub(crate) fn undo(&self) -> Result<View, AppError> {
        self.change(|state| {
            if let Some(earlier) = state.undo.pop() {
                let undone = state.restore(&earlier);
                state.redo.push(undone);
            }
            Ok(())
        })
    }

    /// Makes the last undone change again, if there is one.
    pub(crate) fn redo(&self) -> Result<View, AppError> {
        self.change(|state| {
            if let Some(later) = state.redo.pop() {
                let before = state.restore(&later);
                state.undo.push(before);
            }
            Ok(())
        })
    }
}

impl AppState {
    pub(crate) fn open_plan(&mut self, plan: PlanId) -> Result<(), Flaw> {
        self.current.class.open_plan(plan)?;
        self.jobs.abandon();
        self.keep();
        Ok(())
    }

    /// Every change that the user asks for comes this way.
    pub(crate) fn edit(&mut self, changes: Vec<Change>, is_seen: bool) -> Result<(), AppError> {
        let today = Some(self.today());
        let amended = amend(self.class(), &changes, today)?;
        if let Some(wanting) = amended.wanting {
            let task = match wanting {
                Wanting::MoreRounds => Task::MoreRounds,
                Wanting::NewGroups => Task::Plan(Search::default()),
            };
            let ticket = self.begin(task, amended.class);
            self.proposal = Some(Proposal::Search { ticket, changes });
        } else if amended.needs_showing && (!is_seen || amended.unmended.is_some()) {
            let preview = Box::new(preview_amended(self.class(), &amended, today, self.locale()));
            self.jobs.end_search();
            self.jobs.found = Some(amended.class);
            self.proposal = Some(Proposal::Preview { preview, changes, is_new_plan: false });
        } else {
            self.commit(amended.class);
        }
        Ok(())
    }
}
