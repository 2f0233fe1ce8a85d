//! The one window, and all of it that lies outside the page.

use std::mem;
use std::sync::Mutex;

use legegrupper_desk::{AppView, Desk, Recent, ShellEvent, Theme};
use legegrupper_messages::Language;
use tauri::webview::NewWindowResponse;
use tauri::{
    AppHandle, DragDropEvent, Manager, Url, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent,
};

use crate::outside::{self, Arrival};
use crate::{events, menu, quit};

pub(crate) const LABEL: &str = "main";
pub(crate) const NAME: &str = "Legegrupper";

/// What the menus and the theme were last set for, so that they are not set at each keystroke.
#[derive(Clone)]
struct Frame {
    language: Language,
    theme: Theme,
    recent: Vec<Recent>,
}

pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    let desk = app.state::<Desk>();
    let (language, theme) = (desk.language(), desk.preferences().theme);
    app.manage(Mutex::new(Frame { language, theme, recent: Vec::new() }));
    // The menu comes first, or it would take its height from the remembered size.
    app.set_menu(menu::build(app, language)?)?;
    WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title(NAME)
        .inner_size(1240.0, 800.0)
        .min_inner_size(720.0, 480.0)
        .prevent_overflow()
        .center()
        .theme(native(theme))
        // Windows would otherwise remember the children's names as suggestions for forms.
        .general_autofill_enabled(false)
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .build()?
        .set_zoom(desk.zoom())
}

fn is_own_page(url: &Url) -> bool {
    let own = if cfg!(windows) { ("http", "tauri.localhost") } else { ("tauri", "localhost") };
    (url.scheme(), url.host_str().unwrap_or_default()) == own && url.port().is_none()
}

fn native(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    }
}

/// Brings the title, the menus and the theme in step with what the page is about to show.
pub(crate) fn reflect(app: &AppHandle, view: &AppView) {
    let class = view.file.name.as_deref().unwrap_or(&view.class.title);
    let mark = if view.file.unsaved && view.file.name.is_some() { "• " } else { "" };
    let title =
        if class.is_empty() { NAME.to_owned() } else { format!("{mark}{class} – {NAME}") };
    let frame = Frame {
        language: view.language,
        theme: view.preferences.theme,
        recent: view.recent.clone(),
    };
    let handle = app.clone();
    // These fail only while the window closes.
    app.run_on_main_thread(move || drop(show(&handle, &title, &frame))).ok();
}

fn show(app: &AppHandle, title: &str, frame: &Frame) -> tauri::Result<()> {
    let Some(window) = app.get_webview_window(LABEL) else { return Ok(()) };
    let shown = app.state::<Mutex<Frame>>();
    let before = mem::replace(&mut *shown.lock().expect("nothing panics here"), frame.clone());
    if before.language != frame.language {
        app.set_menu(menu::build(app, frame.language)?)?;
    }
    if before.language != frame.language || before.recent != frame.recent {
        menu::list_recent(app, &frame.recent)?;
    }
    if before.theme != frame.theme {
        window.set_theme(native(frame.theme))?;
    }
    window.set_title(title)
}

pub(crate) fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

pub(crate) fn step_zoom(app: &AppHandle, levels: isize) {
    let desk = app.state::<Desk>();
    desk.step_zoom(levels);
    if let Some(window) = app.get_webview_window(LABEL) {
        window.set_zoom(desk.zoom()).ok();
    }
}

pub(crate) fn on_event(window: &Window, event: &WindowEvent) {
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
                outside::receive(app, Arrival::File(path.clone()));
            }
        }
        _ => {}
    }
}
