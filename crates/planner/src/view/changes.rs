//! What a new plan would change.

use legegrupper_messages::{Language, text};

use super::plan_view;
use crate::document::{Outdated, Round};
use crate::names::Names;
use crate::{Changes, Document};

impl Document {
    /// What taking `planned` would change, if the user should be asked first: when the plan is in
    /// use, or the class or its rules have changed. Trying out settings needs no question.
    pub fn changes_to(&self, planned: &Self, language: Language) -> Option<Changes> {
        let (old, new) = (&self.0, &planned.0);
        let in_use = old.held_rounds > old.earlier_rounds;
        let changed_class = old.outdated > Some(Outdated::Settings) && !old.open().is_empty();
        if !in_use && !changed_class {
            return None;
        }
        let differs = |&round: &usize| {
            old.rounds.get(round).is_none_or(|was| was.groups != new.rounds[round].groups)
        };
        let changed_rounds: Vec<usize> = (0..new.rounds.len()).filter(differs).collect();

        let mut summary = Vec::new();
        // Someone who returns in mid-year may not know that past rounds must be marked.
        let id = if in_use { "change-held" } else { "change-none-held" };
        summary.push(text!(language, id, rounds = new.held_rounds));
        summary.push(text!(language, "change-rounds", rounds = changed_rounds.len()));
        let (before, after) = (old.rounds.len(), new.rounds.len());
        let id = if before == after { "change-same-length" } else { "change-length" };
        summary.push(text!(language, id, before = before, after = after));

        let names = Names::of(new);
        let placed = |rounds: &[Round], child| rounds.iter().any(|r| r.group_of(child).is_some());
        let ids = new.present().map(|child| child.id);
        let newcomers = ids.filter(|&id| !placed(&old.rounds, id) && placed(&new.rounds, id));
        let newcomers: Vec<&str> = newcomers.map(|id| names.get(id)).collect();
        if !newcomers.is_empty() {
            let (count, names) = (newcomers.len(), language.list(newcomers));
            summary.push(text!(language, "change-newcomers", count = count, names = names));
        }
        let locked = new.open().iter().flat_map(|round| &round.groups).filter(|g| g.locked).count();
        if locked > 0 {
            summary.push(text!(language, "change-locked", groups = locked));
        }
        Some(Changes { summary, changed_rounds, plan: plan_view(new, language) })
    }
}
