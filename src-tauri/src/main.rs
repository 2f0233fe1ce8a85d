//! The desktop shell: a window, menus and dialogs around the core.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
#[cfg(debug_assertions)]
mod development_assets;
mod dialogs;
mod events;
mod frame;
mod menu;
mod quit;
mod requests;
mod system;
mod window;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use legegrupper_app::{Computer, Core, Folder};
use tauri::{AppHandle, Manager};
use tauri_plugin_window_state::StateFlags;

fn main() {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = development_assets::serve(context);
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let (files, received) = mpsc::channel();
    tauri::Builder::default()
        .manage(events::Events::default())
        .manage(requests::Files(files))
        .manage(quit::Quitting::default())
        // First, so that a second instance hands over and ends before it touches any file.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            requests::receive_arguments(app, arguments.into_iter().skip(1), Path::new(&folder));
        }))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .invoke_handler(commands::handler())
        .on_menu_event(system::on_menu_event)
        .on_window_event(system::on_window_event)
        .setup(|app| Ok(start(app.handle(), received)?))
        .build(context)
        .expect("the system can show a window")
        .run(system::on_run_event);
}

fn start(app: &AppHandle, received: Receiver<PathBuf>) -> tauri::Result<()> {
    let (handle, own) = (app.clone(), app.path().app_local_data_dir()?);
    let computer =
        Computer::new(&own, move |wanted| dialogs::choose_file(&handle, wanted), received);
    app.manage(Core::new(computer, Folder::new(&own)));
    let folder = env::current_dir().unwrap_or_default();
    requests::receive_arguments(app, env::args_os().skip(1), &folder);
    frame::open(app)
}
