//! Keeps the title, the menus and the theme in step with the core.

use std::mem;
use std::sync::Mutex;

use legegrupper_app::{Core, Frame, Theme};
use tauri::{AppHandle, Manager};

use crate::{menu, window};

pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    let frame = app.state::<Core>().frame();
    // What was last set, so that the menus are not built at each keystroke.
    app.manage(Mutex::new(frame.clone()));
    // The menu comes first, or it would take its height from the remembered size.
    app.set_menu(menu::build(app, frame.locale)?)?;
    menu::list_recent(app, &frame.recent)?;
    window::open(app, &frame.title, native(frame.theme))
}

pub(crate) fn update(app: &AppHandle) {
    let (handle, frame) = (app.clone(), app.state::<Core>().frame());
    // These fail only while the window closes.
    app.run_on_main_thread(move || drop(show(&handle, &frame))).ok();
}

fn show(app: &AppHandle, frame: &Frame) -> tauri::Result<()> {
    let Some(window) = window::get(app) else { return Ok(()) };
    let shown = app.state::<Mutex<Frame>>();
    let before = mem::replace(&mut *shown.lock().expect("nothing panics here"), frame.clone());
    if before.locale != frame.locale {
        app.set_menu(menu::build(app, frame.locale)?)?;
    }
    if before.locale != frame.locale || before.recent != frame.recent {
        menu::list_recent(app, &frame.recent)?;
    }
    if before.theme != frame.theme {
        window.set_theme(native(frame.theme))?;
    }
    window.set_title(&frame.title)
}

fn native(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    }
}
