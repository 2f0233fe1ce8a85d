//! What each part of a typed row is.

use legegrupper_class::spelling::{self, is_lower};

use crate::cell::characters::{digits, has_digit};
use crate::cell::wording::{Wording, before_prose};
use crate::cell::{categories, classes, contacts, names, splitting};
use crate::layout::section::{self, ListSection};
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};

/// These lead from a label to its names, or from a name to its details.
const LEADS: [&str; 6] = [":", " - ", " – ", " — ", " = ", " → "];

#[derive(PartialEq, Eq)]
pub(super) enum Piece {
    Label(ListSection),
    /// Words that lead up to names: "Here they are", or a group's own name.
    Lead(String),
    /// What follows is an adult's: "Teacher:", "Regards".
    Adult,
    /// One name with its remark, or several that are joined by "and".
    Names {
        names: Vec<String>,
        is_host: bool,
    },
    /// A number, an address, a gender or a class, which tells of one child.
    Detail,
    Prose,
}

/// The pieces of a row whose cells have been joined by semicolons.
pub(super) fn read(text: &str) -> Vec<Piece> {
    let signs = [&LEADS[..], &[",", ";", "|", ". ", "! ", " • ", " · "]].concat();
    let text = &*with_numbers_as_commas(text);
    let text = if names::is_marker(text.split(' ').next().unwrap_or_default()) {
        names::without_marker(text)
    } else {
        text
    };
    let mut parts = whole_parts(splitting::between(text, &signs)).into_iter().peekable();
    let mut pieces = Vec::new();
    let mut is_host = false;
    let mut follows_stop = false;
    let has_capitals = text.starts_with(char::is_uppercase);
    while let Some((mut part, sign)) = parts.next() {
        let mut leads_on = LEADS.contains(&sign);
        let meaning = words::meaning(&part);
        let has_names = pieces.iter().any(|piece| matches!(piece, Piece::Names { .. }));
        // A greeting may start the row, and a signature end it.
        let is_greeting = sign == "! " && !has_names && Wording::of(&part) != Wording::Name;
        let is_signed = std::mem::replace(&mut follows_stop, sign == ". " || sign == "! ")
            && sign.is_empty()
            && has_names
            && spelling::is_name_shaped(&part);
        if is_greeting || is_signed {
            pieces.push(Piece::Prose);
            continue;
        } else if names::is_closing(&part)
            || pieces.is_empty()
                && words::spelt(&part).is(Tag::Staff)
                && !evidence::is_first_name(&part)
                && part.len() > 5
                && !leads_on
                && !sign.starts_with(',')
        {
            pieces.push(Piece::Adult);
            continue;
        } else if meaning.is(Tag::Host) && (leads_on || part.len() > 3) {
            is_host = true;
            continue;
        } else if let Some(label) = label(&part, leads_on, sign == ";" && !has_names) {
            pieces.push(label);
            // "Group 1 (at Alma's)" says two things.
            let bracketed = part.split_once('(').map(|(_, rest)| rest.trim_end_matches(')'));
            pieces.extend(bracketed.and_then(after_host_word).map(|host| listed(host, true)));
            continue;
        }
        if let Some(host) = after_host_word(names::without_marker(&part)) {
            pieces.push(listed(host, true));
            continue;
        }
        if let Some((lead, rest)) = lead_and_name(&part) {
            pieces.push(label(lead, true, false).unwrap_or(Piece::Lead(lead.to_owned())));
            part = rest.to_owned();
            // One name in a sentence of its own, after the run, may be anybody's.
            if has_names && ![",", ";"].contains(&sign) && splitting::at_and(&part).len() == 1 {
                continue;
            }
        }
        // In "Ida - 20000001" and "Ida - pige" the name goes on.
        while leads_on
            && let Some((detail, sign)) =
                parts.next_if(|(next, _)| is_about(next) || names_a_sibling(next))
        {
            part = format!("{part} - {detail}");
            leads_on = LEADS.contains(&sign);
        }
        let mut piece = listed(&part, std::mem::take(&mut is_host));
        if has_capitals
            && piece != Piece::Detail
            && is_lower(&part)
            && !evidence::opens_with_first_name(&part)
            && !is_among_lower(&pieces)
        {
            piece = Piece::Prose;
        }
        let gender = categories::gender(meaning).filter(|_| is_lower(&part));
        if let (Some(Piece::Names { names, .. }), Some(_)) = (pieces.last_mut(), gender)
            && let Some(name) = names.last_mut()
        {
            name.extend([" (", &part, ")"]);
        }
        pieces.push(match piece {
            Piece::Names { is_host: true, .. } => piece,
            _ if leads_on && parts.peek().is_some() => Piece::Lead(part),
            piece => piece,
        });
    }
    // "Hello" is no name in "Hello, here are Ida and Bo".
    if let [Piece::Names { names, .. }, Piece::Lead(_) | Piece::Label(_) | Piece::Prose, ..] =
        &pieces[..]
        && Wording::of_cell(&names[0]) == Wording::Word
    {
        pieces[0] = Piece::Prose;
    }
    pieces
}

/// "twin of Ida", which is said of the name before it.
fn names_a_sibling(part: &str) -> bool {
    let mut said = part.split(' ').map(words::spelt);
    said.next().is_some_and(|it| it.is(Tag::Twins)) && said.next().is_some_and(|it| it.is(Tag::Of))
}

/// "1. Ida 2. Bo 3. Liv" as ", Ida, Bo, Liv".
fn with_numbers_as_commas(text: &str) -> String {
    let mut listed = format!(" {text}");
    let mut count = 0;
    while count < 100 && listed.contains(&format!(" {}.", count + 1)) {
        count += 1;
        listed = listed.replacen(&format!(" {count}."), ",", 1);
    }
    if count > 2 { listed } else { text.to_owned() }
}

/// Puts back what a full stop did not part, as in "Ida H. Berg", "Gr. 1" and "3. maj", and the
/// halves of a cell with "Holm, Ida".
fn whole_parts<'a>(parts: Vec<(&str, &'a str)>) -> Vec<(String, &'a str)> {
    let has_cells = parts.iter().any(|(_, sign)| *sign == ";");
    let mut whole: Vec<(String, &str)> = Vec::new();
    for (part, sign) in parts {
        let goes_on = |(before, ending): &&mut (String, &str)| {
            let word = before.rsplit(' ').next().unwrap_or_default();
            let is_short = word.chars().count() < 4 && !evidence::is_first_name(word);
            *ending == ". "
                && (is_short || part.starts_with(|c: char| c.is_lowercase() || c.is_numeric()))
                || *ending == "," && has_cells && splitting::is_inverted(before, part)
        };
        match whole.last_mut().filter(goes_on) {
            Some((before, ending)) => {
                before.extend([ending.trim_end(), " ", part]);
                *ending = sign;
            }
            None => whole.push((part.to_owned(), sign)),
        }
    }
    whole
}

/// A word that could be a name is a label only before a colon, a dash or cells of names.
fn label(part: &str, leads_on: bool, is_first_cell: bool) -> Option<Piece> {
    let meaning = words::meaning(part);
    if section::is_group_label(part) {
        return ListSection::read(part).map(Piece::Label);
    } else if !leads_on && !is_first_cell {
        return None;
    } else if meaning.is(Tag::Guest) || words::mentions(part).is(Tag::Twins) && leads_on {
        return Some(Piece::Label(ListSection::Other));
    }
    let mentioned = words::mentions(part);
    let is_adult = |word: &str| words::spelt(word).is_adult();
    let is_adult = part.split(' ').nth(3).is_none() && part.split(' ').any(is_adult)
        || mentioned.is(Tag::Staff);
    let is_name = Wording::of_cell(part) == Wording::Name;
    match ListSection::read(&format!("{part}:")) {
        _ if is_name || !leads_on && !meaning.is(Tag::Plural) && !classes::is_label(part) => None,
        Some(ListSection::Other | ListSection::Adults) | None
            if is_adult && !mentioned.is(Tag::Child) =>
        {
            Some(Piece::Adult)
        }
        Some(ListSection::Other) if mentioned.is(Tag::Child) => {
            Some(Piece::Label(ListSection::Children))
        }
        Some(ListSection::Other) | None => None,
        Some(section) => Some(Piece::Label(section)),
    }
}

/// "Hosted by Ida" as "Ida".
fn after_host_word(part: &str) -> Option<&str> {
    let spaces = part.match_indices(' ').map(|(at, _)| at).take(2);
    let end = spaces.filter(|&at| words::meaning(&part[..at]).is(Tag::Host)).last()?;
    let host = part[end + 1..].trim_end_matches("'s").trim_end_matches("’s");
    (Wording::of_cell(host) <= Wording::Unknown).then_some(host)
}

/// "The girls are Poppy" as "The girls are" and "Poppy"; "Group 1 Alma" likewise.
fn lead_and_name(part: &str) -> Option<(&str, &str)> {
    let name = part.split(['(', '[']).next().unwrap_or(part);
    let mut start = 0;
    let mut end = None;
    for word in name.split(' ').take(40) {
        let is_and = words::spelt(word).is(Tag::And);
        let rest = name.get(start + word.len() + 1..).unwrap_or_default();
        if is_and && end.is_some() && Wording::of_cell(rest) <= Wording::Unknown {
            break;
        }
        let is_prose = spelling::is_common(word)
            && !is_and
            && evidence::is_ordinary(word)
            && !(is_lower(name) && evidence::is_first_name(word));
        let lead = &name[..start + word.len()];
        if is_prose
            || has_digit(word)
                && (section::is_group_label(lead) || words::mentions(lead).is(Tag::Counter))
        {
            // With no capitals to go by, only a known name ends the lead.
            let is_name = rest.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
                || is_lower(name) && evidence::opens_with_first_name(rest);
            end = is_name.then_some(lead.len());
        }
        start += word.len() + 1;
    }
    let (lead, rest) = part.split_at(end?);
    // "Ida bor hos Lene" is about Ida.
    let is_about_a_name = Wording::of(before_prose(lead)) == Wording::Name;
    (!is_about_a_name).then_some((lead, &rest[1..]))
}

/// Whether the last name so far was typed without capitals.
fn is_among_lower(pieces: &[Piece]) -> bool {
    matches!(pieces.last(), Some(Piece::Names { names, .. }) if is_lower(&names[0]))
}

/// "sep. 2026" or "Thu 1 Oct", whose first word is a name somewhere.
fn is_date(text: &str) -> bool {
    let name = names::read(text).name;
    let is_unusual = is_lower(name) || name.len() < 5 && !spelling::is_first_name(name);
    is_unusual && (has_digit(text) || text.contains('.')) && words::mentions(text).is(Tag::Month)
}

fn is_about(text: &str) -> bool {
    let is_remark = is_lower(text) && !evidence::opens_with_first_name(text);
    (is_detail(text) || is_remark) && after_host_word(text).is_none()
}

fn is_detail(text: &str) -> bool {
    let is_gender = categories::gender(words::meaning(text)).is_some();
    is_gender && (is_lower(text) || text.len() > 3 && !evidence::is_first_name(text))
        || text.chars().count() == 1
        || is_lower(text) && text.split(' ').all(spelling::is_particle)
        || classes::is_label(text)
        || digits(names::without_marker(text)) > 2 && !names::is_possible(names::read(text).name)
        || contacts::is_reachable(text) && !names::is_possible(names::read(text).name)
}

fn listed(part: &str, is_host: bool) -> Piece {
    if is_detail(part) {
        return Piece::Detail;
    }
    let names = splitting::at_and(part);
    let may_be_name = |name: &String| match Wording::of_cell(name) {
        _ if is_date(name) => false,
        Wording::Word => !is_lower(name) && digits(names::read(name).name) < 3,
        Wording::NameAndWords => evidence::opens_with_first_name(name),
        wording => wording.may_be_name(),
    };
    if !names.iter().any(may_be_name) {
        return Piece::Prose;
    }
    let is_host = is_host || words::meaning(names::read(part).remark).is(Tag::Host);
    Piece::Names { names, is_host }
}
