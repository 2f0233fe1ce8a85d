//! The words of the message on what has changed.

use legegrupper_class::{Home, Hosting, VisitTime};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::untold_message;

use crate::year::{in_august, in_november, leaves, visits};
use crate::{ClassOnDay, changed, planned};

fn message(class: &ClassOnDay, language: &str) -> String {
    let locale = Locale::from_code(language).expect("a language");
    untold_message(class, class.today, locale).expect("something has changed")
}

#[test]
fn a_visit_that_a_child_leaves_to_others_is_not_called_cancelled() {
    let before = planned(&in_august(9, Hosting::Each)).handed_out();
    let groups = before.view().rounds.remove(0).groups;
    assert_ne!(groups[0].visits.len(), groups[1].visits.len());
    let children = [groups[0].members[0], groups[1].members[0]];
    let after = changed(&before, [Change::Swap { round: before.round_id(0), children }]);
    let message = message(&after, "en");
    assert!(message.contains("No longer one of your visits: January"), "{message}");
    assert!(!message.contains("Cancelled"), "{message}");
}

#[test]
fn an_initial_and_a_second_home_read_as_they_should() {
    let class = in_november(8, Hosting::One);
    let last = visits(&class).pop().unwrap();
    let host = last.host.unwrap();
    let cancel = Change::CancelVisit { visit: last.id, cancelled: true };
    let initial = Change::SetShownName { child: host, name: "Ida M.".to_owned() };
    let cancelled = changed(&class, [initial, cancel]);
    assert!(message(&cancelled, "en").ends_with("Cancelled: June, hosted by Ida M."));
    assert!(message(&cancelled, "da").ends_with("Aflyst: juni hos Ida M."));

    let home = |second, name: &str| {
        let home = Home { name: name.to_owned(), ..Home::default() };
        Change::SetHome { child: host, second, home }
    };
    let with_homes = changed(&cancelled, [home(false, "at Dad’s"), home(true, "at Mum’s")]);
    assert!(message(&with_homes, "en").contains("June, hosted by Ida M. (at Dad’s)."));
}

#[test]
fn it_has_no_english_in_ukrainian_or_arabic() {
    for hosting in [Hosting::One, Hosting::Each] {
        let class = in_november(8, hosting);
        let last = visits(&class).pop().unwrap();
        let cancel = Change::CancelVisit { visit: last.id, cancelled: true };
        let after = changed(&class, [cancel, leaves(class.children[0].id), Change::Mend]);
        for language in ["uk", "ar"] {
            let message = message(&after, language);
            let words = message.replace("Child", "");
            assert!(
                message.contains('•') && !words.contains(|it: char| it.is_ascii_alphabetic()),
                "{message}"
            );
            assert_eq!(message.contains("\u{2068}Child 2\u{2069}"), language == "ar");
        }
    }
}

#[test]
fn the_words_that_a_round_goes_by_give_no_protected_name_away() {
    let class = in_november(8, Hosting::One);
    let child = class.children[0].id;
    let time = VisitTime::Label { label: "After Zerafina’s party".to_owned() };
    let changes = [
        Change::RenameChild { child, name: "Zerafina".to_owned() },
        Change::SetAlias { child, alias: Some("Robin".to_owned()) },
        Change::SetVisitTime { round: class.round_id(5), visit: 0, time },
    ];
    let message = message(&changed(&class, changes), "en");
    assert!(
        message.contains("After Robin’s party, for") && !message.contains("Zerafina"),
        "{message}"
    );
}
