use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Change, ChildId, ClassView, Country, Dates, HolidayName, Home, HostingWay, LooseRule, Place,
    Span, VisitId,
};

/// The homes, dates and visits of a class, counted and worded already. Its lists of children,
/// rounds and groups run parallel to those of the [`ClassView`], called `class` here.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// One for each of `class.children`.
    pub children: Vec<ChildDetails>,
    /// The rules that `class.rules` has no place for.
    pub loose_rules: Vec<LooseRuleView>,
    /// The parallel classes that children are in.
    pub school_classes: Vec<String>,
    /// Every group mixes them.
    pub mix_classes: bool,
    /// How a group visits.
    pub hosting: HostingWay,
    /// Heads the hand-outs; empty for the usual heading.
    pub heading: String,
    /// To the families.
    pub message: String,
    /// The dates in use, or, with `on` false, those to offer. None if today is not known.
    pub dates: Option<Dates>,
    /// The countries whose holidays are known.
    pub countries: Vec<CountryView>,
    /// The holidays of `dates.country`.
    pub holidays: Vec<HolidayView>,
    /// The number of rounds that is asked for in this school year, if that decides the length.
    pub fixed_rounds: Option<usize>,
    /// This school year, until everyone has met and, if it is chosen, a fixed number of rounds.
    pub length_choices: Vec<Choice>,
    /// New groups after each visit, when all have hosted and, if it is chosen, no hosts.
    pub hosting_choices: Vec<Choice>,
    /// "2 groups of 5 and 3 of 4"; empty if the class cannot be split.
    pub groups: String,
    /// This year's rounds that are not over, or those that a new plan would have.
    pub rounds_ahead: Vec<RoundAhead>,
    /// Why a new plan is called for. A plan in use needs none for a change that it already keeps.
    pub outdated: Option<String>,
    /// "2 periods, September to June; every family hosts twice"; empty with an obstacle.
    pub forecast: String,
    /// `class.outlook.obstacle` with every way out. None once there is nothing left to plan.
    pub obstacle: Option<Problem>,
    /// One for each of `class.plan.rounds`.
    pub rounds: Vec<RoundDetails>,
    /// The rounds before this school year's, oldest first.
    pub earlier: Vec<EarlierRounds>,
    /// The index of this school year's first round.
    pub year_start: usize,
    /// The index of its first round that is not over, or else the number of rounds.
    pub now: usize,
    /// The plan has been handed out, or a visit is over.
    pub in_use: bool,
    /// A new plan would give new groups to some round, or add one.
    pub can_regroup: bool,
    /// What [`Change::Mend`] would see to, if anything.
    pub to_mend: Option<String>,
    /// The next school year, once it can be started.
    pub next_year: Option<NextYear>,
    /// What has changed since the families were last told, if anything.
    pub news: Option<News>,
}

/// A round that a rule can name.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RoundAhead {
    /// Its index.
    pub round: usize,
    /// "Round 3" or "Period 1".
    pub name: String,
    /// "September to January"; may be empty.
    pub time: String,
}

/// A child's names and homes.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChildDetails {
    /// The child.
    pub id: ChildId,
    /// The name that families use, if it has been set.
    pub shown: Option<String>,
    /// All that it is called outside the class's own file, if its name is protected.
    pub alias: Option<String>,
    /// It has left, and its name has been forgotten.
    pub is_forgotten: bool,
    /// Which of several parallel classes it is in.
    pub school_class: Option<String>,
    /// The other children in the class who share its homes.
    pub siblings: Vec<ChildId>,
    /// One or two.
    pub homes: Vec<Home>,
    /// "Shares a home with Noah", "At most 3 guests" and so on.
    pub remarks: Vec<String>,
    /// The visits that its family hosts in this school year, in order of time.
    pub turns: Vec<VisitId>,
}

/// A looser rule and its words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct LooseRuleView {
    /// The rule.
    pub rule: LooseRule,
    /// "Ida is always with Noah or Alma".
    pub text: String,
}

/// A country to take holidays from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct CountryView {
    /// The country.
    pub country: Country,
    /// Its name.
    pub label: String,
}

/// A holiday in the plan's first school year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct HolidayView {
    /// The holiday.
    pub name: HolidayName,
    /// "Winter holiday".
    pub label: String,
    /// It is kept free of visits.
    pub on: bool,
    /// Its days.
    pub days: Span,
    /// The same in words.
    pub text: String,
    /// They are not the usual ones.
    pub adjusted: bool,
    /// How it varies by school; may be empty.
    pub note: String,
    /// The weeks among which schools choose, if it is known by its week.
    pub weeks: Vec<Choice>,
}

/// Something to pick, and what it gives.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Choice {
    /// The words on it.
    pub label: String,
    /// What comes of it; may be empty.
    pub result: String,
    /// It is the one in force.
    pub chosen: bool,
    /// What picking it does.
    pub change: Change,
}

/// Why something cannot be done, and what would help.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Problem {
    /// The cause.
    pub message: String,
    /// Changes to offer.
    pub ways_out: Vec<Choice>,
}

/// Groups from before the app was used, or an earlier school year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct EarlierRounds {
    /// "0.B, September 2025 to June 2026".
    pub title: String,
    /// Their indices.
    #[ts(type = "{ start: number, end: number }")]
    pub rounds: Range<usize>,
}

/// A round's place in time, and its visits.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoundDetails {
    /// The number that it goes by.
    pub number: usize,
    /// "Round 3" or "Period 1".
    pub name: String,
    /// "September to January" or "Tue 3 Nov 2026 · week 45"; may be empty.
    pub time: String,
    /// Its groups stay together for several visits.
    pub is_period: bool,
    /// A new plan leaves its groups as they are.
    pub begun: bool,
    /// All its visits are over.
    pub over: bool,
    /// All its visits are marked as held.
    pub held: bool,
    /// Some visit has no date, so only a mark can tell that it is over.
    pub undated: bool,
    /// The groups.
    pub groups: Vec<GroupDetails>,
}

/// A group's visits.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct GroupDetails {
    /// Who is in it now. Its earlier visits may have held others.
    pub members: Vec<ChildId>,
    /// In order of time.
    pub visits: Vec<VisitDetails>,
    /// The rules that its members break. Those about hosts are among the visits' warnings.
    pub breaches: Vec<String>,
}

/// One meeting of a group.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct VisitDetails {
    /// Stays the same for good.
    pub id: VisitId,
    /// Which of the round's times it was made for, from 0.
    pub number: usize,
    /// Where.
    pub place: Place,
    /// Whose home that is.
    pub host: Option<ChildId>,
    /// Which of two homes, or the name of a place that is no home; may be empty.
    pub place_name: String,
    /// Who takes part.
    pub children: Vec<ChildId>,
    /// Those of them who did not come.
    pub absent: Vec<ChildId>,
    /// When.
    pub span: Option<Span>,
    /// The user's words, shown in place of the span.
    pub words: String,
    /// The words, or "November 2026", or "Tue 3 Nov 2026 · week 45"; may be empty.
    pub time: String,
    /// The words, or "November", or "3 November"; may be empty.
    pub short_time: String,
    /// Its time was set for it alone.
    pub own_time: bool,
    /// It does not take place.
    pub cancelled: bool,
    /// It is marked as held.
    pub held: bool,
    /// It is held, or its span has ended.
    pub over: bool,
    /// What is poor about it, while it is to come.
    pub warnings: Vec<String>,
}

/// The offer to plan the next school year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct NextYear {
    /// The name of the class with its grade one higher, if it has one.
    pub title: String,
    /// This year's visits are all over.
    pub due: bool,
}

/// What has changed in the coming visits, and for whom.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct News {
    /// "The changes affect the families of Ida, Noah and Alma."
    pub summary: String,
    /// For the families, with before and after.
    pub message: String,
}

/// What a change or a new plan would do, before it is taken.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChangePreview {
    /// A few sentences on the whole.
    pub summary: Vec<String>,
    /// Each change to a visit or group, unless there are too many to read.
    pub details: Vec<String>,
    /// The visits in `overview` that are new, or have another time or place, or are cancelled.
    pub changed_visits: Vec<VisitId>,
    /// The children who are in another group than before, each with the index of the round.
    pub moved: Vec<(usize, ChildId)>,
    /// Indices of the rounds in `overview` that differ in any way.
    pub changed_rounds: Vec<usize>,
    /// The class as it would be.
    pub class: ClassView,
    /// Its homes, dates and visits.
    pub overview: Overview,
}
