//! A pair that is kept apart cannot be singled out.

use std::collections::BTreeSet;

use legegrupper_class::{ChildId, Hosting, Rule};
use legegrupper_export::{Format, HandoutRequest};
use legegrupper_planner::{Change, Search};
use legegrupper_present::{Finding, class_from_handout};

use crate::year::{NOVEMBER, arrives, in_august, on};
use crate::{ClassOnDay, add, changed, class_of, ids, planned, sentences, with};

type Pair = [ChildId; 2];

fn apart(class: &ClassOnDay, children: Pair) -> ClassOnDay {
    changed(class, [add(Rule::Apart { children })])
}

/// Counted from the groups.
fn unmet(class: &ClassOnDay) -> Vec<Pair> {
    let plan = class.view();
    let groups = || plan.rounds.iter().flat_map(|round| &round.groups);
    let mut unmet = Vec::new();
    for (at, one) in plan.figures.iter().enumerate() {
        for other in &plan.figures[at + 1..] {
            if !groups().any(|g| g.members.contains(&one.id) && g.members.contains(&other.id)) {
                unmet.push([one.id, other.id]);
            }
        }
    }
    unmet
}

#[track_caller]
fn assert_is_covered(class: &ClassOnDay, pair: Pair) {
    let unmet = unmet(class);
    let children: BTreeSet<_> = unmet.iter().flatten().collect();
    assert!(unmet.contains(&pair) && (unmet.len(), children.len()) == (4, 8), "{unmet:?}");
}

fn finding_with_cure(class: &ClassOnDay) -> Finding {
    let mut findings = class.verdict().findings.into_iter();
    findings.find(|finding| finding.cure.is_some()).expect("a finding with a button")
}

#[test]
fn the_plan_is_the_same_whichever_of_its_unmet_pairs_is_kept_apart() {
    let twelve = class_of(12, 0, 3);
    let class = planned(&apart(&twelve, ids([3, 8])));
    assert_is_covered(&class, ids([3, 8]));
    for pair in unmet(&class) {
        assert_eq!(planned(&apart(&twelve, pair)).view().rounds, class.view().rounds);
    }
}

#[test]
fn every_kind_of_search_leaves_the_same_pairs_out() {
    let class = planned(&apart(&class_of(10, 0, 3), ids([1, 2])));
    let cover = unmet(&class);
    assert_is_covered(&class, ids([1, 2]));
    for search in [
        Search { another: true, ..Search::default() },
        Search { thorough: true, ..Search::default() },
    ] {
        assert_eq!(unmet(&class.search(search).unwrap()), cover);
    }
    assert_eq!(unmet(&planned(&with(&class, |s| s.rounds = Some(9)))), cover);
    for (_, alternative) in class.chart() {
        let unmet = unmet(&alternative);
        assert!(cover.iter().all(|pair| unmet.contains(pair)), "{unmet:?}");
    }
}

#[test]
fn cover_lasts_through_changes_in_the_year() {
    let august = planned(&apart(&in_august(12, Hosting::One), ids([1, 2])));
    assert_is_covered(&august, ids([1, 2]));
    let cover = unmet(&august);
    let november = on(&august, NOVEMBER);
    let with_newcomer = changed(&november, [arrives("Zoe"), Change::Mend]);
    let met = november.view().rounds.last().unwrap().groups[0].members.clone();
    let with_rule = changed(&apart(&november, [met[0], met[1]]), [Change::Mend]);
    for class in [planned(&november), planned(&with_newcomer), with_newcomer, with_rule] {
        let unmet = unmet(&class);
        assert!(cover.iter().all(|pair| unmet.contains(pair)), "{cover:?} in {unmet:?}");
    }
}

#[test]
fn the_verdict_names_nobody_and_its_button_goes_both_ways() {
    let covered = planned(&apart(&class_of(9, 0, 3), ids([1, 2])));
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
        let unmet = unmet(&planned(&apart(&class_of(children, 0, size), ids([1, 2]))));
        let named: BTreeSet<_> = unmet.iter().flatten().collect();
        assert_eq!((unmet.len(), named.len()), (pairs, 2 * pairs), "{children}: {unmet:?}");
    }
}

#[test]
fn a_class_opened_from_a_link_names_no_unmet_pair() {
    let open = with(&class_of(9, 0, 3), |settings| settings.cover = false);
    let class = planned(&apart(&open, ids([1, 2])));
    let shared = class.handout().unwrap();
    let link = shared.render(&class.contacts(), Format::Link, &HandoutRequest::default()).unwrap();
    let recovered = ClassOnDay::from(class_from_handout(&link.bytes).unwrap().unwrap());
    assert_eq!(unmet(&recovered), [ids([1, 2])]);
    assert!(!sentences(&recovered).concat().contains("Child"), "{:?}", sentences(&recovered));
    let plan = recovered.view();
    assert!(plan.meetings_withheld.is_some());
    assert!(plan.figures.iter().all(|child| child.unmet.is_empty() && child.meetings.is_empty()));
}
