//! Searches, and the plans that await an answer.

use std::mem;
use std::sync::Arc;

use legegrupper_class::Class;
use legegrupper_planner::{Change, Control, Search, amend, needs_asking};
use legegrupper_present::{ChangePreview, ConflictView, preview_change, preview_plan};
use serde::Serialize;
use ts_rs::TS;

use crate::error::{AppError, Failure};
use crate::job::{Job, JobResult, Task, Ticket};
use crate::state::{AppState, Core};
use crate::view::View;

/// What a command needs before it can change the class. Nothing has changed so far.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Proposal {
    /// The changes call for new groups. The shell does the job, and `propose_plan` follows.
    Search { ticket: Ticket, changes: Vec<Change> },
    /// Both sides have changed these, and `answer_conflicts` is to say whose version stands.
    Conflicts { conflicts: Vec<ConflictView> },
    /// The user is to see this, and `accept_plan` takes it as one step. `changes` are empty where
    /// it comes of a search.
    Preview { preview: Box<ChangePreview>, changes: Vec<Change>, is_new_plan: bool },
}

impl Core {
    /// Begins a search, ending any other. The shell does the [`Job`]. The changes are made only
    /// if the plan that is found with them is taken.
    pub(crate) fn begin_search(
        &self,
        search: Search,
        changes: Vec<Change>,
    ) -> Result<Ticket, AppError> {
        let mut state = self.lock();
        let changed = amend(state.class(), &changes, Some(state.today()))?.class;
        Ok(state.begin(Task::Plan(search), changed))
    }

    /// Begins the search for the plans near the one in use.
    pub(crate) fn begin_alternatives(&self) -> Result<Ticket, AppError> {
        let mut state = self.lock();
        let class = state.class().clone();
        Ok(state.begin(Task::Alternatives, class))
    }

    /// A job that is still wanted, and the control that is cancelled when it should stop.
    pub fn job(&self, ticket: Ticket) -> Result<(Job, Arc<Control>), Failure> {
        let job = self.lock().jobs.get(ticket).cloned();
        self.worded(job.ok_or(AppError::Stale))
    }

    /// Takes in what a job has found, unless it is no longer wanted.
    pub fn finish(&self, result: JobResult) -> Result<(), Failure> {
        let was_wanted = self.lock().jobs.finish(result);
        self.worded(was_wanted.then_some(()).ok_or(AppError::Stale))
    }

    /// Ends the search early, with the best plan that it has.
    pub(crate) fn cancel(&self) -> Result<(), AppError> {
        self.lock().jobs.stop_search();
        Ok(())
    }

    /// Takes the plan that was found, unless the user should first see what it changes.
    pub(crate) fn propose_plan(&self) -> Result<View, AppError> {
        self.change(|state| {
            if !state.jobs.school.is_empty() {
                let planned = mem::take(&mut state.jobs.school);
                state.update_school(planned);
                return Ok(());
            }
            let planned = state.jobs.found.take().ok_or(AppError::Stale)?;
            state.propose(planned, state.jobs.has_regrouped);
            Ok(())
        })
    }

    /// Takes what the last preview showed.
    pub(crate) fn accept_plan(&self) -> Result<View, AppError> {
        self.change(|state| {
            let planned = state.jobs.found.take().ok_or(AppError::Stale)?;
            state.commit(planned);
            Ok(())
        })
    }

    /// Proposes one of the alternatives.
    pub(crate) fn take_alternative(&self, index: usize) -> Result<View, AppError> {
        self.change(|state| {
            let planned = state.jobs.alternatives.get(index).ok_or(AppError::Stale)?.clone();
            state.jobs.end_search();
            state.propose(planned, true);
            Ok(())
        })
    }
}

impl AppState {
    pub(crate) fn begin(&mut self, task: Task, class: Class) -> Ticket {
        self.jobs.begin(task, vec![class], self.today(), self.locale())
    }

    fn propose(&mut self, planned: Class, is_new_plan: bool) {
        let today = Some(self.today());
        if !needs_asking(self.class(), &planned, today) {
            return self.commit(planned);
        }
        let preview = if is_new_plan { preview_plan } else { preview_change };
        let preview = Box::new(preview(self.class(), &planned, today, self.locale()));
        self.proposal = Some(Proposal::Preview { preview, changes: Vec::new(), is_new_plan });
        self.jobs.found = Some(planned);
    }
}
