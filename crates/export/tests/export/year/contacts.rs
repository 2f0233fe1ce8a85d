use std::collections::BTreeSet;

use legegrupper_export::{Format, Handout, HandoutHosting, HandoutRequest};

use super::sample::{contacts, november, phone_number, visit, year};
use super::{for_child, render, words};
use crate::plans::FORMATS;
use crate::sweep;

fn homes_found(plan: &Handout, text: &str) -> BTreeSet<u32> {
    let homes = plan.children.iter().flat_map(|child| &child.homes).map(|home| home.id);
    homes.filter(|&home| text.contains(&phone_number(home))).collect()
}

/// The homes of those who come to a coming visit with the child, other than the child's own.
fn homes_of_mates(plan: &Handout, child: usize) -> BTreeSet<u32> {
    let homes = |child: usize| plan.children[child].homes.iter().map(|home| home.id);
    let mut found = BTreeSet::new();
    for group in plan.rounds.iter().flat_map(|round| &round.groups) {
        for visit in group.visits.iter().filter(|visit| !visit.over && !visit.cancelled) {
            let there = group.members.iter().copied().filter(|it| !visit.away.contains(it));
            if there.clone().any(|member| member == child) {
                found.extend(there.flat_map(homes));
            }
        }
    }
    &found - &homes(child).collect()
}

#[test]
fn a_family_gets_its_group_mates_contacts_and_no_others() {
    for plan in [november(), year(22, HandoutHosting::Once), year(22, HandoutHosting::None)] {
        for child in sweep(1, [0, 7, 21]) {
            let mates = homes_of_mates(&plan, child);
            assert!((2..21).contains(&mates.len()));
            for format in FORMATS {
                let is_own =
                    matches!(format, Format::Pdf | Format::FamilyPdf | Format::Text | Format::Ics);
                let found = homes_found(&plan, &words(&plan, format, &for_child(&plan, child)));
                assert_eq!(
                    found,
                    if is_own { mates.clone() } else { BTreeSet::new() },
                    "{format:?}"
                );
            }
        }
    }
}

#[test]
fn nothing_for_the_whole_class_holds_a_contact() {
    let plan = november();
    for format in FORMATS.into_iter().filter(|&format| format != Format::FamilyPdf) {
        let preview = plan.preview(&contacts(&plan), format, &HandoutRequest::default()).unwrap();
        let text = words(&plan, format, &HandoutRequest::default());
        assert!(text.contains("Alma"), "{format:?}");
        assert_eq!(
            homes_found(&plan, &format!("{text}{preview:?}")),
            BTreeSet::new(),
            "{format:?}"
        );
    }
}

#[test]
fn a_file_of_all_the_sheets_keeps_each_to_its_family_and_is_named_for_printing() {
    let plan = november();
    let text = words(&plan, Format::FamilyPdf, &HandoutRequest::default());
    let present: Vec<usize> = (0..22).filter(|&child| child != 5).collect();
    assert_eq!(text.lines().count(), present.len());
    for (page, child) in text.lines().zip(present) {
        assert_eq!(homes_found(&plan, page), homes_of_mates(&plan, child));
    }
    let file_name = render(&plan, Format::FamilyPdf, &HandoutRequest::default()).file_name;
    assert_eq!(file_name, "Play groups 1.B all family sheets for printing.pdf");
}

#[test]
fn a_mate_whose_only_shared_visit_is_cancelled_gives_no_contact() {
    let mut plan = year(12, HandoutHosting::Once);
    plan.rounds.truncate(1);
    for format in [Format::Pdf, Format::Text, Format::Ics] {
        for (cancelled, n_homes) in [(false, 3), (true, 0)] {
            visit(&mut plan, 0, 0, 0).cancelled = cancelled;
            let text = words(&plan, format, &for_child(&plan, 3));
            assert_eq!(homes_found(&plan, &text).len(), n_homes, "{format:?}");
        }
    }
}

#[test]
fn a_leavers_contact_is_in_no_hand_out_of_the_past() {
    let plan = november();
    let request = HandoutRequest { first_round: Some(1), ..for_child(&plan, 0) };
    let text = words(&plan, Format::Text, &request);
    assert!(text.contains("Christoffer") && !text.contains(&phone_number(5)), "{text}");
}
