//! Native dialogs.

use std::path::PathBuf;

use legegrupper_app::{Core, FileDialog};
use legegrupper_messages::text;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

use crate::window;

/// Blocks until it is answered, so it stays off the main thread.
pub(crate) fn choose_file(app: &AppHandle, wanted: &FileDialog) -> Option<PathBuf> {
    let mut dialog = app.dialog().file().set_title(&wanted.title);
    // macOS offers no choice of filter, so every file can be had only without any.
    let has_every = wanted.filters.iter().any(|(_, endings)| endings.is_empty());
    if !(has_every && cfg!(target_os = "macos")) {
        for (name, endings) in &wanted.filters {
            let endings: Vec<_> = endings.iter().map(String::as_str).collect();
            dialog = dialog.add_filter(name, if endings.is_empty() { &["*"] } else { &endings });
        }
    }
    let folders =
        [wanted.folder.clone(), app.path().document_dir().ok(), app.path().home_dir().ok()];
    if let Some(folder) = folders.into_iter().flatten().find(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    if let Some(window) = window::get(app) {
        dialog = dialog.set_parent(&window);
    }
    let chosen = match &wanted.save_as {
        Some(name) => dialog.set_file_name(name).blocking_save_file(),
        None => dialog.blocking_pick_file(),
    };
    chosen?.into_path().ok()
}

pub(crate) fn confirm_quit(app: &AppHandle) {
    let locale = app.state::<Core>().locale();
    let (quit, stay) = (text!(locale, "app-quit-anyway"), text!(locale, "app-quit-stay"));
    let mut dialog = app
        .dialog()
        .message(text!(locale, "app-quit-message"))
        .title(text!(locale, "app-quit-title"))
        .kind(MessageDialogKind::Warning)
        .buttons(MessageDialogButtons::OkCancelCustom(quit, stay));
    if let Some(window) = window::get(app) {
        dialog = dialog.parent(&window);
    }
    let app = app.clone();
    dialog.show(move |agreed| {
        if agreed {
            app.exit(0);
        }
    });
}
