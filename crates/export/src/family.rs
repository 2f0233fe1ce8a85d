//! The plan as one family sees it. It holds nothing that the rest of the class may not see.

use legegrupper_messages::text;

use crate::handout::{HandoutGroup, HandoutRound, HandoutVisit};
use crate::selection::HandoutSelection;

pub(crate) struct FamilyShare<'a> {
    pub(crate) selection: &'a HandoutSelection,
    pub(crate) child: usize,
    /// The rounds in which the child has a visit. One in which the child moves is here twice.
    pub(crate) rounds: Vec<FamilyRound<'a>>,
}

pub(crate) struct FamilyRound<'a> {
    pub(crate) round: &'a HandoutRound,
    pub(crate) group: &'a HandoutGroup,
    /// Of the group, from 1.
    pub(crate) number: usize,
    /// Those that the child is part of.
    pub(crate) visits: Vec<&'a HandoutVisit>,
    /// The others who are part of the last of them, so that the group is as it is now.
    pub(crate) mates: Vec<usize>,
}

/// A visit to one of the family's homes.
pub(crate) struct HostingTurn<'a> {
    pub(crate) visit: &'a HandoutVisit,
    /// When it is, in which home, and for whose group.
    pub(crate) words: String,
    pub(crate) is_for_sibling: bool,
}

impl<'a> FamilyShare<'a> {
    pub(crate) fn new(selection: &'a HandoutSelection, child: usize) -> Self {
        let own_round = |round: &'a HandoutRound, number: usize, group: &'a HandoutGroup| {
            let visits: Vec<&HandoutVisit> =
                group.visits.iter().filter(|visit| !visit.away.contains(&child)).collect();
            let latest = visits.iter().rfind(|visit| !visit.over).or(visits.last())?;
            let mates = group.others(latest, Some(child));
            Some(FamilyRound { round, group, number, visits, mates })
        };
        let mut rounds: Vec<FamilyRound<'a>> = Vec::new();
        for round in &selection.plan.rounds {
            let start = rounds.len();
            let groups = (1..).zip(&round.groups).filter(|(_, it)| it.members.contains(&child));
            rounds.extend(groups.filter_map(|(number, group)| own_round(round, number, group)));
            rounds[start..].sort_by_key(|own| (own.visits[0].time.span, own.visits[0].number));
        }
        Self { selection, child, rounds }
    }

    pub(crate) fn name(&self) -> &'a str {
        &self.selection.names[self.child]
    }

    pub(crate) fn lives_in(&self, home: u32) -> bool {
        self.selection.plan.children[self.child].homes.iter().any(|own| own.id == home)
    }

    /// Whether the family hosts it, for this child or a sibling.
    pub(crate) fn hosts(&self, visit: &HandoutVisit) -> bool {
        visit.host() == Some(self.child)
            || self.selection.home(visit).is_some_and(|home| self.lives_in(home.id))
    }

    /// "At our home", "Hosted by Ida" or, without hosts, "Group 2".
    pub(crate) fn place(&self, own: &FamilyRound<'_>, visit: &HandoutVisit) -> String {
        let selection = self.selection;
        match selection.place(visit) {
            _ if self.hosts(visit) => {
                selection.with_home(text!(selection.locale, "export-at-home"), visit)
            }
            place if place.is_empty() => selection.group_name(own.number),
            place => place,
        }
    }

    /// The family's turns to host, round by round.
    pub(crate) fn turns(&self) -> Vec<HostingTurn<'a>> {
        let (selection, mut turns) = (self.selection, Vec::new());
        for round in &selection.plan.rounds {
            let start = turns.len();
            for group in &round.groups {
                for visit in group.visits.iter().filter(|visit| self.hosts(visit)) {
                    let sibling =
                        visit.host().filter(|_| !group.others(visit, None).contains(&self.child));
                    let mut words = selection.with_home(selection.occasion(round, visit), visit);
                    if let Some(name) = sibling.map(|sibling| &selection.names[sibling]) {
                        words =
                            text!(selection.locale, "export-turn-for", time = words, name = name);
                    }
                    turns.push(HostingTurn { visit, words, is_for_sibling: sibling.is_some() });
                }
            }
            turns[start..].sort_by_key(|turn| (turn.visit.time.span, turn.visit.number));
        }
        turns
    }
}
