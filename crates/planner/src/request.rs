//! What to ask of the solver.

use legegrupper_solver::{self as solver, Length, Problem, Request, Shape};

use crate::names::Names;
use crate::problem::Numbering;
use crate::round::Round;
use crate::{Error, MaxMeetings};

impl Numbering<'_> {
    /// The rest of the plan, as the settings ask for it.
    pub(crate) fn request(&self) -> Result<Request, Error> {
        self.shape()?;
        self.request_for(self.class.wanted_rounds()?)
    }

    /// The rest of a plan of so many rounds in all, or of the fewest in which all meet.
    pub(crate) fn request_for(&self, rounds: Option<usize>) -> Result<Request, Error> {
        let class = self.class;
        let (shape, begun) = (self.shape()?, class.begun_rounds());
        let locked = self.locked_groups();
        self.check_locks(&locked)?;
        let length = match rounds {
            None => Length::Fewest,
            Some(rounds) if rounds <= begun => {
                return Err(Error::AllRoundsHeld { held: begun });
            }
            Some(rounds) if rounds < begun + locked.len() => {
                return Err(Error::LockBeyondPlan { round: begun + locked.len() - 1 });
            }
            Some(rounds) => Length::Exactly(rounds - begun),
        };
        let mut request = self.request_after(self.rounds(class.begun()), shape);
        // What is held or locked of a good design can only be completed by the rest of it.
        if begun > 0 || !locked.is_empty() {
            request.problem.previous = self.open_rounds();
        }
        (request.problem.length, request.problem.locked) = (length, locked);
        request.clean_rounds_first = begun > 0 && begun == class.earlier_rounds;
        request.even_sizes = class.even_sizes;
        request.small_homes = self.small_homes();
        Ok(self.with_cover(request))
    }

    /// The fewest rounds after `history` in which all meet, with no locks.
    pub(crate) fn request_after(&self, history: Vec<solver::Round>, shape: Shape) -> Request {
        let (class, first) = (self.class, history.len());
        let problem = Problem {
            max_meetings: class.limit(),
            rules: self.rules(),
            history,
            seed: class.settings.seed,
            ..Problem::new(shape)
        };
        let mut request = self.with_loose_rules(problem, first);
        request.firm_limit = matches!(class.settings.max_meetings, MaxMeetings::AtMost { .. });
        request
    }

    /// The groups of the rounds that have not begun.
    pub(crate) fn open_rounds(&self) -> Vec<solver::Round> {
        self.class.open().iter().map(|round| self.members(round)).collect()
    }

    /// The locked ones among them, up to the last round that has any.
    pub(crate) fn locked_groups(&self) -> Vec<solver::Round> {
        let in_round = |round: &Round| {
            let groups = round.groups.iter().filter(|group| group.locked);
            groups.map(|group| self.indices(&group.members)).collect()
        };
        let mut locked: Vec<solver::Round> = self.class.open().iter().map(in_round).collect();
        while locked.pop_if(|groups| groups.is_empty()).is_some() {}
        locked
    }

    fn check_locks(&self, locked: &[solver::Round]) -> Result<(), Error> {
        for (round, groups) in (self.class.begun_rounds()..).zip(locked) {
            let mut free = vec![true; self.ids.len()];
            groups.iter().flatten().for_each(|&child| free[child] = false);
            let mut free = self.ids.iter().zip(free).filter(|&(_, is_free)| is_free);
            if let (Some((&alone, _)), None) = (free.next(), free.next()) {
                let name = Names::of(self.class).get(alone).to_owned();
                return Err(Error::LockLeavesAlone { round, name });
            }
        }
        Ok(())
    }
}
