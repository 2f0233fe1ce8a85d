use std::fs;

use legegrupper_messages::Describe;
use legegrupper_messages::Language::English;
use legegrupper_planner::{Change, Document, Edit, ErrorKind};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::year::{NOVEMBER, on, visits};
use crate::{class, plan_of, planned};

/// Never regenerate or edit these: they stand for what users have saved.
const VERSION_1: &str = include_str!("../files/version-1.legegrupper");
const VERSION_2: &str = include_str!("../files/version-2.legegrupper");

#[test]
fn version_1_opens_whole() {
    let document = Document::from_bytes(VERSION_1.as_bytes()).unwrap();
    assert_eq!(Document::from_bytes(&document.to_bytes()).unwrap(), document);

    let view = document.view(English);
    let names: Vec<_> = view.children.iter().map(|c| (c.short_name.as_str(), c.left)).collect();
    assert_eq!(
        names,
        [("Åse", false), ("Bjørn", false), ("Ida H.", false), ("Ida L.", true), ("Noah", false)]
    );
    assert_eq!(view.rules.len(), 4);
    let times: Vec<_> =
        plan_of(&document).rounds.into_iter().map(|r| r.visits[0].text.clone()).collect();
    assert_eq!(times, ["", "Tue 1 Sep 2026 · week 36", "October", "Fri 6 Nov 2026 · week 45"]);
}

/// Every value of the older file is in the newer, apart from the version.
fn assert_holds(newer: &serde_json::Value, older: &serde_json::Value) {
    match older {
        serde_json::Value::Object(keys) => {
            for (key, value) in keys.iter().filter(|(key, _)| *key != "version") {
                assert_holds(&newer[key], value);
            }
        }
        serde_json::Value::Array(items) => {
            assert_eq!(newer.as_array().map(Vec::len), Some(items.len()));
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&newer[index], item));
        }
        _ => assert_eq!(newer, older),
    }
}

#[test]
fn version_2_opens_whole() {
    let document = Document::from_bytes(VERSION_2.as_bytes()).unwrap();
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_holds(&json(&document.to_bytes()), &json(VERSION_2.as_bytes()));
    let places: Vec<String> = visits(&document).into_iter().map(|visit| visit.place_name).collect();
    assert_eq!(places[2..5], ["", "at Dad's", "the park"]);
}

#[test]
fn version_1_has_no_dates_past_the_end_of_the_calendar() {
    let document =
        Document::from_bytes(include_bytes!("../files/dates-past-2200.legegrupper")).unwrap();
    let years: Vec<_> =
        visits(&document).iter().map(|v| v.span.map(|span| span.last.year())).collect();
    assert!(years.contains(&None) && years.iter().all(|&year| year <= Some(2200)));
}

#[test]
fn a_file_saved_again_by_a_windows_editor_opens() {
    let resaved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(
        Document::from_bytes(resaved.as_bytes()).unwrap(),
        Document::from_bytes(VERSION_1.as_bytes()).unwrap()
    );
}

#[test]
fn damage_is_named() {
    let cases = [
        (String::new(), "empty or cut short"),
        (VERSION_1[..400].to_owned(), "empty or cut short"),
        ("Navn;Køn\nIda;pige".to_owned(), "import it instead"),
        (r#"{"name": "x"}"#.to_owned(), "not a Legegrupper plan file"),
        (r#"{"format": "legegrupper", "version": 4}"#.to_owned(), "newer version"),
        (VERSION_1.replace(r#""revision": 12"#, r#""revision": "Ida""#), "line 5 cannot be read"),
        (
            VERSION_1.replace("[1, 2], \"hosts\": [1]", "[1, 3], \"hosts\": [1]"),
            "Ida Holm is in round 2 twice",
        ),
        (
            VERSION_1.replace("[1, 2], \"hosts\": [1]", "[1, 2], \"hosts\": [3]"),
            "a host is not in the group",
        ),
        (VERSION_1.replace(r#""id": "0f"#, r#""id": "../"#), "damaged"),
    ];
    for (text, cause) in cases {
        let message = Document::from_bytes(text.as_bytes()).unwrap_err().describe(English);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_failed_save_names_its_cause_and_leaves_the_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1b.legegrupper");
    let document = planned(&class(4, 0, 2));
    document.save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    assert_eq!(class(6, 0, 2).save(&path).unwrap_err().kind(), ErrorKind::ReadOnly);
    assert_eq!(Document::open(&path).unwrap(), document);
    let lost = folder.path().join("gone/1b.legegrupper");
    assert_eq!(document.save(&lost).unwrap_err().kind(), ErrorKind::MissingFile);
    assert_eq!(Document::open(&lost).unwrap_err().kind(), ErrorKind::MissingFile);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_through_a_symbolic_link_changes_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    legegrupper_planner::write_atomically(&link, b"new").unwrap();
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

proptest! {
    #![proptest_config(Config { cases: 2500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_file_with_a_wrong_number_is_refused_or_usable(
        sample in prop::sample::select(&[VERSION_1, VERSION_2][..]),
        place in any::<prop::sample::Index>(),
        number in prop::sample::select(&["0", "1", "2", "3", "5", "400", "4294967295", "18446744073709551615"][..]),
    ) {
        let digits: Vec<_> = sample.match_indices(|c: char| c.is_ascii_digit()).collect();
        let at = place.get(&digits).0;
        let text = format!("{}{number}{}", &sample[..at], &sample[at + 1..]);
        match Document::from_bytes(text.as_bytes()) {
            Ok(document) => {
                prop_assert_eq!(plan_of(&document).rounds.len(), document.handout().unwrap().rounds.len());
                for change in [Change::Mend, Edit::Hold { rounds: 4 }.into()] {
                    if let Ok(changed) = on(&document, NOVEMBER).change(change) {
                        prop_assert!(!visits(&changed).is_empty());
                    }
                }
            }
            Err(error) => prop_assert!(matches!(error.kind(), ErrorKind::DamagedFile | ErrorKind::NewerFile)),
        }
    }
}
