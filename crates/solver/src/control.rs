use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard};

/// Hears the progress, and answers whether to stop.
type Callback = Box<dyn FnMut(f32) -> bool + Send>;

/// Lets a caller watch a search and stop it, from another thread or through a callback.
#[derive(Default)]
pub struct Control {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
    /// The nested stages under way, each as its start and end within the one before.
    stages: Mutex<Vec<(f64, f64)>>,
    callback: Option<Mutex<Callback>>,
}

impl fmt::Debug for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Control");
        fields.field("cancelled", &self.cancelled).field("progress", &self.progress());
        fields.finish_non_exhaustive()
    }
}

impl Control {
    /// For a search on the caller's own thread. The search calls `should_stop` with its progress
    /// many times a second, and is cancelled once that returns true.
    pub fn with_callback(should_stop: impl FnMut(f32) -> bool + Send + 'static) -> Self {
        Self { callback: Some(Mutex::new(Box::new(should_stop))), ..Self::default() }
    }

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

    /// Reports the share done of the innermost stage.
    pub(crate) fn report(&self, share: f64) {
        let widen = |share, &(from, to): &(f64, f64)| from + share * (to - from);
        let share = self.stages().iter().rev().fold(share.clamp(0.0, 1.0), widen);
        self.thousandths.fetch_max((share * 1000.0) as u32, Ordering::Relaxed);
        self.poll();
    }

    /// Asks the callback, unless another thread is doing so.
    pub(crate) fn poll(&self) {
        if let Some(Ok(mut should_stop)) = self.callback.as_ref().map(Mutex::try_lock)
            && should_stop(self.progress())
        {
            self.cancel();
        }
    }

    /// Runs `work` as one of so many equal parts of the stage under way, counted from 0.
    pub fn during_part<T>(&self, part: usize, parts: usize, work: impl FnOnce() -> T) -> T {
        self.during(part as f64 / parts as f64, (part + 1) as f64 / parts as f64, work)
    }

    /// Runs `work` as the part `from` to `to` of the stage under way.
    pub(crate) fn during<T>(&self, from: f64, to: f64, work: impl FnOnce() -> T) -> T {
        self.stages().push((from, to));
        let result = work();
        self.stages().pop();
        result
    }

    fn stages(&self) -> MutexGuard<'_, Vec<(f64, f64)>> {
        self.stages.lock().expect("nothing panics while the stages are locked")
    }
}
