//! Searches, and the plans that await an answer.

use std::sync::Arc;

use legegrupper_class::Class;
use legegrupper_planner::{Change, Control, Search, apply, needs_asking};
use legegrupper_present::{ChangePreview, ObstacleView, Wording, preview_change, preview_plan};
use serde::Serialize;
use ts_rs::TS;

use crate::error::{AppError, Failure};
use crate::job::{Job, JobResult, Task, Ticket};
use crate::state::{AppState, Core};
use crate::view::View;

/// A new plan or other changes, taken or awaiting an answer.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Proposal {
    /// The window as it now is.
    pub view: View,
    /// What the plan would change if it is accepted. None if it has been taken already.
    pub changes: Option<ChangePreview>,
    /// Why the last of some changes could not be made. Its ways out come just before that one.
    pub problem: Option<ObstacleView>,
}

impl Core {
    /// Begins a search, ending any other. The shell does the [`Job`].
    pub(crate) fn begin_search(&self, search: Search) -> Result<Ticket, AppError> {
        Ok(self.lock().begin(Task::Plan(search)))
    }

    /// Begins the search for the plans near the one in use.
    pub(crate) fn begin_alternatives(&self) -> Result<Ticket, AppError> {
        Ok(self.lock().begin(Task::Alternatives))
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
    pub(crate) fn propose_plan(&self) -> Result<Proposal, AppError> {
        let mut state = self.lock();
        let planned = state.jobs.found.take().ok_or(AppError::Stale)?;
        Ok(state.propose(planned))
    }

    /// Shows what these changes would do together. [`Self::accept_plan`] takes them as one step.
    pub(crate) fn propose_changes(&self, changes: Vec<Change>) -> Result<Proposal, AppError> {
        let mut state = self.lock();
        let (today, locale) = (Some(state.today()), state.locale());
        state.jobs.found = None;
        let mut changed = state.class().clone();
        for change in changes {
            match apply(&changed, change, today) {
                Ok(next) => changed = next,
                Err(error) => {
                    let problem =
                        Some(Wording::new(&changed, today, locale).change_error_view(&error));
                    return Ok(Proposal { view: state.view(), changes: None, problem });
                }
            }
        }
        let changes = Some(preview_change(state.class(), &changed, today, locale));
        state.jobs.end_search();
        state.jobs.found = Some(changed);
        Ok(Proposal { view: state.view(), changes, problem: None })
    }

    /// Takes the plan whose changes were shown.
    pub(crate) fn accept_plan(&self) -> Result<View, AppError> {
        self.change(|state| {
            let planned = state.jobs.found.take().ok_or(AppError::Stale)?;
            state.commit(planned);
            Ok(())
        })
    }

    /// Proposes one of the alternatives.
    pub(crate) fn take_alternative(&self, index: usize) -> Result<Proposal, AppError> {
        let mut state = self.lock();
        let planned = state.jobs.alternatives.get(index).ok_or(AppError::Stale)?.clone();
        state.jobs.end_search();
        Ok(state.propose(planned))
    }
}

impl AppState {
    fn begin(&mut self, task: Task) -> Ticket {
        self.jobs.begin(task, self.class().clone(), self.today(), self.locale())
    }

    fn propose(&mut self, planned: Class) -> Proposal {
        let today = Some(self.today());
        let mut changes = None;
        if needs_asking(self.class(), &planned, today) {
            changes = Some(preview_plan(self.class(), &planned, today, self.locale()));
            self.jobs.found = Some(planned);
        } else {
            self.commit(planned);
        }
        Proposal { view: self.view(), changes, problem: None }
    }
}
