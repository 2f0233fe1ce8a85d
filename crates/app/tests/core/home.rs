//! A user's computer, with a real disk.

use std::path::PathBuf;
use std::sync::mpsc;

use legegrupper_app::{Computer, Core, Folder, Shell};
use serde_json::json;
use tempfile::TempDir;

use crate::app::App;
use crate::device::Device;

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    /// Starts the app in English, unless a language is chosen. Nothing is written on quitting, so
    /// dropping it is a crash.
    pub(crate) fn start(&self) -> App {
        let folder = self.path("app");
        // The device only answers the dialogs.
        let device = Device::computer();
        let user = device.clone();
        let computer = Computer::new(&folder, move |_| user.take_received(), mpsc::channel().1);
        let app = App { core: Core::new(computer, Folder::new(&folder)), device };
        // Asking for the view would use up the notices of the start.
        if !folder.join("preferences.json").exists() {
            app.run_with("set_locale", json!({ "locale": "en" }));
        }
        app
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}
