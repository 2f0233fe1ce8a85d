//! What the menus, the window and the system ask of the app.

use legegrupper_app::{MenuAction, ShellEvent};
use tauri::menu::MenuEvent;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, Window, WindowEvent};

use crate::{events, menu, quit, requests, window};

pub(crate) fn on_menu_event(app: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        "quit" => quit::begin(app),
        "zoom-in" => window::step_zoom(app, 1),
        "zoom-out" => window::step_zoom(app, -1),
        "zoom-reset" => window::step_zoom(app, 0),
        id => {
            if let Some(key) = id.strip_prefix(menu::RECENT_PREFIX) {
                events::send(app, ShellEvent::Recent { key: key.to_owned() });
            } else if let Ok(action) = serde_json::from_value::<MenuAction>(id.into()) {
                events::send(app, ShellEvent::Menu { action });
            }
        }
    }
}

pub(crate) fn on_window_event(window: &Window, event: &WindowEvent) {
    let app = window.app_handle();
    match event {
        WindowEvent::CloseRequested { api, .. } => {
            api.prevent_close();
            quit::begin(app);
        }
        WindowEvent::DragDrop(DragDropEvent::Enter { paths, .. }) if !paths.is_empty() => {
            events::send(app, ShellEvent::Dragging { over: true });
        }
        WindowEvent::DragDrop(DragDropEvent::Leave) => {
            events::send(app, ShellEvent::Dragging { over: false });
        }
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            events::send(app, ShellEvent::Dragging { over: false });
            if let Some(path) = paths.first() {
                requests::receive_file(app, path.clone());
            }
        }
        _ => {}
    }
}

/// macOS gives files and links as an event, not as arguments.
#[cfg(target_os = "macos")]
pub(crate) fn on_run_event(app: &AppHandle, event: RunEvent) {
    if let RunEvent::Opened { urls } = event {
        requests::receive_arguments(app, urls.into_iter().map(String::from), "/".as_ref());
    }
}

#[cfg(not(target_os = "macos"))]
pub(crate) fn on_run_event(_: &AppHandle, _: RunEvent) {}
