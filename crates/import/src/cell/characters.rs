//! What a text is made of, whatever it means.

pub(crate) fn is_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 1
        && !text.contains(|c: char| c.is_lowercase() && c != 'ß' || c == '.')
}

pub(crate) fn has_digit(text: &str) -> bool {
    digits(text) > 0
}

pub(crate) fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// How many more brackets open than close.
pub(crate) fn brackets(text: &str) -> isize {
    text.bytes().map(|byte| isize::from(byte == b'(') - isize::from(byte == b')')).sum()
}
