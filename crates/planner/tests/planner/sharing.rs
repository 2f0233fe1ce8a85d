use legegrupper_export::{Format, Handout, Options, render};
use legegrupper_messages::Language::English;
use legegrupper_planner::{Document, Edit, Hosting};

use crate::{class, edited, ids, plan_of, planned, with};

fn through_a_link(document: &Document) -> Document {
    let link = render(&document.handout().expect("a plan"), Format::Link, &Options::default());
    let link = String::from_utf8(link.expect("a link").bytes).expect("text");
    Document::from_link(&link).expect("our own link")
}

#[test]
fn a_changed_class_can_be_carried_on_from_its_link() {
    let before = planned(&with(&class(5, 5, 3), |s| s.hosting = Hosting::Each));
    let before = planned(&edited(
        &before,
        [
            Edit::SetTitle { title: "1.B".into() },
            Edit::Hold { rounds: 2 },
            Edit::RemoveChild { child: ids([4])[0] },
            Edit::AddChild { name: "Naja".into(), category: String::new() },
        ],
    ));
    let after = through_a_link(&before);
    let (was, now) = (before.handout().unwrap(), after.handout().unwrap());
    assert_eq!(Handout { id: was.id.clone(), revision: was.revision, ..now }, was);
    assert_eq!(after.held_rounds(), 2);
    assert_eq!(after.settings().hosting, Hosting::Each);
    assert_eq!(after.view(English).outlook.sizes, [4, 3, 3]);
    assert!(after.view(English).children[3].left);
    assert_eq!(plan_of(&planned(&after)).verdict.unmet, 0);
}

#[test]
fn undoing_still_raises_the_revision_that_calendars_see() {
    let first = planned(&class(4, 0, 2));
    let second = edited(&first, [Edit::SetRoundLabel { round: 0, label: "October".into() }]);
    let revisions =
        [&first, &second, &first.restored_after(&second)].map(|d| d.handout().unwrap().revision);
    assert!(revisions.is_sorted_by(|a, b| a < b));
}
