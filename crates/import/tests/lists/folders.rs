//! The folders of sample lists, each with its `expected.json`. `--nocapture` prints their scores.

use std::fs;
use std::path::{Path, PathBuf};

use legegrupper_class::{Class, Names};
use legegrupper_import::{Corrections, Review, Source, match_rounds};
use serde_json::{Map, Value, json};

use crate::children;

fn rosters() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/rosters")
}

fn expected_in(folder: &Path) -> Map<String, Value> {
    serde_json::from_slice(&fs::read(folder.join("expected.json")).expect("a file")).expect("JSON")
}

#[derive(Debug, Default)]
struct Score {
    lists: usize,
    right: usize,
    /// Wrong, and not at every name with a doubt, a question or a refusal to show it.
    silently_wrong: usize,
    right_names: usize,
    doubted: usize,
    faults: Vec<String>,
}

impl Score {
    fn add(&mut self, path: &Path, expected: &Value) {
        self.lists += 1;
        let review = Source::open(path).map(|source| source.review(&Corrections::default()));
        let refusal = review
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|review| review.settled().map(drop))
            .err();
        let (Ok(review), None) = (review, &refusal) else {
            let message = refusal.map(|error| error.to_string()).unwrap_or_default();
            match expected["or_says"].as_str().filter(|word| message.contains(word)) {
                Some(_) => self.right += 1,
                None => self.faults.push(format!("{}: {message}", path.display())),
            }
            return;
        };
        let mut missing: Vec<&Value> =
            expected["children"].as_array().expect("children").iter().collect();
        let (mut wrong, mut is_silent) = (Vec::new(), false);
        for child in &review.children {
            // Letter case is kept, and some labels have ordinary capitals instead.
            let name = Some(child.name.to_lowercase());
            let place =
                missing.iter().position(|it| it["name"].as_str().map(str::to_lowercase) == name);
            let found = place.map(|place| missing.remove(place));
            let gender = found.and_then(|it| it.get("gender"));
            if found.is_some() && gender.is_none_or(|gender| *gender == json!(child.category)) {
                self.right_names += 1;
                self.doubted += usize::from(child.doubt.is_some());
            } else {
                wrong.push((&child.name, &child.category, child.rule, child.doubt));
                is_silent |= child.doubt.is_none();
            }
        }
        let missing: Vec<&str> = missing.iter().filter_map(|it| it["name"].as_str()).collect();
        let doubted = review.children.iter().filter(|child| child.doubt.is_some());
        let shown: Vec<&str> =
            doubted.map(|child| child.name.as_str()).chain(review.maybe()).collect();
        is_silent |= missing
            .iter()
            .any(|name| !shown.iter().any(|it| it.contains(name) || name.contains(it)));
        if wrong.is_empty() && missing.is_empty() && has_the_rest(&review, expected) {
            self.right += 1;
        } else {
            self.silently_wrong += usize::from(is_silent);
            let rules = review
                .left_out
                .iter()
                .filter(|row| row.name.is_some())
                .map(|row| (&row.name, row.rule));
            let rules: Vec<_> = rules.collect();
            self.faults.push(format!(
                "{}: silent {is_silent}, wrong {wrong:?}, missing {missing:?}, left out {rules:?}",
                path.display()
            ));
        }
    }
}

/// The shown names and the sizes of the groups, where they are expected.
fn has_the_rest(review: &Review, expected: &Value) -> bool {
    let mut class = Class::new();
    let ids: Vec<_> =
        review.children.iter().map(|child| class.add_child(&child.name, None)).collect();
    let names = Names::of(&class);
    let sizes = review
        .rounds
        .iter()
        .map(|round| round.groups.iter().map(|group| group.members.len()).collect::<Value>());
    expected
        .get("shown")
        .is_none_or(|shown| *shown == ids.iter().map(|&id| names.get(id)).collect::<Value>())
        && expected.get("rounds").is_none_or(|rounds| *rounds == sizes.collect::<Value>())
}

#[test]
fn each_list_gives_its_children_and_few_are_doubted() {
    let mut faults = Vec::new();
    let (mut doubted, mut right_names) = (0, 0);
    let folders = fs::read_dir(rosters()).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir() && !path.ends_with("earlier")) {
        let mut score = Score::default();
        for (file, expected) in expected_in(&folder) {
            score.add(&folder.join(file), &expected);
        }
        faults.append(&mut score.faults);
        println!("{}: {score:?}", folder.display());
        doubted += score.doubted;
        right_names += score.right_names;
    }
    assert!(doubted * 20 <= right_names, "{doubted} of {right_names} names are doubted");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_list_of_earlier_groups_gives_its_groups() {
    let folder = rosters().join("earlier");
    let read =
        |file: &str| Source::open(&folder.join(file)).unwrap().review(&Corrections::default());
    for (file, expected) in expected_in(&folder) {
        let mut class = Class::new();
        for name in children(&read(expected["class"].as_str().unwrap())).split('|') {
            class.add_child(name, None);
        }
        let names = class.distinct_names();
        let rounds = match_rounds(&class, &read(&file).rounds, &Default::default()).unwrap().rounds;
        let groups = rounds.iter().flat_map(|round| &round.groups);
        let groups = groups
            .map(|group| group.members.iter().map(|id| names[id].as_str()).collect::<Value>());
        assert_eq!(groups.collect::<Value>(), expected["groups"], "{file}");
    }
}
