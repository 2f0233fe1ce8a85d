//! What `ui/src/shell/desktop.ts` calls. The app's own commands all come through [`run`].

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use legegrupper_app::{Answer, Command, Core, Failure, ShellEvent, Ticket};
use serde_json::Value;
use tauri::ipc::{Channel, Invoke};
use tauri::{AppHandle, Manager, async_runtime, command};

use crate::{events, frame, window};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

pub(crate) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![run, work, listen, zoom, quit, ready_to_quit]
}

#[command]
async fn run(app: AppHandle, command: Command) -> Result<Value, Failure> {
    let reply = blocking(&app, |core| core.run(command)).await;
    frame::update(&app);
    reply
}

#[command]
async fn work(app: AppHandle, ticket: Ticket, progress: Channel<f32>) -> Answer {
    blocking(&app, move |core| {
        let (job, control) = &core.job(ticket)?;
        let (found, answer) = thread::scope(|scope| {
            // Dropped when the job ends, which ends the reports.
            let (_working, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while progress.send(control.progress()).is_ok()
                    && ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout)
                {
                }
            });
            job.work(control)
        });
        core.finish(found).and(answer)
    })
    .await
}

#[command]
async fn listen(app: AppHandle, events: Channel<ShellEvent>) {
    events::listen(&app, events);
}

#[command]
async fn zoom(app: AppHandle, levels: isize) {
    window::step_zoom(&app, levels);
}

#[command]
async fn quit(app: AppHandle) {
    crate::quit::begin(&app);
}

#[command]
async fn ready_to_quit(app: AppHandle) {
    crate::quit::proceed(&app);
}

/// Runs on a thread that may block, and reports a panic as a failure.
async fn blocking<T: Send + 'static>(
    app: &AppHandle,
    call: impl FnOnce(&Core) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let handle = app.clone();
    async_runtime::spawn_blocking(move || call(&handle.state()))
        .await
        .unwrap_or_else(|panic| Err(Failure::bug(app.state::<Core>().locale(), &panic.to_string())))
}
