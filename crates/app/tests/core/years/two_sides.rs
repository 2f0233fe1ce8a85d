//! A teacher and a contact parent change their plans at random, and now and then send them on.

use std::path::Path;
use std::thread;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_app::FailureKind;
use legegrupper_class::{Class, Plan, PlanKind, Round};
use legegrupper_planner::Change;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::changes::{Chooser, new_class};
use super::dice::Dice;
use super::seen::SeenClass;
use crate::app::{App, items};
use crate::device::Device;

const TEACHER: usize = 0;
const PARENT: usize = 1;

pub(super) struct TwoSides {
    seed: usize,
    dice: Dice,
    apps: [App; 2],
    /// The file that each has sent, and that the other has yet to open.
    sent: [Option<Vec<u8>>; 2],
    today: Date,
    log: Vec<String>,
}

impl Drop for TwoSides {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("LEGEGRUPPER_SEED={}\n{}", self.seed, self.log.join("\n"));
        }
    }
}

impl TwoSides {
    pub(super) fn new(seed: usize) -> Self {
        let apps = [(); 2].map(|()| Device::phone().start());
        let mut sides = Self {
            seed,
            dice: Dice::new(seed),
            apps,
            sent: [None, None],
            today: date(2026, 8, 17),
            log: Vec::new(),
        };
        let changes = new_class(&mut sides.dice);
        sides.edit(TEACHER, &changes);
        sides.search();
        if sides.dice.one_in(2) {
            sides.edit(TEACHER, &[Change::AddPlan { plan: PlanKind::Dinner }]);
            sides.search();
        }
        sides.send(TEACHER);
        sides.receive(PARENT);
        sides
    }

    pub(super) fn step(&mut self) {
        let side = self.dice.below(2);
        match self.dice.below(40) {
            0..=25 => self.change(side),
            26..=28 => self.send(side),
            29..=33 => self.receive(side),
            34..=35 => {
                self.today += (1 + self.dice.below(40) as i64).days();
                self.apps.iter().for_each(|app| app.device.set_date(&self.today.to_string()));
            }
            36 => {
                let plan = self.dice.below(2);
                self.note(side, format!("open plan {plan}"));
                self.apps[side].attempt("open_plan", json!({ "plan": plan })).ok();
            }
            37 => {
                self.note(side, "hand out");
                self.apps[side].run("mark_handed_out");
            }
            38 => self.search(),
            _ => self.exchange(),
        }
    }

    /// After a file has gone each way, the two have the same children, homes and visits.
    pub(super) fn exchange(&mut self) {
        for (from, to) in [(PARENT, TEACHER), (TEACHER, PARENT)] {
            self.send(from);
            self.receive(to);
        }
        let [teacher, parent] = [TEACHER, PARENT].map(|side| shared(&self.class(side)));
        for (ours, theirs) in teacher.iter().zip(&parent) {
            assert_eq!(ours, theirs);
        }
        assert_eq!(teacher.len(), parent.len());
        assert_eq!(self.apps[PARENT].run("view")["class"]["waiting"], Value::Null);
    }

    fn note(&mut self, side: usize, what: impl AsRef<str>) {
        self.log.push(format!("{} {} {}", self.today, ["teacher", "parent"][side], what.as_ref()));
    }

    fn class(&self, side: usize) -> Class {
        self.apps[side].class()
    }

    fn change(&mut self, side: usize) {
        let class = SeenClass::deserialize(&self.apps[side].run("view")["class"]).expect("a view");
        if let Some(changes) =
            (Chooser { dice: &mut self.dice, class: &class, today: self.today }).changes()
        {
            self.edit(side, &changes);
        }
    }

    fn edit(&mut self, side: usize, changes: &[Change]) {
        self.note(side, format!("{changes:?}"));
        let app = &self.apps[side];
        let reply = app.attempt("edit_all", json!({ "changes": changes, "isSeen": false }));
        if let Err(failure) = reply.and_then(|view| app.follow_up(view)) {
            assert_ne!(failure.kind, FailureKind::Bug, "{failure:?}");
            self.note(side, failure.message);
        }
    }

    fn search(&mut self) {
        self.note(TEACHER, "search");
        let app = &self.apps[TEACHER];
        if let Err(failure) = app.plan().and_then(|view| app.follow_up(view)) {
            assert_ne!(failure.kind, FailureKind::Bug, "{failure:?}");
        }
    }

    fn send(&mut self, side: usize) {
        self.note(side, "send");
        let bytes = self.apps[side].saved_by("save_working_copy", json!({}));
        let text = String::from_utf8_lossy(&bytes);
        assert!(["girl", "boy", "apart", "together"].iter().all(|secret| !text.contains(secret)));
        self.sent[side] = Some(bytes);
    }

    fn receive(&mut self, side: usize) {
        let Some(bytes) = self.sent[1 - side].take() else { return };
        self.note(side, "receive");
        let app = &self.apps[side];
        app.device.parts().files.insert("sent.legegrupper".into(), bytes);
        let mut view = match app.attempt_at("open", Path::new("sent.legegrupper")) {
            Ok(view) => view,
            Err(failure) => {
                let is_known =
                    ["or a newer one", "as you sent it"].map(|it| failure.message.contains(it));
                return assert!(is_known.contains(&true), "{failure:?}");
            }
        };
        if view["proposal"]["kind"] == "conflicts" {
            let mut answers = Map::new();
            for conflict in items(&view["proposal"]["conflicts"]) {
                let side = if self.dice.one_in(2) { "ours" } else { "theirs" };
                answers.insert(conflict["fact"].as_str().expect("a name").to_owned(), side.into());
            }
            self.log.push(format!("{answers:?}"));
            view = app.run_with("answer_conflicts", json!({ "answers": answers }));
        }
        let view = app.follow_up(view).expect("it is taken in");
        assert_eq!(view["recent"], json!([]), "it has opened as another class");
    }
}

/// What both sides know, part by part.
fn shared(class: &Class) -> Vec<Value> {
    let mut parts = Vec::from_iter(
        class.present().map(|child| json!([child.id, child.name, class.homes(child.id)])),
    );
    let groups =
        |round: &Round| Value::from_iter(round.groups.iter().map(|group| json!(group.members)));
    parts.extend(class.plans().flat_map(|plan| &plan.rounds).map(groups));
    parts.extend(
        class
            .plans()
            .flat_map(Plan::visits)
            .map(|(_, it)| json!([it.id, it.place, it.span, it.children, it.cancelled, it.absent])),
    );
    parts
}
