//! Lists as systems and people make them, and the review that accounts for all of each.

mod by_hand;
mod contacts;
mod corrections;
mod families;
mod files;
mod folders;
mod groups;
mod kinds;
mod matching;
mod nothing_lost;
mod remarks;
mod samples;
mod standing;
mod typed;
mod workbooks;
mod wrapped;

use legegrupper_import::{Corrections, Review, Source};

fn corrected(text: &str, correct: impl FnOnce(&mut Corrections)) -> Review {
    let mut corrections = Corrections::default();
    correct(&mut corrections);
    Source::paste(text, None).expect("a list").review(&corrections)
}

fn review(text: &str) -> Review {
    corrected(text, |_| {})
}

/// "name=category|name".
fn children(review: &Review) -> String {
    let shown = review.children.iter().map(|child| match &child.category {
        Some(category) => format!("{}={category}", child.name),
        None => child.name.clone(),
    });
    shown.collect::<Vec<_>>().join("|")
}

/// Reports every case that fails, not just the first.
#[track_caller]
fn check(read: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let faults: Vec<String> = (cases.iter())
        .map(|&(text, expected)| (text, expected, read(text)))
        .filter(|(_, expected, found)| expected != found)
        .map(|(text, expected, found)| format!("{text:?}\n  gave {found}\n  not  {expected}"))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
