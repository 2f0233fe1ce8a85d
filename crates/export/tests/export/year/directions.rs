//! Numbers among words that run from right to left.

use legegrupper_export::{
    Contacts, Format, Handout, HandoutHosting, HandoutMessage, HandoutPlace, HandoutRequest,
};
use legegrupper_messages::Locale;
use unicode_bidi::{BidiInfo, Level};

use super::for_child;
use super::sample::{visit, year};
use crate::pages::page_words;

const MATE: &str = "أحمد 20 12 34 56";

fn sample(language: &str) -> (Handout, Contacts, HandoutRequest) {
    let mut plan = year(8, HandoutHosting::Once);
    plan.rounds.truncate(2);
    plan.message =
        HandoutMessage::Own("اتصل على +45 61 62 63 64\n71 72 73 74\nهاتف ١١ ٢٢ ٣٣".to_owned());
    plan.children[6].shown = "ليلى".to_owned();
    visit(&mut plan, 0, 0, 0).place = HandoutPlace::Other("الحديقة 81 82".to_owned());
    let lines = [(0, MATE), (6, "41 42 43 44"), (2, "أمي Egevej 91 92, 5-6a@example.org")];
    let contacts = lines.into_iter().map(|(home, line)| (home, line.to_owned())).collect();
    let mut request = for_child(&plan, 4);
    request.locale = Locale::from_code(language).expect("a language");
    (plan, contacts, request)
}

/// The letters from left to right, as any program that follows Unicode shows them.
fn as_seen(text: &str, level: Level) -> String {
    let info = BidiInfo::new(text, Some(level));
    let lines = info.paragraphs.iter().map(|it| info.reorder_line(it, it.range.clone()));
    lines.collect::<String>().replace(['\u{2068}', '\u{2069}', '\u{200E}'], "")
}

#[test]
fn numbers_keep_their_order_in_texts_pages_and_calendars() {
    let contact_lines = ["20 12 34 56", "41 42 43 44", "Egevej 91 92, 5-6a@example.org"];
    let message = ["+45 61 62 63 64", "71 72 73 74", "١١ ٢٢ ٣٣"];
    for language in ["da", "ar"] {
        let (plan, contacts, request) = sample(language);
        for (format, numbers) in [
            (Format::Text, [contact_lines, message].concat()),
            (Format::Ics, contact_lines.to_vec()),
            (Format::Html, message.to_vec()),
        ] {
            let bytes = plan.render(&contacts, format, &request).unwrap().bytes;
            let text = String::from_utf8(bytes).unwrap().replace("\r\n ", "");
            let text = text.replace("\\n", "\n").replace("\\,", ",").replace(['<', '>'], "\n");
            let seen = as_seen(&text, if language == "ar" { Level::rtl() } else { Level::ltr() });
            for number in numbers.into_iter().chain(["81 82"]) {
                assert!(seen.contains(number), "{language}, {format:?}: {number}");
            }
        }
    }
}

#[test]
fn numbers_keep_their_order_on_a_sheet() {
    for language in ["da", "ar"] {
        let (plan, contacts, request) = sample(language);
        let pages = page_words(&plan.render(&contacts, Format::Pdf, &request).unwrap().bytes);
        let left = |digits: &str| pages[0].iter().find(|word| word.text == digits).unwrap().left;
        for number in ["20 12 34 56", "41 42 43 44", "+45 61 62 63 64", "71 72 73 74", "81 82"] {
            assert!(number.split(' ').map(left).is_sorted(), "{language}: {number}");
        }
    }
}
