use unicode_normalization::UnicodeNormalization;

/// Tidies spaces, drops control and invisible characters, composes accents and parts ligatures.
pub fn tidy(typed: &str) -> String {
    // Joiners stay, since some scripts and emoji are spelled with them.
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let mut tidied = String::with_capacity(typed.len());
    for word in typed.split_whitespace().filter(|word| !word.chars().all(is_invisible)) {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        tidied.extend(word.split(is_invisible));
    }
    if tidied.is_ascii() {
        return tidied;
    }
    // Text from a PDF has one character for the "fi" of Sofie.
    for ligature in '\u{fb00}'..='\u{fb06}' {
        if tidied.contains(ligature) {
            tidied = tidied.replace(ligature, &ligature.nfkc().collect::<String>());
        }
    }
    tidied.nfc().collect()
}

/// Text as typed in a box, with its line breaks.
pub fn tidy_lines(typed: &str) -> String {
    typed.lines().map(tidy).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
}

/// Whether they differ at most in letter case.
pub fn same_word(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
