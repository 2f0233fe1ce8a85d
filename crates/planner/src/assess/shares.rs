//! How exceptions, the odd-sized groups and the hosting are shared out.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Group, Round};

use crate::hosts::{HomeLimits, home_turns, household_turns};
use crate::numbering::{Numbering, groups_of};
use crate::problem::GroupRules;

/// The allowed exceptions in all of this year's groups that meet, locked and past ones too.
#[derive(Clone, Copy, Default)]
pub struct Exceptions {
    pub count: usize,
    /// Those in groups whose visits are over.
    pub past: usize,
}

impl Exceptions {
    pub(super) fn of(class: &Class, today: Option<Date>) -> Option<Self> {
        let numbering = class
            .plan
            .settings
            .has_allowed_exceptions()
            .then(|| Numbering::with_leavers(class, today))?;
        let (rules, mut found) = (GroupRules::of(&numbering), Self::default());
        for (index, round) in class.plan.rounds.iter().enumerate().skip(class.plan.year_start()) {
            let groups: Vec<&Group> = groups_that_meet(round).collect();
            let members = groups
                .iter()
                .map(|g| numbering.indices(&counted_members(class, g, today)))
                .collect();
            for exception in
                rules.breaches(index, &members).into_iter().filter(|b| b.is_exception())
            {
                let is_over = |&group: &usize| groups[group].is_over(today);
                found.count += 1;
                found.past += usize::from(groups_of(exception, &members).iter().all(is_over));
            }
        }
        (found.count > 0).then_some(found)
    }
}

/// Some children are in a group of the rarer size at least two rounds more than others.
pub struct UnevenSizes {
    /// Whether that size is the larger.
    pub is_larger: bool,
    /// Those who are in such a group `most` times.
    pub children: Vec<ChildId>,
    pub most: usize,
    pub fewest: usize,
}

impl UnevenSizes {
    /// Only children who are in all of this year's rounds are compared. Over two rounds the
    /// difference is too small to mention, and often the price of having no repeats.
    pub(crate) fn of(numbering: &Numbering<'_>) -> Option<Self> {
        let class = numbering.class;
        let [mut rounds, mut larger, mut smaller] = [(); 3].map(|()| vec![0; numbering.ids.len()]);
        for round in class.plan.this_year() {
            let mut groups: Vec<Vec<ChildId>> =
                round.groups.iter().map(|g| counted_members(class, g, numbering.today)).collect();
            if numbering.division.is_divided() {
                groups.retain(|members| !numbering.indices(members).is_empty());
            }
            let sizes = || groups.iter().map(Vec::len);
            let (least, most) = (sizes().min(), sizes().max());
            for group in &groups {
                for child in numbering.indices(group) {
                    rounds[child] += 1;
                    larger[child] += usize::from(Some(group.len()) > least);
                    smaller[child] += usize::from(Some(group.len()) < most);
                }
            }
        }
        let is_larger = larger.iter().sum::<usize>() <= smaller.iter().sum();
        let counts = numbering.ids.iter().zip(if is_larger { larger } else { smaller }).zip(rounds);
        let counts: Vec<(ChildId, usize)> = counts
            .filter(|&(_, rounds)| rounds == class.plan.this_year().len())
            .map(|((&child, times), _)| (child, times))
            .collect();
        let times = || counts.iter().map(|&(_, times)| times);
        let (fewest, most) = (times().min()?, times().max()?);
        let children = counts.iter().filter(|&&(_, times)| times == most).map(|&(child, _)| child);
        (most > fewest + 1 && class.plan.this_year().len() > 2).then(|| Self {
            is_larger,
            children: children.collect(),
            most,
            fewest,
        })
    }
}

/// The turns of the families who can host.
pub struct HostShares {
    /// A child's two homes are counted apart, since that shows the turns to be more even.
    pub is_by_home: bool,
    pub fewest: usize,
    pub most: usize,
    /// How many of them get no turn.
    pub without_turn: usize,
    /// The children of the other families.
    pub never: Vec<ChildId>,
    /// Turns in groups from before the app are counted too.
    pub counts_earlier: bool,
}

impl HostShares {
    pub(super) fn of(numbering: &Numbering<'_>) -> Option<Self> {
        let class = numbering.class;
        if !class.plan.has_hosts() || class.plan.this_year().is_empty() {
            return None;
        }
        let (turns, limits) = (household_turns(class), HomeLimits::of(class));
        let spread = |turns: &[usize]| Some(turns.iter().max()? - turns.iter().min()?);
        let by_home = home_turns(class);
        let by_home = by_home.filter(|homes| !homes.contains(&0) && spread(homes) < spread(&turns));
        let (is_by_home, turns) = (by_home.is_some(), by_home.unwrap_or(turns));
        let earlier = &class.plan.rounds[class.plan.turns_counted_from()..class.plan.year_start()];
        Some(Self {
            is_by_home,
            fewest: *turns.iter().min()?,
            most: *turns.iter().max().filter(|&&most| most > 0)?,
            without_turn: turns.iter().filter(|&&turns| turns == 0).count(),
            never: numbering.ids.iter().copied().filter(|&c| limits.never_hosts(c)).collect(),
            counts_earlier: earlier.iter().flat_map(Round::visits).any(|v| v.real_host().is_some()),
        })
    }
}

fn groups_that_meet(round: &Round) -> impl Iterator<Item = &Group> {
    round.groups.iter().filter(|group| group.meetings().next().is_some())
}

/// This year's groups that are still to meet, and do so at no home.
pub(super) fn groups_without_host(class: &Class, today: Option<Date>) -> usize {
    let groups = class.plan.this_year().iter().flat_map(groups_that_meet);
    groups.filter(|group| !group.is_over(today) && group.hosts().is_empty()).count()
}

/// A child who has left still counts in the groups that are over.
fn counted_members(class: &Class, group: &Group, today: Option<Date>) -> Vec<ChildId> {
    let is_over = group.is_over(today);
    group.members.iter().copied().filter(|&child| is_over || class.is_present(child)).collect()
}
