use legegrupper_class::{
    ChildId, Dates, EarlierGroup, EarlierRound, HolidayName, Home, Hosting, ListEntry, Place, Plan,
    PlanId, PlanKind, RoundId, Rule, Settings, Span, VisitId, VisitTime,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A change that the user asks for, to the class or its open plan. A group is named by its place in its round, from 0.
///
/// A visit that is over or under way is changed only by a change that names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Change {
    SetTitle {
        title: String,
    },
    /// Heads the hand-outs, as in "Table groups"; "" for the usual heading.
    SetHeading {
        heading: String,
    },
    /// The message to the families.
    SetMessage {
        message: String,
    },
    /// Goes back to the message that the app suggests.
    UseUsualMessage,
    /// Whom the families can ask; "" for nobody.
    SetOrganiser {
        organiser: String,
    },

    /// Adds a child last. The category is as typed: "pige" becomes `girl`, and "" none.
    AddChild {
        name: String,
        category: String,
    },
    /// Adds the invented children of the example class.
    AddExampleClass,
    /// Removes those who have `left`, adds the newcomers, and brings the others up to date.
    TakeList {
        entries: Vec<ListEntry>,
        left: Vec<ChildId>,
    },
    /// Corrects a name, keeping the plan.
    RenameChild {
        child: ChildId,
        name: String,
    },
    /// Sets the name that families use; "" derives it from the whole name.
    SetShownName {
        child: ChildId,
        name: String,
    },
    /// Protects the child's name, or with none takes that back. For "" an alias is proposed.
    SetAlias {
        child: ChildId,
        alias: Option<String>,
    },
    /// Sets a category, as typed.
    SetCategory {
        child: ChildId,
        category: String,
    },
    /// Makes these children the girls, and boys of all others that have no category of the user's.
    MarkGirls {
        girls: Vec<ChildId>,
    },
    /// Says which of several parallel classes the child is in; "" for none.
    SetSchoolClass {
        child: ChildId,
        name: String,
    },
    /// Takes a child out of the coming visits. One who has been at a visit stays, marked as left.
    RemoveChild {
        child: ChildId,
    },
    /// Takes a child out of the coming visits, and keeps it in the list, marked as left.
    MarkLeft {
        child: ChildId,
    },
    /// Brings back a child who has left.
    RestoreChild {
        child: ChildId,
    },
    /// Forgets the name, rules and homes of a child who has left. Its visits still count.
    ForgetChild {
        child: ChildId,
    },

    /// Describes the child's first or second home, which its siblings share.
    SetHome {
        child: ChildId,
        second: bool,
        home: Home,
    },
    /// Records whether the child's family has said when and how it can host.
    SetAnswered {
        child: ChildId,
        answered: bool,
    },
    /// Leaves the child and its siblings with their first home.
    RemoveSecondHome {
        child: ChildId,
    },
    /// Two children share their homes from now on, with all that was said of either's.
    AddSibling {
        child: ChildId,
        sibling: ChildId,
    },
    /// The child no longer shares its homes, and takes along only what it brought to them.
    RemoveSibling {
        child: ChildId,
    },

    /// Adds a rule, unless it is there.
    AddRule {
        rule: Rule,
    },
    RemoveRule {
        rule: Rule,
    },

    SetSettings {
        settings: Settings,
    },
    /// Takes effect at once in the rounds that have not begun.
    SetHosting {
        hosting: Hosting,
    },
    /// Asks for this many rounds in this school year, or the fewest in which all meet, in place
    /// of as many as fit up to a day.
    SetRounds {
        rounds: Option<usize>,
    },
    /// Gives new dates to the visits that are not over and have none of their own.
    SetDates {
        dates: Dates,
    },
    /// Keeps a holiday free or not. `days` are its days in the first year; none for the usual.
    SetHoliday {
        name: HolidayName,
        on: bool,
        days: Option<Span>,
    },

    SetRoundLabel {
        round: RoundId,
        label: String,
    },
    /// Sets the time of the visits with this number in all the groups of a round.
    SetVisitTime {
        round: RoundId,
        visit: usize,
        time: VisitTime,
    },
    /// Two children trade groups.
    Swap {
        round: RoundId,
        children: [ChildId; 2],
    },
    /// A child, who may have no place in the round yet, joins a group.
    Move {
        round: RoundId,
        child: ChildId,
        group: usize,
    },
    /// Locks or unlocks a group, so that new plans are made around it.
    LockGroup {
        round: RoundId,
        group: usize,
        locked: bool,
    },
    LockRound {
        round: RoundId,
        locked: bool,
    },
    /// Shares out the hosting afresh in the open groups that are not locked.
    ShareHosting,
    /// Passes on the fewest turns that leave no family two short of another.
    EvenTurns,

    /// Gives one visit a span of its own, and words to show in its place.
    MoveVisit {
        visit: VisitId,
        span: Option<Span>,
        words: String,
    },
    /// Gives a visit back the time of its round.
    ResetVisitTime {
        visit: VisitId,
    },
    /// Cancels a visit, or takes that back.
    CancelVisit {
        visit: VisitId,
        cancelled: bool,
    },
    /// Puts a visit at another home or place, and takes back its cancellation.
    SetPlace {
        visit: VisitId,
        place: Place,
    },
    /// Two visits trade places and keep their dates.
    SwapVisits {
        visits: [VisitId; 2],
    },
    /// Gives a visit the round's time with this number, at which its group has no visit.
    MoveToFreeTime {
        visit: VisitId,
        number: usize,
    },
    /// Gives a group one visit more.
    AddVisit {
        round: RoundId,
        group: usize,
        place: Place,
        span: Option<Span>,
    },

    /// Marks exactly so many of the first rounds of all as held.
    Hold {
        rounds: usize,
    },
    /// Marks one visit as held, or takes that back.
    HoldVisit {
        visit: VisitId,
        held: bool,
    },
    /// These visits are under way but have not taken place, so the changes that come with this
    /// one reach them too.
    NotHeldYet {
        visits: Vec<VisitId>,
    },
    /// Records whether a child missed a visit, or cannot come to one.
    SetMissed {
        visit: VisitId,
        child: ChildId,
        missed: bool,
    },
    /// Enters rounds from before the app was used, after those that the class has.
    AddEarlierRounds {
        rounds: Vec<EarlierRound>,
    },
    /// Gives such a round other groups.
    SetEarlierRound {
        round: RoundId,
        groups: Vec<EarlierGroup>,
    },
    RemoveEarlierRound {
        round: RoundId,
    },

    /// Mends all that is amiss in the coming visits, also what earlier changes have left.
    Mend,
    /// The families know the plan as it stands.
    MarkTold,
    /// Gives the class a further plan, with the defaults of its kind, and opens it.
    AddPlan {
        plan: PlanKind,
    },
    RemovePlan {
        plan: PlanId,
    },
    /// Puts this year's rounds behind and moves the dates on to the next school year, in this plan
    /// and in the others that are ready for it.
    StartYear {
        title: String,
    },
}

impl Change {
    /// Whether it bears on visits that it does not name, so that a plan in use must be mended.
    pub(crate) fn is_far_reaching(&self) -> bool {
        self.is_for_every_plan()
            || matches!(
                self,
                Self::AddRule { .. }
                    | Self::RemoveRule { .. }
                    | Self::SetSettings { .. }
                    | Self::SetHosting { .. }
                    | Self::SetRounds { .. }
                    | Self::SetDates { .. }
                    | Self::SetHoliday { .. }
                    | Self::ShareHosting
                    | Self::EvenTurns
                    | Self::Mend
            )
    }

    /// Whether it changes what the plans share.
    pub(crate) fn is_for_every_plan(&self) -> bool {
        if let Self::AddRule { rule } | Self::RemoveRule { rule } = self {
            return rule.rounds().is_none();
        }
        matches!(
            self,
            Self::AddChild { .. }
                | Self::AddExampleClass
                | Self::TakeList { .. }
                | Self::SetCategory { .. }
                | Self::MarkGirls { .. }
                | Self::SetSchoolClass { .. }
                | Self::RemoveChild { .. }
                | Self::MarkLeft { .. }
                | Self::RestoreChild { .. }
                | Self::SetHome { .. }
                | Self::RemoveSecondHome { .. }
                | Self::AddSibling { .. }
                | Self::RemoveSibling { .. }
        )
    }

    /// Whether it takes the rules or the categories, which a working copy lacks.
    pub(crate) fn is_for_teacher(&self, plan: &Plan) -> bool {
        if let Self::SetSettings { settings } = self {
            return *settings != plan.settings;
        }
        matches!(
            self,
            Self::AddExampleClass
                | Self::SetAlias { .. }
                | Self::SetCategory { .. }
                | Self::MarkGirls { .. }
                | Self::SetSchoolClass { .. }
                | Self::AddRule { .. }
                | Self::RemoveRule { .. }
                | Self::SetHosting { .. }
                | Self::SetRounds { .. }
                | Self::LockGroup { .. }
                | Self::LockRound { .. }
                | Self::AddEarlierRounds { .. }
                | Self::SetEarlierRound { .. }
                | Self::RemoveEarlierRound { .. }
                | Self::AddPlan { .. }
                | Self::RemovePlan { .. }
                | Self::StartYear { .. }
        )
    }

    /// The visits of `plan` that it points out.
    pub(crate) fn named_visits(&self, plan: &Plan) -> Vec<VisitId> {
        match self {
            Self::MoveVisit { visit, .. }
            | Self::ResetVisitTime { visit }
            | Self::CancelVisit { visit, .. }
            | Self::SetPlace { visit, .. }
            | Self::MoveToFreeTime { visit, .. }
            | Self::HoldVisit { visit, .. }
            | Self::SetMissed { visit, .. } => vec![*visit],
            Self::SwapVisits { visits } => visits.to_vec(),
            Self::NotHeldYet { visits } => visits.clone(),
            Self::SetVisitTime { round, visit: number, .. } => {
                let own = plan.visits().filter(|(id, v)| id == round && v.number == *number);
                own.map(|(_, visit)| visit.id).collect()
            }
            _ => Vec::new(),
        }
    }
}
