//! The desktop shell: a window, menus, dialogs and thin commands in front of the desk.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod dialogs;
mod events;
#[cfg(debug_assertions)]
mod loose_ui;
mod menu;
mod outside;
mod quit;
mod window;

use std::env;
use std::path::Path;

use legegrupper_desk::Desk;
use tauri::{App, Manager};
use tauri_plugin_window_state::StateFlags;

fn main() {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = loose_ui::serve(context);
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    tauri::Builder::default()
        .manage(events::Events::default())
        .manage(outside::Arrivals::default())
        .manage(quit::Quitting::default())
        // First, so that a second instance hands over and ends before it touches any file.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            outside::receive_arguments(app, arguments.into_iter().skip(1), Path::new(&folder));
        }))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .invoke_handler(commands::handler())
        .on_menu_event(menu::on_event)
        .on_window_event(window::on_event)
        .setup(|app| Ok(start(app)?))
        .build(context)
        .expect("the system can show a window")
        .run(outside::on_run_event);
}

fn start(app: &App) -> tauri::Result<()> {
    app.manage(Desk::new(&app.path().app_local_data_dir()?));
    outside::start(app.handle());
    let folder = env::current_dir().unwrap_or_default();
    outside::receive_arguments(app.handle(), env::args_os().skip(1), &folder);
    window::open(app.handle())
}
