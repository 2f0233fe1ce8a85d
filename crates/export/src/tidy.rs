//! What is done to the user's own text, and to the parts of a line.

/// Joins the parts that are not empty.
pub(crate) fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Leaves nothing that could start a line of its own or reverse the text that follows.
pub(crate) fn one_line(text: &str) -> String {
    let separates = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    join(text.split(separates).map(str::to_owned), " ")
}

/// The lines of a text, with at most one empty line between two others.
pub(crate) fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.trim().lines().map(one_line).collect();
    lines.dedup_by(|first, second| first.is_empty() && second.is_empty());
    lines
}
