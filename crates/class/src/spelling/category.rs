use super::text::tidy;
use super::words::{is_boy, is_girl};

/// The category of girls, whatever the language.
pub const GIRL: &str = "girl";
/// The category of boys, whatever the language.
pub const BOY: &str = "boy";

/// One typed word as a category: `girl` or `boy` for a gender in any of the languages that lists
/// are read in, none for nothing, and anything else as typed.
pub fn category(typed: &str) -> Option<String> {
    let typed = tidy(typed);
    match (is_girl(&typed), is_boy(&typed)) {
        (true, false) => Some(GIRL.to_owned()),
        (false, true) => Some(BOY.to_owned()),
        _ if typed.is_empty() => None,
        _ => Some(typed),
    }
}
