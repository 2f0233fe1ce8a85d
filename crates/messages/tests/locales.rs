//! Both languages say everything.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use jiff::civil::date;
use legegrupper_messages::Language;

fn message_ids(language: Language) -> BTreeSet<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales").join(language.code());
    let mut ids = BTreeSet::new();
    for file in fs::read_dir(folder).expect("the folder exists") {
        let source = fs::read_to_string(file.expect("an entry").path()).expect("a text file");
        for line in source.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            let (id, _) = line.split_once(" =").expect("a message");
            assert!(ids.insert(id.to_owned()), "{id} is defined twice");
        }
    }
    ids
}

#[test]
fn both_languages_have_the_same_messages() {
    let (danish, english) = (message_ids(Language::Danish), message_ids(Language::English));
    assert_eq!(danish.symmetric_difference(&english).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn lists_dates_and_weeks_read_naturally() {
    assert_eq!(Language::Danish.list(["Ida", "Noah", "Alma"]), "Ida, Noah og Alma");
    assert_eq!(Language::English.list(["Ida"]), "Ida");
    assert_eq!(Language::Danish.date(date(2026, 11, 3)), "tirs. 3. nov. 2026");
    assert_eq!(Language::English.date(date(2026, 11, 3)), "Tue 3 Nov 2026");
    assert_eq!(Language::Danish.week(date(2027, 1, 1)), "uge 53");
}
