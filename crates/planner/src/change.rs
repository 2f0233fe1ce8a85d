use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    ChildId, Dates, EarlierGroup, Edit, HolidayName, Home, HostingWay, LooseRule, Place, Span,
    VisitId,
};

/// A change that the user asks for: an [`Edit`], or one to homes, dates, visits or school years.
///
/// A visit that is over is changed only by a change that names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Change {
    /// Adds the children in "Ida, girl" or "Ida, Bo and Ea". `category` is for those whose text
    /// gives none, and may be "".
    AddTyped { text: String, category: String },
    /// Gives one of the earlier rounds other groups.
    SetEarlierRound { round: usize, groups: Vec<EarlierGroup> },
    /// Sets the name that families use; "" derives it from the whole name.
    SetShownName { child: ChildId, name: String },
    /// Protects the child's name, or with none takes that back. For "" an alias is proposed.
    SetAlias { child: ChildId, alias: Option<String> },
    /// Forgets the name, rules and homes of a child who has left. Its visits still count.
    ForgetChild { child: ChildId },
    /// Says which of several parallel classes the child is in; "" for none.
    SetSchoolClass { child: ChildId, name: String },
    /// Describes the child's first or second home, which its siblings share.
    SetHome { child: ChildId, second: bool, home: Home },
    /// Leaves the child and its siblings with their first home.
    RemoveSecondHome { child: ChildId },
    /// Two children share their homes from now on, with all that was said of either's.
    AddSibling { child: ChildId, sibling: ChildId },
    /// The child no longer shares its homes, and takes along only what it brought to them.
    RemoveSibling { child: ChildId },
    /// Adds a rule, unless it is there.
    AddLooseRule { rule: LooseRule },
    /// Removes a rule, by index.
    RemoveLooseRule { rule: usize },
    /// Whether every group must hold children of more than one school class.
    MixClasses { mixed: bool },
    /// Takes effect at once in the rounds that have not begun.
    SetHosting { hosting: HostingWay },
    /// Heads the hand-outs, as in "Table groups"; "" for the usual heading.
    SetHeading { heading: String },
    /// The message to the families.
    SetMessage { message: String },
    /// Asks for this many rounds in this school year, or the fewest in which all meet, in place
    /// of as many as fit up to a day.
    SetRounds { rounds: Option<usize> },
    /// Gives new dates to the visits that are not over and have none of their own.
    SetDates { dates: Dates },
    /// Keeps a holiday free or not. `days` are its days in the first year; none for the usual.
    SetHoliday { name: HolidayName, on: bool, days: Option<Span> },
    /// Gives one visit a span of its own, and words to show in its place.
    MoveVisit { visit: VisitId, span: Option<Span>, words: String },
    /// Gives a visit back the time of its round.
    ResetVisitTime { visit: VisitId },
    /// Cancels a visit, or takes that back.
    CancelVisit { visit: VisitId, cancelled: bool },
    /// Puts a visit at another home or place, and takes back its cancellation.
    SetPlace { visit: VisitId, place: Place },
    /// Two visits trade places and keep their dates.
    SwapVisits { visits: [VisitId; 2] },
    /// `host` takes the visit, and the fewest other turns pass on until its host has one back.
    TradeTurn { visit: VisitId, host: ChildId },
    /// Gives a group one visit more.
    AddVisit { round: usize, group: usize, place: Place, span: Option<Span> },
    /// Marks one visit as held, or takes that back.
    HoldVisit { visit: VisitId, held: bool },
    /// Records whether a child missed a visit that is over.
    SetMissed { visit: VisitId, child: ChildId, missed: bool },
    /// Makes the smallest change to the coming visits that takes in newcomers, leavers, rules
    /// and the limits of homes.
    Mend,
    /// The families know the plan as it stands.
    MarkTold,
    /// Puts this year's rounds behind, and moves the dates on to the next school year.
    StartYear { title: String },
    /// Any other change.
    #[serde(untagged)]
    Edit(Edit),
}

impl From<Edit> for Change {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}
