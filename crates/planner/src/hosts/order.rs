//! Fits the hosts of one group to the times of its round.

/// How much is against each host having each time; none where it cannot.
pub(super) type Costs = Vec<Vec<Option<u32>>>;

/// As [`order`], and with no cost as high as `avoided` if the same hosts can then have a time.
pub(super) fn order_avoiding(costs: &Costs, times: usize, avoided: u32) -> Vec<Option<usize>> {
    let below =
        |own: &Vec<Option<u32>>| own.iter().map(|it| it.filter(|&it| it < avoided)).collect();
    let [any, without] = [costs, &costs.iter().map(below).collect()].map(|it| order(it, times));
    if any.iter().flatten().all(|&host| without.contains(&Some(host))) { without } else { any }
}

/// For each time, its host. As many hosts as possible get one, and an earlier host is never left
/// out for a later. Two then trade times for as long as that lowers the cost.
fn order(costs: &Costs, times: usize) -> Vec<Option<usize>> {
    let mut host_at = vec![None; times];
    for host in 0..costs.len() {
        place(costs, host, &mut host_at, &mut vec![false; times]);
    }
    let cost = |host: Option<usize>, time: usize| host.map_or(Some(0), |host| costs[host][time]);
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for (a, b) in (0..times).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let sum = |at_a, at_b| Some(cost(at_a, a)? + cost(at_b, b)?);
            let traded = sum(host_at[b], host_at[a]);
            if traded.is_some() && traded < sum(host_at[a], host_at[b]) {
                host_at.swap(a, b);
                improved = true;
            }
        }
    }
    host_at
}

/// Gives `host` its cheapest free time, or else one whose host can move on in the same way.
fn place(costs: &Costs, host: usize, host_at: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    let mut times: Vec<usize> = (0..host_at.len()).filter(|&t| costs[host][t].is_some()).collect();
    times.sort_by_key(|&time| (host_at[time].is_some(), costs[host][time]));
    for time in times {
        let is_new = !std::mem::replace(&mut tried[time], true);
        if is_new && host_at[time].is_none_or(|other| place(costs, other, host_at, tried)) {
            host_at[time] = Some(host);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::order;

    #[test]
    fn hosts_make_way_for_one_who_has_a_single_time() {
        let costs = vec![
            vec![Some(0), Some(1), None],
            vec![None, Some(0), Some(1)],
            vec![Some(5), None, None],
            vec![Some(0), Some(0), Some(0)],
        ];
        assert_eq!(order(&costs, 3), [Some(2), Some(0), Some(1)]);
    }
}
