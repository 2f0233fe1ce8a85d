//! Hosts, against every assignment that there is and in the cases that schools have.

use legegrupper_solver::{Control, HostProblem, Problem, Shape, Split, assign_hosts};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn plan(children: usize, groups: usize) -> Vec<Split> {
    let shape = Shape::from_groups(children, groups).expect("a valid shape");
    Problem::new(shape).solve(&Control::default()).expect("a plan").rounds
}

/// The turns beyond a household's first in a round, then the sum of squared turns.
fn unevenness(hosting: &HostProblem, hosts: &[(usize, usize)]) -> (usize, usize) {
    let mut turns = vec![0; hosting.household.len()];
    for (&home, earlier) in hosting.household.iter().zip(&hosting.earlier_turns) {
        turns[home] += earlier;
    }
    let mut visits: Vec<_> =
        hosts.iter().map(|&(round, host)| (round, hosting.household[host])).collect();
    visits.iter().for_each(|&(_, home)| turns[home] += 1);
    visits.sort_unstable();
    visits.dedup();
    (hosts.len() - visits.len(), turns.iter().map(|turns| turns * turns).sum())
}

fn least_unevenness(
    hosting: &HostProblem,
    options: &[Vec<(usize, usize)>],
    chosen: &mut Vec<(usize, usize)>,
) -> (usize, usize) {
    let Some(hosts) = options.get(chosen.len()) else { return unevenness(hosting, chosen) };
    let mut least = (usize::MAX, 0);
    for &host in hosts {
        chosen.push(host);
        least = least.min(least_unevenness(hosting, options, chosen));
        chosen.pop();
    }
    least
}

#[test]
fn no_assignment_is_more_even() {
    for seed in 0..150 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut children: Vec<usize> = (0..7).collect();
        let mut round = || {
            children.shuffle(random);
            vec![children[..3].to_vec(), children[3..5].to_vec(), children[5..].to_vec()]
        };
        let rounds = [round(), round(), round()];
        let hosting = HostProblem {
            each_member: false,
            household: (0..7)
                .map(|child| if child < 3 { random.random_range(0..3) } else { child })
                .collect(),
            earlier_turns: (0..7).map(|_| random.random_range(0..3)).collect(),
            rounds_since_turn: (0..7).map(|_| Some(random.random_range(1..4))).collect(),
            cannot_host: (0..3)
                .map(|_| (0..7).filter(|_| random.random_ratio(1, 4)).collect())
                .collect(),
            fixed: vec![vec![None, Some(vec![rounds[0][1][0]]).filter(|_| random.random())]],
        };
        let (mut options, mut chosen) = (Vec::new(), Vec::new());
        for (round, all_hosts) in assign_hosts(&hosting, &rounds).iter().enumerate() {
            for (group, hosts) in all_hosts.iter().enumerate() {
                let mut able = rounds[round][group].clone();
                able.retain(|child| !hosting.cannot_host[round].contains(child));
                let fixed = hosting.fixed.get(round).and_then(|groups| groups.get(group)?.clone());
                let able = fixed.unwrap_or(able);
                assert_eq!(hosts.len(), able.len().min(1));
                if let [host] = hosts[..] {
                    assert!(able.contains(&host));
                    chosen.push((round, host));
                    options.push(able.iter().map(|&host| (round, host)).collect());
                }
            }
        }
        let (found, least) =
            (unevenness(&hosting, &chosen), least_unevenness(&hosting, &options, &mut Vec::new()));
        assert_eq!(found.0, least.0, "seed {seed}");
        assert!(found.0 > 0 || found == least, "seed {seed}");
    }
}

#[test]
fn everyone_hosts_twice_in_eight_rounds_with_a_rest_between() {
    let rounds = plan(24, 6);
    let hosts = assign_hosts(&HostProblem::default(), &rounds[..8]);
    for child in 0..24 {
        let turns: Vec<usize> =
            (0..8).filter(|&round| hosts[round].contains(&vec![child])).collect();
        assert!(matches!(turns[..], [first, second] if second - first >= 3), "{child}: {turns:?}");
    }
}

#[test]
fn whoever_hosted_last_waits() {
    let rounds_since_turn = vec![Some(1), Some(3), Some(2)];
    let hosting =
        HostProblem { earlier_turns: vec![1; 3], rounds_since_turn, ..HostProblem::default() };
    assert_eq!(assign_hosts(&hosting, &vec![vec![vec![0, 1, 2]]; 3]), [[[1]], [[2]], [[0]]]);
}

#[test]
fn each_household_hosts_once_a_round_and_never_two_visits_at_once() {
    let rounds = plan(16, 4);
    let household = (0..16).map(|child| if child == 1 { 0 } else { child }).collect();
    let cannot_host = vec![vec![5]; rounds.len()];
    let hosting =
        HostProblem { each_member: true, household, cannot_host, ..HostProblem::default() };
    let mut times_first = [0; 16];
    for (round, all_hosts) in rounds.iter().zip(assign_hosts(&hosting, &rounds)) {
        for (members, hosts) in round.iter().zip(&all_hosts) {
            let homes = members.iter().filter(|&&c| c != 5 && !(c == 1 && members.contains(&0)));
            assert_eq!(hosts.len(), homes.clone().count());
            assert!(homes.into_iter().all(|&child| {
                hosts.iter().any(|&host| hosting.household[host] == hosting.household[child])
            }));
            times_first[hosts[0]] += 1;
        }
        let visit =
            |child| all_hosts.iter().find_map(|hosts| hosts.iter().position(|&c| c == child));
        assert_ne!(visit(0), visit(1));
    }
    assert!(times_first.iter().all(|&times| times <= 2), "{times_first:?}");
}
