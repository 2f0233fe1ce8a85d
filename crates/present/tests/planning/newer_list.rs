use std::collections::BTreeMap;

use legegrupper_class::{ChildId, EarlierGroup, Rule};
use legegrupper_import::{
    Corrections, ListDecisions, ListedChild, Review, Source, match_list, match_rounds,
    typed_entries,
};
use legegrupper_planner::Change;

use crate::{ClassOnDay, changed, ids};

fn review(text: &str) -> Review {
    let corrections = Corrections { contacts: true, ..Corrections::default() };
    Source::paste(text, None).expect("a list").review(&corrections)
}

fn list(text: &str) -> Vec<ListedChild> {
    review(text).children
}

fn listed_class(text: &str) -> ClassOnDay {
    ClassOnDay::empty().take_list(&list(text), &ListDecisions::default()).expect("a class")
}

fn names(class: &ClassOnDay) -> Vec<String> {
    class.view().children.into_iter().map(|child| child.name).collect()
}

#[test]
fn respelt_lengthened_and_shortened_names_are_proposed() {
    for (old, new, afterwards) in [
        ("Sofie Lund", "Sophie Lund", Some("Sophie Lund")),
        ("Ida Mørk", "Ida Moerk", Some("Ida Mørk")),
        ("Ida Holm", "Ida Marie Holm", Some("Ida Marie Holm")),
        ("Ida", "Ida Holm", Some("Ida Holm")),
        ("Ida Holm", "Ida H.", Some("Ida Holm")),
        ("Alexander Berg", "Alex Berg", Some("Alex Berg")),
        ("Mathilde Kjær", "Matilde Kjer", Some("Matilde Kjer")),
        ("Ida Holm", "Ida Berg", None),
        ("Oskar Storm", "Viggo Storm", None),
        ("Alma", "Alba", None),
        ("Emil 1", "Emil 2", None),
        ("Emil Skov, dreng", "Emilie Skov, pige", None),
    ] {
        let matched =
            match_list(&listed_class(old), &list(new), &ListDecisions::default()).unwrap();
        let found = &matched.children[0];
        assert_eq!(
            (found.child.map(|_| found.name.as_str()), found.is_sure),
            (afterwards, false),
            "{new}"
        );
    }
}

#[test]
fn rules_follow_the_child_and_the_user_decides_for_each() {
    let apart = Change::AddRule { rule: Rule::Apart { children: ids([1, 2]) } };
    let old = listed_class(
        "Sofie Lund, pige\nBo Berg, dreng\nEa Eg, pige\nKarl Ask, dreng\nLiv Dam, pige",
    )
    .change(apart)
    .unwrap();
    let new = list("Sophie Lund, pige\nBo Berg, pige\nEa Nygaard, pige");
    let mut decisions = ListDecisions::default();
    let proposed = match_list(&old, &new, &decisions).unwrap();
    assert_eq!(proposed.missing, ids([3, 4, 5]));
    assert_eq!(proposed.children[1].old_category.as_deref(), Some("boy"));

    decisions.same.insert(new[2].id, Some(ChildId(3)));
    decisions.left.insert(ChildId(5));
    decisions.keep_category.insert(ChildId(2));
    let after = old.take_list(&new, &decisions).unwrap();
    assert_eq!(names(&after), ["Sophie Lund", "Bo Berg", "Ea Nygaard", "Karl Ask"]);
    let view = after.view();
    assert_eq!(view.rules[0].rule, Rule::Apart { children: ids([1, 2]) });
    assert_eq!(view.children[1].category.as_deref(), Some("boy"));
}

#[test]
fn either_of_two_namesakes_can_be_the_one_who_stays() {
    let (old, new) = (listed_class("Ida\nIda\nBo"), list("Ida\nBo"));
    let mut decisions = ListDecisions::default();
    assert!(!match_list(&old, &new, &decisions).unwrap().children[0].is_sure);
    decisions.same.insert(new[0].id, Some(ChildId(2)));
    assert_eq!(match_list(&old, &new, &decisions).unwrap().missing, ids([1]));
}

#[test]
fn a_list_gives_contacts_and_the_names_that_families_use() {
    let class =
        listed_class("Fornavn;Efternavn;Telefon\nXia Ulm;Holm;20000001\nCarl Emil;Berg;\nBo;Ask;");
    let shown: Vec<_> = class.view().children.into_iter().map(|child| child.short_name).collect();
    assert_eq!(shown, ["Xia Ulm", "Carl Emil", "Bo"]);
    assert_eq!(class.homes(ChildId(1))[0].contact, "20000001");
}

#[test]
fn typed_names_are_one_change_and_a_remark_goes_in_the_note() {
    let empty = ClassOnDay::empty();
    let entries =
        typed_entries(&empty, "Olivia Brown, girl, Viggo (ADHD)", "boy", Default::default());
    let class = changed(&empty, [Change::TakeList { entries, left: Vec::new() }]);
    let categories: Vec<_> =
        class.view().children.into_iter().flat_map(|child| child.category).collect();
    assert_eq!(
        (names(&class), categories),
        (vec!["Olivia Brown".into(), "Viggo".into()], vec!["girl".into(), "boy".into()])
    );
    assert_eq!(class.homes(ChildId(2))[0].note, "ADHD");
}

#[test]
fn earlier_groups_are_matched_added_once_and_corrected() {
    let class = listed_class("Ida Holm\nIda Berg\nSofie Lund\nBo Ask\nKarl Eg");
    let rounds =
        review("Marts\nGruppe 1: Ida H. (vært), Sophie, Zed\nGruppe 2: Ida, Bo, Karl").rounds;
    let matched = match_rounds(&class, &rounds, &BTreeMap::new()).unwrap();
    let group = |members: &[ChildId], hosts: &[ChildId]| EarlierGroup {
        members: members.to_vec(),
        hosts: hosts.to_vec(),
    };
    assert_eq!(
        matched.rounds[0].groups,
        [group(&ids([1, 3]), &ids([1])), group(&ids([2, 4, 5]), &[])]
    );
    let unsure: Vec<_> =
        matched.unsure.iter().map(|unsure| (unsure.name.as_str(), unsure.child)).collect();
    assert_eq!(unsure, [("Sophie", Some(ChildId(3))), ("Zed", None), ("Ida", Some(ChildId(2)))]);

    let class = changed(&class, [Change::AddEarlierRounds { rounds: matched.rounds }]);
    let again = match_rounds(&class, &rounds, &BTreeMap::new()).unwrap();
    assert_eq!((again.known, again.rounds.len()), (1, 0));
    let groups = vec![group(&ids([1, 2]), &[])];
    let plan =
        changed(&class, [Change::SetEarlierRound { round: class.round_id(0), groups }]).view();
    assert_eq!((plan.rounds.len(), plan.rounds[0].label.as_str()), (1, "Marts"));
    assert_eq!(plan.rounds[0].groups[0].members, ids([1, 2]));
}

#[test]
fn a_first_name_that_fits_two_is_asked_about() {
    let (class, rounds) = (
        listed_class("Ida Holm\nIda Berg\nBo\nEa\nLiv"),
        review("Gruppe 1: Ida, Bo\nGruppe 2: Ea, Liv").rounds,
    );
    assert_eq!(match_rounds(&class, &rounds, &BTreeMap::new()).unwrap().unsure[0].child, None);
    let answers = [("Ida".to_owned(), Some(ChildId(2)))].into();
    assert_eq!(
        match_rounds(&class, &rounds, &answers).unwrap().rounds[0].groups[0].members,
        ids([2, 3])
    );
}
