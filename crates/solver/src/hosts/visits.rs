//! One visit at each member's home: only the order within a group is to be chosen.

use std::collections::BTreeSet;

use super::Homes;
use crate::Split;

/// The first visit goes to whoever has had it least. Having just hosted counts as one time more,
/// not as a bar, or the last would stay last. The rest follow by how long ago they hosted.
pub(super) fn each_member(homes: &Homes, rounds: &[Split]) -> Vec<Vec<Vec<usize>>> {
    let mut times_first = vec![0; homes.of_child.len()];
    // Each household's latest turn, as its round and its visit counted from the round's end.
    let mut latest: Vec<_> = homes.last_turn.iter().map(|turn| turn.map(|at| (at, 0))).collect();
    let mut plan = Vec::new();
    for (round, groups) in rounds.iter().enumerate() {
        let fixed = (0..groups.len()).filter_map(|group| homes.fixed(round, group));
        let mut taken: BTreeSet<_> = fixed.flat_map(|hosts| visits(homes, hosts)).collect();
        let mut all_hosts = Vec::new();
        for (group, members) in groups.iter().enumerate() {
            let hosts = homes.fixed(round, group).cloned().unwrap_or_else(|| {
                let mut hosts = homes.candidates(round, members);
                hosts.sort_by_key(|&child| latest[homes.of_child[child]]);
                let first = (0..hosts.len()).min_by_key(|&at| {
                    let home = homes.of_child[hosts[at]];
                    let has_just_hosted = latest[home] == Some((round as isize - 1, 0));
                    let claim = times_first[home] + usize::from(has_just_hosted);
                    (taken.contains(&(0, home)), claim, has_just_hosted)
                });
                first.into_iter().for_each(|at| hosts[..=at].rotate_right(1));
                avoid_siblings(homes, &taken, &mut hosts);
                hosts
            });
            taken.extend(visits(homes, &hosts));
            for (visit, home) in visits(homes, &hosts) {
                times_first[home] += usize::from(visit == 0);
                latest[home] = Some((round as isize, (visit + 1) as isize - hosts.len() as isize));
            }
            all_hosts.push(hosts);
        }
        plan.push(all_hosts);
    }
    plan
}

/// Each visit's number and household.
fn visits<'a>(homes: &'a Homes, hosts: &'a [usize]) -> impl Iterator<Item = (usize, usize)> + 'a {
    hosts.iter().map(|&child| homes.of_child[child]).enumerate()
}

/// Moves a host whose home is `taken` by another group for the same visit, if possible
/// without changing who goes first.
fn avoid_siblings(homes: &Homes, taken: &BTreeSet<(usize, usize)>, hosts: &mut [usize]) {
    let is_free = |visit: usize, child: usize| !taken.contains(&(visit, homes.of_child[child]));
    for visit in 0..hosts.len() {
        if !is_free(visit, hosts[visit]) {
            let other = (0..hosts.len())
                .filter(|&other| is_free(other, hosts[visit]) && is_free(visit, hosts[other]))
                .min_by_key(|&other| (other == 0, other.abs_diff(visit)));
            hosts.swap(visit, other.unwrap_or(visit));
        }
    }
}
