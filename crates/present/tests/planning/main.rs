//! The planner, used as the window and the command line use it.

mod class_list;
mod cover;
mod dates;
mod editing;
mod files;
mod handouts;
mod homes;
mod mid_year;
mod newer_list;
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
mod verdicts;
mod year;

use legegrupper_import::Child;
use legegrupper_messages::Language::English;
use legegrupper_planner::{ChildId, Control, Document, Edit, Grouping, PlanView, Search, Settings};

/// Girls first, named `Child 1` and so on; their ids are their numbers.
fn class(girls: usize, boys: usize, size: usize) -> Document {
    let child = |number: usize| Child {
        name: format!("Child {number}"),
        category: Some(if number <= girls { "girl" } else { "boy" }.to_owned()),
    };
    let list: Vec<Child> = (1..=girls + boys).map(child).collect();
    let document = Document::new().import_list(&list, false).expect("a class within the limits");
    with(&document, |s| s.grouping = Grouping::Size { size, prefer_smaller: false })
}

fn with(document: &Document, change: impl FnOnce(&mut Settings)) -> Document {
    let mut settings = document.settings();
    change(&mut settings);
    edited(document, [Edit::SetSettings { settings }])
}

fn edited(document: &Document, edits: impl IntoIterator<Item = Edit>) -> Document {
    edits.into_iter().fold(document.clone(), |now, edit| now.edit(edit).expect("a sound edit"))
}

fn planned(document: &Document) -> Document {
    document.plan(Search::default(), &Control::default()).expect("a plan")
}

fn plan_of(document: &Document) -> PlanView {
    document.view(English).plan.expect("there is a plan")
}

fn sentences(document: &Document) -> Vec<String> {
    let verdict = plan_of(document).verdict;
    [verdict.headline].into_iter().chain(verdict.findings).map(|finding| finding.text).collect()
}

fn ids<const N: usize>(numbers: [u32; N]) -> [ChildId; N] {
    numbers.map(ChildId)
}
