use legegrupper_import::{Cause, Doubt, Review, TypedNames};

use crate::{check, children, corrected, review};

fn typed(text: &str, in_place_of: Option<usize>) -> TypedNames {
    TypedNames { text: text.to_owned(), in_place_of }
}

/// The rows, with each child's pieces in square brackets.
fn marked(review: &Review) -> String {
    let is_child = |id| review.children.iter().any(|child| Some(child.id) == id);
    let rows = review.given.iter().map(|row| {
        let cells = row.cells.iter().map(|cell| {
            let pieces = cell.iter().map(|piece| {
                if is_child(piece.id) { format!("[{}]", piece.text) } else { piece.text.clone() }
            });
            pieces.collect::<String>()
        });
        cells.collect::<Vec<_>>().join(";")
    });
    rows.collect::<Vec<_>>().join("\n")
}

fn id_of(review: &Review, text: &str) -> usize {
    let mut pieces = review.given.iter().flat_map(|row| row.cells.iter().flatten());
    pieces.find(|piece| piece.text == text).and_then(|piece| piece.id).expect(text)
}

#[test]
fn the_list_is_shown_as_given_with_its_children_marked() {
    check(
        |text| marked(&review(text)),
        &[
            (
                "Hej alle!\nPiger: Ida Holm, Alma og Liv (ny)",
                "Hej alle!\nPiger: [Ida Holm], [Alma] og [Liv] (ny)",
            ),
            (
                "Mor;Navn;CPR\nLene Holm;Holm, Ida;120118-0000",
                "Mor;Navn;CPR\nLene Holm;[Holm, Ida];•••",
            ),
            ("Fornavn;Efternavn\nIda;Holm", "Fornavn;Efternavn\n[Ida];[Holm]"),
            ("Oskar og Viggo Storm", "[Oskar] og [Viggo Storm]"),
        ],
    );
}

#[test]
fn any_word_is_marked_or_unmarked_and_the_pieces_stay_as_they_are() {
    let list = "Ida\nBo\nAlma\nOtto\n\nOg så kommer Jens Peter og lille my i maj.\nKh Lene";
    let before = review(list);
    assert_eq!(before.maybe().collect::<Vec<_>>(), ["Jens Peter", "Lene"]);
    let after = corrected(list, |corrections| {
        let marks = [("Bo", false), ("Jens Peter", true), ("lille", true), ("my", true)];
        corrections.choices.marks = marks.map(|(text, mark)| (id_of(&before, text), mark)).into();
    });
    assert_eq!(children(&after), "Ida|Alma|Otto|Jens Peter|lille my");
    assert_eq!((after.maybe().count(), &after.given), (1, &before.given));
}

#[test]
fn names_are_retyped_and_added_as_on_the_class_screen() {
    let list = "Navn;Tlf\nS¿ren;20000001\nOskar Viggo;20000002\nIda;";
    let before = review(list).children;
    assert_eq!(before[0].doubt, Some(Doubt::Garbled));
    let after = corrected(list, |corrections| {
        corrections.typed = vec![
            typed("Søren", Some(before[0].id)),
            typed("Holm, Alma, pige", None),
            typed("Oskar og Viggo", Some(before[1].id)),
        ];
        corrections.categories = [(before[2].id, "girl".into())].into();
        corrections.contacts = true;
    });
    assert_eq!(children(&after), "Søren|Oskar|Viggo|Ida=girl|Alma Holm=girl");
    assert_eq!(after.children[2].contact.as_deref(), Some("20000002"));
    assert_eq!((after.children[0].doubt, after.cautions), (None, vec![]));
}

#[test]
fn all_names_are_turned_round_at_once() {
    check(
        |text| children(&corrected(text, |corrections| corrections.turned = true)),
        &[
            ("Xolv Prane Tulm\nvan der Berg Drebo\nBo", "Prane Tulm Xolv|Drebo van der Berg|Bo"),
            ("Holm Ida\nLund Alma\nHansen Emma", "Holm Ida|Lund Alma|Hansen Emma"),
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
        corrections.typed = vec![typed("Otto", Some(ids[1]))];
        corrections.choices.marks = [(ids[2], false)].into();
    });
    assert_eq!(crate::groups::rounds(&after), "Alma* Otto, Ea Liv / Otto Ea, Alma Liv");
}

#[test]
fn a_heading_that_could_be_a_child_can_be_restored() {
    let list = "Januar\nAlma\n\nAugust\nOtto";
    let august = review(list).left_out.pop().unwrap();
    assert_eq!((august.name.as_deref(), august.cause), (Some("August"), Cause::Heading));
    let restored =
        corrected(list, |corrections| corrections.choices.marks = [(august.id, true)].into());
    assert_eq!(children(&restored), "Alma|August|Otto");
}
