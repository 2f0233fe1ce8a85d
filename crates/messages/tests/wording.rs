//! Choosing a language, and the words that every crate shares.

use jiff::civil::date;
use legegrupper_messages::{Locale, text};

fn locale(code: &str) -> Locale {
    Locale::from_code(code).expect("a folder")
}

#[test]
fn the_first_wanted_language_that_the_app_speaks_is_chosen() {
    for (tags, code) in [
        ("da-DK", "da"),
        ("no", "nb"),
        ("nn-NO", "nb"),
        ("nb_NO", "nb"),
        ("de-CH sv", "de"),
        ("en-US da", "en"),
        ("uk-UA ar sv-FI en", "sv"),
        ("?? fr", "en"),
        ("", "en"),
    ] {
        assert_eq!(Locale::matching(tags.split(' ')).code(), code, "{tags}");
    }
}

#[test]
fn a_language_for_handouts_says_the_rest_in_english() {
    let arabic = locale("ar");
    assert_eq!((arabic.name(), arabic.is_for_app()), ("العربية", false));
    assert_eq!(text!(arabic, "export-direction"), "rtl");
    assert_eq!(text!(arabic, "app-disk-full"), text!(locale("en"), "app-disk-full"));
}

#[test]
fn lists_and_dates_follow_each_language() {
    let day = date(2026, 11, 3);
    for (code, list, short, long) in [
        ("da", "A, B og C", "tirs. 3. nov. 2026", "3. november"),
        ("en", "A, B and C", "Tue 3 Nov 2026", "3 November"),
        ("nb", "A, B og C", "tir. 3. nov. 2026", "3. november"),
        ("sv", "A, B och C", "tis 3 nov. 2026", "3 november"),
        ("de", "A, B und C", "Di., 3. Nov. 2026", "3. November"),
        ("uk", "A, B і C", "вт, 3 лист. 2026", "3 листопада"),
        ("ar", "A وB وC", "الثلاثاء، 3 نوفمبر 2026", "3 نوفمبر"),
    ] {
        let locale = locale(code);
        assert_eq!(locale.list(["A", "B", "C"]), list);
        assert_eq!([locale.date(day), locale.day_and_month(day)], [short, long]);
    }
    assert_eq!(locale("en").list(["Ida"]), "Ida");
    assert_eq!(locale("da").week(date(2027, 1, 1)), "uge 53");
    assert_eq!(locale("uk").month_and_year(day), "листопад 2026");
}

#[test]
fn a_sentence_that_ends_with_an_initial_has_one_full_stop() {
    let changed = text!(locale("da"), "news-changed", before = "hos Ida M.", now = "hos Ida S.");
    assert_eq!(changed, "Før: hos Ida M. Nu: hos Ida S.");
}
