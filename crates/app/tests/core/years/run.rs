//! One class, taken through its steps as the page would take it.

use std::thread;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_app::{Answer, FailureKind};
use legegrupper_class::{Class, Dates, Home, Settings};
use legegrupper_planner::{Change, amend};
use serde::Deserialize;
use serde_json::{Value, json};

use super::changes::{Chooser, new_class};
use super::checks::{self, Families, Step};
use super::dice::Dice;
use super::seen::{SeenClass, SeenPreview};
use crate::app::App;
use crate::device::Device;

pub(super) struct Run {
    seed: usize,
    dice: Dice,
    app: App,
    today: Date,
    class: SeenClass,
    families: Families,
    /// The class before each step that can be undone, and before each undoing that can be redone.
    undo: Vec<SeenClass>,
    redo: Vec<SeenClass>,
    log: Vec<String>,
}

impl Drop for Run {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("LEGEGRUPPER_SEED={}\n{}", self.seed, self.log.join("\n"));
        }
    }
}

fn seen(view: &Value) -> SeenClass {
    SeenClass::deserialize(&view["class"]).expect("a view")
}

impl Run {
    pub(super) fn new(seed: usize) -> Self {
        let mut dice = Dice::new(seed);
        let app = Device::phone().start();
        let view =
            app.run_with("edit_all", json!({ "changes": new_class(&mut dice), "isSeen": false }));
        let mut run = Self {
            seed,
            dice,
            today: date(2026, 8, 17),
            class: seen(&view),
            app,
            families: Families::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            log: Vec::new(),
        };
        run.must_find_a_plan(&[]);
        run.class = seen(&run.app.run("propose_plan"));
        if run.dice.one_in(2) {
            run.hand_out();
        }
        run
    }

    pub(super) fn step(&mut self) {
        let is_unplanned = self.class.this_year().is_empty();
        let is_year_over = self.class.visits().all(|(_, visit)| visit.has_begun(self.today));
        match self.dice.below(100) {
            0..=69 if is_unplanned => self.search(),
            0..=29 if is_year_over && self.class.in_use => self.start_year(),
            0..=64 => self.change(),
            65..=77 => self.let_time_pass(),
            78..=85 => self.take_back("undo"),
            86..=87 => self.take_back("redo"),
            88..=95 => self.hand_out(),
            96 => self.search(),
            97 => self.open_own_link(),
            _ => self.reopen(),
        }
        self.families.follow(&self.class);
        let stored = self.stored();
        checks::check_state(&self.class, &stored, &self.families, self.today);
        self.check_that_the_year_can_end(&stored);
    }

    fn note(&mut self, what: impl AsRef<str>) {
        self.log.push(format!("{} {}", self.today, what.as_ref()));
    }

    /// The app's own copy, opened.
    fn stored(&self) -> Class {
        let parts = self.app.device.parts();
        let record: Value = serde_json::from_slice(parts.classes.values().next().expect("a copy"))
            .expect("a record");
        Class::from_bytes(record["document"].as_str().expect("text").as_bytes()).expect("it opens")
    }

    fn change(&mut self) {
        loop {
            let mut chooser =
                Chooser { dice: &mut self.dice, class: &self.class, today: self.today };
            if let Some(changes) = chooser.changes() {
                return self.edit(changes);
            }
        }
    }

    fn edit(&mut self, changes: Vec<Change>) {
        self.note(format!("{changes:?}"));
        let reply = self.app.attempt("edit_all", json!({ "changes": changes, "isSeen": false }));
        match reply {
            Ok(view) => self.see_through(view, changes, false),
            Err(failure) => {
                assert_eq!(failure.kind, FailureKind::BadInput, "{failure:?}");
                self.note(failure.message);
            }
        }
    }

    fn search(&mut self) {
        self.note("search");
        let search = json!({ "another": self.dice.one_in(2) });
        let ticket = self.app.run_with("begin_search", json!({ "search": search, "changes": [] }));
        if !self.finish_search(ticket, Vec::new()) && self.class.this_year().is_empty() {
            self.edit(self.loosening());
        }
    }

    /// Tells whether it found a plan.
    fn finish_search(&mut self, ticket: Value, changes: Vec<Change>) -> bool {
        if let Err(failure) = self.work(ticket) {
            self.note(failure.message);
            assert_eq!(seen(&self.app.run("view")), self.class, "a failed search leaves a trace");
            return false;
        }
        self.see_through(self.app.run("propose_plan"), changes, true);
        true
    }

    fn see_through(&mut self, mut view: Value, mut changes: Vec<Change>, is_searched: bool) {
        let mut proposal = view["proposal"].take();
        if !proposal.is_null() {
            assert_eq!(seen(&view), self.class, "a proposal has changed the class");
        }
        if proposal["kind"] == "search" {
            self.finish_search(proposal["ticket"].take(), changes);
            return;
        }
        let preview = Option::<SeenPreview>::deserialize(&proposal["preview"]).expect("a preview");
        if let Some(preview) = &preview {
            self.note(preview.summary.join(" "));
            if let Some(further) = preview.reach_further.clone().filter(|_| self.dice.one_in(3)) {
                changes.push(further.change);
                return self.edit(changes);
            }
            if self.dice.one_in(10) {
                return self.note("declined");
            }
            view = self.app.run("accept_plan");
        }
        let after = seen(&view);
        let (before, today) = (&self.class, self.today);
        let step = Step { before, after: &after, changes: &changes, preview, is_searched, today };
        checks::check_step(&step, &self.families);
        self.families.see_change(before, &after, today);
        if after != *before {
            self.undo.push(before.clone());
            self.redo.clear();
        } else {
            // The core may have taken a step that the checks cannot see.
            self.undo.clear();
            self.redo.clear();
        }
        self.class = after;
    }

    fn take_back(&mut self, command: &str) {
        let (from, to) = match command {
            "undo" => (&mut self.undo, &mut self.redo),
            _ => (&mut self.redo, &mut self.undo),
        };
        let Some(wanted) = from.pop() else { return self.change() };
        to.push(self.class.clone());
        self.note(command);
        let after = seen(&self.app.run(command));
        assert_eq!(after.rounds, wanted.rounds);
        self.families.see_change(&self.class, &after, self.today);
        self.class = after;
    }

    fn let_time_pass(&mut self) {
        let day = self.today + (1 + self.dice.below(60) as i64).days();
        self.go_to(day);
        if !self.dice.one_in(4) {
            return self.reopen();
        }
        self.class = seen(&self.app.run("view"));
    }

    fn go_to(&mut self, day: Date) {
        self.today = day;
        self.app.device.set_date(&day.to_string());
        self.note("time has passed");
    }

    fn reopen(&mut self) {
        self.note("reopen");
        self.app = self.app.device.start();
        let reopened = seen(&self.app.run("view"));
        assert_eq!(
            (&reopened.rounds, &reopened.children),
            (&self.class.rounds, &self.class.children)
        );
        self.class = reopened;
        self.undo.clear();
        self.redo.clear();
    }

    fn hand_out(&mut self) {
        self.note("hand out");
        self.class = seen(&self.app.run("mark_handed_out"));
        self.families.hand_out(&self.class);
    }

    /// Another device opens the saved file and the link, and finds the coming visits in both.
    fn open_own_link(&mut self) {
        self.note("open the file and the link");
        let other = Device::phone();
        other.set_date(&self.today.to_string());
        let file = other.start().run_on_file("open", "a.legegrupper", &self.stored().to_bytes());
        assert_eq!(seen(&file), self.class);
        if self.class.meetings().all(|(_, visit)| visit.is_over(self.today)) {
            return;
        }
        other.parts().classes.clear();
        let link = String::from_utf8(self.app.export("link")).expect("a link is text");
        let opened = seen(&other.start().run_with("open_link", json!({ "link": link })));
        let coming = |class: &SeenClass| {
            let visits = class.meetings().filter(|(_, visit)| !visit.is_over(self.today));
            let mut spans = Vec::from_iter(visits.map(|(_, visit)| visit.span));
            spans.sort();
            spans
        };
        assert_eq!(coming(&opened), coming(&self.class));
    }

    /// The first day on which all visits with dates are over.
    fn summer(&self) -> Date {
        let visits = self.class.rounds.iter().flat_map(|round| round.visits());
        let ends = visits.filter_map(|visit| Some(visit.span?.last + 1.day()));
        ends.fold(self.today, Date::max)
    }

    fn ending_of_year(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.class.visits().any(|(_, visit)| visit.span.is_none()) {
            changes.push(Change::Hold { rounds: self.class.rounds.len() });
        }
        changes.push(Change::StartYear { title: "2.b".to_owned() });
        changes
    }

    fn check_that_the_year_can_end(&self, stored: &Class) {
        if !self.class.this_year().is_empty() {
            amend(stored, &self.ending_of_year(), Some(self.summer())).expect("a next year");
        }
    }

    fn start_year(&mut self) {
        self.edit(self.ending_of_year());
        // What the families knew of a year goes with it, so it is not undone here.
        self.undo.clear();
    }

    /// Takes away all that could stand in the way of a plan.
    fn loosening(&self) -> Vec<Change> {
        let class = &self.class;
        let mut changes = Vec::from_iter(
            class.rules.iter().map(|seen| Change::RemoveRule { rule: seen.rule.clone() }),
        );
        for child in class.present() {
            for (home, second) in child.homes.iter().zip([false, true]) {
                if home.most_guests.is_some() {
                    let home = Home { most_guests: None, ..home.clone() };
                    changes.push(Change::SetHome { child: child.id, second, home });
                }
            }
        }
        let settings = Settings { allow_exceptions: true, ..class.settings };
        changes.push(Change::SetSettings { settings });
        let start = self.summer().max(class.dates.start);
        let until = Some(start + 14.months());
        let dates = Dates { on: true, start, until, ..class.dates.clone() };
        changes.push(Change::SetDates { dates });
        changes
    }

    /// Whatever has happened, the next year gets a plan once nothing is asked of it.
    pub(super) fn plan_next_year(&mut self) {
        if !self.class.this_year().is_empty() {
            self.go_to(self.summer());
            self.reopen();
            self.families.follow(&self.class);
            self.start_year();
        }
        let changes = self.loosening();
        self.note(format!("next year with {changes:?}"));
        self.must_find_a_plan(&changes);
    }

    fn must_find_a_plan(&mut self, changes: &[Change]) {
        let begin =
            |app: &App| app.run_with("begin_search", json!({ "search": {}, "changes": changes }));
        if self.work(begin(&self.app)).is_err() {
            self.app.work(begin(&self.app)).expect("a plan");
        }
    }

    /// Any plan will do here, so most searches are stopped at their first.
    fn work(&mut self, ticket: Value) -> Answer {
        if !self.dice.one_in(20) {
            self.app.run("cancel");
        }
        self.app.work(ticket)
    }
}
