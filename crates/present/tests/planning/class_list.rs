use legegrupper_class::NameError;
use legegrupper_import::{ListDecisions, ListedChild, match_list, typed_entries};
use legegrupper_planner::Change;

use crate::year::arrives;
use crate::{ClassOnDay, changed, ids, planned};

fn list(names: &[&str]) -> Vec<ListedChild> {
    let child = |(id, name): (usize, &&str)| ListedChild {
        id,
        name: name.to_string(),
        ..ListedChild::default()
    };
    names.iter().enumerate().map(child).collect()
}

fn class_named(names: &[&str]) -> ClassOnDay {
    ClassOnDay::empty().take_list(&list(names), &ListDecisions::default()).expect("a class")
}

#[test]
fn a_new_list_keeps_the_history_of_those_in_both() {
    let old = class_named(&["Ida", "Ida", "Carl-Emil", "Noah"]);
    let category = Change::SetCategory { child: ids([1])[0], category: "Pige".into() };
    let old = changed(&planned(&old), [Change::Hold { rounds: 1 }, category]);

    let new = list(&["CARL EMIL", "Ida", "Alma", "Ida"]);
    let all_stay = ListDecisions::default();
    let matched = match_list(&old, &new, &all_stay).unwrap();
    let is_known: Vec<bool> = matched.children.iter().map(|row| row.child.is_some()).collect();
    assert_eq!(is_known, [true, true, false, true]);
    assert_eq!(matched.missing, ids([4]));

    let noah_leaves = ListDecisions { left: ids([4]).into(), ..ListDecisions::default() };
    let after = old.take_list(&new, &noah_leaves).unwrap();
    let children = after.view().children;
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
    assert_eq!(after.view().rounds, old.view().rounds);
    assert!(old.take_list(&new, &all_stay).unwrap().view().children.iter().all(|c| !c.left));
}

#[test]
fn a_typed_name_finds_one_child_or_says_why_not() {
    let class = class_named(&["Ida Holm", "Ida Lund", "Noah Berg", "Noah Berg", "Alma Vang"]);
    let found = ["ida holm", "Ida L.", "Noah Berg (2)", "Alma"]
        .map(|name| class.child_named(name).unwrap());
    assert_eq!(found, ids([1, 2, 4, 5]));
    assert!(matches!(class.child_named("Ida"), Err(NameError::Ambiguous { .. })));
    assert!(matches!(class.child_named("Noah Berg"), Err(NameError::Ambiguous { .. })));
    assert!(matches!(class.child_named("Bo"), Err(NameError::Unknown { .. })));
}

#[test]
fn a_typed_child_may_bring_a_category() {
    let empty = ClassOnDay::empty();
    let typed = Change::TakeList {
        entries: typed_entries(&empty, "Ida Holm, pige", "", Default::default()),
        left: Vec::new(),
    };
    let children = changed(&empty, [typed, arrives("Berg, Noah")]).view().children;
    let children: Vec<_> =
        children.iter().map(|c| (c.name.as_str(), c.category.as_deref())).collect();
    assert_eq!(children, [("Ida Holm", Some("girl")), ("Berg, Noah", None)]);
}
