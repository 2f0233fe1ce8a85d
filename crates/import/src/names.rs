//! Telling a name from other text, and freeing it from what is typed around it.

use crate::words::{self, Tag};

const MOST_WORDS: usize = 8;
const MOST_BYTES: usize = 400;
/// A date, a telephone number and an ID number have at least this many digits.
const PRIVATE_DIGITS: usize = 6;

/// A name, and the remark that followed it in brackets or after a dash.
pub(crate) struct Written<'a> {
    pub(crate) name: &'a str,
    pub(crate) remark: &'a str,
}

/// Drops the bullet before a name, and the remarks and private details after it.
pub(crate) fn read(cell: &str) -> Written<'_> {
    // What is too long for a name stays so, and is not searched to its end.
    let text = without_marker(&cell[..cell.floor_char_boundary(2 * MOST_BYTES)]);
    let (name, remark) = [" (", " - ", " – ", " — ", ": "]
        .into_iter()
        .filter_map(|opening| Some((opening, text.split_once(opening)?)))
        .map(|(opening, (name, remark))| (opening, name, remark.trim_end_matches(')')))
        // "Emma (H)" and "Emma (lille)" are how a class tells its Emmas apart.
        .filter(|&(opening, _, remark)| opening != " (" || says_something(remark))
        .min_by_key(|(_, name, _)| name.len())
        .map_or((text, ""), |(_, name, remark)| (name, remark));
    let name = without_details(name).trim_end_matches([' ', ',', ';', '*']);
    Written { name, remark }
}

fn says_something(remark: &str) -> bool {
    let mentioned = words::mentions(remark);
    mentioned.is_adult()
        || mentioned.is_any(&[Tag::Girl, Tag::Boy, Tag::Inactive, Tag::Child]) && remark.len() > 1
        || remark.contains(' ')
        || has_digit(remark) && remark.len() > 1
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
        matches!(c, '-' | '*' | '>' | '·' | '–' | '—' | '•' | '‣' | '⁃' | '\u{fe0f}' | ' ')
            || matches!(c, '\u{2190}'..='\u{27bf}' | '\u{f000}'..='\u{f0ff}')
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
    let rest = if is_numbered { rest } else { text };
    if rest.starts_with(char::is_alphabetic) || cell.contains(' ') { rest } else { cell }
}

/// Cuts at the first e-mail address, street address, date or long number.
fn without_details(text: &str) -> &str {
    let has_long_number = digits(text) >= PRIVATE_DIGITS;
    let mut start = 0;
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        let is_street = words.peek().is_some_and(|next| next.starts_with(char::is_numeric))
            && words::ends_as(word, Tag::Street);
        let is_mail =
            word.split_once('@').is_some_and(|(to, at)| !to.is_empty() && at.contains('.'));
        let is_labelled = start > 0 && has_long_number && {
            words::meaning(word).is_any(&[Tag::Id, Tag::Born, Tag::Other])
        };
        let follows_comma = text[..start].ends_with(", ") && word.starts_with(char::is_numeric);
        if is_street
            || is_mail
            || is_labelled
            || follows_comma
            || has_long_number && has_digit(word)
        {
            return &text[..start];
        }
        start += word.len() + 1;
    }
    text
}

/// Whether the cell holds something that must not be kept or shown.
pub(crate) fn is_private(cell: &str) -> bool {
    without_details(cell).len() < cell.len()
}

/// Whether this could be what someone is called. Odd names are allowed; [`is_text`] is the sieve.
pub(crate) fn is_possible(name: &str) -> bool {
    let is_formula = name.starts_with(['=', '+', '-', '@']) && name[1..].contains(['+', '*', '(']);
    name.len() <= MOST_BYTES
        && (is_formula || name.contains(char::is_alphabetic) && !name.starts_with(char::is_numeric))
}

/// Whether the cell holds a name and is no title or remark.
pub(crate) fn is_name(cell: &str) -> bool {
    is_possible(read(cell).name) && !is_text(cell)
}

/// Whether the cell reads as a title, a count or a remark.
pub(crate) fn is_text(cell: &str) -> bool {
    let Written { name, remark } = read(cell);
    if name.len() > MOST_BYTES || name.ends_with([':', '?']) || name.contains('©') {
        return true;
    }
    let whole = words::meaning(name.trim_end_matches(|c: char| !c.is_alphabetic()));
    let is_counted = has_digit(without_marker(cell));
    let is_telling = |(index, word): (usize, &str)| {
        let meaning = words::meaning(word);
        meaning.is(Tag::Title)
            || meaning.is_any(&[Tag::Opening, Tag::Plural])
                && (index == 0 || is_counted || is_lower(word) && !is_lower(name))
            || meaning.is_any(&[Tag::Counter, Tag::Class, Tag::Level, Tag::Group]) && is_counted
            || meaning.is(Tag::Prose) && index > 0 && is_lower(word) && word.len() > 1
            || words::ends_as(word, Tag::School)
    };
    whole.is(Tag::Title)
        || whole.is_any(&[Tag::Other, Tag::Id, Tag::Born]) && (!remark.is_empty() || is_counted)
        || cell.split(' ').any(is_school_year)
        || name.starts_with("# ")
        || name.split(' ').count() > MOST_WORDS
        || name.split(' ').enumerate().any(is_telling)
}

/// "2025/26" or "2025-2026".
pub(crate) fn is_school_year(word: &str) -> bool {
    word.trim_matches(['(', ')', ',']).split_once(['/', '-', '–']).is_some_and(|(from, to)| {
        let years = from.parse::<u16>().ok().zip(to.parse::<u16>().ok());
        years.is_some_and(|(from, to)| from / 100 == 20 && (from + 1) % 100 == to % 100)
    })
}

/// Starts with a capital and goes on in lower case, as a sentence does and few names do.
pub(crate) fn is_sentence(name: &str) -> bool {
    let is_common = |word: &&str| is_lower(word) && !words::meaning(word).is(Tag::Particle);
    name.starts_with(char::is_uppercase) && name.split(' ').filter(is_common).count() > 1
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

/// "DE LA COUR Anne" as "Anne DE LA COUR".
pub(crate) fn capitals_last(name: &str) -> Option<String> {
    let words: Vec<&str> = name.split(' ').collect();
    let is_surname =
        |word: &&str| is_capitals(word) || is_lower(word) && words::meaning(word).is(Tag::Particle);
    let (surname, first) = words.split_at(words.iter().position(|word| !is_surname(word))?);
    (surname.last().is_some_and(|word| is_capitals(word)) && is_plain(name))
        .then(|| [first, surname].concat().join(" "))
}

/// Made of letters and the few marks that names have.
pub(crate) fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() || " -'’.()".contains(c))
}

pub(crate) fn is_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 1
        && !text.contains(|c: char| c.is_lowercase() && c != 'ß' || c == '.')
}

pub(crate) fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase) && !text.contains(char::is_uppercase)
}

/// A stand-in such as "Navne Beskyttet" or "F E", or a name whose letters were lost on the way.
pub(crate) fn is_odd(name: &str) -> bool {
    let is_initials = name.contains(' ') && name.split(' ').all(|word| word.chars().count() == 1);
    let mentioned = words::mentions(&name.replace('.', " "));
    is_initials
        || name.contains(['\u{fffd}', '?', 'Ã']) && !is_capitals(name)
        || mentioned.is(Tag::Odd)
        || mentioned.is(Tag::First) && mentioned.is(Tag::Last)
}

pub(crate) fn has_digit(text: &str) -> bool {
    digits(text) > 0
}

pub(crate) fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}
