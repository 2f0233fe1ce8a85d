//! The one window.

use legegrupper_app::Core;
use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, Manager, Theme, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

const LABEL: &str = "main";

pub(crate) fn open(app: &AppHandle, title: &str, theme: Option<Theme>) -> tauri::Result<()> {
    WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title(title)
        .inner_size(1240.0, 800.0)
        .min_inner_size(720.0, 480.0)
        .prevent_overflow()
        .center()
        .theme(theme)
        // Windows would otherwise remember the children's names as suggestions for forms.
        .general_autofill_enabled(false)
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .build()?
        .set_zoom(app.state::<Core>().zoom())
}

/// None before it is open and after it has closed.
pub(crate) fn get(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

pub(crate) fn raise(app: &AppHandle) {
    if let Some(window) = get(app) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

pub(crate) fn step_zoom(app: &AppHandle, levels: isize) {
    let core = app.state::<Core>();
    core.step_zoom(levels);
    if let Some(window) = get(app) {
        window.set_zoom(core.zoom()).ok();
    }
}

fn is_own_page(url: &Url) -> bool {
    let own = if cfg!(windows) { ("http", "tauri.localhost") } else { ("tauri", "localhost") };
    (url.scheme(), url.host_str().unwrap_or_default()) == own && url.port().is_none()
}
