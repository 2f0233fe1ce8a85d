//! Freeing a name from what is typed around it.

use legegrupper_class::spelling::{self, is_lower, is_name_shaped, split_remark};

use crate::cell::characters::{digits, is_capitals};
use crate::cell::details;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};

const MOST_BYTES: usize = 400;

/// A name, and what was typed after it.
pub(crate) struct WrittenName<'a> {
    pub(crate) name: &'a str,
    /// The rest of a name that has brackets in its middle: "Anna (Nanna) Holm".
    pub(crate) rest: &'a str,
    /// What stands in brackets or after a dash.
    pub(crate) remark: &'a str,
    /// All that follows the name, the remark included.
    pub(crate) aside: &'a str,
}

/// Drops the bullet before a name, and parts it from the remarks and details after it.
pub(crate) fn read(cell: &str) -> WrittenName<'_> {
    read_among(cell, false)
}

/// In a list that `has_addresses`, any word before a house number is a street.
pub(crate) fn read_among(cell: &str, has_addresses: bool) -> WrittenName<'_> {
    // What is too long for a name stays so, and is not searched to its end.
    let cell = &cell[..cell.floor_char_boundary(2 * MOST_BYTES)];
    let text = without_marker(details::after_date(cell));
    let (mut name, mut remark) = split_remark(text);
    // A dash may have lost one of its spaces.
    if let Some(dash) = name.find("- ").or(name.find(" -")).filter(|&at| at > 1) {
        (name, remark) = (&name[..dash], text[dash + 2..].trim_start());
    }
    let name = &name[..name.len().min(details::before_private(text).len())];
    let name = details::before_extras(name, has_addresses);
    let name = name.trim_end_matches([' ', ',', ';', '*', '_', '-']);
    // In "Ida ?" and "Ida:" the number or the parents are yet to come.
    let bare = without_full_stop(name).trim_end_matches([' ', '?', ':']);
    let is_name =
        || is_name_shaped(bare) && (name.ends_with(" ?") || evidence::opens_with_first_name(bare));
    let name = if bare.len() < name.len() && is_name() { bare } else { name };
    let (remark, rest) = remark.split_once([')', ']']).unwrap_or((remark, ""));
    let rest = Some(rest.trim()).filter(|rest| is_name_shaped(rest)).unwrap_or_default();
    let aside = text[name.len()..].strip_suffix(rest).unwrap_or_default();
    let aside = aside.trim_matches([' ', ',', ';', '*', '_', ':', '-', '–', '—']);
    let aside = if aside.contains(char::is_alphanumeric) { aside } else { "" };
    WrittenName { name, rest, remark, aside }
}

/// Drops a sentence's full stop, but not an initial's.
pub(crate) fn without_full_stop(name: &str) -> &str {
    let last_word = name.rsplit([' ', '.']).nth(1).unwrap_or_default();
    let is_whole = last_word.chars().count() > 1 && spelling::key(last_word) != "jr";
    name.strip_suffix('.').filter(|_| is_whole).or(name.strip_suffix('!')).unwrap_or(name)
}

/// A bullet, or a number with its full stop or bracket.
pub(crate) fn is_marker(text: &str) -> bool {
    let rest = text.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    match rest {
        "." | ")" | ".)" | ":" => text.len() <= 6,
        _ => text.chars().count() == 1 && !text.contains(char::is_alphanumeric) || text == "o",
    }
}

pub(crate) fn without_marker(cell: &str) -> &str {
    let is_bullet = |c: char| {
        matches!(c, '-' | '*' | '_' | '>' | '·' | '–' | '—' | '•' | '‣' | '⁃' | ' ')
            || details::is_picture(c)
    };
    let text = cell.strip_prefix("+ ").unwrap_or(cell).trim_start_matches(is_bullet);
    let text = ["[ ] ", "[x] "].iter().find_map(|tick| text.strip_prefix(tick)).unwrap_or(text);
    let text = text.get(1..).and_then(|rest| rest.strip_prefix(") ")).unwrap_or(text);
    let after_number = text.trim_start_matches(['(', '#']).trim_start_matches(char::is_numeric);
    let rest = after_number.trim_start_matches(['.', ')', ':', '-', '–', ' ']);
    // Four digits and a space are a postcode.
    let most_digits = if after_number.starts_with(' ') { 3 } else { 5 };
    let is_numbered = (1..=most_digits).contains(&digits(&text[..text.len() - rest.len()]))
        && rest.len() < after_number.len();
    let rest = if is_numbered { rest.trim_start_matches(is_bullet) } else { text };
    if rest.starts_with(char::is_alphabetic) || cell.contains(' ') { rest } else { cell }
}

/// Whether the cell holds something that must not be kept or shown unasked.
pub(crate) fn is_private(cell: &str) -> bool {
    details::before_private(cell).len() < cell.len()
}

/// Whether this could be what someone is called. Odd names are allowed.
pub(crate) fn is_possible(name: &str) -> bool {
    let is_formula = name.starts_with(['=', '+', '-', '@']) && name[1..].contains(['+', '*', '(']);
    name.len() <= MOST_BYTES
        && (is_formula || name.contains(char::is_alphabetic) && !name.starts_with(char::is_numeric))
}

/// "Cheers", "Kh Lene" or "Med venlig hilsen Lene".
pub(crate) fn is_closing(text: &str) -> bool {
    let (text, _) = split_remark(text);
    let ends = text.match_indices(' ').map(|(at, _)| at).take(3).chain([text.len()]);
    let mut openings = ends.map(|end| &text[..end]).filter(|opening| !is_short_word(opening));
    openings.any(|opening| words::meaning(opening).is(Tag::Closing))
}

/// "Best" is a name too, and "Mvh" could be none.
fn is_short_word(word: &str) -> bool {
    word.len() < 5 && word.contains(['a', 'e', 'i', 'o', 'u'])
}

/// "2025/26" or "2025-2026".
pub(crate) fn is_school_year(word: &str) -> bool {
    word.trim_matches(['(', ')', ',']).split_once(['/', '-', '–']).is_some_and(|(from, to)| {
        let years = from.parse::<u16>().ok().zip(to.parse::<u16>().ok());
        years.is_some_and(|(from, to)| from / 100 == 20 && (from + 1) % 100 == to % 100)
    })
}

/// "Holm, Ida" as "Ida Holm".
pub(crate) fn uninverted(name: &str) -> String {
    match name.rsplit_once(',') {
        Some((last, first)) if is_plain(&name.replace(',', "")) => {
            format!("{} {}", first.trim(), last.trim()).trim().to_owned()
        }
        _ => name.to_owned(),
    }
}

/// "DE LA COUR Anne" as "Anne" and "DE LA COUR".
pub(crate) fn capitals_last(name: &str) -> Option<(String, String)> {
    let words: Vec<&str> = name.split(' ').collect();
    let is_surname =
        |word: &&str| is_capitals(word) || is_lower(word) && spelling::is_particle(word);
    let (surname, first) = words.split_at(words.iter().position(|word| !is_surname(word))?);
    (surname.last().is_some_and(|word| is_capitals(word)) && is_plain(name))
        .then(|| (first.join(" "), surname.join(" ")))
}

/// The other way round, and the new first name. With no `first` known, the name is taken to
/// start with a surname of one word and its particles: "van der Berg Jan Willem".
pub(crate) fn turned(name: &str, first: Option<&str>) -> (String, Option<String>) {
    let is_particle = |word: &&str| spelling::is_particle(word);
    let particles: usize = name.split(' ').take_while(is_particle).map(|word| word.len() + 1).sum();
    let end = first.map(str::len).or_else(|| Some(particles + name.get(particles..)?.find(' ')?));
    match end.and_then(|end| name.split_at_checked(end)).filter(|(_, rest)| rest.starts_with(' ')) {
        Some((start, rest)) => (format!("{} {start}", &rest[1..]), Some(rest[1..].to_owned())),
        None => (name.to_owned(), None),
    }
}

/// Made of letters and the few marks that names have.
pub(crate) fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() || " -'’.()".contains(c))
}
