//! Among the plans that are as good as a finished one, looks for one that fits the class's other
//! plans: its groups can do without hosts who are busy there, and few of its pairs meet there.
//!
//! Two children whom the rules treat alike trade places, in one round or in all. The walk is
//! guided by the penalty, and a plan is kept only if the order of "best" finds it no worse.

use crate::random::SeededRandom;
use crate::score::pair_penalty;
use crate::{Control, Meetings, Problem, Rules, Split};

/// Trades in one round that are tried in all, and between two coolings from the top.
const TRADES: usize = 600_000;
const TRADES_IN_COOLING: usize = 100_000;
const HEAT: [f64; 2] = [5.0, 0.6];
/// In penalty points. A repeat within the plan costs 11, so the walk seldom stays with one.
const MET_ELSEWHERE: i64 = 4;
const BUSY_HOST: i64 = 12;
const KEPT_APART: i64 = 1000;
const PERCENT_IN_ALL_ROUNDS: usize = 25;

/// What the class's other plans mean for this one.
#[derive(Clone, Debug, Default)]
pub struct Elsewhere {
    /// The pairs that meet there.
    pub pairs: Vec<(usize, usize)>,
    /// For each new round and each of its visits, the children whose homes host there then.
    pub busy: Vec<Vec<Vec<usize>>>,
}

impl Elsewhere {
    /// A plan that is no worse than `rounds`, and fits the other plans as well as was found.
    pub fn fit(&self, problem: &Problem, rounds: Vec<Split>, control: &Control) -> Vec<Split> {
        fit(&problem.covered(), self, rounds, control)
    }
}

/// `problem` has its cover among the pairs kept apart.
fn fit(
    problem: &Problem,
    elsewhere: &Elsewhere,
    rounds: Vec<Split>,
    control: &Control,
) -> Vec<Split> {
    let mut walk = Walk::new(problem, elsewhere, &rounds);
    let alike = interchangeable(problem);
    let (own_points, least) = (walk.points.own, (0, walk.least_shared()));
    let back_to_back = |rounds: &[Split]| {
        let all = [&problem.history[..], rounds].concat();
        Meetings::count(problem.shape.children(), &problem.rules, &all).score().back_to_back
    };
    let most_back_to_back = back_to_back(&rounds);
    let (mut best, mut fewest) = (rounds, walk.points.elsewhere());
    let mut random = SeededRandom::new(problem.seed.into());
    let mut spent = 0;
    while spent < TRADES && fewest > least && !control.is_cancelled() {
        let Some(&pair) = random.pick(&alike) else { break };
        let round = random.below(best.len());
        let is_everywhere = random.percent(PERCENT_IN_ALL_ROUNDS);
        let traded = if is_everywhere { 0..best.len() } else { round..round + 1 };
        spent += traded.len();
        // A trade between groups of two sizes would upset who has been in the larger.
        if !is_everywhere && !walk.are_in_equal_groups(round, pair) {
            continue;
        }
        let before = walk.points.total();
        traded.clone().for_each(|round| walk.trade(round, pair));
        let cooled = (spent % TRADES_IN_COOLING) as f64 / TRADES_IN_COOLING as f64;
        let temperature = HEAT[0] + (HEAT[1] - HEAT[0]) * cooled;
        if (walk.points.total() - before) as f64 > temperature * random.tolerance() {
            traded.for_each(|round| walk.trade(round, pair));
        } else if walk.points.own <= own_points && walk.points.elsewhere() < fewest {
            // The recounts cost about as much as trading every child in every round.
            spent += problem.shape.children() * best.len();
            if back_to_back(&walk.rounds) <= most_back_to_back
                && problem.compare(&walk.rounds, &best).is_le()
            {
                best.clone_from(&walk.rounds);
                fewest = walk.points.elsewhere();
            }
        }
    }
    best.iter_mut().flatten().for_each(|group| group.sort_unstable());
    best
}

/// The pairs that can trade places with no effect on any rule but those that keep pairs apart.
fn interchangeable(problem: &Problem) -> Vec<(usize, usize)> {
    let rules = &problem.rules;
    let by_round = problem.apart_in.iter().chain(&problem.together_in).flatten();
    let mut bound: Vec<usize> =
        rules.together.iter().chain(by_round).flat_map(|&(a, b)| [a, b]).collect();
    bound.extend(problem.not_all.iter().flatten());
    for (child, others) in &problem.with_one_of {
        bound.extend(others.iter().chain([child]));
    }
    bound.extend(problem.households.small_homes.iter().map(|home| home.child));
    bound.extend(problem.households.siblings.iter().flatten());
    let standing = |child: usize| {
        let category = rules.category(child).filter(|_| rules.not_alone || rules.mixed);
        let barred = rules.cannot_host.iter().chain([&rules.never_host]);
        (category, problem.class(child), Vec::from_iter(barred.map(|it| it.contains(&child))))
    };
    let free = (0..problem.shape.children()).filter(|child| !bound.contains(child));
    let free: Vec<_> = free.map(|child| (child, standing(child))).collect();
    let mut pairs = Vec::new();
    for (at, (a, own)) in free.iter().enumerate() {
        pairs.extend(free[..at].iter().filter(|(_, other)| other == own).map(|(b, _)| (*a, *b)));
    }
    pairs
}

#[derive(Clone, Copy, Default)]
struct Points {
    /// The plan's own penalty.
    own: i64,
    /// The pairs that meet both here and elsewhere.
    shared: i64,
    /// The visits that only a busy home can have.
    busy_hosts: i64,
}

impl Points {
    fn total(self) -> i64 {
        self.own + MET_ELSEWHERE * self.shared + BUSY_HOST * self.busy_hosts
    }

    fn elsewhere(self) -> (i64, i64) {
        (self.busy_hosts, self.shared)
    }
}

#[derive(Clone, Copy, Default)]
struct PairState {
    before: usize,
    new: usize,
    is_apart: bool,
    has_met_elsewhere: bool,
}

impl PairState {
    fn points(self) -> Points {
        let own = if self.is_apart {
            KEPT_APART * self.new as i64
        } else {
            pair_penalty(self.before + self.new) as i64
        };
        Points { own, shared: i64::from(self.has_met_elsewhere && self.new > 0), busy_hosts: 0 }
    }
}

struct Walk {
    children: usize,
    rounds: Vec<Split>,
    /// By round, each child's group unless that is locked.
    group_of: Vec<Vec<Option<usize>>>,
    /// A square table, filled where the row's child is the higher.
    pairs: Vec<PairState>,
    /// By round, how many visits it has, and for each child a bit for each at which it is busy.
    busy: Vec<(usize, Vec<u32>)>,
    points: Points,
}

impl Walk {
    fn new(problem: &Problem, elsewhere: &Elsewhere, rounds: &[Split]) -> Self {
        let children = problem.shape.children();
        let [before, new] = [&problem.history[..], rounds]
            .map(|rounds| Meetings::count(children, &Rules::default(), rounds));
        let bits = |visits: &Vec<Vec<usize>>| {
            let visits = &visits[..visits.len().min(u32::BITS as usize)];
            let of_child = |child| {
                (0..visits.len()).filter(|&at| visits[at].contains(&child)).map(|at| 1 << at).sum()
            };
            (visits.len(), (0..children).map(of_child).collect())
        };
        let mut walk = Self {
            busy: elsewhere.busy.iter().map(bits).collect(),
            children,
            rounds: rounds.to_vec(),
            group_of: vec![vec![None; children]; rounds.len()],
            pairs: vec![PairState::default(); children * children],
            points: Points::default(),
        };
        for (a, b) in (0..children).flat_map(|a| (0..a).map(move |b| (a, b))) {
            walk.change(a, b, |pair| {
                pair.before = before.between(a, b);
                pair.new = new.between(a, b);
            });
        }
        for &(a, b) in &problem.rules.apart {
            walk.change(a, b, |pair| pair.is_apart = true);
        }
        for &(a, b) in &elsewhere.pairs {
            walk.change(a, b, |pair| pair.has_met_elsewhere = true);
        }
        for (index, round) in rounds.iter().enumerate() {
            let locked = problem.locked.get(index).map_or(Vec::new(), |groups| groups.concat());
            for (group, members) in round.iter().enumerate() {
                walk.points.busy_hosts += walk.busy_hosts(index, group);
                for &child in members.iter().filter(|child| !locked.contains(child)) {
                    walk.group_of[index][child] = Some(group);
                }
            }
        }
        walk
    }

    /// No plan in which as many pairs meet shares fewer of them.
    fn least_shared(&self) -> i64 {
        let pairs = (0..self.children).flat_map(|a| &self.pairs[a * self.children..][..a]);
        let meeting = pairs.clone().filter(|pair| pair.new > 0).count();
        let fresh = pairs.filter(|pair| !pair.has_met_elsewhere && !pair.is_apart).count();
        meeting.saturating_sub(fresh) as i64
    }

    /// How many fewer of the group's members can each have a visit than if none were busy.
    fn busy_hosts(&self, round: usize, group: usize) -> i64 {
        let Some((visits, busy)) = self.busy.get(round) else { return 0 };
        let members = &self.rounds[round][group];
        let mut busy_at = [None; u32::BITS as usize];
        let placed =
            members.iter().filter(|&&child| place(busy[child], &mut busy_at[..*visits], &mut 0));
        (members.len().min(*visits) - placed.count()) as i64
    }

    fn are_in_equal_groups(&self, round: usize, (a, b): (usize, usize)) -> bool {
        let size = |child: usize| Some(self.rounds[round][self.group_of[round][child]?].len());
        size(a) == size(b)
    }

    /// Doing it again takes it back.
    fn trade(&mut self, round: usize, (a, b): (usize, usize)) {
        let groups = self.group_of[round][a].zip(self.group_of[round][b]);
        let Some((of_a, of_b)) = groups.filter(|(one, other)| one != other) else { return };
        for (group, goes, comes) in [(of_a, a, b), (of_b, b, a)] {
            self.points.busy_hosts -= self.busy_hosts(round, group);
            for seat in 0..self.rounds[round][group].len() {
                let mate = self.rounds[round][group][seat];
                if mate == goes {
                    self.rounds[round][group][seat] = comes;
                } else {
                    self.change(goes, mate, |pair| pair.new -= 1);
                    self.change(comes, mate, |pair| pair.new += 1);
                }
            }
            self.points.busy_hosts += self.busy_hosts(round, group);
        }
        self.group_of[round].swap(a, b);
    }

    fn change(&mut self, a: usize, b: usize, change: impl FnOnce(&mut PairState)) {
        let pair = &mut self.pairs[a.max(b) * self.children + a.min(b)];
        let before = pair.points();
        change(pair);
        let after = pair.points();
        self.points.own += after.own - before.own;
        self.points.shared += after.shared - before.shared;
    }
}

/// Finds a visit for a host who is `busy` at some, if need be by moving others on. `hosts` has the
/// same bits for whoever has each visit.
fn place(busy: u32, hosts: &mut [Option<u32>], tried: &mut u32) -> bool {
    for visit in 0..hosts.len() {
        if (busy | *tried) >> visit & 1 == 0 {
            *tried |= 1 << visit;
            if hosts[visit].is_none_or(|other| place(other, hosts, tried)) {
                hosts[visit] = Some(busy);
                return true;
            }
        }
    }
    false
}
