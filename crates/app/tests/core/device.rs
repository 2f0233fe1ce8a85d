//! A clock, files and a storage that a test can set and look into, and the app on top of them.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Zoned;
use legegrupper_app::{Core, Failure, FileDialog, Shell, Storage, StoredClasses, Written};
use legegrupper_messages::{Language, Locale};
use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Device(Arc<Mutex<Parts>>);

#[derive(Default)]
pub(crate) struct Parts {
    pub now: Zoned,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// What the user picks in the next file dialog. Without it, the offered name is taken.
    pub picked: Option<PathBuf>,
    pub last_written: PathBuf,
    /// False for a browser that gives and takes copies only.
    pub follows_files: bool,
    pub classes: BTreeMap<String, Vec<u8>>,
    pub preferences: Vec<u8>,
    pub is_unreadable: bool,
    pub is_full: bool,
}

impl Device {
    pub(crate) fn computer() -> Self {
        let device = Self::phone();
        device.parts().follows_files = true;
        device
    }

    pub(crate) fn phone() -> Self {
        let device = Self(Arc::default());
        device.set_date("2026-08-17");
        device
    }

    pub(crate) fn parts(&self) -> MutexGuard<'_, Parts> {
        self.0.lock().expect("no test has failed")
    }

    pub(crate) fn set_date(&self, date: &str) {
        self.parts().now = format!("{date}T09:00[+01:00]").parse().expect("a date");
    }

    pub(crate) fn start(&self) -> App {
        App { core: Core::new(self.clone(), self.clone()), device: self.clone() }
    }
}

impl Shell for Device {
    fn now(&self) -> Zoned {
        self.parts().now.clone()
    }

    fn locale(&self) -> Locale {
        Language::English.into()
    }

    fn link_address(&self) -> Option<String> {
        None
    }

    fn choose(&self, dialog: &FileDialog) -> Option<PathBuf> {
        self.take_received().or_else(|| dialog.save_as.as_ref().map(PathBuf::from))
    }

    fn take_received(&self) -> Option<PathBuf> {
        self.parts().picked.take()
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.parts().files.get(path).ok_or(ErrorKind::NotFound)?.clone())))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Written> {
        let mut parts = self.parts();
        parts.files.insert(path.to_owned(), bytes.to_vec());
        parts.last_written = path.to_owned();
        Ok(if parts.follows_files { Written::Done } else { Written::Unconfirmed })
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        let parts = self.parts();
        (parts.follows_files && parts.files.contains_key(path)).then(|| path.to_owned())
    }

    fn follows(&self, _: &Path) -> bool {
        self.parts().follows_files
    }
}

impl Storage for Device {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn classes(&self) -> io::Result<StoredClasses> {
        let parts = self.parts();
        if parts.is_unreadable {
            return Err(ErrorKind::Other.into());
        }
        Ok(parts.classes.iter().map(|(key, bytes)| (key.clone(), Ok(bytes.clone()))).collect())
    }

    fn write_class(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut parts = self.parts();
        if parts.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        parts.classes.insert(key.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove_class(&self, key: &str) -> io::Result<()> {
        self.parts().classes.remove(key);
        Ok(())
    }

    fn set_aside(&self, _: &str) -> Option<PathBuf> {
        None
    }

    fn preferences(&self) -> Vec<u8> {
        self.parts().preferences.clone()
    }

    fn write_preferences(&self, bytes: &[u8]) -> io::Result<()> {
        self.parts().preferences = bytes.to_vec();
        Ok(())
    }
}

/// Sends commands as JSON, as the page does.
pub(crate) struct App {
    core: Core,
    device: Device,
}

impl App {
    pub(crate) fn attempt(&self, name: &str, mut arguments: Value) -> Result<Value, Failure> {
        arguments["command"] = name.into();
        self.core.run(serde_json::from_value(arguments).expect("a command"))
    }

    #[track_caller]
    pub(crate) fn run_with(&self, name: &str, arguments: Value) -> Value {
        self.attempt(name, arguments).expect("the command works")
    }

    #[track_caller]
    pub(crate) fn run(&self, name: &str) -> Value {
        self.run_with(name, json!({}))
    }

    #[track_caller]
    pub(crate) fn edit(&self, change: Value) -> Value {
        self.run_with("edit", json!({ "change": change }))
    }

    pub(crate) fn rename(&self, title: &str) -> Value {
        self.edit(json!({ "kind": "setTitle", "title": title }))
    }

    /// Cancels the plan's last visit.
    pub(crate) fn cancel_a_visit(&self) -> Value {
        let visit = last_visit(&self.run("view"))["id"].clone();
        self.edit(json!({ "kind": "cancelVisit", "visit": visit, "cancelled": true }))
    }

    /// The example class as 2.b, with a plan that has dates.
    pub(crate) fn plan_example(&self) -> Value {
        let mut dates = self.edit(json!({ "kind": "addExampleClass" }))["overview"]["dates"].take();
        dates["on"] = true.into();
        self.edit(json!({ "kind": "setDates", "dates": dates }));
        self.rename("2.b");
        let search = json!({ "thorough": false, "another": false, "noCatalogue": false });
        let ticket = self.run_with("begin_search", json!({ "search": search }));
        let (job, control) =
            self.core.job(serde_json::from_value(ticket).expect("a ticket")).expect("a job");
        self.core.finish(job.work(&control).0).expect("the plan is wanted");
        self.run("propose_plan")["view"].take()
    }

    /// Saves the class, and returns the file's path.
    pub(crate) fn save(&self) -> PathBuf {
        self.run("save");
        self.device.parts().last_written.clone()
    }

    /// Saves a hand-out of the whole year, and returns its bytes.
    pub(crate) fn export(&self, format: &str) -> Vec<u8> {
        let request = json!({ "locale": "en", "scope": "year" });
        self.run_with("save_export", json!({ "format": format, "request": request }));
        let parts = self.device.parts();
        parts.files[&parts.last_written].clone()
    }

    /// Runs a command that asks for a file, and picks one with these bytes.
    #[track_caller]
    pub(crate) fn run_on_file(&self, name: &str, file: &str, bytes: &[u8]) -> Value {
        self.device.parts().files.insert(file.into(), bytes.to_vec());
        self.device.parts().picked = Some(file.into());
        self.run(name)
    }
}

/// The one with the highest id, which is the same visit in every version of a plan.
pub(crate) fn last_visit(view: &Value) -> &Value {
    let rounds = items(&view["overview"]["rounds"]);
    let groups = rounds.flat_map(|round| items(&round["groups"]));
    let visits = groups.flat_map(|group| items(&group["visits"]));
    visits.max_by_key(|visit| visit["id"].as_u64()).expect("a plan")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().expect("a list").iter()
}

#[track_caller]
pub(crate) fn assert_tells(view: &Value, words: &str) {
    assert!(view["notice"].as_str().is_some_and(|it| it.contains(words)), "{}", view["notice"]);
}
