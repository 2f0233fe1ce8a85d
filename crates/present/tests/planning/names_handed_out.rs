//! The name that a child was handed out under stays, whoever comes or goes.

use legegrupper_class::{ChildId, Hosting, Names};
use legegrupper_export::{Format, HandoutRequest};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::{changes_since, class_from_handout};

use crate::year::{AUGUST, arrives, in_august, leaves};
use crate::{ClassOnDay, changed, planned};

const NAMES: [&str; 8] = [
    "Ida Madsen",
    "Ida Sand",
    "Noah Berg",
    "Alma Lund",
    "Oscar Dahl",
    "Freja Ravn",
    "Emil Skov",
    "Karla Bech",
];
const IDA_M: ChildId = ChildId(1);
const IDA_S: ChildId = ChildId(2);
const NOAH: ChildId = ChildId(3);
const NEWCOMER: ChildId = ChildId(9);

fn draft() -> ClassOnDay {
    planned(&changed(&in_august(0, Hosting::One), NAMES.map(arrives)))
}

fn name(class: &ClassOnDay, child: ChildId) -> String {
    Names::of(class).get(child).to_owned()
}

#[test]
fn a_namesake_who_leaves_takes_nobodys_initial_along() {
    let after = changed(&draft().handed_out(), [leaves(IDA_M), Change::Mend]);
    let message = after.view().news.unwrap().message;
    assert!(message.contains("Ida M. is no longer in the group"), "{message}");
    assert_eq!(name(&after, IDA_S), "Ida S.");
    assert_eq!(name(&after.handed_out().reopened(), IDA_S), "Ida S.");
}

#[test]
fn a_namesake_who_arrives_is_the_one_to_get_an_initial() {
    let before = draft().handed_out();
    for (whole, short) in [("Noah Holm", "Noah H."), ("Noah", "Noah (2)")] {
        let after = changed(&before, [arrives(whole), Change::Mend]).handed_out();
        assert_eq!([name(&after, NOAH), name(&after, NEWCOMER)], ["Noah", short]);

        let link = after.handout().unwrap();
        let link = link.render(&after.contacts(), Format::Link, &HandoutRequest::default());
        let found: ClassOnDay = class_from_handout(&link.unwrap().bytes).unwrap().unwrap().into();
        assert_eq!([name(&found, NOAH), name(&found, NEWCOMER)], ["Noah", short]);
    }
}

#[test]
fn a_newcomer_in_a_namesakes_place_is_told_apart_from_that_child() {
    for before in [draft(), draft().handed_out()] {
        let after = changed(&before, [leaves(NOAH), arrives("Noah Holm"), Change::Mend]);
        let message =
            changes_since(&after, &before, None, Some(AUGUST), Locale::default()).unwrap();
        assert!(message.contains("Noah is no longer in the group"), "{message}");
        assert!(message.contains("Noah H. joins"), "{message}");
    }
}

#[test]
fn undoing_an_arrival_leaves_the_names_that_have_gone_out_since() {
    let before = draft();
    let told = planned(&changed(&before, [arrives("Noah Holm")])).handed_out();
    assert_eq!(name(&before.restored_after(&told), NOAH), "Noah B.");
}

#[test]
fn a_draft_follows_the_list_and_a_child_its_own_new_name() {
    assert_eq!(name(&changed(&draft(), [leaves(IDA_M)]), IDA_S), "Ida");

    let kept = changed(&draft().handed_out(), [leaves(IDA_M), Change::Mend]).handed_out();
    let protected = Change::SetAlias { child: IDA_S, alias: Some("Robin".to_owned()) };
    let renamed = Change::RenameChild { child: IDA_S, name: "Ada Sand".to_owned() };
    assert_eq!(name(&changed(&kept, [protected]), IDA_S), "Robin");
    assert_eq!(name(&changed(&kept, [renamed]), IDA_S), "Ada");
}
