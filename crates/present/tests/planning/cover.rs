//! A pair that is kept apart cannot be singled out.

use std::collections::BTreeSet;

use legegrupper_export::{Format, Request};
use legegrupper_messages::Language::English;
use legegrupper_planner::{
    Change, ChildId, Control, Document, Edit, Finding, HostingWay, Rule, Search,
};

use crate::year::{NOVEMBER, arrives, changed, in_august, on};
use crate::{class, edited, ids, plan_of, planned, sentences, with};

type Pair = [ChildId; 2];

fn apart(document: &Document, children: Pair) -> Document {
    edited(document, [Edit::AddRule { rule: Rule::Apart { children } }])
}

/// Counted from the groups.
fn unmet(document: &Document) -> Vec<Pair> {
    let plan = plan_of(document);
    let groups = || plan.rounds.iter().flat_map(|round| &round.groups);
    let mut unmet = Vec::new();
    for (at, one) in plan.children.iter().enumerate() {
        for other in &plan.children[at + 1..] {
            if !groups().any(|g| g.members.contains(&one.id) && g.members.contains(&other.id)) {
                unmet.push([one.id, other.id]);
            }
        }
    }
    unmet
}

#[track_caller]
fn assert_is_covered(document: &Document, pair: Pair) {
    let unmet = unmet(document);
    let children: BTreeSet<_> = unmet.iter().flatten().collect();
    assert!(unmet.contains(&pair) && (unmet.len(), children.len()) == (4, 8), "{unmet:?}");
}

fn finding_with_cure(document: &Document) -> Finding {
    let mut findings = plan_of(document).verdict.findings.into_iter();
    findings.find(|finding| finding.cure.is_some()).expect("a finding with a button")
}

#[test]
fn the_plan_is_the_same_whichever_of_its_unmet_pairs_is_kept_apart() {
    let twelve = class(12, 0, 3);
    let document = planned(&apart(&twelve, ids([3, 8])));
    assert_is_covered(&document, ids([3, 8]));
    for pair in unmet(&document) {
        assert_eq!(plan_of(&planned(&apart(&twelve, pair))).rounds, plan_of(&document).rounds);
    }
}

#[test]
fn every_kind_of_search_leaves_the_same_pairs_out() {
    let document = planned(&apart(&class(10, 0, 3), ids([1, 2])));
    let cover = unmet(&document);
    assert_is_covered(&document, ids([1, 2]));
    for search in [
        Search { another: true, ..Search::default() },
        Search { thorough: true, ..Search::default() },
    ] {
        assert_eq!(unmet(&document.plan(search, &Control::default()).unwrap()), cover);
    }
    assert_eq!(unmet(&planned(&with(&document, |s| s.rounds = Some(9)))), cover);
    for (_, alternative) in document.alternatives(English, &Control::default()) {
        let unmet = unmet(&alternative);
        assert!(cover.iter().all(|pair| unmet.contains(pair)), "{unmet:?}");
    }
}

#[test]
fn cover_lasts_through_changes_in_the_year() {
    let august = planned(&apart(&in_august(12, HostingWay::One), ids([1, 2])));
    assert_is_covered(&august, ids([1, 2]));
    let cover = unmet(&august);
    let november = on(&august, NOVEMBER);
    let with_newcomer = changed(&november, [arrives("Zoe"), Change::Mend]);
    let met = plan_of(&november).rounds.last().unwrap().groups[0].members.clone();
    let with_rule = changed(&apart(&november, [met[0], met[1]]), [Change::Mend]);
    for document in [planned(&november), planned(&with_newcomer), with_newcomer, with_rule] {
        let unmet = unmet(&document);
        assert!(cover.iter().all(|pair| unmet.contains(pair)), "{cover:?} in {unmet:?}");
    }
}

#[test]
fn the_verdict_names_nobody_and_its_button_goes_both_ways() {
    let covered = planned(&apart(&class(9, 0, 3), ids([1, 2])));
    assert!(sentences(&covered)[0].ends_with(" rounds, except for 4 pairs."));
    assert!(!sentences(&covered).concat().contains("Child"), "{:?}", sentences(&covered));
    let finding = finding_with_cure(&covered);
    assert_eq!(
        finding.text,
        "3 of these pairs are left out on purpose, so that nobody can tell who is kept apart."
    );

    let open = planned(&changed(&covered, [finding.cure.unwrap().change]));
    assert_eq!(unmet(&open), [ids([1, 2])]);
    assert!(sentences(&open)[0].ends_with(" rounds, except for one pair."));

    let again = planned(&changed(&open, [finding_with_cure(&open).cure.unwrap().change]));
    assert_is_covered(&again, ids([1, 2]));
}

#[test]
fn a_tiny_class_gets_the_cover_that_it_has_room_for() {
    for (children, size, pairs) in [(5, 2, 2), (6, 3, 3), (7, 3, 3), (8, 4, 4)] {
        let unmet = unmet(&planned(&apart(&class(children, 0, size), ids([1, 2]))));
        let named: BTreeSet<_> = unmet.iter().flatten().collect();
        assert_eq!((unmet.len(), named.len()), (pairs, 2 * pairs), "{children}: {unmet:?}");
    }
}

#[test]
fn a_class_opened_from_a_link_names_no_unmet_pair() {
    let open = with(&class(9, 0, 3), |settings| settings.cover = false);
    let document = planned(&apart(&open, ids([1, 2])));
    let shared = document.shared_plan().unwrap();
    let link = shared.render(&document.contacts(), Format::Link, &Request::default()).unwrap();
    let recovered = Document::from_handout(&link.bytes).unwrap().unwrap();
    assert_eq!(unmet(&recovered), [ids([1, 2])]);
    assert!(!sentences(&recovered).concat().contains("Child"), "{:?}", sentences(&recovered));
    let plan = plan_of(&recovered);
    assert!(plan.meetings_withheld.is_some());
    assert!(plan.children.iter().all(|child| child.unmet.is_empty() && child.meetings.is_empty()));
}
