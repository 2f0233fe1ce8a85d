//! What a screen shows of a class, counted and worded already.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Absence, Change, ChildId, Edit, Holiday, Hosting, Rule, Schedule, Settings, VisitTime,
};

/// A class as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassView {
    /// The name of the class; may be empty.
    pub title: String,
    /// In the user's order, those who have left included.
    pub children: Vec<ChildView>,
    /// The categories of the children now in the class.
    pub categories: Vec<CategoryView>,
    /// The settings.
    pub settings: Settings,
    /// The rules about particular children.
    pub rules: Vec<RuleView>,
    /// The schedule, if visits have dates.
    pub schedule: Option<Schedule>,
    /// Usual Danish school holidays, to tick; empty without a schedule.
    pub holiday_suggestions: Vec<HolidaySuggestion>,
    /// What the settings will give.
    pub outlook: Outlook,
    /// None until there is a round.
    pub plan: Option<PlanView>,
}

/// A child as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChildView {
    /// Stays the same for good.
    pub id: ChildId,
    /// The whole name.
    pub name: String,
    /// The first name, with as much surname as tells it apart. No two are equal.
    pub short_name: String,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
    /// The child has left the class, and is only in held rounds.
    pub left: bool,
}

/// A category in use.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CategoryView {
    /// `girl`, `boy` or as typed.
    pub category: String,
    /// "12 girls".
    pub text: String,
}

/// A rule and its words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RuleView {
    /// The rule.
    pub rule: Rule,
    /// "Ida and Noah are kept apart".
    pub text: String,
}

/// A school holiday that comes every year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HolidaySuggestion {
    /// "Autumn holiday (week 42)".
    pub label: String,
    /// Its days in each of the coming years.
    pub holidays: Vec<Holiday>,
}

/// What the settings will give, known before any search.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// Each group's size, largest first; empty if the class cannot be split.
    pub sizes: Vec<usize>,
    /// "2 groups of 5 and 3 of 4; at least 7 rounds"; empty if the class cannot be split.
    pub text: String,
    /// How long the plan takes with each way of hosting; empty with an obstacle.
    pub durations: Vec<Duration>,
    /// Why no plan can be made.
    pub obstacle: Option<Obstacle>,
}

/// How long the plan takes with one way of hosting.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Duration {
    /// The way of hosting.
    pub hosting: Hosting,
    /// "8 visits: about 8 months with a visit every month".
    pub text: String,
}

/// Why no plan can be made, and what would help.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Obstacle {
    /// The cause.
    pub message: String,
    /// Changes to offer.
    pub ways_out: Vec<WayOut>,
}

/// A change that removes an obstacle.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WayOut {
    /// The words for a button.
    pub label: String,
    /// What the button does.
    pub edit: Edit,
}

/// A plan as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlanView {
    /// Held rounds come first.
    pub rounds: Vec<RoundView>,
    /// How good the plan is.
    pub verdict: Verdict,
    /// One entry for each child now in the class, in the user's order.
    pub children: Vec<ChildFigures>,
    /// Says so if the children's figures leave out who meets whom.
    pub meetings_withheld: Option<String>,
    /// Says so if the class, rules or settings have changed since the plan was made.
    pub outdated: Option<String>,
}

/// A round as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    /// Such as "October"; may be empty.
    pub label: String,
    /// Its groups and hosts never change again.
    pub held: bool,
    /// It is from before the app was used, and is held.
    pub earlier: bool,
    /// One, or as many as a group has hosts at most.
    pub visits: Vec<VisitView>,
    /// The groups.
    pub groups: Vec<GroupView>,
    /// Children of the class who have no place in this open round.
    pub unplaced: Vec<ChildId>,
}

/// The time of a visit.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct VisitView {
    /// What the user has said about it.
    pub time: VisitTime,
    /// Its date, from the user or the schedule.
    pub date: Option<Date>,
    /// "Tue 3 Nov 2026 · week 45", the label, or empty.
    pub text: String,
}

/// A group as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GroupView {
    /// In the order of the class list.
    pub members: Vec<ChildId>,
    /// In the order of the visits. With none, the group meets somewhere else.
    pub hosts: Vec<ChildId>,
    /// New plans are made around it.
    pub locked: bool,
    /// Who missed which visit.
    pub absences: Vec<Absence>,
    /// Each rule that this open group breaks, in words.
    pub breaches: Vec<String>,
}

/// One child's share of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChildFigures {
    /// The child.
    pub id: ChildId,
    /// Rounds shared with each of [`PlanView::children`]; empty if those are withheld.
    pub meetings: Vec<usize>,
    /// Those whom a rule keeps apart from it or together with it.
    pub exempt: Vec<ChildId>,
    /// The others whom it never meets.
    pub unmet: Vec<ChildId>,
    /// The index of the round for each visit that it hosts.
    pub hosts_in: Vec<usize>,
    /// Its family never hosts.
    pub never_hosts: bool,
    /// "Ida meets all 23 others and hosts twice."
    pub text: String,
}

/// How good a plan is.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// "Everyone meets everyone in 8 rounds."
    pub headline: Finding,
    /// Its length, repeats, hosting and broken rules.
    pub findings: Vec<Finding>,
    /// Pairs that count.
    pub pairs: usize,
    /// Those of them that never meet, cover included.
    pub unmet: usize,
    /// The most that any pair meets.
    pub most_meetings: usize,
    /// Penalty points.
    #[ts(type = "number")]
    pub penalty: u64,
    /// No plan of this length and kind has fewer points. None if the groups are irregular.
    #[ts(type = "number | null")]
    pub penalty_bound: Option<u64>,
    /// No plan in which all meet, within the limit on meetings that this one keeps, is shorter.
    /// Nor is one that leaves out the same pairs as cover.
    pub rounds_bound: Option<usize>,
}

/// A sentence of a verdict.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Finding {
    /// What it is about.
    pub topic: Topic,
    /// How to take it.
    pub tone: Tone,
    /// The sentence.
    pub text: String,
    /// What a button beside it offers.
    pub cure: Option<Cure>,
}

/// A change that answers a finding once new groups are made.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Cure {
    /// The words for a button.
    pub label: String,
    /// What the button does before it makes new groups.
    pub change: Change,
}

/// What a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// Whether everyone meets.
    Meeting,
    /// How near the plan is to the shortest possible.
    Length,
    /// Pairs that meet again.
    Repeats,
    /// Turns to host.
    Hosting,
    /// Broken rules, exceptions and a raised limit.
    Rules,
}

/// How to take a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// As good as it can be.
    Good,
    /// Worth knowing.
    Neutral,
    /// Needs a look.
    Warning,
}

/// What a new plan would change.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Changes {
    /// "The 3 held rounds stay as they are.", "The plan grows from 8 to 10 rounds." and so on.
    pub summary: Vec<String>,
    /// Indices of the new plan's rounds that differ from the old one's.
    pub changed_rounds: Vec<usize>,
    /// The new plan.
    pub plan: PlanView,
}

/// One bar in the chart of plans near the answer.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Alternative {
    /// Rounds in all.
    pub rounds: usize,
    /// The share of pairs that meet, rounded down so that 100 means all.
    pub percent_met: usize,
    /// The most that any pair meets.
    pub most_meetings: usize,
    /// This is the plan in use.
    pub current: bool,
    /// That lifting the limit saves a round, or that this round lets everyone host.
    pub remark: Option<String>,
}

/// What importing a list would do to the class.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ListComparison {
    /// How many are in both.
    pub kept: usize,
    /// Names in the list alone.
    pub new: Vec<String>,
    /// Names in the class alone.
    pub missing: Vec<String>,
}
