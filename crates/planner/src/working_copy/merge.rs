//! Decides, fact by fact, whose version stands.

use std::collections::BTreeMap;

use jiff::civil::Date;
use legegrupper_class::{Class, Fingerprints, Flaw, Outdated, Returned, WorkingCopy, require};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::facts::{self, Fact, Facts, PlanFact};
use super::{ids, overlay, working_copy};
use crate::leavers::take_out_leavers;
use crate::mend::{Accepted, mend_new_faults};
use crate::revise::revise;
use crate::succession::Succession;
use crate::told::remember_children_of;
use crate::under_way::sparing;

/// Why a file cannot be taken in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CopyError {
    NotAWorkingCopy,
    OtherClass,
    /// It is the copy that the teacher sent, with nothing changed.
    Unchanged,
    /// It, or a later one, has been taken in already.
    Older,
    /// It was made from a later version of the teacher's class than this one.
    FromLaterClass,
    /// It is another parent's copy, and only the teacher can join the two.
    FromOtherParent,
    Unsound(Flaw),
}

/// Of the class that takes a file in, or of that file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Ours,
    Theirs,
}

/// Whose version is to stand where both have changed a fact, by the fact's name.
pub type Answers = BTreeMap<String, Side>;

pub struct TakenIn {
    pub class: Class,
    /// The facts that both sides have changed. Ours stands unless an answer says otherwise.
    pub conflicts: Vec<Fact>,
    /// The facts that are no longer as we had them.
    pub changed: Vec<Fact>,
    /// The parent's changes to groups that the teacher has changed too, or that break a rule.
    pub overruled: Vec<Fact>,
}

impl From<Flaw> for CopyError {
    fn from(flaw: Flaw) -> Self {
        Self::Unsound(flaw)
    }
}

/// Our class with the other side's changes. It is the teacher's and `theirs` a parent's working
/// copy, or it is a working copy and `theirs` a newer one.
pub fn take_in(
    ours: &Class,
    theirs: &Class,
    answers: &Answers,
    today: Option<Date>,
) -> Result<TakenIn, CopyError> {
    let (teacher, parent, copy) = sides(ours, theirs)?;
    let of_teacher = facts::of(&working_copy(teacher));
    let of_parent = facts::of(parent);
    let agreed = last_agreed(teacher, parent, copy);
    let is_changed = |facts: &Facts, fact: &Fact| {
        facts.get(fact).map(facts::fingerprint) != agreed.get(&fact.to_string()).copied()
    };
    let parents_side = if ours.is_working_copy() { Side::Ours } else { Side::Theirs };

    let (mut taken, mut conflicts, mut overruled) = (Vec::new(), Vec::new(), Vec::new());
    for fact in facts::differing(&of_teacher, &of_parent) {
        if !is_changed(&of_parent, &fact) || !overlay::is_of_use(fact, teacher, parent) {
            continue;
        }
        match fact {
            _ if !is_changed(&of_teacher, &fact) => taken.push(fact),
            // The parent runs the year, and knows best what was told and who came.
            Fact::Plan(_, PlanFact::Told | PlanFact::Attendance(_)) => taken.push(fact),
            Fact::Plan(_, PlanFact::Seat(..)) => overruled.push(fact),
            Fact::Plan(_, PlanFact::Visit(_)) if !of_teacher.contains_key(&fact) => {
                overruled.push(fact);
            }
            _ => {
                conflicts.push(fact);
                if *answers.get(&fact.to_string()).unwrap_or(&Side::Ours) == parents_side {
                    taken.push(fact);
                }
            }
        }
    }

    let mut class = revise::<CopyError>(ours, today, |class| {
        class.clone_from(teacher);
        class.revision = ours.revision.max(theirs.revision);
        if class.find_plan(ours.plan.id).is_some() {
            class.open_plan(ours.plan.id)?;
        }
        overlay::lay_on(class, parent, &taken, today)?;
        remember_children_of(class, parent);
        match &mut class.working_copy {
            Some(newer) => newer.holder = copy.holder,
            None => class.returned = Some(returned(parent, copy)),
        }
        ids::count_on(class, ours);
        class.in_each_plan(|class| mend(class, teacher, parent, today));
        Ok(overlay::remove_leavers(class, parent, &taken, today)?)
    })?;
    if let Some(copy) = &class.working_copy {
        // It must not pass for one that comes straight from the teacher.
        class.revision = class.revision.max(copy.issued.saturating_add(1));
    }

    let merged = facts::of(&working_copy(&class));
    let is_lost = |fact: &&Fact| {
        matches!(fact, Fact::Plan(_, PlanFact::Seat(..) | PlanFact::Visit(_)))
            && merged.get(fact) != of_parent.get(fact)
    };
    overruled.extend(taken.iter().filter(is_lost));
    let before = if ours.is_working_copy() { &of_parent } else { &of_teacher };
    Ok(TakenIn { changed: facts::differing(before, &merged), class, conflicts, overruled })
}

/// The teacher's side, the parent's, and what marks the parent's as a copy.
fn sides<'a>(
    ours: &'a Class,
    theirs: &'a Class,
) -> Result<(&'a Class, &'a Class, &'a WorkingCopy), CopyError> {
    let sent = theirs.working_copy.as_ref().ok_or(CopyError::NotAWorkingCopy)?;
    require(ours.id == theirs.id, CopyError::OtherClass)?;
    if let Some(own) = &ours.working_copy {
        require(theirs.is_as_issued(), CopyError::FromOtherParent)?;
        require(sent.issued > own.issued, CopyError::Older)?;
        return Ok((theirs, ours, own));
    }
    require(!theirs.is_as_issued(), CopyError::Unchanged)?;
    require(sent.issued <= ours.revision, CopyError::FromLaterClass)?;
    let is_taken = |last: &Returned| last.holder == sent.holder && last.revision >= theirs.revision;
    require(!ours.returned.as_ref().is_some_and(is_taken), CopyError::Older)?;
    Ok((ours, theirs, sent))
}

/// The facts as the copy was issued, with those of its changes that the teacher has taken since.
fn last_agreed(teacher: &Class, parent: &Class, copy: &WorkingCopy) -> Fingerprints {
    let mut agreed = copy.facts.clone();
    let since = teacher.returned.iter().filter(|_| teacher.returned != parent.returned);
    for (fact, value) in since.filter(|it| it.holder == copy.holder).flat_map(|it| &it.changes) {
        match value {
            Some(value) => agreed.insert(fact.clone(), *value),
            None => agreed.remove(fact),
        };
    }
    agreed
}

fn returned(parent: &Class, copy: &WorkingCopy) -> Returned {
    let now = facts::fingerprints(parent);
    let differing =
        now.keys().chain(copy.facts.keys()).filter(|&it| now.get(it) != copy.facts.get(it));
    let changes = differing.map(|fact| (fact.clone(), now.get(fact).copied())).collect();
    Returned { holder: copy.holder, revision: parent.revision, changes }
}

/// Sees to what neither side had alone: a broken rule, a newcomer in groups that were made
/// meanwhile, or a turn for a home that is now away.
fn mend(class: &mut Class, teacher: &Class, parent: &Class, today: Option<Date>) {
    let Some(before) = teacher.with_plan(class.plan.id) else { return };
    let mut accepted = Accepted::of(&before, today);
    if let Some(parent) = parent.with_plan(class.plan.id) {
        accepted = accepted.with_copy(Accepted::of(&parent, today));
    }
    sparing(class, &[], today, |class| {
        take_out_leavers(class, today);
        mend_new_faults(class, usize::MAX, &accepted, &Succession::default(), today);
    });
    if before.plan.outdated.is_none() {
        class.plan.outdated.take_if(|cause| *cause > Outdated::Settings);
    }
}
