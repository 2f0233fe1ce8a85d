//! Awkward plans, and what every format must do with them.

use std::collections::BTreeSet;

use legegrupper_export::{
    Contacts, ExportError, Format, Handout, HandoutGroup, HandoutHosting, HandoutPlace,
    HandoutRequest, HandoutRound, HandoutTime, Rendered,
};
use legegrupper_messages::Locale;

use crate::samples::plan;
use crate::sweep;

pub(crate) const HOSTINGS: [HandoutHosting; 2] = [HandoutHosting::Once, HandoutHosting::InTurn];
pub(crate) const FORMATS: [Format; 8] = [
    Format::Pdf,
    Format::FamilyPdf,
    Format::Html,
    Format::Text,
    Format::Csv,
    Format::Xlsx,
    Format::Ics,
    Format::Link,
];
pub(crate) const AWKWARD_NAMES: [&str; 6] =
    ["</script><b>Bo", "=1+1", "Jo \"Jojo\" O'Neil", "Holm, Ida", "A;B\\n", "&amp; {} $&"];

/// A visit as a family would note it down.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NotedVisit {
    pub(crate) round: usize,
    /// An ISO date, a label or nothing.
    pub(crate) time: String,
    pub(crate) host: Option<String>,
    pub(crate) guests: BTreeSet<String>,
}

/// Every visit, with whole names.
pub(crate) fn visits(plan: &Handout) -> Vec<NotedVisit> {
    let name = |child: &usize| plan.children[*child].name.clone();
    let mut visits = Vec::new();
    for round in &plan.rounds {
        for group in &round.groups {
            for visit in &group.visits {
                let host = visit.place.host();
                let guests = group.members.iter().filter(|&&member| Some(member) != host);
                let time = match visit.time.span {
                    Some((day, _)) => day.to_string(),
                    None => visit.time.words.clone(),
                };
                let (host, guests) = (host.as_ref().map(name), guests.map(name).collect());
                visits.push(NotedVisit { round: round.number, time, host, guests });
            }
        }
    }
    visits.sort();
    visits
}

/// Awkward names, a label, a group without a host, a child who leaves and one who arrives.
pub(crate) fn awkward(hosting: HandoutHosting) -> Handout {
    let mut plan = plan(14, 3, 4, hosting);
    plan.title = "<1.B>; \"Bees\", too".to_owned();
    for (child, name) in plan.children.iter_mut().zip(AWKWARD_NAMES) {
        child.name = name.to_owned();
        child.shown = name.to_owned();
    }
    plan.rounds[1].label = "Autumn".to_owned();
    set_hosts(&mut plan.rounds[1].groups[0], &[]);
    for (index, round) in plan.rounds.iter_mut().enumerate() {
        let absent = if index < 2 { 13 } else { 12 };
        for group in &mut round.groups {
            group.members.retain(|&child| child != absent);
            let mut others = hosts(group);
            others.retain(|&child| child != absent);
            set_hosts(group, &others);
        }
    }
    plan
}

pub(crate) fn hosts(group: &HandoutGroup) -> Vec<usize> {
    group.visits.iter().filter_map(|visit| visit.place.host()).collect()
}

/// They host the group's first visits, and the others go. Without hosts it meets once, elsewhere.
pub(crate) fn set_hosts(group: &mut HandoutGroup, hosts: &[usize]) {
    group.visits.truncate(hosts.len().max(1));
    group.visits[0].place = HandoutPlace::default();
    for (visit, &host) in group.visits.iter_mut().zip(hosts) {
        visit.place = HandoutPlace::Home { host, home: 0 };
    }
}

/// For every group of the round.
pub(crate) fn set_first_time(round: &mut HandoutRound, time: &HandoutTime) {
    for group in &mut round.groups {
        group.visits[0].time = time.clone();
    }
}

pub(crate) fn remove_times(round: &mut HandoutRound) {
    for visit in round.groups.iter_mut().flat_map(|group| &mut group.visits) {
        visit.time = HandoutTime::default();
    }
}

pub(crate) fn in_words(words: &str) -> HandoutTime {
    HandoutTime { span: None, words: words.to_owned() }
}

pub(crate) fn danish() -> Locale {
    Locale::from_code("da").expect("a language")
}

/// For a class that has no contact lines.
pub(crate) fn render(
    plan: &Handout,
    format: Format,
    request: &HandoutRequest,
) -> Result<Rendered, ExportError> {
    plan.render(&Contacts::default(), format, request)
}

pub(crate) fn whole_names() -> HandoutRequest {
    HandoutRequest { full_names: true, ..HandoutRequest::default() }
}

pub(crate) fn render_text(plan: &Handout, format: Format, request: &HandoutRequest) -> String {
    String::from_utf8(render(plan, format, request).expect("it renders").bytes).expect("UTF-8")
}

#[test]
fn every_format_renders_and_previews_alike() {
    let mut plan = awkward(HandoutHosting::InTurn);
    plan.title.clear();
    plan.rounds.truncate(2);
    remove_times(&mut plan.rounds[1]);
    plan.children[7].shown = "Long ".repeat(30) + &"g".repeat(150);
    for locale in sweep(1, [danish(), Locale::default()]) {
        for format in FORMATS {
            let request = HandoutRequest { locale, ..HandoutRequest::default() };
            let rendered = render(&plan, format, &request).unwrap();
            assert!(rendered.file_name.ends_with(&format!(".{}", format.extension())));
            assert_eq!(String::from_utf8(rendered.bytes).is_ok(), format.is_text(), "{format:?}");
            assert_eq!(
                plan.preview(&Contacts::default(), format, &request).unwrap().warnings,
                rendered.warnings
            );
        }
    }
}

#[test]
fn a_range_or_child_that_is_not_in_the_plan_is_refused() {
    let plan = awkward(HandoutHosting::Once);
    let late = HandoutRequest { first_round: Some(5), ..HandoutRequest::default() };
    for format in FORMATS {
        assert_eq!(render(&plan, format, &late), Err(ExportError::NoRounds));
    }
    let gone =
        HandoutRequest { first_round: Some(3), child: Some(112), ..HandoutRequest::default() };
    assert_eq!(render(&plan, Format::Text, &gone), Err(ExportError::ChildAbsent));
}

#[test]
fn a_range_names_only_the_children_in_it() {
    let plan = awkward(HandoutHosting::Once);
    let late = HandoutRequest { first_round: Some(3), ..HandoutRequest::default() };
    for format in [Format::Html, Format::Text, Format::Csv, Format::Ics] {
        let text = render_text(&plan, format, &late).replace("\r\n ", "");
        assert!(text.contains("Çağrı") && !text.contains("Łucja"), "{format:?}");
    }
}

#[test]
fn surnames_stay_out_unless_they_are_asked_for() {
    let plan = plan(6, 2, 2, HandoutHosting::Once);
    for format in [Format::Html, Format::Text, Format::Ics] {
        let has_surname =
            |request: &HandoutRequest| render_text(&plan, format, request).contains("Alma Holm");
        assert!(
            !has_surname(&HandoutRequest::default()) && has_surname(&whole_names()),
            "{format:?}"
        );
    }
}

#[test]
fn file_names_are_safe_everywhere() {
    let mut plan = plan(6, 2, 1, HandoutHosting::Once);
    let request =
        HandoutRequest { locale: danish(), child: Some(100), ..HandoutRequest::default() };
    let name = |plan: &Handout| render(plan, Format::Ics, &request).unwrap().file_name;
    assert_eq!(name(&plan), "Legegrupper 1.B Alma.ics");
    plan.title = "../2.å: a/b\\c*?\n".to_owned();
    assert_eq!(name(&plan), "Legegrupper 2.å a b c Alma.ics");
    plan.title = "王".repeat(200);
    plan.children[0].shown = "王".repeat(200);
    assert!(name(&plan).len() <= 255);
}

#[test]
fn a_hand_out_of_millions_of_names_is_refused_with_a_way_out() {
    let plan = plan(300, 1, 20, HandoutHosting::InTurn);
    for format in [Format::FamilyPdf, Format::Csv, Format::Xlsx, Format::Ics] {
        assert_eq!(render(&plan, format, &HandoutRequest::default()), Err(ExportError::TooLong));
    }
    let one_round = HandoutRequest { last_round: Some(1), ..HandoutRequest::default() };
    assert_eq!(render_text(&plan, Format::Csv, &one_round).lines().count(), 301);
}
