//! The app as the page uses it.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use legegrupper_app::{Answer, Core, Failure, FailureKind};
use legegrupper_class::Class;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::device::Device;

/// Sends commands as JSON, as the page does.
pub(crate) struct App {
    pub core: Core,
    pub device: Device,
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
        let view = self.run_with("edit", json!({ "change": change }));
        self.follow_up(view).expect("the change is made")
    }

    /// Does the search that a command asks for, and accepts its preview.
    pub(crate) fn follow_up(&self, mut view: Value) -> Result<Value, Failure> {
        if view["proposal"]["kind"] == "search" {
            self.work(view["proposal"]["ticket"].take())?;
            view = self.attempt("propose_plan", json!({}))?;
        }
        if view["proposal"].is_null() { Ok(view) } else { self.attempt("accept_plan", json!({})) }
    }

    pub(crate) fn rename(&self, title: &str) -> Value {
        self.edit(json!({ "kind": "setTitle", "title": title }))
    }

    pub(crate) fn add(&self, name: &str) -> Value {
        self.edit(json!({ "kind": "addChild", "name": name, "category": "" }))
    }

    pub(crate) fn open_recent(&self, recent: &Value) -> Value {
        self.run_with("open_recent", json!({ "key": recent["key"] }))
    }

    /// Cancels the plan's last visit.
    pub(crate) fn cancel_a_visit(&self) -> Value {
        let visit = last_visit(&self.run("view"))["id"].clone();
        self.edit(json!({ "kind": "cancelVisit", "visit": visit, "cancelled": true }))
    }

    /// The example class as 2.b, with a plan that has dates.
    pub(crate) fn plan_example(&self) -> Value {
        self.edit(json!({ "kind": "addExampleClass" }));
        self.ignore_genders();
        self.rename("2.b");
        self.plan().expect("a plan")
    }

    /// For tests that are not about girls and boys, whose searches are then instant.
    pub(crate) fn ignore_genders(&self) {
        let mut settings = self.run("view")["class"]["settings"].take();
        settings["notAlone"] = false.into();
        self.edit(json!({ "kind": "setSettings", "settings": settings }));
    }

    /// Searches for a plan, and returns the view with any proposal.
    pub(crate) fn plan(&self) -> Result<Value, Failure> {
        self.work(self.begin_search())?;
        self.attempt("propose_plan", json!({}))
    }

    /// Returns the job's ticket.
    pub(crate) fn begin_search(&self) -> Value {
        self.run_with("begin_search", json!({ "search": {}, "changes": [] }))
    }

    /// Does a job as the browser does, where the job and its result travel as JSON.
    pub(crate) fn work(&self, ticket: Value) -> Answer {
        let (job, control) = self.core.job(serde_json::from_value(ticket).expect("a ticket"))?;
        let (result, answer) = sent(&job).work(&control);
        self.core.finish(sent(&result)).and(answer)
    }

    /// Saves the class, and returns the file's path.
    pub(crate) fn save(&self) -> PathBuf {
        self.run("save");
        self.device.parts().last_written.clone()
    }

    /// Runs a command that saves a file, and returns its bytes.
    pub(crate) fn saved_by(&self, name: &str, arguments: Value) -> Vec<u8> {
        self.run_with(name, arguments);
        let parts = self.device.parts();
        parts.files[&parts.last_written].clone()
    }

    /// Pastes a list and takes it as the preview has it.
    pub(crate) fn take_list(&self, text: &str) -> Value {
        let mut read = self.run_with("import_text", json!({ "text": text }));
        let view =
            self.run_with("apply_import", json!({ "request": read["list"]["request"].take() }));
        self.follow_up(view).expect("the list is taken")
    }

    /// The class as its file has it.
    pub(crate) fn class(&self) -> Class {
        Class::from_bytes(&self.saved_by("save_as", json!({}))).expect("it opens")
    }

    /// Saves a hand-out of the whole year, and returns its bytes.
    pub(crate) fn export(&self, format: &str) -> Vec<u8> {
        let request = json!({ "locale": "en", "scope": "year" });
        self.saved_by("save_export", json!({ "format": format, "request": request }))
    }

    /// Runs a command that asks for a file, and picks this one.
    pub(crate) fn attempt_at(&self, name: &str, path: &Path) -> Result<Value, Failure> {
        self.device.parts().picked = Some(path.to_owned());
        self.attempt(name, json!({}))
    }

    /// Runs a command that asks for a file, and picks one with these bytes.
    #[track_caller]
    pub(crate) fn run_on_file(&self, name: &str, file: &str, bytes: &[u8]) -> Value {
        self.device.parts().files.insert(file.into(), bytes.to_vec());
        self.attempt_at(name, Path::new(file)).expect("the command works")
    }
}

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_value(json!(value)).expect("it reads what it wrote")
}

pub(crate) fn names(view: &Value) -> Vec<&str> {
    items(&view["class"]["children"]).map(|child| child["name"].as_str().expect("a name")).collect()
}

/// The one with the highest id, which is the same visit in every version of a plan.
pub(crate) fn last_visit(view: &Value) -> &Value {
    let rounds = items(&view["class"]["rounds"]);
    let groups = rounds.flat_map(|round| items(&round["groups"]));
    let visits = groups.flat_map(|group| items(&group["visits"]));
    visits.max_by_key(|visit| visit["id"].as_u64()).expect("a plan")
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().expect("a list").iter()
}

#[track_caller]
pub(crate) fn assert_tells(view: &Value, words: &str) {
    assert!(view["notice"].as_str().is_some_and(|it| it.contains(words)), "{}", view["notice"]);
}

#[track_caller]
pub(crate) fn assert_fails<T: Debug>(result: Result<T, Failure>, kind: FailureKind) {
    assert_eq!(result.expect_err("a failure").kind, kind);
}

/// Girls and boys by turns.
pub(crate) const NAMES: [&str; 24] = [
    "Ida", "Noah", "Alma", "Oscar", "Freja", "Emil", "Clara", "Aksel", "Karla", "Malthe", "Agnes",
    "Elias", "Esther", "Viggo", "Olivia", "Alfred", "Nora", "Hugo", "Zahra", "Yusuf", "Lærke",
    "Otto", "Frida", "Villads",
];

/// The first so many of [`NAMES`], whose ids count from 1.
pub(crate) fn list_of(children: usize) -> String {
    let rows = NAMES.iter().zip(["girl", "boy"].iter().cycle()).take(children);
    Vec::from_iter(rows.map(|(name, gender)| format!("{name}, {gender}"))).join("\n")
}
