//! When a round or a visit is, as a heading and inside a sentence.

use jiff::ToSpan;
use legegrupper_class::{Round, Span, Visit};
use legegrupper_messages::text;
use legegrupper_planner::rounds_ahead;

use crate::{Wording, spans};

impl Wording<'_> {
    /// "November 2026" or "September to January", and without dates "Round 2".
    pub(crate) fn round_title(&self, index: usize) -> String {
        let round = self.class.plan.rounds.get(index);
        let time = round.map(|round| self.round_time(round)).unwrap_or_default();
        if time.is_empty() { self.round(index) } else { capitalised(&time) }
    }

    /// "September to January", "November 2026" or the user's words; may be empty.
    pub(crate) fn round_time(&self, round: &Round) -> String {
        if round.is_period() {
            return round.span().map(|span| self.period_time(span)).unwrap_or_default();
        }
        match round.time(0) {
            (Some(span), "") => spans::long(span, self.locale),
            (_, words) => words.to_owned(),
        }
    }

    /// "September to January", with the years once the plan's months come round again.
    pub(crate) fn period_time(&self, span: Span) -> String {
        let start = self.class.plan.dates_in_use().map(|dates| dates.start.first_of_month());
        if start.is_some_and(|start| start.saturating_add(1.year()) <= span.first) {
            return spans::months_and_years(span, self.locale);
        }
        spans::months(span, self.locale)
    }

    /// "in November", "in week 45" or "on 3 November".
    pub(crate) fn during(&self, span: Span) -> String {
        let locale = self.locale;
        let time = spans::short(span, locale);
        if span == Span::month_of(span.first) {
            let in_a_year = self.today.map(|today| today.first_of_month().saturating_add(1.year()));
            let is_far = in_a_year.is_some_and(|day| day <= span.first);
            let month = if is_far { locale.month_and_year(span.first) } else { time };
            text!(locale, "during-month", time = month)
        } else if span == Span::week_of(span.first) {
            text!(locale, "during-week", time = time)
        } else if span.first == span.last {
            text!(locale, "during-day", time = time)
        } else {
            let first = locale.day_and_month(span.first);
            text!(locale, "during-days", first = first, last = locale.day_and_month(span.last))
        }
    }

    /// "in November and in March", and without dates "in periods 1 and 2". The rounds need not
    /// have been planned yet.
    pub(crate) fn during_rounds(&self, indices: &[usize]) -> String {
        let (plan, locale) = (&self.class.plan, self.locale);
        let times: Option<Vec<String>> =
            indices.iter().map(|&own| self.during_round(own)).collect();
        if let Some(times) = times {
            return locale.list(times);
        }
        let numbers = indices.iter().map(|&index| plan.round_number(index).to_string());
        let id = if plan.hosts_in_turn() { "during-periods" } else { "during-rounds" };
        text!(locale, id, count = indices.len(), numbers = locale.list(numbers))
    }

    fn during_round(&self, index: usize) -> Option<String> {
        let plan = &self.class.plan;
        let (span, is_period) = match plan.rounds.get(index) {
            Some(round) if round.is_period() => (round.span()?, true),
            Some(round) => (round.time(0).0?, false),
            None => {
                let ahead = rounds_ahead(self.class, Some(index + 1), self.today);
                (ahead.into_iter().find(|own| own.index == index)?.span?, plan.hosts_in_turn())
            }
        };
        if is_period && span.first.first_of_month() != span.last.first_of_month() {
            let [first, last] = [span.first, span.last].map(|day| self.locale.month(day));
            return Some(text!(self.locale, "during-months", first = first, last = last));
        }
        Some(self.during(span))
    }

    /// As [`Self::during`], for a visit in the round with this index.
    pub(crate) fn during_visit(&self, round: usize, visit: &Visit) -> String {
        self.during_time(round, visit.number, visit.span)
    }

    /// Without a span, a time goes by its number in a period, and else by its round.
    pub(crate) fn during_time(&self, round: usize, number: usize, span: Option<Span>) -> String {
        let plan = &self.class.plan;
        match span {
            Some(span) => self.during(span),
            None if plan.rounds[round].is_period() => {
                text!(self.locale, "during-visit", number = number + 1)
            }
            None => {
                let number = plan.round_number(round).to_string();
                text!(self.locale, "during-rounds", count = 1, numbers = number)
            }
        }
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
