//! The class for others: a working copy that comes back, and the job handed over for good.

use legegrupper_class::{Class, EXTENSION};
use legegrupper_messages::text;
use legegrupper_planner::{Answers, Belongings, claim, handed_over, take_in, working_copy};
use legegrupper_present::{conflict_views, preview_taken_in};

use crate::error::AppError;
use crate::kept::KeptClass;
use crate::planning::Proposal;
use crate::sharing::SavedExport;
use crate::state::{AppState, Core};
use crate::view::View;

impl Core {
    /// Saves the file that goes from the teacher to the contact parent, or back.
    pub(crate) fn save_working_copy(&self) -> Result<Option<SavedExport>, AppError> {
        let class = self.class();
        let id =
            if class.is_working_copy() { "app-file-returned" } else { "app-file-working-copy" };
        self.save_copy(&working_copy(&class), id)
    }

    /// Saves the file for whoever takes over.
    pub(crate) fn save_handover(&self, goes: Belongings) -> Result<Option<SavedExport>, AppError> {
        self.save_copy(&handed_over(&self.class(), goes), "app-file-handover")
    }

    /// Goes on with the working copy that is being taken in.
    pub(crate) fn answer_conflicts(&self, answers: Answers) -> Result<View, AppError> {
        self.change(|state| {
            let copy = state.jobs.copy.clone().ok_or(AppError::Stale)?;
            state.propose_copy(copy, &answers)
        })
    }

    /// `purpose` names a message.
    fn save_copy(&self, copy: &Class, purpose: &str) -> Result<Option<SavedExport>, AppError> {
        let locale = self.locale();
        let stem = crate::file_stem(&copy.title, locale);
        let name = format!("{stem} {} {}.{EXTENSION}", text!(locale, purpose), self.today());
        self.save_bytes(&name, EXTENSION, &copy.to_bytes())
    }
}

impl AppState {
    /// Sees to a file that is a working copy from the other side, and says whether it was one.
    pub(crate) fn receive_copy(&mut self, file: &Class) -> Result<bool, AppError> {
        if !file.is_working_copy() {
            return Ok(false);
        }
        let is_taker = |class: &Class| {
            class.id == file.id
                && if class.is_working_copy() { file.is_as_issued() } else { !class.is_partial }
        };
        // The teacher's own class goes before any copy that is on the same device.
        let takers = self.kept_classes().filter(|kept| is_taker(&kept.class));
        let Some(taker) = takers.max_by_key(|it| (!it.class.is_working_copy(), it.class.revision))
        else {
            return Ok(self.adopt_copy(file));
        };
        take_in(&taker.class, file, &Answers::new(), Some(self.today())).map_err(AppError::Copy)?;
        let key = taker.key.clone();
        if let Some(index) = self.others.iter().position(|other| other.key == key) {
            self.resume(index);
        }
        self.propose_copy(file.clone(), &Answers::new())?;
        Ok(true)
    }

    /// A copy straight from the teacher does not follow its file, which the next may overwrite.
    fn adopt_copy(&mut self, file: &Class) -> bool {
        if file.is_as_issued() {
            let mut class = file.clone();
            claim(&mut class, getrandom::u32().expect("the system has random numbers"));
            self.switch_to(KeptClass::new(class));
        }
        file.is_as_issued()
    }

    fn propose_copy(&mut self, copy: Class, answers: &Answers) -> Result<(), AppError> {
        let (today, locale) = (Some(self.today()), self.locale());
        let taken = take_in(self.class(), &copy, answers, today).map_err(AppError::Copy)?;
        self.jobs.abandon();
        if taken.conflicts.iter().all(|fact| answers.contains_key(&fact.to_string())) {
            let preview = Box::new(preview_taken_in(self.class(), &taken, today, locale));
            self.proposal =
                Some(Proposal::Preview { preview, changes: Vec::new(), is_new_plan: false });
            self.jobs.found = Some(taken.class);
        } else {
            let conflicts = conflict_views(self.class(), &copy, &taken.conflicts, today, locale);
            self.proposal = Some(Proposal::Conflicts { conflicts });
            self.jobs.copy = Some(copy);
        }
        Ok(())
    }
}
