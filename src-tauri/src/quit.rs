//! Quitting without losing anything, not even a name that is still being typed.

use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use legegrupper_app::{Core, ShellEvent};
use tauri::{AppHandle, Manager};

use crate::{dialogs, events};

/// A page that hangs must not keep the app open.
const PATIENCE: Duration = Duration::from_secs(3);

/// Holds a way to end the wait for the page, while there is one.
#[derive(Default)]
pub(crate) struct Quitting(Mutex<Option<Sender<()>>>);

/// Lets the page send its last edits, then quits, asking first only if work could not be kept.
pub(crate) fn begin(app: &AppHandle) {
    let (sender, answer) = mpsc::channel();
    replace_wait(app, Some(sender));
    events::send(app, ShellEvent::Quitting);
    let app = app.clone();
    thread::spawn(move || {
        if answer.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Disconnected) {
            // The user has asked again, and that request takes over.
        } else if app.state::<Core>().is_work_at_risk() {
            dialogs::confirm_quit(&app);
        } else {
            app.exit(0);
        }
    });
}

/// The page has sent its last edits.
pub(crate) fn proceed(app: &AppHandle) {
    if let Some(sender) = replace_wait(app, None) {
        sender.send(()).ok();
    }
}

fn replace_wait(app: &AppHandle, wait: Option<Sender<()>>) -> Option<Sender<()>> {
    std::mem::replace(&mut app.state::<Quitting>().0.lock().expect("nothing panics here"), wait)
}
