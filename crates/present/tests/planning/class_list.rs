use legegrupper_import::Child;
use legegrupper_messages::Language::English;
use legegrupper_planner::{Document, Edit, Error};

use crate::{edited, ids, plan_of, planned};

fn list(names: &[&str]) -> Vec<Child> {
    names.iter().map(|&name| Child { name: name.to_owned(), category: None }).collect()
}

#[test]
fn a_new_list_keeps_the_history_of_those_in_both() {
    let old =
        Document::new().import_list(&list(&["Ida", "Ida", "Carl-Emil", "Noah"]), false).unwrap();
    let category = Edit::SetCategory { child: ids([1])[0], category: "Pige".into() };
    let old = edited(&planned(&old), [Edit::Hold { rounds: 1 }, category]);

    let new = list(&["CARL EMIL", "Ida", "Alma", "Ida"]);
    let comparison = old.compare_list(&new);
    assert_eq!(
        (comparison.kept, comparison.new, comparison.missing),
        (3, vec!["Alma".into()], vec!["Noah".into()])
    );

    let after = old.import_list(&new, true).unwrap();
    let children = after.view(English).children;
    let names: Vec<_> = children.iter().map(|c| (c.short_name.as_str(), c.left)).collect();
    assert_eq!(
        names,
        [
            ("Ida (1)", false),
            ("Ida (2)", false),
            ("Carl-Emil", false),
            ("Noah", true),
            ("Alma", false)
        ]
    );
    assert_eq!(children[0].category.as_deref(), Some("girl"));
    assert_eq!(plan_of(&after).rounds, plan_of(&old).rounds);
    assert!(old.import_list(&new, false).unwrap().view(English).children.iter().all(|c| !c.left));
}

#[test]
fn a_typed_name_finds_one_child_or_says_why_not() {
    let names = list(&["Ida Holm", "Ida Lund", "Noah Berg", "Noah Berg", "Alma Vang"]);
    let document = Document::new().import_list(&names, false).unwrap();
    let found = ["ida holm", "Ida L.", "Noah Berg (2)", "Alma"]
        .map(|name| document.child_named(name).unwrap());
    assert_eq!(found, ids([1, 2, 4, 5]));
    assert!(matches!(document.child_named("Ida"), Err(Error::AmbiguousName { .. })));
    assert!(matches!(document.child_named("Noah Berg"), Err(Error::AmbiguousName { .. })));
    assert!(matches!(document.child_named("Bo"), Err(Error::NoSuchName { .. })));
}

#[test]
fn a_typed_child_may_bring_a_category() {
    let document = Document::new().add_typed_child("Ida Holm, pige").unwrap();
    let children = document.add_typed_child("Berg, Noah").unwrap().view(English).children;
    let children: Vec<_> =
        children.iter().map(|c| (c.name.as_str(), c.category.as_deref())).collect();
    assert_eq!(children, [("Ida Holm", Some("girl")), ("Berg, Noah", None)]);
}
