//! Puts names on the solver's refusals.

use legegrupper_solver::{Clash, Refusal, Shape, SolveError};

use crate::Error;
use crate::names::Names;
use crate::problem::Numbering;

impl Numbering<'_> {
    pub(crate) fn explain(&self, refusal: Refusal, shape: Shape) -> Error {
        let names = Names::of(self.class);
        let name = |child: usize| names.get(self.ids[child]).to_owned();
        let all = |children: Vec<usize>| children.into_iter().map(name).collect();
        match refusal {
            Refusal::Problem(error) => self.explain_problem(error, shape),
            Refusal::NoGroupSmallEnough { child, smallest_group } => {
                Error::TooManyGuests { name: name(child), smallest_group }
            }
            Refusal::CannotMixClasses => Error::CannotMixClasses { groups: shape.groups() },
            Refusal::KeptFromCompany { child } => Error::KeptFromCompany { name: name(child) },
            Refusal::AllKeptTogether { children } => {
                Error::AllKeptTogether { names: all(children) }
            }
            Refusal::InRound { round, reason } => Error::InRound {
                round: self.class.begun_rounds() + round,
                cause: Box::new(self.explain(*reason, shape)),
            },
            _ => Error::NoRound,
        }
    }

    fn explain_problem(&self, error: SolveError, shape: Shape) -> Error {
        let names = Names::of(self.class);
        let name = |child: usize| names.get(self.ids[child]).to_owned();
        let all = |children: Vec<usize>| children.into_iter().map(name).collect();
        let categories = self.class.categories();
        let clash = match error {
            SolveError::NoRounds => return Error::NoRounds,
            SolveError::TooManyRounds => return Error::TooManyRounds,
            SolveError::NotFound => return Error::NotFound,
            SolveError::Cancelled => return Error::Cancelled,
            SolveError::Impossible(clash) => clash,
        };
        match clash {
            Clash::ApartAndTogether { a, b } => Error::ApartAndTogether { names: [a, b].map(name) },
            Clash::TogetherTooMany { children, largest_group } => {
                Error::TogetherTooMany { names: all(children), largest_group }
            }
            Clash::ApartTooMany { children, groups } => {
                Error::ApartTooMany { names: all(children), groups }
            }
            Clash::OnlyOneOfCategory { child } => Error::OnlyOneOfCategory { name: name(child) },
            Clash::SomeoneAlone => Error::SomeoneAlone {
                categories,
                sizes: shape.sizes().collect(),
                mixed: self.class.settings.mixed,
            },
            Clash::CannotMix => Error::CannotMix { categories, groups: shape.groups() },
            Clash::Locks { round } => {
                Error::LocksClash { round: self.class.begun_rounds() + round }
            }
            Clash::NoRound => Error::NoRound,
            Clash::CannotMeet { a, b } => Error::CannotMeet { names: [a, b].map(name) },
        }
    }
}
