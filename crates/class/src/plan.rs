//! A plan's rounds, and where they stand in time.

use std::ops::Range;

use jiff::civil::Date;

use crate::{
    ChildId, Dates, Flaw, Hosting, PlanId, PlanKind, Round, RoundId, Rule, Settings, Span, Visit,
    VisitId,
};

/// What is asked of the groups, the groups themselves, and what the families know of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub id: PlanId,
    pub kind: PlanKind,
    /// Names the plan and heads its hand-outs, in place of the words for its kind; may be empty.
    pub heading: String,
    /// To the families. None for the usual message, which follows the plan and the language.
    pub message: Option<String>,
    /// Whom the families can ask; may be empty.
    pub organiser: String,
    pub settings: Settings,
    /// The rules that name some of its rounds.
    pub rules: Vec<Rule>,
    /// The user took the plan that shares the larger groups evenly, so later searches do too.
    pub even_sizes: bool,
    /// None until dates are first asked for.
    pub dates: Option<Dates>,
    /// Those from before the app was used, then those of earlier years, and then this year's.
    pub rounds: Vec<Round>,
    /// How many of the first rounds are from before the app was used.
    pub earlier_rounds: usize,
    pub earlier_years: Vec<EarlierYear>,
    /// The number that this year's first round goes by.
    pub first_number: usize,
    pub outdated: Option<Outdated>,
    pub next_visit: VisitId,
    /// The last day on which it was changed as a draft, if its first span had begun by then.
    pub drafted: Option<Date>,
    pub told: Option<Told>,
    /// As of when the families were last told.
    pub withdrawn: Vec<Withdrawn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierYear {
    /// What the class was called then.
    pub title: String,
    /// How many rounds it had.
    pub rounds: usize,
}

/// This year's visits as they were last handed out, each with its round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told(pub Vec<(RoundId, Visit)>);

/// Children who had a visit with a date, and now have none with that number in that round.
/// Their calendars must be told that it is cancelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Withdrawn {
    pub round: RoundId,
    pub number: usize,
    pub span: Span,
    /// In rising order.
    pub children: Vec<ChildId>,
}

/// What has changed since the plan was made, the weightiest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outdated {
    /// The school year has room for another number of rounds.
    Length,
    Settings,
    Rules,
    Class,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            id: PlanId::default(),
            kind: PlanKind::default(),
            heading: String::new(),
            message: None,
            organiser: String::new(),
            settings: Settings::default(),
            rules: Vec::new(),
            even_sizes: false,
            dates: None,
            rounds: Vec::new(),
            earlier_rounds: 0,
            earlier_years: Vec::new(),
            first_number: 1,
            outdated: None,
            next_visit: VisitId(1),
            drafted: None,
            told: None,
            withdrawn: Vec::new(),
        }
    }
}

impl Told {
    pub fn visits(&self) -> impl Iterator<Item = (RoundId, &Visit)> {
        self.0.iter().map(|(round, visit)| (*round, visit))
    }
}

impl Plan {
    pub fn has_hosts(&self) -> bool {
        self.settings.hosting != Hosting::None
    }

    /// Whether the children meet to play, and not to eat or work.
    pub fn is_for_play(&self) -> bool {
        self.kind == PlanKind::Play && self.has_hosts()
    }

    /// Whether the two are states of one plan in one school year.
    pub fn is_same_year_as(&self, other: &Self) -> bool {
        self.id == other.id && self.earlier_years.len() == other.earlier_years.len()
    }

    /// Whether the groups stay together until each member has hosted.
    pub fn hosts_in_turn(&self) -> bool {
        self.settings.hosting == Hosting::Each
    }

    /// The dates, if visits have any.
    pub fn dates_in_use(&self) -> Option<&Dates> {
        self.dates.as_ref().filter(|dates| dates.on)
    }

    /// The dates, if they decide the length of the plan.
    pub fn school_year(&self) -> Option<&Dates> {
        self.dates_in_use().filter(|dates| dates.until.is_some())
    }

    pub fn has_fixed_length(&self) -> bool {
        self.school_year().is_some() || self.settings.rounds.is_some()
    }

    /// The index of this school year's first round.
    pub fn year_start(&self) -> usize {
        let years = self.earlier_years.iter();
        years.fold(self.earlier_rounds, |sum, year| sum.saturating_add(year.rounds))
    }

    pub fn this_year(&self) -> &[Round] {
        &self.rounds[self.year_start()..]
    }

    /// This year's visits, each with its round.
    pub fn visits(&self) -> impl Iterator<Item = (RoundId, &Visit)> {
        self.this_year().iter().flat_map(|round| round.visits().map(|visit| (round.id, visit)))
    }

    /// The rounds of each earlier school year.
    pub fn earlier_year_ranges(&self) -> Vec<Range<usize>> {
        let mut start = self.earlier_rounds;
        let mut ranges = Vec::new();
        for year in &self.earlier_years {
            ranges.push(start..start + year.rounds);
            start += year.rounds;
        }
        ranges
    }

    /// The number that a round goes by. Each school year counts from its own start.
    pub fn round_number(&self, index: usize) -> usize {
        if let Some(in_year) = index.checked_sub(self.year_start()) {
            return in_year + self.first_number;
        }
        let year = self.earlier_year_ranges().into_iter().find(|year| year.contains(&index));
        index - year.map_or(0, |year| year.start) + 1
    }

    pub fn round_index(&self, id: RoundId) -> Result<usize, Flaw> {
        self.rounds.iter().position(|round| round.id == id).ok_or(Flaw::UnknownPlace)
    }

    /// The indices of a visit's round and group, and the visit.
    pub fn find_visit(&self, id: VisitId) -> Result<(usize, usize, &Visit), Flaw> {
        for (index, round) in self.rounds.iter().enumerate() {
            for (number, group) in round.groups.iter().enumerate() {
                if let Some(visit) = group.visits.iter().find(|visit| visit.id == id) {
                    return Ok((index, number, visit));
                }
            }
        }
        Err(Flaw::UnknownVisit)
    }

    pub fn visit_mut(&mut self, id: VisitId) -> Result<&mut Visit, Flaw> {
        let mut visits = self.rounds.iter_mut().flat_map(Round::visits_mut);
        visits.find(|visit| visit.id == id).ok_or(Flaw::UnknownVisit)
    }

    pub fn new_visit_id(&mut self) -> VisitId {
        let id = self.next_visit;
        self.next_visit = VisitId(id.0.saturating_add(1));
        id
    }

    /// An id above those of all the rounds.
    pub fn unused_round_id(&self) -> RoundId {
        let highest =
            self.rounds.iter().map(|round| round.id).fold(self.id.before_rounds(), RoundId::max);
        RoundId(highest.0.saturating_add(1))
    }

    pub fn mark_outdated(&mut self, cause: Outdated) {
        if !self.this_year().is_empty() {
            self.outdated = self.outdated.max(Some(cause));
        }
    }

    /// How many of the first rounds are marked as held.
    pub fn held_rounds(&self) -> usize {
        self.rounds.iter().take_while(|round| round.is_held()).count()
    }

    /// Whether the calendar, and not only a mark, can tell that a visit of this year is over.
    pub fn follows_calendar(&self, today: Option<Date>) -> bool {
        today.is_some() && self.this_year().iter().any(|round| round.span().is_some())
    }

    /// Whether a visit of this school year is over.
    pub fn has_past(&self, today: Option<Date>) -> bool {
        self.visits().any(|(_, visit)| visit.is_over(today))
    }

    /// Whether the day, week or month of one of this year's visits has come.
    pub fn has_started(&self, today: Option<Date>) -> bool {
        self.visits().any(|(_, visit)| visit.has_started(today))
    }

    /// Whether families rely on the plan: it has been handed out, or its first span has begun.
    /// One that is made within that span stays a draft for the day, so that it can be made again.
    pub fn is_in_use(&self, today: Option<Date>) -> bool {
        self.told.is_some()
            || self.has_past(today)
            || (self.drafted < today && self.has_started(today))
    }

    /// The visits that may have taken place, although they are not known to be over.
    pub fn under_way(&self, today: Option<Date>) -> Vec<&Visit> {
        if !self.is_in_use(today) {
            return Vec::new();
        }
        let visits = self.visits().map(|(_, visit)| visit);
        visits.filter(|visit| visit.has_started(today) && !visit.is_over(today)).collect()
    }

    /// How many of the first rounds have a visit that is over or under way, and so keep their
    /// groups in a new plan.
    pub fn begun_rounds(&self, today: Option<Date>) -> usize {
        let is_in_use = self.is_in_use(today);
        let has_begun = |round: &Round| {
            is_in_use && round.visits().any(|visit| visit.held || visit.has_started(today))
        };
        let last_begun = self.this_year().iter().rposition(has_begun);
        self.year_start() + last_begun.map_or(0, |last| last + 1)
    }

    pub fn begun(&self, today: Option<Date>) -> &[Round] {
        &self.rounds[..self.begun_rounds(today)]
    }

    /// The rounds that have not begun.
    pub fn open(&self, today: Option<Date>) -> &[Round] {
        &self.rounds[self.begun_rounds(today)..]
    }

    /// The indices of this year's rounds that are not over.
    pub fn unfinished_rounds(&self, today: Option<Date>) -> Vec<usize> {
        let rounds = self.year_start()..self.rounds.len();
        rounds.filter(|&index| !self.rounds[index].is_over(today)).collect()
    }

    /// Next year can be planned once none of this year's visits lies ahead, since hand-outs and
    /// checks cover one year. Among visits with dates, one without holds nothing up.
    pub fn can_start_year(&self, today: Option<Date>) -> bool {
        let follows_calendar = self.follows_calendar(today);
        let lies_ahead = |visit: &Visit| {
            visit.is_coming(today)
                && !visit.has_started(today)
                && (visit.span.is_some() || !follows_calendar)
        };
        self.begun_rounds(today) > self.year_start()
            && !self.visits().any(|(_, visit)| lies_ahead(visit))
    }

    /// Each school year shares out its own hosting. The first also counts the earlier groups'.
    pub fn turns_counted_from(&self) -> usize {
        if self.earlier_years.is_empty() { 0 } else { self.year_start() }
    }
}
