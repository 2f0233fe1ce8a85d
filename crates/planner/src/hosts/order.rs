//! Fits the hosts of one group to the times of its round.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// More than all other costs together, so that as many hosts as possible get a time.
const LEFT_OUT: i64 = 1 << 52;

pub(super) struct HostCosts {
    /// How much is against each time; none where the host cannot have it.
    pub times: Vec<Option<i64>>,
    /// How much is against the host having none.
    pub no_time: i64,
}

/// For each time, its host, at the least cost.
pub(super) fn order(hosts: &[HostCosts], times: usize) -> Vec<Option<usize>> {
    let mut host_at = vec![None; times];
    if hosts.is_empty() {
        return host_at;
    }
    // A host who is given a time that it cannot have, or a column beyond them, has none.
    let own_cost = |host: usize, time: usize| hosts[host].times.get(time).copied().flatten();
    let costs = Matrix::from_fn(hosts.len(), times.max(hosts.len()), |(host, time)| {
        own_cost(host, time).unwrap_or(LEFT_OUT + hosts[host].no_time)
    });
    for (host, time) in kuhn_munkres_min(&costs).1.into_iter().enumerate() {
        if own_cost(host, time).is_some() {
            host_at[time] = Some(host);
        }
    }
    host_at
}

#[cfg(test)]
mod tests {
    use super::{HostCosts, order};

    #[test]
    fn hosts_make_way_for_one_who_has_a_single_time() {
        let hosts = [
            ([Some(0), Some(1), None], 100),
            ([None, Some(0), Some(1)], 100),
            ([Some(5), None, None], 100),
            ([Some(0), Some(0), Some(0)], 0),
        ];
        let hosts = hosts.map(|(times, no_time)| HostCosts { times: times.into(), no_time });
        assert_eq!(order(&hosts, 3), [Some(2), Some(0), Some(1)]);
    }
}
