//! Searches. One runs on a copy of the class without the desk's lock, and its result is dropped
//! if the class has changed by the time it ends.

use std::sync::Arc;

use legegrupper_planner::{Alternative, Control, Document, Search};

use crate::error::Error;
use crate::{AppView, Desk, Failure, FailureKind, Proposal, State};

/// Searches and their results, all for the class exactly as it now is.
#[derive(Default)]
pub(crate) struct Plans {
    searching: Slot,
    charting: Slot,
    found: Option<Document>,
    alternatives: Vec<Document>,
}

/// Holds the one search of its kind whose result is still wanted.
#[derive(Default)]
struct Slot(Option<Arc<Control>>);

/// A search that has been begun, and can be cancelled from now on.
pub struct Planning {
    document: Document,
    control: Arc<Control>,
}

impl Desk {
    /// Begins a search, ending any other. [`Self::search`] does the work.
    pub fn begin_search(&self) -> Planning {
        let mut state = self.lock();
        state.plans.charting.abandon();
        state.plans.found = None;
        Planning { control: state.plans.searching.begin(), document: state.class.document.clone() }
    }

    /// Blocks until there is a plan for [`Self::propose_plan`].
    pub fn search(&self, planning: &Planning, search: Search) -> Result<(), Failure> {
        let result = planning.document.plan(search, &planning.control);
        let mut state = self.lock();
        let language = state.language();
        state.plans.searching.finish(&planning.control).map_err(|error| error.worded(language))?;
        let planned = result.map_err(|error| {
            let obstacle = planning.document.obstacle(&error, language);
            let kind = FailureKind::Common(error.kind());
            Failure { kind, message: obstacle.message, ways_out: obstacle.ways_out }
        })?;
        state.plans.found = Some(planned);
        Ok(())
    }

    /// Ends the search early, with the best plan that it has.
    pub fn cancel(&self) {
        if let Some(control) = &self.lock().plans.searching.0 {
            control.cancel();
        }
    }

    /// Takes the plan that was found, unless the user should first see what it changes.
    pub fn propose_plan(&self) -> Result<Proposal, Failure> {
        self.attempt(|| {
            let mut state = self.lock();
            let planned = state.plans.found.take().ok_or(Error::Overtaken)?;
            Ok(state.propose(planned))
        })
    }

    /// Takes the plan whose changes were shown.
    pub fn accept_plan(&self) -> Result<AppView, Failure> {
        self.change(|state| {
            let planned = state.plans.found.take().ok_or(Error::Overtaken)?;
            state.commit(planned);
            Ok(())
        })
    }

    /// Blocks until it has the plans near the one in use.
    pub fn alternatives(&self) -> Result<Vec<Alternative>, Failure> {
        let mut state = self.lock();
        let (control, language) = (state.plans.charting.begin(), state.language());
        let document = state.class.document.clone();
        drop(state);
        let (bars, plans) = document.alternatives(language, &control).into_iter().unzip();
        self.attempt(|| {
            let mut state = self.lock();
            state.plans.charting.finish(&control)?;
            state.plans.alternatives = plans;
            Ok(bars)
        })
    }

    /// Proposes one of [`Self::alternatives`].
    pub fn take_alternative(&self, index: usize) -> Result<Proposal, Failure> {
        self.attempt(|| {
            let mut state = self.lock();
            let planned = state.plans.alternatives.get(index).ok_or(Error::Overtaken)?.clone();
            state.plans.searching.abandon();
            Ok(state.propose(planned))
        })
    }
}

impl State {
    fn propose(&mut self, planned: Document) -> Proposal {
        let changes = self.class.document.changes_to(&planned, self.language());
        match changes {
            Some(_) => self.plans.found = Some(planned),
            None => self.commit(planned),
        }
        Proposal { view: self.view(), changes }
    }
}

impl Planning {
    /// The share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.control.progress()
    }
}

impl Plans {
    /// The class has changed, so nothing that was made for it holds.
    pub(crate) fn abandon(&mut self) {
        self.searching.abandon();
        self.charting.abandon();
        *self = Self::default();
    }
}

impl Slot {
    fn begin(&mut self) -> Arc<Control> {
        self.abandon();
        Arc::clone(self.0.insert(Arc::default()))
    }

    fn abandon(&mut self) {
        if let Some(control) = self.0.take() {
            control.cancel();
        }
    }

    fn finish(&mut self, control: &Arc<Control>) -> Result<(), Error> {
        self.0.take_if(|wanted| Arc::ptr_eq(wanted, control)).map(drop).ok_or(Error::Overtaken)
    }
}
