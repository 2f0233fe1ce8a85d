//! What is known of one child or family stays with it, and goes when it leaves.

use legegrupper_class::{ChildId, Home, Hosting, Place, Rule};
use legegrupper_export::HandoutMessage;
use legegrupper_import::{ListDecisions, ListedChild};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::{VisitView, changes_since, handout};

use crate::year::{arrives, in_november, leaves, past, visits};
use crate::{ClassOnDay, changed, class_of, ids, refusal};

fn home(contact: &str, note: &str, hosts: bool) -> Home {
    Home { contact: contact.into(), note: note.into(), hosts, ..Home::default() }
}

fn set_home(child: ChildId, home: Home) -> Change {
    Change::SetHome { child, second: false, home }
}

fn file_text(class: &ClassOnDay) -> String {
    String::from_utf8(class.to_bytes()).expect("it is sound")
}

fn short_names(class: &ClassOnDay) -> Vec<String> {
    class.view().children.into_iter().map(|child| child.short_name).collect()
}

fn listed(name: &str, contact: Option<&str>) -> ListedChild {
    ListedChild { name: name.into(), contact: contact.map(str::to_owned), ..ListedChild::default() }
}

fn with_list(class: &ClassOnDay, list: &[ListedChild]) -> ClassOnDay {
    class.take_list(list, &ListDecisions::default()).expect("it is sound")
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
    let before = changed(&class_of(8, 0, 4), homes);
    let linked = changed(&before, [Change::AddSibling { child: ida, sibling: bo }]);
    let linked = linked.reopened();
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
    let linked = changed(&class_of(8, 0, 4), changes);
    assert!(!file_text(&linked).contains("Lis"));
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
    let file = file_text(&changed(&in_november(12, Hosting::One), changes));
    assert!(!file.contains("Eva") && !file.contains("Allergy") && file.contains("Lis 33 44"));
}

#[test]
fn a_forgotten_child_has_no_name_and_its_history_still_counts() {
    let [child, other] = ids([1, 2]);
    let changes = [
        Change::RenameChild { child, name: "Gudrun Vinter".into() },
        Change::SetShownName { child, name: "Gudde".into() },
        Change::AddRule { rule: Rule::Apart { children: [child, other] } },
    ];
    let class = changed(&in_november(12, Hosting::One), changes);
    assert!(refusal(&class, Change::ForgetChild { child }).contains("still in the class"));

    let left = changed(&class, [leaves(child)]);
    let forgotten = changed(&left, [Change::ForgetChild { child }]);
    assert!(!file_text(&forgotten).contains("Gud") && !file_text(&forgotten).contains("apart"));
    assert!(forgotten.view().children[0].is_forgotten);
    assert_eq!(past(&forgotten), past(&left));
    assert_eq!(forgotten.view().figures, left.view().figures);
}

#[test]
fn a_protected_child_goes_by_its_alias_and_shapes_no_other_name() {
    let list = ["Ida Holm", "Ida Berg", "Robin Dahl"].map(|name| listed(name, None));
    let class = with_list(&ClassOnDay::empty(), &list);
    let protect = |alias: Option<&str>| {
        let alias = alias.map(str::to_owned);
        short_names(&changed(&class, [Change::SetAlias { child: ChildId(1), alias }]))
    };
    assert_eq!(protect(None), ["Ida H.", "Ida B.", "Robin"]);
    assert_eq!(protect(Some("Mille")), ["Mille", "Ida", "Robin"]);
    assert_eq!(protect(Some("")), ["Kim", "Ida", "Robin"]);
}

#[test]
fn the_organisers_own_words_go_out_with_the_alias() {
    let [ida, bo, other_bo] = ids([1, 2, 3]);
    let rename = |child, name: &str| Change::RenameChild { child, name: name.into() };
    let protect = |child, alias: &str| Change::SetAlias { child, alias: Some(alias.into()) };
    let message = "Ida Holm, Idas far, Ida's dog, Idaho, FrIda. Bo Dahl og Bo.";
    let before = changed(
        &in_november(12, Hosting::One),
        [
            rename(ida, "Ida Holm"),
            rename(bo, "Bo Dahl"),
            rename(other_bo, "Bo Lund"),
            protect(ida, "Mille"),
            protect(bo, "Kim"),
            Change::SetMessage { message: message.into() },
        ],
    );
    let visit = visits(&before).into_iter().find(|visit| !visit.over).unwrap().id;
    let place = Place::Elsewhere { name: "Idas have".into() };
    let after = changed(&before, [Change::SetPlace { visit, place }]);

    let shared = handout(&after, after.today).unwrap();
    let with_aliases = "Mille, Milles far, Mille's dog, Idaho, FrIda. Kim og Bo.";
    assert_eq!(shared.message, HandoutMessage::Own(with_aliases.to_owned()));
    for text in [format!("{:?}", shared.rounds), after.view().news.unwrap().message] {
        assert!(text.contains("Milles have") && !text.contains("Ida"), "{text}");
    }
    assert_eq!(after.view().message, message);
}

#[test]
fn a_newcomer_with_a_surname_shortens_nobodys_name() {
    let list = ["John Paul", "Ann", "Bo"].map(|name| listed(name, None));
    let class = with_list(&ClassOnDay::empty(), &list);
    assert_eq!(short_names(&class), ["John Paul", "Ann", "Bo"]);
    let larger = changed(&class, ["Sam Taylor", "Eve Wilson", "Max Brown"].map(arrives));
    assert_eq!(short_names(&larger)[..3], ["John Paul", "Ann", "Bo"]);
}

#[test]
fn a_newer_list_replaces_only_the_contact_lines_that_a_list_gave() {
    let [ida, bo] = ids([1, 2]);
    let first = [listed("Ida Holm", Some("Eva 11")), listed("Bo Dahl", Some("Lis 33"))];
    let class = with_list(&ClassOnDay::empty(), &first);
    let edited = changed(&class, [set_home(ida, home("Eva 11 (after four)", "", true))]);
    let reopened = edited.reopened();
    let newer = [listed("Ida Holm", Some("Eva 12")), listed("Bo Dahl", Some("Lis 34"))];
    let updated = with_list(&reopened, &newer);
    assert_eq!(updated.homes(ida)[0].contact, "Eva 11 (after four)");
    assert_eq!(updated.homes(bo)[0].contact, "Lis 34");
}

#[test]
fn the_message_on_changes_does_not_say_what_a_protected_familys_home_is_called() {
    let [ida, twin] = ids([1, 2]);
    let farm = Home { name: "Elm Farm".into(), ..Home::default() };
    let homes = [
        Change::AddSibling { child: ida, sibling: twin },
        Change::SetHome { child: ida, second: true, home: farm },
    ];
    let before = changed(&in_november(12, Hosting::One), homes);
    let is_free = |visit: &VisitView| !visit.over && visit.children.contains(&ida);
    let visit = visits(&before).into_iter().find(is_free).unwrap().id;
    let messages = |before: &ClassOnDay| {
        let place = Place::Home { child: ida, second: true };
        let after = changed(before, [Change::SetPlace { visit, place }]);
        let since = changes_since(&after, before, None, after.today, Locale::default());
        [after.view().news.unwrap().message, since.unwrap()]
    };
    for message in messages(&before) {
        assert!(message.contains("Child 1 (Elm Farm)"), "{message}");
    }
    for child in [ida, twin] {
        let protect = Change::SetAlias { child, alias: Some("Mille".into()) };
        for message in messages(&changed(&before, [protect])) {
            assert!(message.contains("(home 2)") && !message.contains("Elm"), "{message}");
        }
    }
}
