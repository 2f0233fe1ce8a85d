//! Requests to open a class, a list or a link: by a double click, from a browser or by a drop.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use legegrupper_app::ShellEvent;
use legegrupper_export::is_link;
use tauri::{AppHandle, Manager, Url};

use crate::{events, window};

/// Brings files to the core, so that the page never names a path.
pub(crate) struct Files(pub Sender<PathBuf>);

pub(crate) fn receive_file(app: &AppHandle, path: PathBuf) {
    if app.state::<Files>().0.send(path).is_ok() {
        events::send(app, ShellEvent::File);
    }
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
            receive_file(app, path);
        } else if is_link(&text) || text.starts_with("legegrupper:") {
            events::send(app, ShellEvent::Link { link: text.into_owned() });
        } else if !text.starts_with('-') {
            receive_file(app, folder.join(&argument));
        }
    }
    window::raise(app);
}
