use std::collections::BTreeMap;

use legegrupper_class::{Class, EarlierGroup};
use legegrupper_import::{
    ListDecisions, UnsureName, list_entries, match_list, match_rounds, typed_entries,
};

use crate::review;

#[test]
fn entries_hold_only_what_is_to_change() {
    let mut class = Class::new();
    let names = ["Ida Marie Holm", "Bo Berg", "Liv Ask", "Karl Eg"];
    let [ida, bo, liv, _] = names.map(|name| class.add_child(name, Some("A".to_owned())));
    let list = review("Fornavn;Efternavn;Kategori\nIda;Holm;A\nBo;Berg;B\nNoah;Dam;B").children;
    let decisions = ListDecisions {
        left: [ida, liv].into(),
        keep_category: [bo].into(),
        ..ListDecisions::default()
    };
    let (entries, left) = list_entries(&class, &list, &decisions).unwrap();
    let entries: Vec<_> = entries
        .iter()
        .map(|entry| {
            (
                entry.child,
                entry.name.as_str(),
                entry.first_name.as_deref(),
                entry.category.as_deref(),
            )
        })
        .collect();
    assert_eq!(
        entries,
        [
            (Some(ida), "Ida Marie Holm", None, Some("A")),
            (Some(bo), "Bo Berg", Some("Bo"), None),
            (None, "Noah Dam", Some("Noah"), Some("B")),
        ]
    );
    assert_eq!(left, [liv]);
}

#[test]
fn a_stranger_is_left_out_of_an_earlier_group() {
    let mut class = Class::new();
    let [ida, bo, liv, karl] = ["Ida", "Bo", "Liv", "Karl"].map(|name| class.add_child(name, None));
    let rounds = review("Gruppe 1: Ida (vært), Bo, Otto\nGruppe 2: Liv, Karl").rounds;
    let matched = match_rounds(&class, &rounds, &BTreeMap::new()).unwrap();
    assert_eq!(
        matched.rounds[0].groups,
        [
            EarlierGroup { members: vec![ida, bo], hosts: vec![ida] },
            EarlierGroup { members: vec![liv, karl], hosts: vec![] },
        ]
    );
    assert_eq!(matched.unsure, [UnsureName { name: "Otto".to_owned(), child: None }]);
}

#[test]
fn a_typed_category_goes_before_the_usual_one() {
    let entries = typed_entries(&Class::new(), "Ida, Bo (dreng)", "Pige", Default::default());
    let categories: Vec<_> = entries.iter().map(|entry| entry.category.as_deref()).collect();
    assert_eq!(categories, [Some("girl"), Some("boy")]);
}

#[test]
fn another_spelling_is_the_same_child_and_another_surname_is_not() {
    for (own, listed, is_same) in [
        ("Maj", "Mai", true),
        ("Mohammad", "Muhammed", true),
        ("Noah Kristensen", "Noah Kristiansen", false),
        ("Noah Lindgren", "Noah Lindgrem", true),
        ("Noah Berg", "Noah Borg", false),
        ("Martin", "Morten", false),
        ("Alma", "Alba", false),
    ] {
        let mut class = Class::new();
        class.add_child(own, None);
        let matched =
            match_list(&class, &review(listed).children, &ListDecisions::default()).unwrap();
        assert_eq!(matched.children[0].child.is_some(), is_same, "{own} {listed}");
    }
}
