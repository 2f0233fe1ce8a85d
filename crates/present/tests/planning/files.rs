use jiff::civil::date;
use legegrupper_class::{ChildId, Class, Grouping, Hosting, MaxMeetings, Rule, Settings, Span};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::file_error_text;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::year::{NOVEMBER, on, visits};
use crate::{ClassOnDay, ids, saved, sweep_size};

/// Never regenerate or edit these: they stand for what users have saved.
const VERSION_1: &str = include_str!("../files/version-1.legegrupper");
const VERSION_2: &str = include_str!("../files/version-2.legegrupper");
const VERSION_3: &str = include_str!("../files/version-3.legegrupper");

fn opened(text: &str) -> ClassOnDay {
    Class::from_bytes(text.as_bytes()).expect("a sound file").into()
}

#[track_caller]
fn assert_rules(class: &Class, rules: &[Rule]) {
    assert_eq!(class.rules().count(), rules.len());
    assert!(class.rules().all(|rule| rules.contains(rule)));
}

fn json_of(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).expect("JSON")
}

#[test]
fn version_1_opens_whole() {
    let class = opened(VERSION_1);
    assert_eq!(class.reopened(), class);

    let view = class.view();
    let names: Vec<_> = view.children.iter().map(|c| (c.short_name.as_str(), c.left)).collect();
    assert_eq!(
        names,
        [("Åse", false), ("Bjørn", false), ("Ida H.", false), ("Ida L.", true), ("Noah", false)]
    );
    // The file counts its one earlier round, and the class does not.
    let rules = [
        Rule::Apart { children: ids([2, 4]) },
        Rule::Together { children: ids([3, 4]) },
        Rule::CannotHost { child: ChildId(6), rounds: vec![1] },
    ];
    assert_rules(&class, &rules);
    assert_eq!(view.children[0].siblings, ids([2]));
    let settings = Settings {
        grouping: Grouping::Size { size: 2, prefer_smaller: false },
        rounds: Some(3),
        max_meetings: MaxMeetings::AtMost { times: 2 },
        seed: 5,
        ..Settings::default()
    };
    assert_eq!(class.plan.settings, settings);
    assert_eq!(
        (class.id.as_str(), class.revision, view.title.as_str()),
        ("0f3a9c5e71b2d846", 12, "1.B")
    );
    assert_eq!((class.next_child, class.plan.held_rounds(), view.year_start), (ChildId(7), 2, 1));
    assert_eq!(view.dates.unwrap().days_off, [Span::new(date(2026, 10, 10), date(2026, 10, 18))]);
    let hosts: Vec<_> = visits(&class).iter().map(|visit| visit.host.map(|host| host.0)).collect();
    assert_eq!(hosts, [None, Some(1), Some(4), Some(3), Some(2), Some(6), Some(3)]);
    assert_eq!(view.rounds[1].groups[0].visits[0].absent, ids([2]));
    assert!(view.rounds[2].groups[0].locked && view.rounds[3].label == "Lanterns");
    let times: Vec<_> = view.rounds.into_iter().map(|r| r.times[0].text.clone()).collect();
    assert_eq!(times, ["", "Tue 1 Sep 2026 · week 36", "October", "Fri 6 Nov 2026 · week 45"]);
}

/// Every value of the older file is in the newer, apart from the version.
fn assert_holds(newer: &Value, older: &Value) {
    match older {
        Value::Object(keys) => {
            for (key, value) in keys.iter().filter(|(key, _)| *key != "version") {
                assert_holds(&newer[key], value);
            }
        }
        Value::Array(items) => {
            assert_eq!(newer.as_array().map(Vec::len), Some(items.len()));
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&newer[index], item));
        }
        _ => assert_eq!(newer, older),
    }
}

#[test]
fn version_2_opens_whole() {
    let class = opened(VERSION_2);
    assert_eq!(class.reopened(), class);
    let mut older = json_of(VERSION_2.as_bytes());
    for reshaped in ["rules", "looseRules", "mixClasses"] {
        older.as_object_mut().unwrap().remove(reshaped).unwrap();
    }
    // Version 2 has its one plan's keys among the class's.
    let mut newer = json_of(&class.to_bytes());
    let mut plan = newer["plans"][0].take();
    plan.as_object_mut().unwrap().append(newer.as_object_mut().unwrap());
    assert_holds(&plan, &older);

    // The file counts the two rounds before this year's, and the class does not.
    let rules = [
        Rule::ApartIn { children: ids([1, 2]), rounds: vec![0] },
        Rule::TogetherIn { children: ids([2, 3]), rounds: vec![1] },
        Rule::NotAll { children: ids([1, 2, 3]).into() },
        Rule::WithOneOf { child: ChildId(6), others: ids([1, 2]).into() },
    ];
    assert_rules(&class, &rules);
    assert!(class.plan.settings.mix_classes);
    assert_eq!(class.family(ChildId(1)).unwrap().children, ids([1, 2]));
    assert!(class.family(ChildId(6)).unwrap().never_hosts());
    let places: Vec<String> = visits(&class).into_iter().map(|visit| visit.place_name).collect();
    assert_eq!(places[2..5], ["", "at Dad's", "the park"]);
}

#[test]
fn version_2_keeps_its_length_its_way_of_hosting_and_the_rounds_of_its_rules() {
    let mut older = json_of(VERSION_2.as_bytes());
    older["settings"]["rounds"] = json!(5);
    older["noHosts"] = json!(true);
    older["rules"] = json!([
        { "kind": "apart", "children": [1, 3] },
        { "kind": "together", "children": [2, 6] },
        { "kind": "cannotHost", "child": 3, "rounds": [1, 3] },
        { "kind": "cannotHost", "child": 1, "rounds": [0, 1] },
    ]);
    older["looseRules"] = json!([{ "kind": "togetherIn", "children": [2, 3], "rounds": [1] }]);
    let class = opened(&older.to_string());
    assert_eq!(class.plan.settings.rounds, Some(3));
    assert_eq!(class.plan.settings.hosting, Hosting::None);
    // The rules for the two rounds before this year's have ended, and bind no round of this one.
    let rules = [
        Rule::Apart { children: ids([1, 3]) },
        Rule::Together { children: ids([2, 6]) },
        Rule::CannotHost { child: ChildId(3), rounds: vec![1] },
    ];
    assert_rules(&class, &rules);
    assert!(class.homes(ChildId(1))[0].hosts);
}

#[test]
fn version_3_is_written_as_it_was_read() {
    assert_eq!(json_of(&opened(VERSION_3).to_bytes()), json_of(VERSION_3.as_bytes()));
}

#[test]
fn version_1_has_no_dates_past_the_end_of_the_calendar() {
    let class = saved("dates-past-2200");
    let years: Vec<_> =
        visits(&class).iter().map(|v| v.span.map(|span| span.last.year())).collect();
    assert!(years.contains(&None) && years.iter().all(|&year| year <= Some(2200)));
}

#[test]
fn a_file_saved_again_by_a_windows_editor_opens() {
    let resaved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(opened(&resaved), opened(VERSION_1));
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
        let message =
            file_error_text(&Class::from_bytes(text.as_bytes()).unwrap_err(), Locale::default());
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(Config { cases: sweep_size(250, 4000), rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_file_with_a_wrong_number_is_refused_or_usable(
        sample in prop::sample::select(&[VERSION_1, VERSION_2, VERSION_3][..]),
        place in any::<prop::sample::Index>(),
        number in prop::sample::select(&["0", "1", "2", "3", "5", "400", "4294967295", "18446744073709551615"][..]),
    ) {
        let digits: Vec<_> = sample.match_indices(|c: char| c.is_ascii_digit()).collect();
        let at = place.get(&digits).0;
        let text = format!("{}{number}{}", &sample[..at], &sample[at + 1..]);
        match Class::from_bytes(text.as_bytes()).map(ClassOnDay::from) {
            Ok(class) => {
                prop_assert_eq!(class.view().rounds.len(), class.handout().unwrap().rounds.len());
                for change in [Change::Mend, Change::Hold { rounds: 4 }] {
                    if let Ok(changed) = on(&class, NOVEMBER).change(change) {
                        prop_assert!(!visits(&changed).is_empty());
                    }
                }
            }
            Err(error) => prop_assert!(file_error_text(&error, Locale::default()).contains("file")),
        }
    }
}
