//! A class, its planner and its view, used as the window and the command line use them.

mod agenda;
mod amending;
mod cannot_host;
mod class_list;
mod class_on_day;
mod cover;
mod dates;
mod editing;
mod files;
mod handouts;
mod homes;
mod mid_year;
mod names_handed_out;
mod newer_list;
mod news;
mod planning;
mod privacy;
mod random_years;
mod recount;
mod school_year;
mod searches;
mod sharing;
mod small_homes;
mod swaps_in_a_period;
mod the_past_stays;
mod undo;
mod verdict_wording;
mod verdicts;
mod ways_out;
mod year;

use std::path::Path;
use std::{env, fs};

use legegrupper_class::{
    ChildId, Class, EarlierGroup, EarlierRound, Grouping, Home, ListEntry, Rule, Settings,
};
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, Search};

use self::class_on_day::ClassOnDay;

/// How many cases a sweep runs. `LEGEGRUPPER_THOROUGH` asks for the full range.
fn sweep_size<T>(quick: T, full: T) -> T {
    if env::var_os("LEGEGRUPPER_THOROUGH").is_some() { full } else { quick }
}

/// Girls first, named `Child 1` and so on; their ids are their numbers.
fn class_of(girls: usize, boys: usize, size: usize) -> ClassOnDay {
    let entry = |number: usize| ListEntry {
        name: format!("Child {number}"),
        category: Some(if number <= girls { "girl" } else { "boy" }.to_owned()),
        ..ListEntry::default()
    };
    let entries = (1..=girls + boys).map(entry).collect();
    let class = changed(&ClassOnDay::empty(), [Change::TakeList { entries, left: Vec::new() }]);
    with(&class, |s| s.grouping = Grouping::Size { size, prefer_smaller: false })
}

fn saved(name: &str) -> ClassOnDay {
    let file =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/files/{name}.legegrupper"));
    Class::from_bytes(&fs::read(file).expect("a sample")).expect("a sound file").into()
}

fn with(class: &ClassOnDay, change: impl FnOnce(&mut Settings)) -> ClassOnDay {
    let mut settings = class.plan.settings;
    change(&mut settings);
    changed(class, [Change::SetSettings { settings }])
}

#[track_caller]
fn changed(class: &ClassOnDay, changes: impl IntoIterator<Item = Change>) -> ClassOnDay {
    let mut class = class.clone();
    for change in changes {
        class = class.change(change).expect("a sound change");
    }
    class
}

fn refusal(class: &ClassOnDay, change: Change) -> String {
    class.wording().change_error(&class.change(change).expect_err("a refusal"))
}

#[track_caller]
fn planned(class: &ClassOnDay) -> ClassOnDay {
    class.search(Search::default()).expect("a plan")
}

fn sentences(class: &ClassOnDay) -> Vec<String> {
    let verdict = class.verdict();
    verdict.sentences().map(|finding| finding.text.clone()).collect()
}

fn ids<const N: usize>(numbers: [u32; N]) -> [ChildId; N] {
    numbers.map(ChildId)
}

fn add(rule: Rule) -> Change {
    Change::AddRule { rule }
}

fn never_hosts(child: ChildId) -> Change {
    Change::SetHome { child, second: false, home: Home { hosts: false, ..Home::default() } }
}

/// Adds a round from before the app, of groups whose hosts are not known.
fn earlier_round<const N: usize>(groups: &[[u32; N]]) -> Change {
    let group =
        |&members: &[u32; N]| EarlierGroup { members: ids(members).into(), hosts: Vec::new() };
    let round = EarlierRound { label: String::new(), groups: groups.iter().map(group).collect() };
    Change::AddEarlierRounds { rounds: vec![round] }
}

fn danish() -> Locale {
    Locale::from_code("da").expect("the app speaks Danish")
}
