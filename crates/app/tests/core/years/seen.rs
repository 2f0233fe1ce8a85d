//! The part of the view that the checks read.

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_class::{ChildId, Dates, Home, Place, RoundId, Rule, Settings, Span, VisitId};
use legegrupper_planner::Change;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SeenClass {
    pub children: Vec<SeenChild>,
    pub rules: Vec<SeenRule>,
    pub settings: Settings,
    pub dates: Dates,
    pub rounds: Vec<SeenRound>,
    pub year_start: usize,
    pub in_use: bool,
    pub to_mend: Option<String>,
    pub news: Option<SeenNews>,
    pub short_of_turns: Option<SeenObstacle>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SeenChild {
    pub id: ChildId,
    pub short_name: String,
    pub left: bool,
    pub siblings: Vec<ChildId>,
    pub homes: Vec<Home>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenRule {
    pub rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenRound {
    pub id: RoundId,
    pub groups: Vec<SeenGroup>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenGroup {
    pub members: Vec<ChildId>,
    pub locked: bool,
    pub visits: Vec<SeenVisit>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenVisit {
    pub id: VisitId,
    pub number: usize,
    pub place: Place,
    pub children: Vec<ChildId>,
    pub absent: Vec<ChildId>,
    pub span: Option<Span>,
    pub words: String,
    pub cancelled: bool,
    pub held: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenNews {
    pub summary: String,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SeenObstacle {
    pub message: String,
    pub ways_out: Vec<SeenChoice>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct SeenChoice {
    pub change: Change,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SeenPreview {
    pub summary: Vec<String>,
    pub changed_rounds: Vec<usize>,
    pub dropped_visits: Vec<VisitId>,
    pub reach_further: Option<SeenChoice>,
    pub class: SeenClass,
}

impl SeenClass {
    pub(super) fn this_year(&self) -> &[SeenRound] {
        &self.rounds[self.year_start..]
    }

    /// This year's visits, each with its round.
    pub(super) fn visits(&self) -> impl Iterator<Item = (RoundId, &SeenVisit)> {
        self.this_year().iter().flat_map(|round| round.visits().map(|visit| (round.id, visit)))
    }

    /// Those that are not cancelled.
    pub(super) fn meetings(&self) -> impl Iterator<Item = (RoundId, &SeenVisit)> {
        self.visits().filter(|(_, visit)| !visit.cancelled)
    }

    /// In any year.
    pub(super) fn visit(&self, id: VisitId) -> Option<&SeenVisit> {
        self.rounds.iter().flat_map(SeenRound::visits).find(|visit| visit.id == id)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &SeenChild> {
        self.children.iter().filter(|child| !child.left)
    }

    pub(super) fn child(&self, id: ChildId) -> Option<&SeenChild> {
        self.children.iter().find(|child| child.id == id)
    }

    /// A month is in time if a week of it is.
    pub(super) fn is_past_last_day(&self, visit: &SeenVisit) -> bool {
        let Some((span, day)) = visit.span.zip(self.last_day()) else { return false };
        let is_month = span == Span::month_of(span.first);
        day < if is_month { span.first + 6.days() } else { span.last }
    }

    pub(super) fn last_day(&self) -> Option<Date> {
        self.dates.until.filter(|_| self.dates.on)
    }
}

impl SeenRound {
    pub(super) fn visits(&self) -> impl Iterator<Item = &SeenVisit> {
        self.groups.iter().flat_map(|group| &group.visits)
    }
}

impl SeenVisit {
    pub(super) fn is_over(&self, today: Date) -> bool {
        self.held || self.span.is_some_and(|span| span.last < today)
    }

    /// It is over or under way.
    pub(super) fn has_begun(&self, today: Date) -> bool {
        self.held || self.span.is_some_and(|span| span.first <= today)
    }

    pub(super) fn is_arranged_like(&self, other: &Self) -> bool {
        (&self.place, self.span, &self.words, self.cancelled)
            == (&other.place, other.span, &other.words, other.cancelled)
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.is_arranged_like(other) && self.children == other.children
    }
}
