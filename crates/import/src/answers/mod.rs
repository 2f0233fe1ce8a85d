//! Reads the families' answers: a table from a form, or a line from each family.
//!
//! Whatever is not understood for certain is handed back unread, since a month that is taken the
//! wrong way round gives a family the very visit that it cannot have.

mod phrases;
mod words;

use legegrupper_class::spelling::{is_common, is_lower, key, tidy};
use legegrupper_class::{ChildId, Class, Names, require};

use self::phrases::Months;
use crate::cell::{contacts, names, splitting};
use crate::lexicon::words::{Tag, mentions};
use crate::matching::{SAME, Spelling};
use crate::{ReadError, read};

/// Many times what a class's answers take.
const MOST_BYTES: usize = 500_000;
const MOST_WORDS_IN_NAME: usize = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct FamilyAnswers {
    /// In the order of the rows. A family may have several.
    pub read: Vec<FamilyAnswer>,
    pub unread: Vec<UnreadAnswer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FamilyAnswer {
    pub child: ChildId,
    /// May be empty.
    pub contact: String,
    /// The months that do not suit, from 1 to 12.
    pub months: Vec<u8>,
    pub never_hosts: bool,
    /// None of it is among what was not read.
    pub is_whole: bool,
    pub most_guests: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnreadAnswer {
    /// A cell, or a whole row if it is not known whose it is.
    pub text: String,
    pub unclear: Unclear,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// It names no child of the class.
    NoChild,
    /// It could be about any of these.
    WhichChild(Vec<ChildId>),
    /// It is from this child's family.
    Meaning(ChildId),
}

/// What a column's heading asks for.
#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Child,
    Contact,
    UnsuitedMonths,
    Guests,
    /// When the form was sent.
    Stamp,
    Other,
    /// There are no headings.
    Anything,
}

/// `html` is the clipboard's.
pub fn read_answers(
    class: &Class,
    text: &str,
    html: Option<&str>,
) -> Result<FamilyAnswers, ReadError> {
    require(text.len() <= MOST_BYTES, ReadError::TooLarge)?;
    let mut rows = read::rows(text, html.filter(|html| html.len() <= 10 * MOST_BYTES))?;
    let finder = ChildFinder::of(class);
    let is_headings = |row: &Vec<String>| {
        let asked = row.iter().map(|cell| asked(cell));
        asked.filter(|it| *it != Asked::Other).count() > 1
            && row.iter().all(|cell| finder.find(cell).is_err() && !cell.contains('@'))
    };
    let mut columns = Vec::new();
    if rows.first().is_some_and(is_headings) {
        columns = rows.remove(0).iter().map(|cell| asked(cell)).collect();
    }
    let mut answers = FamilyAnswers::default();
    for row in &rows {
        let usual = if columns.is_empty() { Asked::Anything } else { Asked::Other };
        let asked = (0..).map(|column| columns.get(column).copied().unwrap_or(usual));
        let cells: Vec<(Asked, &str)> = asked.zip(row.iter().map(String::as_str)).collect();
        answers.add_row(&cells, &finder);
    }
    Ok(answers)
}

fn asked(heading: &str) -> Asked {
    let (own, meaning) = (words::split(heading), mentions(heading));
    if words::is(&key(heading), "stamp") {
        Asked::Stamp
    } else if words::has(&own, "when") {
        // Months that suit would be taken the wrong way round.
        if words::has(&own, "not") { Asked::UnsuitedMonths } else { Asked::Other }
    } else if words::has(&own, "guests") && !meaning.is(Tag::Name) {
        Asked::Guests
    } else if meaning.is_any(&[Tag::Contact, Tag::Guardian, Tag::Own]) && !meaning.is(Tag::Child) {
        Asked::Contact
    } else if meaning.is_any(&[Tag::Child, Tag::Name, Tag::First]) {
        Asked::Child
    } else if words::has(&own, "not") {
        Asked::UnsuitedMonths
    } else {
        Asked::Other
    }
}

impl FamilyAnswers {
    fn add_row(&mut self, cells: &[(Asked, &str)], finder: &ChildFinder) {
        let mut cells = cells.to_vec();
        cells.retain(|(asked, cell)| *asked != Asked::Stamp && !cell.is_empty());
        let mut unclear = Unclear::NoChild;
        // A form may also record the sender's own name, before the child's.
        let mut candidates: Vec<usize> =
            (0..cells.len()).rev().filter(|&at| cells[at].0 == Asked::Child).collect();
        if candidates.is_empty() {
            candidates
                .extend(cells.iter().position(|(_, cell)| cell.contains(char::is_alphabetic)));
        }
        for at in candidates {
            match finder.find_with_rest(cells[at].1) {
                Ok((children, aside)) => {
                    cells[at] = (Asked::Anything, aside);
                    return self.add_answer(&children, &cells);
                }
                Err(found @ Unclear::WhichChild(_)) => unclear = found,
                Err(_) => {}
            }
        }
        if !cells.is_empty() {
            let row = Vec::from_iter(cells.iter().map(|(_, cell)| *cell)).join("; ");
            self.unread.push(UnreadAnswer { text: contacts::without_identity(&row, 0), unclear });
        }
    }

    fn add_answer(&mut self, children: &[ChildId], cells: &[(Asked, &str)]) {
        let child = children[0];
        let mut answer = FamilyAnswer {
            child,
            contact: String::new(),
            months: Vec::new(),
            never_hosts: false,
            is_whole: true,
            most_guests: None,
        };
        let mut details = Vec::new();
        let parts = cells.iter().flat_map(|&(asked, cell)| {
            parts_of(asked, cell).into_iter().map(move |part| (asked, part))
        });
        let cells = Vec::from_iter(parts.filter(|(_, part)| !part.is_empty()));
        for (at, &(asked, cell)) in cells.iter().enumerate() {
            let is_free = asked == Asked::Anything;
            // The question asks for the guests last.
            let is_last = is_free && at + 1 == cells.len() && cell.len() < 3;
            let months = (is_free || asked == Asked::UnsuitedMonths)
                .then(|| phrases::months(cell, !is_free));
            let guests = (is_free || asked == Asked::Guests)
                .then(|| phrases::guests(cell, !is_free || is_last));
            match (months.flatten(), guests.flatten()) {
                _ if matches!(asked, Asked::Contact | Asked::Child) => {
                    details.push(cell.to_owned());
                }
                (Some(Months::Unsuited(months)), _) => answer.months.extend(months),
                (Some(Months::Never), _) | (_, Some(Some(0))) => answer.never_hosts = true,
                (_, Some(most)) => answer.most_guests = most,
                _ if is_free && is_only_contact(cell) => details.push(cell.to_owned()),
                _ => {
                    answer.is_whole = false;
                    let text = contacts::without_identity(cell, 0);
                    self.unread.push(UnreadAnswer { text, unclear: Unclear::Meaning(child) });
                }
            }
        }
        answer.contact = contacts::line(&details, 0).unwrap_or_default();
        self.read.extend(children.iter().map(|&child| FamilyAnswer { child, ..answer.clone() }));
    }
}

fn is_only_contact(text: &str) -> bool {
    contacts::is_contact(text) && !phrases::is_about_months(text)
}

/// A cell with no heading may hold a whole line, which is then cut where its subject changes.
fn parts_of(asked: Asked, cell: &str) -> Vec<&str> {
    let is_edge = |letter: char| letter.is_whitespace() || ",;:-–.".contains(letter);
    if asked != Asked::Anything {
        return vec![cell];
    }
    let cell = cell.trim_matches(is_edge);
    let subject = |text: &str| {
        if phrases::guests(text, false).is_some() {
            Asked::Guests
        } else if phrases::is_about_months(text) {
            Asked::UnsuitedMonths
        } else if contacts::is_reachable(text) {
            Asked::Contact
        } else {
            Asked::Other
        }
    };
    let mut ends = Vec::from_iter(
        [",", ";", ". ", " - ", " – "]
            .iter()
            .flat_map(|mark| cell.match_indices(mark))
            .map(|(at, _)| at),
    );
    ends.sort_unstable();
    ends.push(cell.len());
    let (mut parts, mut start, mut last_end, mut current) = (Vec::new(), 0, 0, Asked::Other);
    for end in ends {
        // Words of no subject stay with their neighbours, whose meaning they may turn.
        let own = subject(cell[last_end..end].trim_matches(is_edge));
        if own != Asked::Other {
            if current != Asked::Other && current != own {
                parts.push(cell[start..last_end].trim_matches(is_edge));
                start = last_end;
            }
            current = own;
        }
        last_end = end;
    }
    parts.push(cell[start..].trim_matches(is_edge));
    parts
}

/// The children now in the class, each under its whole name and the one that families use.
struct ChildFinder(Vec<(ChildId, [Spelling; 2])>);

impl ChildFinder {
    fn of(class: &Class) -> Self {
        let short = Names::of(class);
        let spellings = |id, name: &str| [name, short.get(id)].map(Spelling::new);
        Self(class.present().map(|child| (child.id, spellings(child.id, &child.name))).collect())
    }

    /// The children whom the cell begins with, and what follows them.
    fn find_with_rest<'a>(&self, cell: &'a str) -> Result<(Vec<ChildId>, &'a str), Unclear> {
        let unclear = match self.find(cell) {
            Ok(children) => return Ok((children, names::read(cell).aside)),
            Err(unclear) => unclear,
        };
        // A sentence may begin with the name, which must then be spelt as in the class.
        let ends = cell.match_indices(' ').take(MOST_WORDS_IN_NAME).map(|(at, _)| at);
        let lead = |end: usize| {
            let typed = Spelling::new(&cell[..end]);
            let mut found =
                self.0.iter().filter(|(_, own)| own.iter().any(|it| typed.likeness(it) == SAME));
            let (child, _) = found.next().filter(|_| found.next().is_none())?;
            Some((vec![*child], &cell[end..]))
        };
        ends.filter_map(lead).last().ok_or(unclear)
    }

    /// One child, or the siblings in "Ida and Noah".
    fn find(&self, cell: &str) -> Result<Vec<ChildId>, Unclear> {
        let listed = splitting::siblings(cell).unwrap_or_else(|| vec![cell.to_owned()]);
        listed.iter().map(|name| self.find_one(&tidy(names::read(name).name))).collect()
    }

    fn find_one(&self, name: &str) -> Result<ChildId, Unclear> {
        // A sentence that begins with a first name is like that child, and would be lost as a surname.
        let is_of_name =
            |word: &str| !is_lower(word) || !(is_common(word) || phrases::is_about_months(word));
        require(name.split(' ').skip(1).all(is_of_name), Unclear::NoChild)?;
        let typed = Spelling::new(name);
        // Any surname is like a bare first name, so the short name counts only if it is the same.
        let likeness = |[whole, short]: &[Spelling; 2]| match typed.likeness(short) {
            SAME => SAME,
            _ => typed.likeness(whole),
        };
        let best = self.0.iter().map(|(_, own)| likeness(own)).max().filter(|&best| best > 0);
        let found = self.0.iter().filter(|(_, own)| Some(likeness(own)) == best);
        match Vec::from_iter(found.map(|(child, _)| *child))[..] {
            [] => Err(Unclear::NoChild),
            [child] => Ok(child),
            ref several => Err(Unclear::WhichChild(several.to_vec())),
        }
    }
}
