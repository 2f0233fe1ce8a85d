//! What the settings will give, before any search.

use legegrupper_messages::{Language, text};
use legegrupper_solver::Shape;

use super::words::sizes_text;
use crate::document::{Class, Round};
use crate::problem::Numbering;
use crate::{Document, Duration, Hosting, Interval, Outlook, Unit};

impl Document {
    pub(super) fn outlook(&self, language: Language) -> Outlook {
        let class = &self.0;
        let shape = Numbering::of(class).shape();
        let sizes: Vec<usize> = shape.into_iter().flat_map(Shape::sizes).collect();
        let groups = sizes_text(&sizes, language);
        let bound = match class.prospect() {
            Ok((_, bound)) => class.held_rounds + bound.within_limit.unwrap_or(bound.any),
            Err(error) => {
                let obstacle = Some(self.obstacle(&error, language));
                return Outlook { sizes, text: groups, durations: Vec::new(), obstacle };
            }
        };
        let text = match class.settings.rounds {
            None => text!(language, "outlook-fewest", groups = groups, rounds = bound),
            Some(rounds) if rounds < bound => {
                text!(language, "outlook-too-few", groups = groups, rounds = rounds, bound = bound)
            }
            Some(rounds) => text!(language, "outlook-fixed", groups = groups, rounds = rounds),
        };
        let planned = class.outdated.is_none() && !class.open().is_empty();
        let rounds = class.settings.rounds.or(planned.then_some(class.rounds.len()));
        let durations = [(Hosting::One, 1), (Hosting::Each, sizes[0])].map(|(hosting, visits)| {
            let open_visits = (rounds.unwrap_or(bound) - class.held_rounds) * visits;
            Duration {
                hosting,
                text: duration_text(class, open_visits, rounds.is_some(), language),
            }
        });
        Outlook { sizes, text, durations: durations.into(), obstacle: None }
    }
}

fn duration_text(class: &Class, open_visits: usize, exact: bool, language: Language) -> String {
    let visits = class.held().iter().map(Round::visits).sum::<usize>() + open_visits;
    let every = class.schedule.as_ref().map(|schedule| schedule.every).unwrap_or_default();
    let months = (visits as f64 * every.days() / Interval::default().days()).round() as usize;
    let time = match months {
        0..24 => text!(language, "duration-months", months = months.max(1)),
        _ => text!(
            language,
            "duration-years",
            years = (months + 3) / 12,
            half = (months + 3) % 12 / 6
        ),
    };
    let every = match every.unit {
        Unit::Weeks => text!(language, "every-weeks", count = every.count),
        Unit::Months | Unit::MonthsOnWeekday => {
            text!(language, "every-months", count = every.count)
        }
    };
    text!(
        language,
        "duration",
        exact = exact.to_string(),
        visits = visits,
        time = time,
        every = every
    )
}
