//! Finds the children in a list of groups from before the app was used.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use legegrupper_class::limits::{MAX_CHILDREN_EVER, MAX_ROUNDS, MAX_TEXT_LENGTH};
use legegrupper_class::{ChildId, Class, EarlierGroup, EarlierRound, Flaw, Names, require};
use serde::Serialize;
use ts_rs::TS;

use super::likeness::{SAME, Spelling, pair_off};
use crate::ListedRound;

/// A list's groups, with the children of the class in place of its names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct EarlierMatch {
    /// The rounds that the class does not have yet.
    pub rounds: Vec<EarlierRound>,
    /// How many it has already.
    pub known: usize,
    /// The names that are not plainly one child's, in the list's order.
    pub unsure: Vec<UnsureName>,
}

/// A name in a list of groups that is spelt otherwise, fits several children, or fits none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct UnsureName {
    /// As the list has it.
    pub name: String,
    /// Whom it was taken for. A name that is nobody's is left out of its groups.
    pub child: Option<ChildId>,
}

/// Finds the children in `rounds`. `answers` says whom a name means, or that it is nobody here.
pub fn match_rounds(
    class: &Class,
    rounds: &[ListedRound],
    answers: &BTreeMap<String, Option<ChildId>>,
) -> Result<EarlierMatch, Flaw> {
    require(rounds.len() <= MAX_ROUNDS, Flaw::TooManyRounds)?;
    let alike = alike(class, rounds, answers)?;
    let mut matched = EarlierMatch::default();
    for round in rounds {
        let names: Vec<&String> = round.groups.iter().flat_map(|group| &group.members).collect();
        require(names.len() <= MAX_CHILDREN_EVER, Flaw::TooManyChildren)?;
        let pairs = names.iter().enumerate().flat_map(|(index, name)| {
            alike[name.as_str()]
                .iter()
                .map(move |&(likeness, position)| (likeness, index, position))
        });
        let mut pairings = pair_off(names.len(), pairs.collect()).into_iter();
        let mut groups = Vec::new();
        for listed in &round.groups {
            let mut group = EarlierGroup { members: Vec::new(), hosts: Vec::new() };
            for (name, pairing) in listed.members.iter().zip(&mut pairings) {
                let pairing = pairing.filter(|pairing| !pairing.is_tied);
                let child = pairing.map(|pairing| class.children[pairing.other].id);
                group.members.extend(child);
                group.hosts.extend(child.filter(|_| listed.hosts.contains(name)));
                let is_plain = pairing.is_some_and(|pairing| pairing.likeness >= SAME)
                    && !answers.contains_key(name);
                if !is_plain && matched.unsure.iter().all(|unsure| unsure.name != *name) {
                    matched.unsure.push(UnsureName { name: name.clone(), child });
                }
            }
            if group.members.len() > 1 {
                groups.push(group);
            }
        }
        if has_round(class, &groups) {
            matched.known += 1;
        } else if !groups.is_empty() {
            let label = round.label.chars().take(MAX_TEXT_LENGTH).collect();
            matched.rounds.push(EarlierRound { label, groups });
        }
    }
    Ok(matched)
}

/// How alike a name is to a child, and that child's position.
type Candidates = Vec<(usize, usize)>;

/// For each name, how alike it is to the children that it could mean, by their positions.
fn alike<'a>(
    class: &Class,
    rounds: &'a [ListedRound],
    answers: &BTreeMap<String, Option<ChildId>>,
) -> Result<HashMap<&'a str, Candidates>, Flaw> {
    let groups = rounds.iter().flat_map(|round| &round.groups);
    let names: BTreeSet<&str> =
        groups.flat_map(|group| &group.members).map(String::as_str).collect();
    require(names.len() <= MAX_CHILDREN_EVER, Flaw::TooManyChildren)?;
    let short = Names::of(class);
    let own =
        class.children.iter().map(|child| [&child.name, short.get(child.id)].map(Spelling::new));
    let own: Vec<[Spelling; 2]> = own.collect();
    let children = |name: &str| match answers.get(name) {
        Some(answer) => answer
            .and_then(|child| class.position(child))
            .map(|at| (2 * SAME, at))
            .into_iter()
            .collect(),
        None => {
            let name = Spelling::new(name);
            // "Ida Berg" is not the Ida whose whole name is Ida Holm.
            let likeness = |[whole, short]: &[Spelling; 2]| {
                if name.likeness(short) == SAME { SAME } else { name.likeness(whole) }
            };
            own.iter().map(likeness).zip(0..).filter(|&(likeness, _)| likeness > 0).collect()
        }
    };
    Ok(names.into_iter().map(|name| (name, children(name))).collect())
}

fn has_round(class: &Class, groups: &[EarlierGroup]) -> bool {
    let set = |members: &[ChildId]| members.iter().copied().collect::<BTreeSet<_>>();
    let wanted: BTreeSet<_> = groups.iter().map(|group| set(&group.members)).collect();
    let mut sized = class.plan.rounds.iter().filter(|round| round.groups.len() == groups.len());
    sized.any(|round| round.groups.iter().all(|group| wanted.contains(&set(&group.members))))
}
