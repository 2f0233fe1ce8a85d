//! Who hosts: exactly as evenly as the groups allow, with each household's turns spread out.

mod rota;
mod spread;
mod visits;

use crate::Split;

/// What hosts are chosen from. A list that is too short says nothing about those it lacks.
#[derive(Clone, Debug, Default)]
pub struct HostProblem {
    /// One visit at each member's home, rather than one visit a round.
    pub each_member: bool,
    /// Each child's household, as any number. Siblings share one, and their turns.
    pub household: Vec<usize>,
    /// The turns already credited to each child. A household's are summed.
    pub earlier_turns: Vec<usize>,
    /// How long ago each child hosted: 1 is in the last held round.
    pub rounds_since_turn: Vec<Option<usize>>,
    /// For each round, everyone who cannot host in it.
    pub cannot_host: Vec<Vec<usize>>,
    /// `fixed[round][group]` holds hosts to keep as they are.
    pub fixed: Vec<Vec<Option<Vec<usize>>>>,
}

/// For each round and group, the hosts in the order of the visits; none if nobody can host.
pub fn assign_hosts(hosting: &HostProblem, rounds: &[Split]) -> Vec<Vec<Vec<usize>>> {
    let homes = Homes::new(hosting, rounds);
    if hosting.each_member {
        return visits::each_member(&homes, rounds);
    }
    let mut rota = rota::Rota::new(&homes, rounds);
    rota.even_out();
    spread::spread(&mut rota);
    rota.hosts(&homes, rounds)
}

/// The households, each named by its lowest child.
struct Homes<'a> {
    hosting: &'a HostProblem,
    of_child: Vec<usize>,
    /// The number of children in each.
    size: Vec<usize>,
    earlier_turns: Vec<usize>,
    /// The round of the latest turn, where the first new round is zero.
    last_turn: Vec<Option<isize>>,
}

impl<'a> Homes<'a> {
    fn new(hosting: &'a HostProblem, rounds: &[Split]) -> Self {
        let fixed = hosting.fixed.iter().flatten().flatten();
        let named = rounds.iter().flatten().chain(fixed).flatten();
        let children = named.max().map_or(0, |last| last + 1).max(hosting.household.len());
        let home_of = |child| {
            let household = hosting.household.get(child);
            hosting.household.iter().position(|other| Some(other) == household).unwrap_or(child)
        };
        let of_child: Vec<usize> = (0..children).map(home_of).collect();
        let (mut earlier_turns, mut last_turn) = (vec![0; children], vec![None; children]);
        for (&home, turns) in of_child.iter().zip(&hosting.earlier_turns) {
            earlier_turns[home] += turns;
        }
        for (&home, since) in of_child.iter().zip(&hosting.rounds_since_turn) {
            last_turn[home] = last_turn[home].max(since.map(|since| -(since.max(1) as isize)));
        }
        let mut size = vec![0; children];
        of_child.iter().for_each(|&home| size[home] += 1);
        Self { hosting, of_child, size, earlier_turns, last_turn }
    }

    fn fixed(&self, round: usize, group: usize) -> Option<&'a Vec<usize>> {
        self.hosting.fixed.get(round)?.get(group)?.as_ref()
    }

    /// One child from each household among `members` that can host in `round`.
    fn candidates(&self, round: usize, members: &[usize]) -> Vec<usize> {
        let barred = self.hosting.cannot_host.get(round).map_or(&[][..], Vec::as_slice);
        let mut able: Vec<usize> =
            members.iter().copied().filter(|child| !barred.contains(child)).collect();
        able.sort_by_key(|&child| self.of_child[child]);
        able.dedup_by_key(|child| self.of_child[*child]);
        able
    }
}
