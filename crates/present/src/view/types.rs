//! What a screen shows of a class, counted and worded already.

use std::ops::Range;

use jiff::civil::Date;
use legegrupper_class::{
    ChildId, Country, Dates, HolidayName, Home, Place, PlanId, RoundId, Rule, Settings, Span,
    VisitId, VisitTime,
};
use legegrupper_planner::{Belongings, Change};
use serde::Serialize;
use ts_rs::TS;

use crate::{Agenda, AskingView, News, ObstacleView, PlanTab, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassView {
    /// The name of the class; may be empty.
    pub title: String,
    /// The open plan, which the rest is about.
    pub plan: PlanId,
    /// All of them, the oldest first.
    pub plans: Vec<PlanTab>,
    /// One for each kind of plan that can be added.
    pub new_plans: Vec<Choice>,
    /// The groups are fixed, and there are no rules, notes or categories.
    pub is_working_copy: bool,
    /// Says so if a working copy has children in groups that the teacher has yet to see.
    pub waiting: Option<String>,
    pub waiting_children: Vec<ChildId>,
    /// What the class has that could stay behind when the job is handed over.
    pub belongings: Belongings,
    pub is_time_to_hand_over: bool,
    pub asking: AskingView,
    /// Heads the hand-outs; empty for the usual heading.
    pub heading: String,
    /// To the families.
    pub message: String,
    /// The message is the app's own, which a hand-out has in its language.
    pub has_usual_message: bool,
    /// Whom the families can ask; may be empty.
    pub organiser: String,
    /// In the user's order, those who have left included.
    pub children: Vec<ChildView>,
    /// The categories of the children now in the class.
    pub categories: Vec<CategoryView>,
    /// The parallel classes that children are in.
    pub school_classes: Vec<String>,
    pub rules: Vec<RuleView>,
    pub settings: Settings,
    /// Each group's size, largest first; empty if the class cannot be split.
    pub sizes: Vec<usize>,
    /// The same in words: "2 groups of 5 and 3 of 4".
    pub groups: String,
    /// Every way to split the class, in such words.
    pub size_choices: Vec<Choice>,

    /// The dates in use, or, with `on` false, those to offer. None if today is not known.
    pub dates: Option<Dates>,
    /// The countries whose holidays are known.
    pub countries: Vec<CountryView>,
    /// The holidays of `dates.country`.
    pub holidays: Vec<HolidayView>,
    /// Says so if the plan reaches days whose holidays are not known.
    pub holiday_caution: Option<String>,
    /// Where hosts pick a day in a month: the months to come, chosen unless they are left out.
    pub months: Vec<Choice>,
    /// `dates` as they would be with a month, a week and a day for each visit.
    pub rhythms: Vec<Dates>,
    /// The number of rounds that is asked for in this school year, if that decides the length.
    pub fixed_rounds: Option<usize>,
    /// This school year, until everyone has met, and a fixed number of rounds.
    pub length_choices: Vec<Choice>,
    /// New groups after each visit, when all have hosted and, if it is chosen, no hosts.
    pub hosting_choices: Vec<Choice>,
    /// Nobody alone, always mixed, and no matter.
    pub mixing_choices: Vec<Choice>,
    /// What the chosen one of those costs, if that is much.
    pub mixing_cost: Option<ObstacleView>,
    /// This year's rounds that are not over, or those that a new plan would have.
    pub rounds_ahead: Vec<RoundAheadView>,
    /// "January to June: 6 visits for each child."; empty with an obstacle.
    pub forecast: String,
    /// Why no plan can be made. None once there is nothing left to plan.
    pub obstacle: Option<ObstacleView>,

    /// Earlier groups and school years come first.
    pub rounds: Vec<RoundView>,
    /// The rounds before this school year's, oldest first.
    pub earlier: Vec<EarlierView>,
    /// The index of this school year's first round.
    pub year_start: usize,
    /// The index of its first round that is not over, or else the number of rounds.
    pub now: usize,
    pub agenda: Agenda,
    /// None until there is a round.
    pub verdict: Option<Verdict>,
    /// For each child now in the class, in the user's order; empty until there is a round.
    pub figures: Vec<ChildFigures>,
    /// Says so if `figures` leave out who meets whom.
    pub meetings_withheld: Option<String>,

    /// The plan has been handed out, its first span has begun, or it is in a working copy.
    pub in_use: bool,
    /// A new plan would give new groups to some round, or add one.
    pub can_regroup: bool,
    /// Why a new plan is called for. A plan in use needs none for a change that it already keeps.
    pub outdated: Option<String>,
    /// What mending would see to, if anything.
    pub to_mend: Option<String>,
    /// Why the plan should not be handed out as it is: one of the two above.
    pub unready: Option<String>,
    /// Who has at least two turns fewer than others in a plan in use, and the smallest cure.
    pub short_of_turns: Option<ObstacleView>,
    /// The next school year, once it can be started.
    pub next_year: Option<NextYear>,
    /// What has changed in any plan since the families were last told, if anything.
    pub news: Option<News>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChildView {
    pub id: ChildId,
    /// The whole name.
    pub name: String,
    /// What families see: the first name, with as much surname as tells it apart. No two are equal.
    pub short_name: String,
    /// The name that families use, if it has been set.
    pub shown: Option<String>,
    /// All that it is called outside the class's own file, if its name is protected.
    pub alias: Option<String>,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
    /// Which of several parallel classes it is in.
    pub school_class: Option<String>,
    pub left: bool,
    /// It has left, and its name has been forgotten.
    pub is_forgotten: bool,
    /// The other children in the class who share its homes.
    pub siblings: Vec<ChildId>,
    /// One or two.
    pub homes: Vec<Home>,
    /// "Shares a home with Noah", "At most 3 guests" and so on.
    pub remarks: Vec<String>,
    /// The visits that its family hosts in this school year, in order of time.
    pub turns: Vec<VisitId>,
}

/// One child's share of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChildFigures {
    pub id: ChildId,
    /// Rounds shared with each child of [`ClassView::figures`]; empty if those are withheld.
    pub meetings: Vec<usize>,
    /// Those whom a rule keeps apart from it or together with it.
    pub exempt: Vec<ChildId>,
    /// The others whom it never meets.
    pub unmet: Vec<ChildId>,
    pub never_hosts: bool,
    /// "Ida meets all 23 others and hosts twice."
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CategoryView {
    /// `girl`, `boy` or as typed.
    pub category: String,
    /// "12 girls".
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RuleView {
    pub rule: Rule,
    /// Those whom it names.
    pub children: Vec<ChildId>,
    /// "Ida and Noah are kept apart".
    pub text: String,
}

/// A country to take holidays from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CountryView {
    pub country: Country,
    pub label: String,
}

/// A holiday in the plan's first school year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HolidayView {
    pub name: HolidayName,
    /// "Winter holiday".
    pub label: String,
    /// It is kept free of visits.
    pub on: bool,
    pub days: Span,
    /// The days in words.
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
pub struct Choice {
    pub label: String,
    /// What comes of it; may be empty.
    pub result: String,
    /// It is the one in force.
    pub chosen: bool,
    pub change: Change,
}

impl Choice {
    pub(crate) fn new(label: String, change: Change) -> Self {
        Self { label, result: String::new(), chosen: false, change }
    }
}

/// A round that a rule can name.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundAheadView {
    /// Its place in this school year, as a rule has it.
    pub round: usize,
    /// "November 2026" or "September to January", and without dates "Round 3" or "Period 1".
    pub name: String,
}

/// Groups from before the app was used, or an earlier school year.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EarlierView {
    /// "0.B, September 2025 to June 2026".
    pub title: String,
    /// Their indices.
    #[ts(type = "{ start: number, end: number }")]
    pub rounds: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    pub id: RoundId,
    /// The number that it goes by.
    pub number: usize,
    /// "November 2026" or "September to January", and without dates "Round 3" or "Period 1".
    pub name: String,
    /// The user's own word for it, such as "Autumn"; may be empty.
    pub label: String,
    /// "September to January" or "Tue 3 Nov 2026 · week 45"; may be empty.
    pub time: String,
    /// The times that its groups share: one, or as many as a group has visits at most.
    pub times: Vec<TimeView>,
    /// Its groups stay together for several visits.
    pub is_period: bool,
    /// It is from before the app was used.
    pub earlier: bool,
    /// A new plan leaves its groups as they are.
    pub begun: bool,
    /// All its visits are over.
    pub over: bool,
    /// All its visits are marked as held.
    pub held: bool,
    /// Some visit has no date, so only a mark can tell that it is over.
    pub undated: bool,
    pub groups: Vec<GroupView>,
    /// Children of the class who have no place in it, while it is not over.
    pub unplaced: Vec<ChildId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TimeView {
    /// What the user has said about it.
    pub time: VisitTime,
    /// Its first day, from the user or the dates; none where it has a label.
    pub date: Option<Date>,
    /// "Tue 3 Nov 2026 · week 45", the label, or empty.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GroupView {
    /// Who is in it now. Its earlier visits may have held others.
    pub members: Vec<ChildId>,
    /// In the order of the visit numbers. With none, the group meets somewhere else.
    pub hosts: Vec<ChildId>,
    /// New plans are made around it.
    pub locked: bool,
    /// In order of time.
    pub visits: Vec<VisitView>,
    /// The rules that its members break. Those about hosts are among the visits' warnings.
    pub breaches: Vec<String>,
    /// One of those is more than an exception that the settings allow.
    pub is_faulty: bool,
    /// It has no visit left to take place, although its round is not over.
    pub is_idle: bool,
    /// "No more visits" or "No visit in November", where its visits leave that unsaid.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VisitView {
    pub id: VisitId,
    /// Which of the round's times it was made for, from 0.
    pub number: usize,
    pub place: Place,
    /// Whose home that is.
    pub host: Option<ChildId>,
    /// Which of two homes, or the name of a place that is no home; may be empty.
    pub place_name: String,
    /// Who takes part.
    pub children: Vec<ChildId>,
    /// Those of them who did not come, or cannot.
    pub absent: Vec<ChildId>,
    pub span: Option<Span>,
    /// The user's words, shown in place of the span.
    pub words: String,
    /// The words, or "November 2026", or "Tue 3 Nov 2026 · week 45"; may be empty.
    pub time: String,
    /// The words, or "November", or "3 November"; may be empty.
    pub short_time: String,
    /// For a sentence: "in November", "on 3 November" or "in round 3".
    pub when: String,
    /// Its time was set for it alone.
    pub own_time: bool,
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
pub struct NextYear {
    /// The name of the class with its grade one higher, if it has one.
    pub title: String,
    /// This year's visits are all over.
    pub due: bool,
}
