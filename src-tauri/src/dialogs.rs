//! Native dialogs. Paths come from here or from the system, never from the page.
//! Those that return a path block until they are answered, so they stay off the main thread.

use std::path::{Path, PathBuf};

use legegrupper_desk::Desk;
use legegrupper_export::Format;
use legegrupper_messages::text;
use legegrupper_planner::EXTENSION;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, MessageDialogButtons, MessageDialogKind};

use crate::window;

const LIST_ENDINGS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];

pub(crate) fn class_to_open(app: &AppHandle) -> Option<PathBuf> {
    let dialog = for_files(app, "desk-dialog-open")
        .add_filter(words(app, "desk-filter-class"), &[EXTENSION])
        .add_filter(words(app, "desk-filter-all"), &["*"]);
    dialog.blocking_pick_file()?.into_path().ok()
}

pub(crate) fn list_to_import(app: &AppHandle) -> Option<PathBuf> {
    let dialog = for_files(app, "desk-dialog-import")
        .add_filter(words(app, "desk-filter-list"), LIST_ENDINGS)
        .add_filter(words(app, "desk-filter-all"), &["*"]);
    dialog.blocking_pick_file()?.into_path().ok()
}

pub(crate) fn place_for_class(app: &AppHandle) -> Option<PathBuf> {
    let dialog = for_files(app, "desk-dialog-save")
        .add_filter(words(app, "desk-filter-class"), &[EXTENSION])
        .set_file_name(app.state::<Desk>().suggested_name());
    dialog.blocking_save_file()?.into_path().ok()
}

pub(crate) fn place_for_export(app: &AppHandle, format: Format, name: &str) -> Option<PathBuf> {
    let dialog = for_files(app, "desk-dialog-export")
        .add_filter(format.extension().to_uppercase(), &[format.extension()])
        .set_file_name(name);
    dialog.blocking_save_file()?.into_path().ok()
}

pub(crate) fn confirm_quit(app: &AppHandle) {
    let (quit, stay) = (words(app, "desk-quit-anyway"), words(app, "desk-quit-stay"));
    let mut dialog = app
        .dialog()
        .message(words(app, "desk-quit-message"))
        .title(words(app, "desk-quit-title"))
        .kind(MessageDialogKind::Warning)
        .buttons(MessageDialogButtons::OkCancelCustom(quit, stay));
    if let Some(window) = app.get_webview_window(window::LABEL) {
        dialog = dialog.parent(&window);
    }
    let app = app.clone();
    dialog.show(move |agreed| {
        if agreed {
            app.exit(0);
        }
    });
}

/// Starts beside the class's file, or else among the user's documents.
fn for_files(app: &AppHandle, title: &str) -> FileDialogBuilder<Wry> {
    let mut dialog = app.dialog().file().set_title(words(app, title));
    let beside = app.state::<Desk>().path().and_then(|path| path.parent().map(Path::to_owned));
    let folders = [beside, app.path().document_dir().ok(), app.path().home_dir().ok()];
    if let Some(folder) = folders.into_iter().flatten().find(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    if let Some(window) = app.get_webview_window(window::LABEL) {
        dialog = dialog.set_parent(&window);
    }
    dialog
}

fn words(app: &AppHandle, id: &str) -> String {
    text!(app.state::<Desk>().language(), id)
}
