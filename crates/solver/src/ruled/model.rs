//! A problem, checked and laid out for the bounds and searches.

use super::frame::{Frame, PACKING_STEPS};
use super::packing::{Unpacked, pack, pack_with_fewest, sorts};
use super::ties::Ties;
use crate::{Breach, Clash, Group, Meetings, Problem, Round, breaches};

/// A problem in which counting shows no clash.
pub(crate) struct Model {
    pub(super) problem: Problem,
    pub(super) children: usize,
    pub(super) ties: Ties,
    /// The meetings in the history and in locked groups.
    pub(super) before: Meetings,
    /// The held rounds in which an exception fell on each child.
    pub(super) borne: Vec<usize>,
    /// The frames of the first rounds, and last that of all the others.
    pub(super) frames: Vec<Frame>,
    /// A square table of the pairs that count, have yet to meet and may be able to.
    needed: Vec<bool>,
    pub(crate) cannot_meet: Vec<(usize, usize)>,
}

impl Model {
    /// Locks past the first `rounds` new rounds are ignored.
    pub(crate) fn new(problem: &Problem, rounds: usize) -> Result<Self, Clash> {
        let mut problem = problem.clone();
        problem.locked.truncate(rounds);
        problem.locked.iter_mut().for_each(|groups| groups.retain(|group| !group.is_empty()));
        while problem.locked.pop_if(|groups| groups.is_empty()).is_some() {}
        let (children, rules) = (problem.shape.children(), &problem.rules);
        let ties = Ties::new(children, rules);
        let given = [&problem.history[..], &problem.locked].concat();
        let before = Meetings::count(children, rules, &given);
        let is_needed = |a, b| before.counts(a, b) && before.between(a, b) == 0;
        let mut model = Self {
            frames: vec![Frame::open(&problem, &ties)?],
            needed: (0..children.pow(2))
                .map(|at| is_needed(at / children, at % children))
                .collect(),
            cannot_meet: Vec::new(),
            borne: exceptions_borne(&problem),
            problem,
            children,
            ties,
            before,
        };
        model.find_who_cannot_meet();
        let (locked, cannot_host) = (&model.problem.locked, &model.problem.rules.cannot_host);
        for round in 0..locked.len().max(cannot_host.len()) {
            let frame = match locked.get(round).filter(|groups| !groups.is_empty()) {
                None => model.open().clone(),
                Some(groups) => Frame::around(&model.problem, &model.ties, groups)
                    .ok_or(Clash::Locks { round })?,
            };
            let barred = cannot_host.get(round).map_or(&[][..], Vec::as_slice);
            model.frames.insert(round, frame.without_hosts(barred));
        }
        Ok(model)
    }

    pub(super) fn frame(&self, round: usize) -> &Frame {
        &self.frames[round.min(self.frames.len() - 1)]
    }

    /// The frame of a round without locks or hosting of its own.
    pub(super) fn open(&self) -> &Frame {
        self.frame(usize::MAX)
    }

    pub(super) fn is_needed(&self, a: usize, b: usize) -> bool {
        self.needed[a * self.children + b]
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let children = self.children;
        (0..children).flat_map(move |a| (a + 1..children).map(move |b| (a, b)))
    }

    /// Whether no rule but those on categories, and no history or lock, tells children apart.
    pub(super) fn has_only_categories(&self) -> bool {
        let is_plain = |frame: &Frame| !frame.has_locks() && !frame.can_host.contains(&false);
        self.problem.history.is_empty()
            && self.frames.iter().all(is_plain)
            && (0..self.children).all(|child| self.ties.is_loose(child))
    }

    /// Whether a rule on categories limits the groups.
    pub(super) fn has_categories(&self) -> bool {
        self.ties.categories > 1 || self.ties.categories == 1 && self.ties.category.contains(&None)
    }

    /// Whether any round of the shape will do.
    pub(crate) fn is_plain(&self) -> bool {
        self.has_only_categories() && !self.has_categories()
    }

    /// Gives up the meeting of a pair.
    pub(super) fn waive(&mut self, a: usize, b: usize) {
        self.needed[a * self.children + b] = false;
        self.needed[b * self.children + a] = false;
    }

    /// An open round in which `a` and `b` meet. Where exceptions must be made anyway, more are
    /// allowed from now on if that is the only way.
    pub(super) fn round_with(
        &mut self,
        a: usize,
        b: usize,
        steps: &mut usize,
    ) -> Result<Round, Unpacked> {
        let (ties, shape) = (&self.ties, self.problem.shape);
        let open = self.frames.last_mut().expect("there is an open frame");
        let joined: Group = [&ties.unit[a][..], &ties.unit[b]].concat();
        let others: Vec<usize> = (0..self.children).filter(|c| !joined.contains(c)).collect();
        let sorts = [vec![vec![joined]], sorts(ties, &others)].concat();
        *steps = steps.saturating_sub(8 * self.children);
        match pack(ties, &sorts, shape, open.most_exceptions, steps) {
            Err(Unpacked::Impossible) if open.fewest_exceptions > 0 => {
                let (round, exceptions) = pack_with_fewest(ties, &sorts, shape, steps)?;
                open.most_exceptions = exceptions;
                Ok(round)
            }
            packed => packed,
        }
    }

    /// Asks once for each two sorts, for as long as the steps last.
    fn find_who_cannot_meet(&mut self) {
        let sorts = &self.open().sorts;
        let mut sort_of = vec![0; self.children];
        for (sort, units) in sorts.iter().enumerate() {
            units.iter().flatten().for_each(|&child| sort_of[child] = sort);
        }
        let mut can_meet = vec![vec![None; sorts.len()]; sorts.len()];
        let mut steps = 4 * PACKING_STEPS;
        for (a, b) in self.pairs() {
            let (one, other) = (sort_of[a].min(sort_of[b]), sort_of[a].max(sort_of[b]));
            if self.is_needed(a, b) && can_meet[one][other].is_none() && steps > 0 {
                let given = steps.min(PACKING_STEPS / 4);
                let mut left = given;
                can_meet[one][other] =
                    Some(self.round_with(a, b, &mut left) != Err(Unpacked::Impossible));
                steps -= given - left;
            }
            if self.is_needed(a, b) && can_meet[one][other] == Some(false) {
                self.waive(a, b);
                self.cannot_meet.push((a, b));
            }
        }
    }
}

fn exceptions_borne(problem: &Problem) -> Vec<usize> {
    let mut borne = vec![0; problem.shape.children()];
    for round in &problem.history {
        let mut bears = vec![false; borne.len()];
        for breach in breaches(&problem.rules, round) {
            match breach {
                Breach::Alone { child, .. } => bears[child] = true,
                Breach::NotMixed { group } => round[group].iter().for_each(|&c| bears[c] = true),
                Breach::Apart { .. } | Breach::Together { .. } => {}
            }
        }
        borne.iter_mut().zip(bears).for_each(|(times, bears)| *times += usize::from(bears));
    }
    borne
}
