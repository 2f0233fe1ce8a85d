use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Control;

use crate::warn;

/// Also how long a search runs before it gets a bar.
const TICK: Duration = Duration::from_millis(200);

/// Runs a search with a progress bar on a terminal. Ctrl+C stops it and keeps its best plan.
pub(crate) fn with_progress<T>(locale: Locale, search: impl FnOnce(&Control) -> T) -> T {
    let control = Arc::new(Control::default());
    let interrupted = Arc::clone(&control);
    // Without the handler, Ctrl+C simply ends the program.
    let _ = ctrlc::set_handler(move || interrupted.cancel());

    let (running, finished) = mpsc::channel::<()>();
    let control = &*control;
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
            let bar = ProgressBar::new(1000)
                .with_style(style.expect("a valid template"))
                .with_message(text!(locale, "cli-searching"));
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((control.progress() * 1000.0) as u64);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        search(control)
    });
    if control.is_cancelled() {
        warn(text!(locale, "cli-stopped"));
    }
    result
}
