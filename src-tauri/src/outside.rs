//! Classes, lists and links that come from outside the page: by a double click, from a browser,
//! by a drop or from the menu of recent classes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use legegrupper_desk::{Desk, Opened, ShellEvent};
use legegrupper_export::is_link;
use tauri::{AppHandle, Manager, RunEvent, Url};

use crate::{events, window};

pub(crate) enum Arrival {
    File(PathBuf),
    Link(String),
    Recent(String),
}

/// Arrivals are opened one by one, off the main thread. The first may come before the desk exists.
pub(crate) struct Arrivals {
    sender: Sender<Arrival>,
    receiver: Mutex<Option<Receiver<Arrival>>>,
}

impl Default for Arrivals {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver: Mutex::new(Some(receiver)) }
    }
}

/// Begins to open what arrives.
pub(crate) fn start(app: &AppHandle) {
    let receiver = app.state::<Arrivals>().receiver.lock().ok().and_then(|mut slot| slot.take());
    let app = app.clone();
    thread::spawn(move || receiver.into_iter().flatten().for_each(|arrival| open(&app, arrival)));
}

pub(crate) fn receive(app: &AppHandle, arrival: Arrival) {
    app.state::<Arrivals>().sender.send(arrival).ok();
}

/// Takes the arguments of this instance or of a second one, which was started in `folder`.
pub(crate) fn receive_arguments(
    app: &AppHandle,
    arguments: impl Iterator<Item = impl Into<OsString>>,
    folder: &Path,
) {
    for argument in arguments.map(Into::<OsString>::into) {
        let text = argument.to_string_lossy();
        let file_url = Url::parse(&text).ok().filter(|url| url.scheme() == "file");
        if let Some(path) = file_url.and_then(|url| url.to_file_path().ok()) {
            receive(app, Arrival::File(path));
        } else if is_link(&text) || text.starts_with("legegrupper:") {
            receive(app, Arrival::Link(text.into_owned()));
        } else if !text.starts_with('-') {
            receive(app, Arrival::File(folder.join(&argument)));
        }
    }
    window::raise(app);
}

/// macOS gives files and links as an event, not as arguments.
#[cfg(target_os = "macos")]
pub(crate) fn on_run_event(app: &AppHandle, event: RunEvent) {
    if let RunEvent::Opened { urls } = event {
        receive_arguments(app, urls.into_iter().map(String::from), Path::new("/"));
    }
}

#[cfg(not(target_os = "macos"))]
pub(crate) fn on_run_event(_: &AppHandle, _: RunEvent) {}

fn open(app: &AppHandle, arrival: Arrival) {
    let desk = app.state::<Desk>();
    let event = ShellEvent::from(match arrival {
        Arrival::File(path) => desk.receive_file(&path),
        Arrival::Link(link) => desk.open_link(&link).map(Opened::from),
        Arrival::Recent(key) => desk.open_recent(&key).map(Opened::from),
    });
    if let ShellEvent::View { view } = &event {
        window::reflect(app, view);
    }
    events::send(app, event);
}
