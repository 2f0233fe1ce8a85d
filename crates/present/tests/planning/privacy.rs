//! What is known of one child or family stays with it, and goes when it leaves.

use legegrupper_import::ListedChild;
use legegrupper_messages::Language::English;
use legegrupper_planner::{Change, ChildId, Document, Edit, Home, HostingWay, ListDecisions, Rule};

use crate::year::{arrives, changed, in_november, leaves, overview, past, refusal};
use crate::{class, ids, plan_of};

fn home(contact: &str, note: &str, hosts: bool) -> Home {
    let mut home = Home::default();
    (home.contact, home.note, home.hosts) = (contact.into(), note.into(), hosts);
    home
}

fn set_home(child: ChildId, home: Home) -> Change {
    Change::SetHome { child, second: false, home }
}

fn saved(document: &Document) -> String {
    String::from_utf8(document.to_bytes()).unwrap()
}

fn short_names(document: &Document) -> Vec<String> {
    document.view(English).children.into_iter().map(|child| child.short_name).collect()
}

fn listed(name: &str, contact: Option<&str>) -> ListedChild {
    let mut child = ListedChild::default();
    (child.name, child.contact) = (name.into(), contact.map(str::to_owned));
    child
}

fn with_list(document: &Document, list: &[ListedChild]) -> Document {
    document.take_list(list, &ListDecisions::default()).unwrap()
}

#[test]
fn parted_siblings_each_get_back_their_own_homes() {
    let [ida, bo] = ids([1, 2]);
    let dads = Change::SetHome { child: bo, second: true, home: home("Per 55 66", "", true) };
    let homes = [
        set_home(ida, home("Eva 11 22", "Allergy", false)),
        set_home(bo, home("Lis 33 44", "Has a dog", true)),
        dads,
    ];
    let before = changed(&class(8, 0, 4), homes);
    let linked = changed(&before, [Change::AddSibling { child: ida, sibling: bo }]);
    let linked = Document::from_bytes(&linked.to_bytes()).unwrap();
    for child in [ida, bo] {
        let parted = changed(&linked, [Change::RemoveSibling { child }]);
        assert_eq!([parted.homes(ida), parted.homes(bo)], [before.homes(ida), before.homes(bo)]);
    }
}

#[test]
fn what_is_said_of_a_shared_home_stays_with_it_and_what_is_deleted_is_gone() {
    let [ida, bo] = ids([1, 2]);
    let changes = [
        set_home(bo, home("Lis 33 44", "", true)),
        Change::AddSibling { child: ida, sibling: bo },
        set_home(ida, home("Eva 11 22", "Allergy", true)),
    ];
    let linked = changed(&class(8, 0, 4), changes);
    assert!(!saved(&linked).contains("Lis"));
    let parted = changed(&linked, [Change::RemoveSibling { child: bo }]);
    assert_eq!(parted.homes(ida), [home("Eva 11 22", "Allergy", true)]);
    assert_eq!(parted.homes(bo), [Home::default()]);
}

#[test]
fn a_leavers_contact_and_note_go_unless_a_sibling_stays() {
    let [ida, bo, twin] = ids([1, 2, 3]);
    let changes = [
        set_home(ida, home("Eva 11 22", "Allergy", true)),
        set_home(bo, home("Lis 33 44", "", true)),
        Change::AddSibling { child: bo, sibling: twin },
        leaves(ida),
        leaves(bo),
    ];
    let file = saved(&changed(&in_november(12, HostingWay::One), changes));
    assert!(!file.contains("Eva") && !file.contains("Allergy") && file.contains("Lis 33 44"));
}

#[test]
fn a_forgotten_child_has_no_name_and_its_history_still_counts() {
    let [child, other] = ids([1, 2]);
    let changes = [
        Edit::RenameChild { child, name: "Gudrun Vinter".into() }.into(),
        Change::SetShownName { child, name: "Gudde".into() },
        Edit::AddRule { rule: Rule::Apart { children: [child, other] } }.into(),
    ];
    let document = changed(&in_november(12, HostingWay::One), changes);
    assert!(refusal(&document, Change::ForgetChild { child }).contains("still in the class"));

    let left = changed(&document, [leaves(child)]);
    let forgotten = changed(&left, [Change::ForgetChild { child }]);
    assert!(!saved(&forgotten).contains("Gud") && !saved(&forgotten).contains("apart"));
    assert!(overview(&forgotten).children[0].is_forgotten);
    assert_eq!(past(&forgotten), past(&left));
    assert_eq!(plan_of(&forgotten).children, plan_of(&left).children);
}

#[test]
fn a_protected_child_goes_by_its_alias_and_shapes_no_other_name() {
    let list = ["Ida Holm", "Ida Berg", "Robin Dahl"].map(|name| listed(name, None));
    let document = with_list(&Document::new(), &list);
    let protect = |alias: Option<&str>| {
        let alias = alias.map(str::to_owned);
        short_names(&changed(&document, [Change::SetAlias { child: ChildId(1), alias }]))
    };
    assert_eq!(protect(None), ["Ida H.", "Ida B.", "Robin"]);
    assert_eq!(protect(Some("Mille")), ["Mille", "Ida", "Robin"]);
    assert_eq!(protect(Some("")), ["Kim", "Ida", "Robin"]);
}

#[test]
fn a_newcomer_with_a_surname_shortens_nobodys_name() {
    let list = ["John Paul", "Ann", "Bo"].map(|name| listed(name, None));
    let document = with_list(&Document::new(), &list);
    assert_eq!(short_names(&document), ["John Paul", "Ann", "Bo"]);
    let larger = changed(&document, ["Sam Taylor", "Eve Wilson", "Max Brown"].map(arrives));
    assert_eq!(short_names(&larger)[..3], ["John Paul", "Ann", "Bo"]);
}

#[test]
fn a_newer_list_replaces_only_the_contact_lines_that_a_list_gave() {
    let [ida, bo] = ids([1, 2]);
    let first = [listed("Ida Holm", Some("Eva 11")), listed("Bo Dahl", Some("Lis 33"))];
    let document = with_list(&Document::new(), &first);
    let edited = changed(&document, [set_home(ida, home("Eva 11 (after four)", "", true))]);
    let reopened = Document::from_bytes(&edited.to_bytes()).unwrap();
    let newer = [listed("Ida Holm", Some("Eva 12")), listed("Bo Dahl", Some("Lis 34"))];
    let updated = with_list(&reopened, &newer);
    assert_eq!(updated.homes(ida)[0].contact, "Eva 11 (after four)");
    assert_eq!(updated.homes(bo)[0].contact, "Lis 34");
}
