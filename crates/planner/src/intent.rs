use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChildId, Rule, Schedule, Settings, VisitTime};

/// A change that the user asks for. Rounds, groups, visits and rules are named by index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Edit {
    /// Names the class.
    SetTitle { title: String },
    /// Adds a child last. The category is as typed: "pige" becomes `girl`, and "" none.
    AddChild { name: String, category: String },
    /// Corrects a name, keeping the plan.
    RenameChild { child: ChildId, name: String },
    /// Sets a category, as typed.
    SetCategory { child: ChildId, category: String },
    /// Takes a child out of the open rounds. One who is in a held round stays, marked as left.
    RemoveChild { child: ChildId },
    /// Takes a child out of the open rounds, and keeps it in the list, marked as left.
    MarkLeft { child: ChildId },
    /// Brings back a child who has left.
    RestoreChild { child: ChildId },
    /// Adds the invented children of the example class.
    AddExampleClass,
    /// Replaces the settings. A new way of hosting takes effect at once.
    SetSettings { settings: Settings },
    /// Adds a rule, unless it is there.
    AddRule { rule: Rule },
    /// Removes a rule.
    RemoveRule { rule: usize },
    /// Sets or removes the dates of the open rounds.
    SetSchedule { schedule: Option<Schedule> },
    /// Labels a round.
    SetRoundLabel { round: usize, label: String },
    /// Moves a visit, replaces its date by a label, or gives it back to the schedule.
    SetVisitTime { round: usize, visit: usize, time: VisitTime },
    /// Marks exactly the first `rounds` rounds as held.
    Hold { rounds: usize },
    /// Records whether a child missed a visit of a held round.
    SetAbsent { round: usize, visit: usize, child: ChildId, absent: bool },
    /// Enters a round from before the app was used. It need not hold every child.
    AddEarlierRound { groups: Vec<EarlierGroup> },
    /// Removes such a round.
    RemoveEarlierRound { round: usize },
    /// Two children trade groups.
    Swap { round: usize, children: [ChildId; 2] },
    /// A child, who may have no place in the round yet, joins a group.
    Move { round: usize, child: ChildId, group: usize },
    /// Picks the host of a visit; one who hosts another visit trades with it. None drops the host.
    SetHost { round: usize, group: usize, visit: usize, host: Option<ChildId> },
    /// Shares out the hosting afresh in the open groups that are not locked.
    ShareHosting,
    /// Locks or unlocks a group, so that new plans are made around it.
    LockGroup { round: usize, group: usize, locked: bool },
    /// Locks or unlocks every group of a round.
    LockRound { round: usize, locked: bool },
}

/// A group from before the app was used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct EarlierGroup {
    /// At least two children.
    pub members: Vec<ChildId>,
    /// Those of them who hosted, if it is known.
    pub hosts: Vec<ChildId>,
}
