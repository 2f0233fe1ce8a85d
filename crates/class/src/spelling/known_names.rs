//! Evidence on what is a first name. It can speak for a name, and never against one.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::{key, month_number};

/// Words that folding would make first names, as it makes "køn" the name Koen.
const LOOKALIKES: &[&str] = &["køn", "från", "né le", "août"];

/// Folded names, and whether each is a surname too. The licence beside the list gives its source.
static KNOWN: LazyLock<HashMap<String, bool>> = LazyLock::new(|| {
    let names = include_str!("../../words/first-names.txt").split_ascii_whitespace();
    names.map(|name| (name.to_ascii_lowercase(), name.starts_with(char::is_uppercase))).collect()
});

/// 2 for a first name, 1 for one that is a surname too, and 0 for an unknown word.
pub fn first_name_weight(word: &str) -> usize {
    let part = word.split('-').next().unwrap_or_default();
    if part.len() > 40 || LOOKALIKES.contains(&part.to_lowercase().as_str()) {
        return 0;
    }
    // The months from April to August are names in most languages.
    let is_month = month_number(part).is_some_and(|month| (4..=8).contains(&month));
    KNOWN
        .get(&key(part))
        .map_or(usize::from(is_month), |&is_surname| if is_surname { 1 } else { 2 })
}

/// Whether the word, up to any hyphen, is known as a first name.
pub fn is_first_name(word: &str) -> bool {
    first_name_weight(word) > 0
}

/// The weight of the text's first word.
pub fn opening_weight(text: &str) -> usize {
    first_name_weight(text.split(' ').next().unwrap_or_default())
}

/// Whether the text starts with a first name.
pub fn opens_with_first_name(text: &str) -> bool {
    opening_weight(text) > 0
}
