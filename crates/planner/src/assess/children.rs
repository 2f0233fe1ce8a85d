//! The plan as each child has it.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Family, Round};

use crate::numbering::Numbering;

pub struct ChildShare {
    pub child: ChildId,
    /// Rounds shared with each child now in the class, in the user's order.
    pub meetings: Vec<usize>,
    /// Those whom a rule keeps apart from it or together with it.
    pub exempt: Vec<ChildId>,
    /// The others whom it never meets.
    pub unmet: Vec<ChildId>,
    /// How many others it meets.
    pub met: usize,
    /// The visits that it hosts, of those that count towards this year's share.
    pub turns: usize,
    pub never_hosts: bool,
}

/// One for each child now in the class.
pub fn child_shares(class: &Class, today: Option<Date>) -> Vec<ChildShare> {
    let plan = &class.plan;
    let numbering = Numbering::of(class, today);
    let meetings = numbering.meetings(&plan.rounds);
    let mut shares = Vec::new();
    for (own, &child) in numbering.ids.iter().enumerate() {
        let mut share = ChildShare {
            child,
            meetings: (0..numbering.ids.len()).map(|other| meetings.between(own, other)).collect(),
            exempt: Vec::new(),
            unmet: Vec::new(),
            met: 0,
            turns: 0,
            never_hosts: plan.has_hosts() && class.family(child).is_some_and(Family::never_hosts),
        };
        for (other, &id) in numbering.ids.iter().enumerate().filter(|&(other, _)| other != own) {
            let has_met = meetings.between(own, other) > 0;
            share.met += usize::from(has_met);
            if !meetings.counts(own, other) || numbering.division.are_parted(child, id) {
                share.exempt.push(id);
            } else if !has_met {
                share.unmet.push(id);
            }
        }
        shares.push(share);
    }
    for visit in plan.rounds[plan.turns_counted_from()..].iter().flat_map(Round::visits) {
        if let Some(host) = visit.real_host().and_then(|host| numbering.index(host)) {
            shares[host].turns += 1;
        }
    }
    shares
}
