//! The commands of `ui/src/backend.ts`. Each is also named in `build.rs` and in the capability.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use legegrupper_desk::{
    AppView, Desk, Failure, ImportView, Opened, Preferences, Proposal, SavedExport, ShellEvent,
};
use legegrupper_export::{Format, Options, Preview};
use legegrupper_import::Choices;
use legegrupper_planner::{Alternative, Edit, Search};
use tauri::ipc::{Channel, Invoke};
use tauri::{AppHandle, Manager, async_runtime, command};

use crate::{dialogs, events, quit, window};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

type Reply<T> = Result<T, Failure>;

pub(crate) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        listen,
        view,
        edit,
        undo,
        redo,
        set_preferences,
        zoom_in,
        ready_to_quit,
        search,
        propose_plan,
        accept_plan,
        cancel,
        alternatives,
        take_alternative,
        import_file,
        import_text,
        adjust_import,
        apply_import,
        dismiss_import,
        new_class,
        open,
        open_recent,
        save,
        save_as,
        delete_class,
        preview_export,
        save_export,
    ]
}

/// Does a command's work on a thread that may block.
async fn work<T: Send + 'static>(
    app: AppHandle,
    job: impl FnOnce(&Desk, &AppHandle) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let handle = app.clone();
    async_runtime::spawn_blocking(move || job(&handle.state(), &handle)).await.unwrap_or_else(
        |panic| Err(Failure::bug(app.state::<Desk>().language(), &panic.to_string())),
    )
}

/// As [`work`], for a reply that may hold a view, which the window's frame then follows.
async fn show<T: HoldsView + Send + 'static>(
    app: AppHandle,
    job: impl FnOnce(&Desk, &AppHandle) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let reply = work(app.clone(), job).await?;
    if let Some(view) = reply.view() {
        window::reflect(&app, view);
    }
    Ok(reply)
}

trait HoldsView {
    fn view(&self) -> Option<&AppView>;
}

impl HoldsView for AppView {
    fn view(&self) -> Option<&AppView> {
        Some(self)
    }
}

impl HoldsView for Option<AppView> {
    fn view(&self) -> Option<&AppView> {
        self.as_ref()
    }
}

impl HoldsView for Proposal {
    fn view(&self) -> Option<&AppView> {
        Some(&self.view)
    }
}

impl HoldsView for Opened {
    fn view(&self) -> Option<&AppView> {
        if let Self::Opened { view } = self { Some(view) } else { None }
    }
}

#[command]
async fn listen(app: AppHandle, events: Channel<ShellEvent>) {
    events::listen(&app, events);
}

#[command]
async fn view(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| Ok(desk.view())).await
}

#[command]
async fn edit(app: AppHandle, change: Edit) -> Reply<AppView> {
    show(app, |desk, _| desk.edit(change)).await
}

#[command]
async fn undo(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| Ok(desk.undo())).await
}

#[command]
async fn redo(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| Ok(desk.redo())).await
}

#[command]
async fn set_preferences(app: AppHandle, preferences: Preferences) -> Reply<AppView> {
    show(app, |desk, _| Ok(desk.set_preferences(preferences))).await
}

#[command]
async fn zoom_in(app: AppHandle) {
    window::step_zoom(&app, 1);
}

#[command]
async fn ready_to_quit(app: AppHandle) {
    quit::proceed(&app);
}

#[command]
async fn search(app: AppHandle, search: Search, progress: Channel<f32>) -> Reply<()> {
    work(app, move |desk, _| {
        let planning = &desk.begin_search();
        thread::scope(|scope| {
            // Dropped when the search ends, which ends the reports.
            let (_searching, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while progress.send(planning.progress()).is_ok()
                    && ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout)
                {
                }
            });
            desk.search(planning, search)
        })
    })
    .await
}

#[command]
async fn propose_plan(app: AppHandle) -> Reply<Proposal> {
    show(app, |desk, _| desk.propose_plan()).await
}

#[command]
async fn accept_plan(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| desk.accept_plan()).await
}

#[command]
async fn cancel(app: AppHandle) {
    app.state::<Desk>().cancel();
}

#[command]
async fn alternatives(app: AppHandle) -> Reply<Vec<Alternative>> {
    work(app, |desk, _| desk.alternatives()).await
}

#[command]
async fn take_alternative(app: AppHandle, index: usize) -> Reply<Proposal> {
    show(app, move |desk, _| desk.take_alternative(index)).await
}

#[command]
async fn import_file(app: AppHandle) -> Reply<Option<ImportView>> {
    work(app, |desk, app| {
        dialogs::list_to_import(app).map(|path| desk.import_file(&path)).transpose()
    })
    .await
}

#[command]
async fn import_text(app: AppHandle, text: String) -> Reply<Opened> {
    show(app, move |desk, _| desk.import_text(&text)).await
}

#[command]
async fn adjust_import(app: AppHandle, choices: Choices) -> Reply<ImportView> {
    work(app, |desk, _| desk.adjust_import(choices)).await
}

#[command]
async fn apply_import(app: AppHandle, choices: Choices, remove_missing: bool) -> Reply<AppView> {
    show(app, move |desk, _| desk.apply_import(&choices, remove_missing)).await
}

#[command]
async fn dismiss_import(app: AppHandle) {
    app.state::<Desk>().dismiss_import();
}

#[command]
async fn new_class(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| Ok(desk.new_class())).await
}

#[command]
async fn open(app: AppHandle) -> Reply<Option<AppView>> {
    show(app, |desk, app| dialogs::class_to_open(app).map(|path| desk.open(&path)).transpose())
        .await
}

#[command]
async fn open_recent(app: AppHandle, key: String) -> Reply<AppView> {
    show(app, move |desk, _| desk.open_recent(&key)).await
}

#[command]
async fn save(app: AppHandle) -> Reply<Option<AppView>> {
    if app.state::<Desk>().path().is_none() {
        return save_as(app).await;
    }
    show(app, |desk, _| desk.save().map(Some)).await
}

#[command]
async fn save_as(app: AppHandle) -> Reply<Option<AppView>> {
    show(app, |desk, app| dialogs::place_for_class(app).map(|path| desk.save_as(&path)).transpose())
        .await
}

#[command]
async fn delete_class(app: AppHandle) -> Reply<AppView> {
    show(app, |desk, _| desk.delete_class()).await
}

#[command]
async fn preview_export(app: AppHandle, format: Format, options: Options) -> Reply<Preview> {
    work(app, move |desk, _| desk.preview_export(format, &options)).await
}

#[command]
async fn save_export(
    app: AppHandle,
    format: Format,
    options: Options,
) -> Reply<Option<SavedExport>> {
    work(app, move |desk, app| {
        desk.save_export(format, &options, |name| dialogs::place_for_export(app, format, name))
    })
    .await
}
