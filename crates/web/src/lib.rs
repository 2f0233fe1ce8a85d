//! The browser's shell around the core, for the workers in `ui/src/shell/site`.
//!
//! ```js
//! const core = new Core(host);
//! const view = JSON.parse(core.run('{ "command": "view" }'));
//! ```
//!
//! Values cross as JSON, and a `Failure` is thrown as JSON.

#![cfg(target_family = "wasm")]

mod host;

use legegrupper_app::{Core, Failure, Job};
use legegrupper_messages::Locale;
use legegrupper_planner::Control;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::{Browser, Host, Watcher};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// A panic would otherwise say no more than "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

/// The app's state.
#[wasm_bindgen(js_name = Core)]
pub struct BrowserCore(Core);

#[wasm_bindgen(js_class = Core)]
impl BrowserCore {
    /// Takes up the class that was last used.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        host::install(host);
        Self(Core::new(Browser, Browser))
    }

    /// Carries out a command.
    pub fn run(&self, command: &str) -> Result<String, String> {
        answer(self.0.run(self.read(command)?))
    }

    /// The job that a ticket names, for [`work`].
    pub fn job(&self, ticket: &str) -> Result<String, String> {
        answer(self.0.job(self.read(ticket)?).map(|(job, _)| job))
    }

    /// Whether that job has been stopped, or is no longer wanted.
    #[wasm_bindgen(js_name = shouldStop)]
    pub fn should_stop(&self, ticket: &str) -> Result<bool, String> {
        Ok(self.0.job(self.read(ticket)?).map_or(true, |(_, control)| control.is_cancelled()))
    }

    /// Takes in what a job has found.
    pub fn finish(&self, found: &str) -> Result<String, String> {
        answer(self.0.finish(self.read(found)?))
    }

    /// Writes a record again, because the storage has begun or ceased to fail.
    #[wasm_bindgen(js_name = keepAgain)]
    pub fn keep_again(&self, record: &str) {
        if let Some(key) = record.strip_prefix(host::CLASS) {
            self.0.keep_again(key);
        }
    }

    /// The files of all classes.
    #[wasm_bindgen(js_name = filePaths)]
    pub fn file_paths(&self) -> Vec<String> {
        self.0.file_paths().iter().map(|path| path.to_string_lossy().into_owned()).collect()
    }

    /// The failure to show for a panic.
    pub fn bug(&self, detail: &str) -> String {
        json(&Failure::bug(self.0.locale(), detail))
    }

    fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|error| self.bug(&error.to_string()))
    }
}

/// Does a job, and gives what it has for the core and for the page.
#[wasm_bindgen]
pub fn work(job: &str, watcher: Watcher) -> Result<String, String> {
    let job: Job = serde_json::from_str(job).map_err(|error| error.to_string())?;
    host::watch_with(watcher);
    Ok(json(&job.work(&Control::with_callback(host::report))))
}

/// The page that shows a family's link.
#[wasm_bindgen]
pub fn viewer() -> Vec<u8> {
    legegrupper_export::viewer(Locale::default()).into_bytes()
}

fn answer(result: Result<impl Serialize, Failure>) -> Result<String, String> {
    result.map(|value| json(&value)).map_err(|failure| json(&failure))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
