//! A made-up school year, for the tests and for the pictures of the printed pages.

use jiff::ToSpan;
use jiff::civil::date;
use legegrupper_export::{
    Contacts, Handout, HandoutGroup, HandoutHome, HandoutHosting, HandoutMessage, HandoutPlace,
    HandoutVisit,
};

use crate::samples::{self, between};

pub(crate) const MESSAGE: &str = "The host fetches the children from school, and you collect them by six.\n\
    Keep it simple: play and a bite to eat are plenty. Tell the host about any allergies.\n\n\
    If you cannot make your month, swap with another family in the group and let the others know.";

/// From September 2026, in fours and fives, with a month for each visit. Children 0 and 1 are
/// twins, and child 2 has two homes.
pub(crate) fn year(n_children: usize, hosting: HandoutHosting) -> Handout {
    let n_rounds = if hosting == HandoutHosting::InTurn { 2 } else { 10 };
    let mut plan = samples::plan(n_children, n_children / 4, n_rounds, hosting);
    plan.made = Some(date(2026, 8, 25));
    plan.message = HandoutMessage::Own(MESSAGE.to_owned());
    let home = |id, name: &str| HandoutHome { id, name: name.to_owned() };
    for (id, child) in (0..).zip(&mut plan.children) {
        child.homes = match id {
            1 => vec![home(0, "")],
            2 => vec![home(2, "at Mum’s"), home(900, "at Dad’s")],
            _ => vec![home(id, "")],
        };
    }
    let mut n_months = 0;
    for (index, round) in plan.rounds.iter_mut().enumerate() {
        for visit in round.groups.iter_mut().flat_map(|group| &mut group.visits) {
            let first = date(2026, 9, 1) + (n_months + visit.number - 1).cast_signed().months();
            visit.time = between(first, first.last_of_month());
            match visit.place.host() {
                _ if hosting == HandoutHosting::None => visit.place = HandoutPlace::default(),
                Some(2) => visit.place = HandoutPlace::Home { host: 2, home: index % 2 },
                _ => {}
            }
        }
        let n_visits = round.groups.iter().map(|group| group.visits.len()).max();
        n_months += n_visits.unwrap_or(0) as u32;
    }
    plan
}

pub(crate) fn phone_number(home: u32) -> String {
    format!("2099{home:04}")
}

pub(crate) fn contacts(plan: &Handout) -> Contacts {
    let homes = plan.children.iter().flat_map(|child| &child.homes);
    let line = |id| format!("Mette and Jonas, {}\nfamily{id}@example.org", phone_number(id));
    homes.map(|home| (home.id, line(home.id))).collect()
}

pub(crate) fn visit(
    plan: &mut Handout,
    round: usize,
    group: usize,
    visit: usize,
) -> &mut HandoutVisit {
    &mut plan.rounds[round].groups[group].visits[visit]
}

/// A year of 22 in periods, as it is on 10 November: two visits are over in each group, and in
/// the first period child 5 has left, child 21 has come, and visits have been moved and cancelled.
pub(crate) fn november() -> Handout {
    let mut plan = year(22, HandoutHosting::InTurn);
    plan.made = Some(date(2026, 11, 10));
    plan.children[5].left = true;
    for HandoutGroup { visits, .. } in &mut plan.rounds[0].groups {
        visits.iter_mut().take(2).for_each(|visit| visit.over = true);
    }
    for index in 2..5 {
        visit(&mut plan, 0, 0, index).away = vec![5];
    }
    for index in 0..2 {
        visit(&mut plan, 0, 1, index).away = vec![21];
    }
    for group in &mut plan.rounds[1].groups {
        group.members.retain(|&member| member != 5);
        group.visits.retain(|visit| visit.place.host() != Some(5));
    }
    visit(&mut plan, 0, 2, 2).time = between(date(2026, 11, 19), date(2026, 11, 19));
    visit(&mut plan, 0, 3, 3).cancelled = true;
    visit(&mut plan, 0, 4, 3).place = HandoutPlace::Other("The skating rink".to_owned());
    plan
}
