//! The links that texts and sheets have to a page in the browser.

use std::process::Command;

use legegrupper_export::{Format, Handout, HandoutHosting, HandoutMessage, HandoutRequest};
use legegrupper_export::{HandoutScope, Link, LinkError};
use legegrupper_messages::Locale;
use serde_json::{Value, json};

use super::sample::{november, year};
use super::{ADDRESS, for_child, json_in, render, text, words};

fn on_the_web(request: HandoutRequest) -> HandoutRequest {
    HandoutRequest { link_address: Some(ADDRESS.to_owned()), ..request }
}

fn link_in(text: &str) -> &str {
    text.lines().find(|line| line.starts_with(ADDRESS)).expect("a link")
}

/// What a reader finds on the first page, at the resolution of a plain printer.
fn scanned(pdf: &[u8]) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, pdf).expect("it can be written");
    let mut command = Command::new("pdftoppm");
    command.args(["-gray", "-r", "200", "-l", "1"]).arg(file.path());
    let picture = command.output().expect("poppler-utils is installed").stdout;
    let parts: Vec<&[u8]> = picture.splitn(5, u8::is_ascii_whitespace).collect();
    let [width, height]: [usize; 2] =
        [1, 2].map(|at| str::from_utf8(parts[at]).expect("text").parse().expect("a number"));
    let grey = |x: usize, y: usize| parts[4][y * width + x];
    let mut page = rqrr::PreparedImage::prepare_from_greyscale(width, height, grey);
    page.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}

/// The month, host and children of each visit in a link whose groups meet once.
fn visits_in(link: &Value) -> Vec<(String, String, Vec<String>)> {
    let name = |child: &Value| {
        link["n"][child.as_u64().expect("an index") as usize].as_str().expect("text").into()
    };
    let mut visits = Vec::new();
    for (index, groups) in link["p"].as_array().expect("a list").iter().enumerate() {
        let first_day = &link["x"]["rounds"][index]["times"][0]["span"][0];
        for group in groups.as_array().expect("a list") {
            let mut children: Vec<String> =
                group.as_array().expect("a list").iter().map(name).collect();
            children.sort();
            visits.push((first_day.as_str().expect("text").to_owned(), name(&group[0]), children));
        }
    }
    visits
}

fn visits_of(plan: &Handout, child: usize) -> Vec<(String, String, Vec<String>)> {
    let name = |child: &usize| plan.children[*child].shown.clone();
    let groups = plan.rounds.iter().flat_map(|round| &round.groups);
    let mut visits = Vec::new();
    for group in groups.filter(|group| group.members.contains(&child)) {
        let mut children: Vec<String> = group.members.iter().map(name).collect();
        children.sort();
        let visit = &group.visits[0];
        let first_day = visit.time.span.expect("a month").0.to_string();
        visits.push((first_day, name(&visit.place.host().expect("a host")), children));
    }
    visits
}

#[test]
fn the_code_on_a_sheet_opens_that_familys_visits_and_holds_no_contact() {
    let mut plan = year(24, HandoutHosting::Once);
    plan.organiser = "Lene, 20991111".to_owned();
    plan.message = HandoutMessage::Own("Call 20992222".to_owned());
    for code in ["da", "ar"] {
        let locale = Locale::from_code(code).unwrap();
        let request = on_the_web(HandoutRequest { locale, ..for_child(&plan, 7) });
        let [link] = &scanned(&render(&plan, Format::Pdf, &request).bytes)[..] else {
            panic!("the sheet has one code");
        };
        assert_eq!(link, link_in(&text(&plan, Format::Text, &request)));
        assert!(link.ends_with(&format!("&lang={code}")));
        let json = json_in(link);
        for contact in ["2099", "example.org", "Mette", "Lene"] {
            assert!(!json.contains(contact), "{json}");
        }
        let held: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(held["n"][held["x"]["family"].as_u64().unwrap() as usize], json!("Valdemar"));
        assert_eq!(visits_in(&held), visits_of(&plan, 7));
        assert_eq!(Link::read(link), Err(LinkError::FamilySheet));
    }
}

#[test]
fn a_twins_link_has_the_other_twins_turns_but_not_that_group() {
    let plan = year(22, HandoutHosting::InTurn);
    let request = on_the_web(HandoutRequest { last_round: Some(1), ..for_child(&plan, 0) });
    let json = json_in(link_in(&text(&plan, Format::Text, &request)));
    let held: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(held["n"], json!(["Alma", "Noah", "Christoffer", "Josephine", "Марія", "Ellie"]));
    assert_eq!(held["x"]["rounds"][0]["numbers"], json!([1, 2]));
}

#[test]
fn without_an_address_there_is_neither_link_nor_code() {
    let plan = year(8, HandoutHosting::Once);
    assert!(!text(&plan, Format::Text, &HandoutRequest::default()).contains("#v="));
    assert!(!words(&plan, Format::Pdf, &for_child(&plan, 3)).contains("Scan"));
}

#[test]
fn the_text_has_the_message_the_plan_and_a_link_that_keeps_the_past() {
    let plan = november();
    let rendered = render(&plan, Format::Text, &on_the_web(HandoutRequest::default()));
    assert_eq!(rendered.warnings, [""; 0]);
    let text = String::from_utf8(rendered.bytes).unwrap();
    let parts = ["Keep it simple", "Group 1", "February – June 2027", ADDRESS];
    assert!(parts.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");

    let linked = Link::read(&text).unwrap().handout;
    assert_eq!((&linked.message, linked.rounds.len(), linked.continues), (&plan.message, 2, false));
    assert_eq!(linked.rounds[0].groups[0].visits.len(), 5);
}

#[test]
fn a_part_of_the_plan_says_that_the_plan_goes_on() {
    let plan = november();
    let term = on_the_web(HandoutRequest { scope: HandoutScope::Term, ..Default::default() });
    let linked = Link::read(&text(&plan, Format::Text, &term)).unwrap().handout;
    assert_eq!((linked.rounds.len(), linked.continues), (1, true));
    assert!(text(&plan, Format::Html, &term).contains("The plan goes on"));
    assert!(!text(&plan, Format::Html, &HandoutRequest::default()).contains("The plan goes on"));
}
