use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use legegrupper_export::{
    ExportError, Format, Handout, HandoutHosting, HandoutRequest, HandoutRound, Link, LinkError,
    is_link,
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::plans::{
    HOSTINGS, awkward, hosts, in_words, remove_times, render, render_text, set_first_time,
    whole_names,
};
use crate::quick_or_thorough;
use crate::samples::plan;

pub(crate) fn pack(json: impl ToString) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(json.to_string().as_bytes()).expect("it is in memory");
    let code = URL_SAFE_NO_PAD.encode(encoder.finish().expect("it is in memory"));
    format!("https://example.org/#v={code}")
}

fn link_to(plan: &Handout) -> String {
    render_text(plan, Format::Link, &whole_names()).trim_end().to_owned()
}

fn with_members_sorted(mut rounds: Vec<HandoutRound>) -> Vec<HandoutRound> {
    for group in rounds.iter_mut().flat_map(|round| &mut round.groups) {
        group.members.sort_unstable();
    }
    rounds
}

#[test]
fn every_sample_of_the_web_tools_links_gives_its_result() {
    let samples: Value = serde_json::from_str(include_str!("web-links.json")).unwrap();
    for sample in samples["links"].as_array().unwrap() {
        let link = sample["link"].as_str().unwrap();
        assert!(is_link(link));
        if let Some(error) = sample["error"].as_str() {
            assert!(Link::read(link).unwrap_err().to_string().starts_with(error), "{error}");
            continue;
        }
        let (read, holds) = (Link::read(link).unwrap(), &sample["holds"]);
        let plan = &read.handout;
        let field = |key: &str| holds[key].as_str().and_then(|text| text.parse().ok());
        let lines =
            plan.children.iter().zip(&read.categories).map(|(child, category)| match category {
                Some(category) => format!("{}, {category}", child.name),
                None => child.name.clone(),
            });
        let lines: Vec<String> = lines.collect();
        assert!(holds["n"] == json!(lines) || holds["t"] == lines.join("\n"), "{lines:?}");
        assert_eq!((read.size, read.fixed_rounds), (field("k"), field("r")));
        assert_eq!(read.seed.map(|seed| seed as usize), field("s"));
        assert_eq!(read.not_alone, holds["c"] == 1);
        assert_eq!(plan.rounds.len(), holds["p"].as_array().map_or(0, Vec::len));
        for (index, round) in plan.rounds.iter().enumerate() {
            let groups: Vec<_> = round.groups.iter().map(|group| &group.members).collect();
            assert_eq!(json!(groups), holds["p"][index]);
            assert!(round.groups.iter().all(|group| hosts(group) == group.members[..1]));
            assert_eq!(round.label, holds["l"][index].as_str().unwrap_or_default());
        }
    }
}

#[test]
fn our_links_round_trip() {
    for hosting in HOSTINGS {
        let mut plan = awkward(hosting);
        plan.rounds.remove(0);
        set_first_time(&mut plan.rounds[1], &in_words("October"));
        remove_times(&mut plan.rounds[2]);
        let link = link_to(&plan);
        assert!(link.starts_with("legegrupper://plan#v=") && link.ends_with("&lang=en"));
        let read = Link::read(&link).unwrap();
        assert_eq!(read.handout.title, plan.title);
        let names = plan.children.iter().map(|child| &child.name);
        assert!(read.handout.children.iter().map(|child| &child.name).eq(names));
        assert_eq!(read.categories, vec![None; plan.children.len()]);
        assert_eq!(with_members_sorted(read.handout.rounds), plan.rounds);
    }
}

#[test]
fn the_largest_plan_round_trips_with_a_warning() {
    let (n_children, n_rounds) = quick_or_thorough((60, 40), (300, 400));
    let plan = plan(n_children, n_children / 2, n_rounds, HandoutHosting::InTurn);
    let rendered = render(&plan, Format::Link, &HandoutRequest::default()).unwrap();
    assert_eq!(rendered.warnings.len(), 1);
    let read = Link::read(str::from_utf8(&rendered.bytes).unwrap()).unwrap();
    assert!(with_members_sorted(read.handout.rounds) == plan.rounds);
}

#[test]
fn our_links_are_in_the_web_tools_format() {
    let link = link_to(&plan(4, 2, 2, HandoutHosting::Once));
    let packed = URL_SAFE_NO_PAD.decode(link.split(['=', '&']).nth(1).unwrap()).unwrap();
    let mut json = String::new();
    DeflateDecoder::new(packed.as_slice()).read_to_string(&mut json).unwrap();
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json.as_object().unwrap().len(), 5);
    assert_eq!(json["n"][0], "Alma Holm");
    assert_eq!(json["p"], json!([[[0, 2], [1, 3]], [[3, 0], [2, 1]]]));
    assert_eq!(json["l"], json!(["Tue 3 Nov 2026", "Tue 17 Nov 2026"]));
}

#[test]
fn links_go_under_the_users_web_address() {
    let link = |address: &str| {
        let request =
            HandoutRequest { link_address: Some(address.to_owned()), ..HandoutRequest::default() };
        let rendered = render(&plan(4, 2, 1, HandoutHosting::Once), Format::Link, &request)?;
        Ok(String::from_utf8(rendered.bytes).unwrap().split_once("#v=").unwrap().0.to_owned())
    };
    assert_eq!(link(" https://example.org/1b.html#old "), Ok("https://example.org/1b.html".into()));
    assert_eq!(link(" "), Ok("legegrupper://plan".into()));
    for address in ["example.org", "javascript://x", "https://", "https://example.org/a b"] {
        assert_eq!(link(address), Err(ExportError::BadAddress(address.to_owned())));
    }
}

#[test]
fn a_link_survives_what_mail_does_to_it() {
    let link = link_to(&plan(6, 2, 3, HandoutHosting::Once));
    let bare = link.strip_suffix("&lang=en").unwrap();
    for text in [
        format!("Here is the plan for #1b:\n<{link}>\nBest wishes"),
        format!("{bare}\nBest wishes"),
        format!("{}\r\n {}", &link[..70], &link[70..]),
        format!("https://example.org/?url={}&data=1", utf8_percent_encode(&link, NON_ALPHANUMERIC)),
    ] {
        assert!(is_link(&text));
        assert_eq!(Link::read(&text), Ok(Link::read(&link).unwrap()), "{text}");
    }
    assert!(!is_link("#,Name\n1,Ida & Eva\n2,Noah"));
}

#[test]
fn a_link_is_cut_short_wherever_it_is_cut() {
    let link = link_to(&plan(6, 2, 3, HandoutHosting::Once));
    // The last characters hold only deflate's end mark.
    for end in link.find('=').unwrap() + 1..link.find('&').unwrap() - 3 {
        assert_eq!(Link::read(&link[..end]), Err(LinkError::CutShort), "{end}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let names = ["Ida", "Bo"];
    let ours = |hosts: Value| {
        let round = json!({ "number": 1, "label": "", "visits": [null], "hosts": hosts });
        json!({ "n": names, "p": [[[0, 1]]], "x": { "title": "", "rounds": [round] } })
    };
    let missing = LinkError::BadRound { round: 1, twice: vec![], missing: vec!["Bo".to_owned()] };
    for (json, error) in [
        (json!({}), LinkError::NoChildren),
        (json!({ "n": "Ida" }), LinkError::Damaged),
        (json!({ "n": ["Ida", " "] }), LinkError::Damaged),
        (json!({ "n": vec!["Ida"; 301] }), LinkError::TooManyChildren(301)),
        (json!({ "n": names, "p": vec![[[0, 1]]; 401] }), LinkError::TooManyRounds(401)),
        (json!({ "n": names, "p": [[[0, 2]]] }), LinkError::UnknownChild(1)),
        (json!({ "n": names, "p": [[[0, 1], []]] }), LinkError::Damaged),
        (json!({ "n": names, "p": [[[0]]] }), missing),
        (ours(json!([[2]])), LinkError::Damaged),
        (ours(json!([[0, 1]])), LinkError::Damaged),
        (ours(json!([])), LinkError::Damaged),
    ] {
        assert_eq!(Link::read(&pack(&json)), Err(error), "{json}");
    }
    assert!(Link::read(&pack(ours(json!([[1]])))).is_ok());
    assert_eq!(Link::read(&pack(" ".repeat(5 << 20))), Err(LinkError::TooLarge));
    assert_eq!(Link::read("https://example.org/legegrupper/"), Err(LinkError::NoPlan));
}
