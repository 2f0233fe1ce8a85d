use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// Lets another thread watch a search and stop it.
#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
}

impl Control {
    /// Asks the search to return the best plan that it has.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// The share of the budget spent, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.thousandths.load(Ordering::Relaxed) as f32 / 1000.0
    }

    pub(crate) fn report(&self, share: f64) {
        self.thousandths.fetch_max((share.clamp(0.0, 1.0) * 1000.0) as u32, Ordering::Relaxed);
    }
}
