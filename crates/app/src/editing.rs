//! Changes to the open class, and taking them back.

use legegrupper_class::VisitId;
use legegrupper_import::typed_entries;
use legegrupper_planner::{Change, apply};
use legegrupper_present::{Choice, host_choices};

use crate::error::AppError;
use crate::state::{AppState, Core};
use crate::view::View;

impl Core {
    /// Makes a change that can be undone.
    pub(crate) fn edit(&self, change: Change) -> Result<View, AppError> {
        self.change(|state| state.edit(change))
    }

    /// Adds the children in what was typed as a new name. Those without a category get this one.
    pub(crate) fn add_typed(&self, text: String, category: String) -> Result<View, AppError> {
        self.change(|state| {
            let entries = typed_entries(state.class(), &text, &category);
            state.edit(Change::TakeList { entries, left: Vec::new() })
        })
    }

    /// The swaps and other hosts that are open to a visit.
    pub(crate) fn visit_choices(&self, visit: VisitId) -> Result<Vec<Choice>, AppError> {
        Ok(host_choices(&self.class(), visit, Some(self.today()), self.locale())?)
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
    fn edit(&mut self, change: Change) -> Result<(), AppError> {
        self.commit(apply(self.class(), change, Some(self.today()))?);
        Ok(())
    }
}
