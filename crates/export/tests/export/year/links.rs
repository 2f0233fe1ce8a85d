use legegrupper_export::{
    Format, Handout, HandoutHosting, HandoutPlace, HandoutRequest, HandoutScope, Link, LinkError,
};
use serde_json::{Value, json};

use super::sample::{november, visit, year};
use super::{render, text, words};
use crate::links::pack;
use crate::sweep;

/// Links leave out whole names and plain homes, number homes anew and put hosts first.
fn as_linked(mut plan: Handout) -> Handout {
    // Of the two homes that child 2 has, a link names those that a visit is at.
    let n_visited = match plan.hosting {
        HandoutHosting::None => 0,
        HandoutHosting::Once => 1,
        HandoutHosting::InTurn => 2,
    };
    for (index, child) in plan.children.iter_mut().enumerate() {
        child.name.clone_from(&child.shown);
        child.homes.iter_mut().for_each(|home| home.id = home.id.min(1));
        child.homes.truncate(if index > 2 { 0 } else { n_visited });
    }
    let groups = plan.rounds.iter_mut().flat_map(|round| &mut round.groups);
    groups.for_each(|group| group.members.sort_unstable());
    plan
}

#[test]
fn a_link_keeps_numbers_spans_ids_homes_and_changes() {
    let mut changed = november();
    changed.rounds.iter_mut().for_each(|round| round.number += 3);
    changed.rounds[0].earlier = true;
    changed.children[6].shown = "Store Åse".to_owned();
    visit(&mut changed, 1, 1, 1).time.words = "By agreement".to_owned();
    // A child who moves in the middle of a period is in two groups.
    changed.rounds[0].groups[0].members.push(6);
    (0..2).for_each(|index| visit(&mut changed, 0, 0, index).away.push(6));
    (2..5).for_each(|index| visit(&mut changed, 0, 1, index).away.push(6));
    for plan in [changed, year(12, HandoutHosting::Once), year(12, HandoutHosting::None)] {
        let link = text(
            &plan,
            Format::Link,
            &HandoutRequest { scope: HandoutScope::All, ..HandoutRequest::default() },
        );
        assert_eq!(as_linked(Link::read(&link).unwrap().handout), as_linked(plan));
    }
}

#[test]
fn a_years_link_is_short_enough_for_mail() {
    for plan in [november(), year(22, HandoutHosting::InTurn), year(28, HandoutHosting::Once)] {
        assert_eq!(render(&plan, Format::Link, &HandoutRequest::default()).warnings, [""; 0]);
    }
}

#[test]
fn a_link_can_be_quoted_in_a_reply() {
    let link = text(&november(), Format::Link, &HandoutRequest::default());
    let lines: Vec<&str> =
        link.as_bytes().chunks(70).map(|it| str::from_utf8(it).unwrap()).collect();
    let quoted = format!("> > {}", lines.join("\r\n> > "));
    assert_eq!(Link::read(&quoted), Ok(Link::read(&link).unwrap()));
}

#[test]
fn a_missing_label_is_neither_written_nor_read_as_null() {
    let mut plan = year(12, HandoutHosting::Once);
    plan.rounds.truncate(2);
    plan.rounds[0].groups.iter_mut().for_each(|group| group.visits[0].time = Default::default());
    let json: Value =
        serde_json::from_str(&words(&plan, Format::Link, &HandoutRequest::default())).unwrap();
    assert_eq!(json["l"], json!(["", "October 2026"]));
    let link = pack(json!({ "n": ["Ida", "Bo"], "p": [[[0, 1]]], "l": ["null"] }));
    assert_eq!(Link::read(&link).unwrap().handout.rounds[0].label, "");
}

#[test]
fn an_edit_link_whose_names_changed_after_planning_opens_as_a_class() {
    for list in ["Ida\nBo\nEva\nKaj\nNew", "Ida\nBo\nEva"] {
        let plan =
            Link::read(&pack(json!({ "t": list, "p": [[[0, 1], [2, 3]]] }))).unwrap().handout;
        assert_eq!((plan.children.len(), plan.rounds.len()), (list.lines().count(), 0));
    }
}

#[test]
fn unsound_visits_are_refused() {
    for own in [
        json!({ "number": 1, "host": 2 }),
        json!({ "number": 1, "away": [7] }),
        json!({ "number": 1, "span": ["2026-11-02", "2026-11-01"] }),
    ] {
        let round = json!({ "number": 1, "label": "", "visits": [null], "hosts": [[]], "own": { "0": [own] } });
        let link = json!({ "n": ["Ida", "Bo", "Eva"], "p": [[[0, 1]]], "x": { "title": "", "rounds": [round] } });
        assert_eq!(Link::read(&pack(link)), Err(LinkError::Damaged));
    }
}

#[test]
fn a_link_with_any_one_letter_changed_is_refused_or_holds_the_same_plan() {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let mut plan = year(4, HandoutHosting::Once);
    plan.rounds.truncate(2);
    let link = text(&plan, Format::Link, &HandoutRequest::default());
    let whole = Link::read(&link).unwrap();
    for place in link.find('#').unwrap()..link.len() {
        for letter in sweep(4, LETTERS.chars().cycle().skip(place).take(LETTERS.len())) {
            let changed = format!("{}{letter}{}", &link[..place], &link[place + 1..]);
            assert!(Link::read(&changed).ok().is_none_or(|read| read == whole), "{changed}");
        }
    }
}

#[test]
fn damage_to_the_checksum_does_not_make_a_link_an_unchecked_one() {
    let json = words(&year(4, HandoutHosting::Once), Format::Link, &HandoutRequest::default());
    assert!(Link::read(&pack(&json)).is_ok());
    let renamed = json.replace("Alma", "Elma");
    for damaged in [renamed.replace("checksum", "chacksum"), renamed] {
        assert_eq!(Link::read(&pack(damaged)), Err(LinkError::Damaged));
    }
}

#[test]
fn a_link_holds_no_home_or_place_that_its_page_does_not_show() {
    let mut plan = year(12, HandoutHosting::InTurn);
    visit(&mut plan, 1, 0, 0).place = HandoutPlace::Other("The skating rink".to_owned());
    visit(&mut plan, 1, 0, 0).cancelled = true;
    let second_period = HandoutRequest { first_round: Some(2), ..HandoutRequest::default() };
    for format in [Format::Link, Format::Html] {
        let words = words(&plan, format, &second_period);
        assert!(words.contains("at Dad’s") && !words.contains("at Mum’s"), "{format:?}");
        assert!(!words.contains("skating"), "{format:?}");
    }
}

#[test]
fn a_link_to_the_largest_class_opens_with_those_who_have_left() {
    let mut plan = year(304, HandoutHosting::Once);
    plan.rounds.truncate(1);
    plan.children[..4].iter_mut().for_each(|child| child.left = true);
    let link = text(
        &plan,
        Format::Link,
        &HandoutRequest { scope: HandoutScope::Year, ..HandoutRequest::default() },
    );
    assert_eq!(Link::read(&link).unwrap().handout.children.len(), 304);
}
