//! Where the year stands: the visits that are due, those to look back on, and who misses out.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Plan, Visit};

/// A child is pointed out who has missed this many of its `LATEST_VISITS`.
const OFTEN: usize = 2;
const LATEST_VISITS: usize = 3;

/// One of a round's times, such as November, for all its groups. The round is an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occasion {
    pub round: usize,
    pub number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingOut {
    pub child: ChildId,
    pub missed: usize,
    /// The number of its latest visits that were looked at.
    pub of: usize,
}

impl Occasion {
    pub fn visits(self, plan: &Plan) -> impl Iterator<Item = &Visit> {
        plan.rounds[self.round].visits().filter(move |visit| visit.number == self.number)
    }
}

/// That of the first visit that is still to take place.
pub fn due_occasion(plan: &Plan, today: Option<Date>) -> Option<Occasion> {
    let coming = this_year(plan).filter(|(_, visit)| visit.is_coming(today));
    let first =
        coming.min_by_key(|(occasion, visit)| (visit.span.is_none(), visit.span, *occasion));
    first.map(|(occasion, _)| occasion)
}

/// The latest that is over, and has a visit of which nobody has said whether it took place.
pub fn unconfirmed_occasion(plan: &Plan, today: Option<Date>) -> Option<Occasion> {
    let mut occasions: Vec<Occasion> = this_year(plan)
        .filter(|(_, visit)| visit.is_over(today) && !visit.held && !visit.cancelled)
        .map(|(occasion, _)| occasion)
        .collect();
    occasions.sort();
    occasions.dedup();
    occasions.into_iter().rfind(|own| own.visits(plan).all(|visit| !visit.is_coming(today)))
}

/// The children who keep missing out, by staying away or because their visits are cancelled.
pub fn missing_out(class: &Class, today: Option<Date>) -> Vec<MissingOut> {
    let plan = &class.plan;
    let mut past: Vec<(Occasion, &Visit)> =
        this_year(plan).filter(|(_, visit)| visit.is_over(today) && !visit.is_vacant()).collect();
    // Nobody misses out on a month that is called off for the whole class.
    past.retain(|(occasion, _)| occasion.visits(plan).any(|visit| !visit.cancelled));
    past.sort_by_key(|(occasion, _)| *occasion);

    let mut found = Vec::new();
    for child in class.present().map(|child| child.id) {
        let own = past.iter().rev().filter(|(_, visit)| visit.children.contains(&child));
        let latest: Vec<&Visit> = own.take(LATEST_VISITS).map(|(_, visit)| *visit).collect();
        let missed =
            latest.iter().filter(|visit| visit.cancelled || !visit.is_attended_by(child)).count();
        if missed >= OFTEN {
            found.push(MissingOut { child, missed, of: latest.len() });
        }
    }
    found
}

fn this_year(plan: &Plan) -> impl Iterator<Item = (Occasion, &Visit)> {
    let rounds = plan.rounds.iter().enumerate().skip(plan.year_start());
    rounds.flat_map(|(round, own)| {
        own.visits().map(move |visit| (Occasion { round, number: visit.number }, visit))
    })
}
