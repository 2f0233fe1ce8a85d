//! A cell with several lines: a list, a name that wraps, or a name with something below it.

use std::borrow::Cow;

use legegrupper_class::spelling::{self, is_lower};

use crate::cell::names;
use crate::lexicon::words;

/// Three names or more, one on each line.
pub(crate) fn is_list(cell: &str) -> bool {
    cell.lines().nth(2).is_some()
        && cell.lines().all(|line| spelling::is_name_shaped(line) && !line.ends_with('-'))
}

/// Whether a line cannot be a name of its own, but ends the name above it or remarks on it.
pub(crate) fn is_continued(above: &str, line: &str) -> bool {
    spelling::is_name_shaped(above)
        && (above.ends_with('-')
            || line.starts_with('(')
            || line
                .split(' ')
                .next()
                .is_some_and(|word| is_lower(word) && !spelling::is_first_name(word)))
}

/// The cell on one line. What is no part of a name at its top is set off by a dash, as if typed so.
pub(crate) fn joined(cell: &str) -> Cow<'_, str> {
    let Some((top, rest)) = cell.trim().split_once(['\n', '\t']) else { return cell.into() };
    let (top, rest) = (top.trim(), rest.trim());
    let is_name = spelling::is_name_shaped(&names::without_marker(top).replacen(',', "", 1))
        && (spelling::opens_with_first_name(top)
            || words::mentions(top).languages == 0
            || top.contains(' ') && words::compound(cell).is_none());
    match () {
        () if is_name && top.ends_with('-') && !top.ends_with(" -") => {
            format!("{top}{rest}").into()
        }
        () if is_name && !goes_on(top, rest.lines().next().unwrap_or(rest)) => {
            format!("{top} - {rest}").into()
        }
        () => cell.into(),
    }
}

/// Whether the line may be the rest of the name, or is told from it without help.
fn goes_on(name: &str, line: &str) -> bool {
    if !line.starts_with(char::is_alphabetic) {
        return true;
    }
    if line.contains(':') || line.split(' ').any(spelling::is_common) {
        return false;
    }
    let is_first_name = spelling::opening_weight(line) == 2;
    match name.rsplit_once(' ') {
        None => !is_first_name || line.contains(' '),
        Some((_, last)) if spelling::is_first_name(last) || is_lower(last) => {
            !is_first_name || !line.contains(' ')
        }
        // The name has a surname already.
        Some(_) => !spelling::opens_with_first_name(line) && spelling::ends_as_surname(line),
    }
}
