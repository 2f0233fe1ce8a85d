//! The usual message, and whom the families can ask.

use legegrupper_export::{
    DayPicker, Format, HandoutHosting, HandoutKind, HandoutMessage, HandoutRequest,
};
use legegrupper_messages::Locale;

use super::sample::year;
use super::{for_child, render, text, words};
use crate::plans::danish;

#[test]
fn the_usual_message_is_true_for_the_way_of_hosting() {
    let message = |hosting, picker| {
        HandoutMessage::Usual(picker).text(HandoutKind::Play, hosting, Locale::default())
    };
    let monthly = message(HandoutHosting::Once, DayPicker::Host);
    assert!(monthly.contains("new groups") && monthly.contains("picks the day and invites"));
    let in_turn = message(HandoutHosting::InTurn, DayPicker::Plan);
    assert!(in_turn.contains("take turns") && in_turn.contains("The day is in the plan"));
    assert!(!in_turn.contains("picks the day") && in_turn.contains("invites"));
    assert_eq!(message(HandoutHosting::None, DayPicker::Host), "");
}

#[test]
fn the_usual_message_is_in_the_hand_outs_language() {
    let mut plan = year(8, HandoutHosting::Once);
    plan.message = HandoutMessage::Usual(DayPicker::Host);
    let in_danish = HandoutRequest { locale: danish(), ..HandoutRequest::default() };
    for format in [Format::Pdf, Format::Text, Format::Html] {
        assert!(words(&plan, format, &in_danish).contains("Værten vælger dagen og inviterer"));
    }
    for (code, host) in [("uk", "обирає день"), ("ar", "تختار الأسرة المضيفة اليوم")]
    {
        let locale = Locale::from_code(code).unwrap();
        let request = HandoutRequest { locale, ..for_child(&plan, 3) };
        assert!(text(&plan, Format::Text, &request).contains(host));
        assert_eq!(render(&plan, Format::Pdf, &request).warnings, [""; 0]);
    }
}

#[test]
fn the_organiser_is_named_also_where_there_is_no_message() {
    let mut plan = year(8, HandoutHosting::Once);
    plan.message = HandoutMessage::default();
    plan.organiser = "Lene, Ida’s mum".to_owned();
    for format in [Format::Pdf, Format::Text, Format::Html] {
        for request in [HandoutRequest::default(), for_child(&plan, 3)] {
            assert!(words(&plan, format, &request).contains("Questions and changes: Lene, Ida’s"));
        }
    }
}
