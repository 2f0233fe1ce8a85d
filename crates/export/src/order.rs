//! Names in the order of the reader's alphabet.

use legegrupper_messages::text;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::selection::HandoutSelection;

impl HandoutSelection {
    /// Accents do not count, but a language may have letters of its own after z.
    pub(crate) fn by_name(&self, children: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let last_letters = text!(self.locale, "export-alphabet-end");
        let place = |letter: char| match last_letters.find(letter) {
            Some(place) => Some(('z', place)),
            None => Some((plain(letter)?, 0)),
        };
        let mut children: Vec<usize> = children.into_iter().collect();
        children.sort_by_cached_key(|&child| {
            self.names[child].to_lowercase().nfc().filter_map(place).collect::<Vec<_>>()
        });
        children
    }
}

/// Unicode does not take these letters apart, as it does those with accents.
fn plain(letter: char) -> Option<char> {
    match letter {
        'æ' => Some('a'),
        'đ' => Some('d'),
        'ı' => Some('i'),
        'ł' => Some('l'),
        'ø' => Some('o'),
        _ => letter.nfd().find(|&base| !is_combining_mark(base)),
    }
}
