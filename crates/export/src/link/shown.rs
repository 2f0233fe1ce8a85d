//! Keeps out of a link what the pages that are made from it never show.

use crate::handout::{Handout, HandoutHome, HandoutPlace};
use crate::selection::HandoutSelection;

/// Leaves only the homes that a visit is at, and no words for where a cancelled visit would have
/// been. The homes are numbered anew, since their ids could tell of siblings who are not named.
pub(super) fn without_hidden(selection: &HandoutSelection) -> Handout {
    let mut visited: Vec<u32> = Vec::new();
    for visit in selection.plan.rounds.iter().flat_map(|round| round.visits()) {
        visited.extend(selection.home(visit).map(|home| home.id));
    }
    visited.sort_unstable();
    visited.dedup();
    let is_visited = |home: &&HandoutHome| visited.binary_search(&home.id).is_ok();

    let mut plan = selection.plan.clone();
    let groups = plan.rounds.iter_mut().flat_map(|round| &mut round.groups);
    for visit in groups.flat_map(|group| &mut group.visits) {
        match &mut visit.place {
            HandoutPlace::Home { home, .. } if visit.cancelled => *home = 0,
            HandoutPlace::Home { host, home } => {
                *home = plan.children[*host].homes.iter().take(*home).filter(is_visited).count();
            }
            HandoutPlace::Other(words) if visit.cancelled => words.clear(),
            HandoutPlace::Other(_) => {}
        }
    }
    // Only a family's calendar is made from a link.
    let is_present = |id| selection.present().any(|child| selection.plan.children[child].id == id);
    plan.dropped.retain(|dropped| dropped.child.is_some_and(is_present));
    for child in &mut plan.children {
        let mut homes = Vec::new();
        for home in &child.homes {
            if let Ok(number) = visited.binary_search(&home.id) {
                homes.push(HandoutHome { id: number as u32, name: home.name.clone() });
            }
        }
        child.homes = homes;
    }
    plan
}
