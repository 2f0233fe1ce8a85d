use legegrupper_import::{AddedChild, Cause, Doubt};

use crate::{check, children, corrected, review};

fn added(name: &str, beside: Option<usize>) -> AddedChild {
    AddedChild { name: name.to_owned(), beside }
}

#[test]
fn a_name_is_retyped_split_or_added() {
    let list = "Navn;Tlf\nS¿ren;20000001\nOskar Viggo;20000002\nIda;";
    let before = review(list).children;
    assert_eq!(before[0].doubt, Some(Doubt::Garbled));
    let after = corrected(list, |corrections| {
        corrections.names = [(before[0].id, "Søren".into()), (before[1].id, "Oskar".into())].into();
        corrections.added =
            vec![added(" Alma ", None), added("Viggo", Some(before[1].id)), added("", None)];
        corrections.contacts = true;
    });
    assert_eq!(children(&after), "Søren|Oskar|Viggo|Ida|Alma");
    assert_eq!(after.children[2].contact.as_deref(), Some("20000002"));
    assert_eq!(after.children[4].id, after.first_added_id);
    assert_eq!((after.children[0].doubt, after.cautions), (None, vec![]));
}

#[test]
fn all_names_are_turned_round_at_once() {
    check(
        |text| children(&corrected(text, |corrections| corrections.turned = true)),
        &[
            ("Holm Ida Marie\nvan der Berg Jan\nBo", "Ida Marie Holm|Jan van der Berg|Bo"),
            ("Fornavn;Efternavn\n1;\nHolm;Ida\nBerg;Bo", "Ida Holm|Bo Berg"),
            ("Fornavn;Efternavn\nBach Holm;Ida", "Ida Bach Holm"),
        ],
    );
}

#[test]
fn corrections_reach_the_groups() {
    let list = "Gruppe 1: Alma (vært), Oto, Bo\nGruppe 2: Ea, Liv\nGruppe 1: Oto, Ea\nGruppe 2: Alma, Liv, Bo";
    let ids: Vec<usize> = review(list).children.iter().map(|child| child.id).collect();
    let after = corrected(list, |corrections| {
        corrections.names = [(ids[1], "Otto".into())].into();
        corrections.choices.rows = [(ids[2], false)].into();
    });
    assert_eq!(crate::groups::rounds(&after), "Alma* Otto, Ea Liv / Otto Ea, Alma Liv");
}

#[test]
fn a_heading_that_could_be_a_child_can_be_restored() {
    let list = "Januar\nAlma\n\nAugust\nOtto";
    let august = review(list).left_out.pop().unwrap();
    assert_eq!((august.name.as_deref(), august.cause), (Some("August"), Cause::Heading));
    let restored =
        corrected(list, |corrections| corrections.choices.rows = [(august.id, true)].into());
    assert_eq!(children(&restored), "Alma|August|Otto");
}
