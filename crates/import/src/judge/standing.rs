//! Weighing each line's words against its form and its place among the others.
//!
//! In `Ugler / Ida / Aputsiaq / Bo / See you! / Mette`, the unknown Aputsiaq is a child by standing
//! between names, and the known Mette is none by standing after the last sentence.

use std::collections::{HashMap, HashSet};

use legegrupper_class::spelling::{self, is_lower};

use crate::cell::characters::{has_digit, is_capitals};
use crate::cell::wording::{Wording, before_prose};
use crate::cell::{contacts, names, odd_names};
use crate::judge::ReadEntry;
use crate::layout::ListTable;
use crate::layout::line::TableLine;
use crate::layout::section::ListSection;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::{Cause, ListRule};

/// Decides each entry that no rule has decided yet.
pub(super) fn decide(table: &ListTable, entries: &mut [ReadEntry]) {
    let standings = standings(table, entries);
    let known = entries.iter().filter(|entry| entry.is_child() && entry.wording == Wording::Name);
    let first_names: HashSet<String> =
        known.map(|entry| first_word(&entry.name).to_owned()).collect();
    for (entry, standing) in
        entries.iter_mut().zip(standings).filter(|(entry, _)| entry.rule.is_none())
    {
        let mut rule = rule(entry, &standing);
        if entry.wording == Wording::NameAndWords && rule.cause().is_none() {
            let (name, words) = entry.name.split_at(before_prose(&entry.name).len());
            // "Ida has a nut allergy" is about a child who is in the list already.
            if first_names.contains(name) && !standing.is_marked {
                rule = ListRule::Sentence;
            }
            entry.aside = format!("{words} {}", entry.aside).trim().to_owned();
            entry.name = name.to_owned();
        }
        entry.rule = Some(rule);
    }
}

/// The first rule that fits.
fn rule(entry: &ReadEntry, standing: &Standing) -> ListRule {
    let Standing { place, unlike, .. } = *standing;
    let is_inside = place == Place::Inside;
    let is_apart = matches!(place, Place::Above | Place::Below);
    match entry.wording {
        _ if standing.has_gender => ListRule::HasGender,
        Wording::Sentence => ListRule::Sentence,
        _ if standing.is_signature => ListRule::Signature,
        _ if unlike.bullet
            && !standing.is_marked
            && (!standing.is_among_bullets || entry.wording != Wording::Name) =>
        {
            ListRule::OutsideBullets
        }
        _ if standing.are_names_known && spelling::is_initial(&entry.name) => ListRule::Title,
        _ if standing.heads_block => ListRule::HeadsBlock,

        Wording::Name | Wording::Unknown
            if place == Place::Below && !unlike.any() && entry.name.contains(' ') =>
        {
            ListRule::AtTheEdge
        }
        Wording::Name | Wording::Unknown if is_apart => ListRule::Apart,
        Wording::Name | Wording::Unknown if place == Place::Between => ListRule::AtTheEdge,
        Wording::Name if unlike.value && standing.has_colon => {
            if unlike.length || evidence::is_ordinary(first_word(&entry.name)) {
                ListRule::UnlikeTheRest
            } else {
                ListRule::AtTheEdge
            }
        }
        Wording::Name if unlike.cells && standing.is_alone => ListRule::BareRow,
        Wording::Name if standing.is_outermost && (unlike.length || unlike.value) => {
            ListRule::AtTheEdge
        }
        Wording::Name => ListRule::KnownName,

        Wording::Unknown
            if unlike.value && standing.has_value
                || unlike.any()
                    && place == Place::First
                    && standing.are_names_known
                    && entry.name.starts_with(char::is_uppercase) =>
        {
            ListRule::UnlikeTheRest
        }
        Wording::Unknown if unlike.cells && standing.is_alone => ListRule::BareRow,
        Wording::Unknown
            if unlike.length
                || unlike.value
                || unlike.case && is_lower(&entry.name) && !entry.name.contains(' ') =>
        {
            ListRule::AtTheEdge
        }
        Wording::Unknown
            if standing.is_outermost
                && standing.are_names_known
                && !standing.is_marked
                && standing.is_alone =>
        {
            ListRule::AtTheEdge
        }
        Wording::Unknown => ListRule::InTheRun,

        _ if odd_names::is_stand_in(&entry.name) && !is_apart => ListRule::InTheRun,
        _ if standing.is_wording_usual && !unlike.any() && !is_apart => ListRule::InTheRun,
        Wording::NameAndWords if is_inside || standing.is_marked => ListRule::NameAndWords,
        _ if is_apart || place == Place::Between || unlike.value => ListRule::Title,
        Wording::NameAndWords
            if place == Place::Last
                && evidence::opens_with_first_name(&entry.name)
                && !unlike.cells =>
        {
            ListRule::NameAndWords
        }
        Wording::NameAndWords => ListRule::Sentence,
        Wording::Title if is_inside && !unlike.any() => ListRule::WordInTheRun,
        Wording::Title => ListRule::Title,
        Wording::Word if !is_inside && words::meaning(&entry.name).is(Tag::Title) => {
            ListRule::Title
        }
        Wording::Word if unlike.case || unlike.bullet || unlike.cells && standing.is_alone => {
            ListRule::UnlikeTheRest
        }
        Wording::Word
            if unlike.length
                && (place == Place::First || !is_inside && !entry.name.contains(' ')) =>
        {
            ListRule::UnlikeTheRest
        }
        Wording::Word => ListRule::WordInTheRun,
    }
}

/// Where a line stands. A block is what lies between blank lines and labels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Inside,
    /// No name stands above it in its block.
    First,
    Last,
    /// Its block is far smaller than the others, and stands above, between or below them.
    Above,
    Between,
    Below,
}

/// The ways in which a line can look, or can differ from nearly all the names.
#[derive(Clone, Copy, Default)]
struct Form {
    /// One word, or several.
    length: bool,
    /// All in capitals or all in small letters.
    case: bool,
    bullet: bool,
    /// A colon or a number follows its first words.
    value: bool,
    /// Alone in its row.
    cells: bool,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    place: Place,
    unlike: Form,
    is_marked: bool,
    is_alone: bool,
    has_value: bool,
    has_colon: bool,
    has_gender: bool,
    /// The first or last name of all, with no label to vouch for it.
    is_outermost: bool,
    is_among_bullets: bool,
    is_signature: bool,
    heads_block: bool,
    /// Most of the list is worded as this line is: "Child 1", "Child 2".
    is_wording_usual: bool,
    are_names_known: bool,
}

impl Form {
    fn of(entry: &ReadEntry, line: &TableLine) -> [bool; 5] {
        let text = line.row.first();
        let unmarked = names::without_marker(text);
        let unbracketed = unmarked.split('(').next().unwrap_or_default();
        let is_alone = line.row.lone_cell().is_some();
        let is_namesake =
            entry.name.ends_with([' ', '1', '2', '3']) && entry.wording == Wording::Name;
        [
            entry.name.contains(' '),
            is_lower(&entry.name) || is_capitals(&entry.name),
            unmarked != text && text.len() - unmarked.len() < 12,
            unbracketed.contains(':')
                || !is_namesake
                    && has_digit(if is_alone && !contacts::is_reachable(text) {
                        unbracketed
                    } else {
                        &entry.name
                    }),
            is_alone,
        ]
    }

    fn any(self) -> bool {
        self.length || self.case || self.bullet || self.value || self.cells
    }
}

fn standings(table: &ListTable, entries: &[ReadEntry]) -> Vec<Standing> {
    let lines = &table.lines;
    let is_member = |entry: &ReadEntry| {
        let opens_with_name = || evidence::opens_with_first_name(&entry.name);
        entry.is_candidate()
            || entry.is_child() && entry.wording == Wording::NameAndWords && opens_with_name()
    };
    let members: Vec<usize> = (0..entries.len()).filter(|&at| is_member(&entries[at])).collect();
    let count = |wording| members.iter().filter(|&&at| entries[at].wording == wording).count();
    let are_names_known = count(Wording::Name) * 2 >= members.len();
    let sentences = count(Wording::NameAndWords);
    let mut openings: HashMap<&str, usize> = HashMap::new();
    for &at in &members {
        *openings.entry(stem(&entries[at].name)).or_default() += 1;
    }
    let is_usual = |entry: &ReadEntry| match entry.wording {
        Wording::Word => {
            openings.get(stem(&entry.name)).is_some_and(|alike| alike * 3 > members.len().max(3))
        }
        _ => entry.wording == Wording::NameAndWords && sentences * 4 > members.len() * 3,
    };
    // The known names set the standard, where there are enough of them.
    let has_models = count(Wording::Name) * 3 >= members.len();
    let is_model = |at: usize| entries[at].wording == Wording::Name || !has_models;
    let forms: Vec<[bool; 5]> =
        entries.iter().zip(lines).map(|(entry, line)| Form::of(entry, line)).collect();
    let models: Vec<usize> = members.iter().copied().filter(|&at| is_model(at)).collect();
    let having = [0, 1, 2, 3, 4].map(|way| models.iter().filter(|&&at| forms[at][way]).count());
    let is_bulleted = |at: &usize| forms[*at][2];
    let first_bullet = members.iter().copied().find(is_bulleted).unwrap_or(0);
    let last_bullet = members.iter().copied().rfind(is_bulleted).unwrap_or(0);

    let mut standings = Vec::new();
    for (at, (entry, line)) in entries.iter().zip(lines).enumerate() {
        let own = usize::from(models.binary_search(&at).is_ok());
        let others = models.len() - own;
        let [length, case, bullet, value, cells] = [0, 1, 2, 3, 4].map(|way| {
            let alike = if forms[at][way] { having[way] } else { models.len() - having[way] };
            others > 1 && (alike - own) * 6 < others
        });
        let is_marked = forms[at][2];
        standings.push(Standing {
            unlike: Form { length, case, bullet: bullet && !line.is_listed, value, cells },
            is_marked: is_marked || line.is_listed,
            is_alone: forms[at][4],
            has_value: forms[at][3] && entry.name.starts_with(char::is_alphabetic),
            has_colon: line.row.first().contains(&format!("{}:", entry.name)),
            has_gender: line.gender.is_none()
                && matches!(entry.category.as_deref(), Some("girl" | "boy"))
                && forms[at][4] == cells,
            is_among_bullets: (first_bullet..last_bullet).contains(&at),
            is_wording_usual: is_usual(entry),
            are_names_known,
            ..Standing::default()
        });
    }
    find_signature(table, entries, &members, &mut standings);
    let unsigned: Vec<usize> =
        members.into_iter().filter(|&at| !standings[at].is_signature).collect();
    place_in_blocks(table, entries, &unsigned, &mut standings);
    standings
}

/// The number of each line's block, and for each block whether a label opens it.
fn blocks(lines: &[TableLine], gaps_count: bool) -> (Vec<usize>, Vec<bool>) {
    let mut numbers = Vec::new();
    let mut are_labelled = vec![false];
    for (at, line) in lines.iter().enumerate() {
        let is_label =
            |line: &TableLine| line.rule.and_then(ListRule::cause) == Some(Cause::Heading);
        if is_label(line) {
            let is_vague = matches!(
                line.section,
                Some(ListSection::Time(_) | ListSection::Class(_) | ListSection::Other)
            );
            are_labelled.push(!is_vague || line.rule == Some(ListRule::Month));
        } else if gaps_count
            && at > 0
            && line.row.is_apart_from(&lines[at - 1].row)
            && !is_label(&lines[at - 1])
        {
            are_labelled.push(false);
        }
        numbers.push(are_labelled.len() - 1);
    }
    (numbers, are_labelled)
}

fn place_in_blocks(
    table: &ListTable,
    entries: &[ReadEntry],
    members: &[usize],
    standings: &mut [Standing],
) {
    let (mut numbers, mut are_labelled) = blocks(&table.lines, true);
    // Where each child has a block of its own, blank lines say nothing.
    if members.chunk_by(|&a, &b| numbers[a] == numbers[b]).filter(|run| run.len() == 1).count() * 2
        > members.len()
    {
        (numbers, are_labelled) = blocks(&table.lines, false);
    }
    let mut runs: Vec<Vec<usize>> = vec![Vec::new(); are_labelled.len()];
    members.iter().for_each(|&at| runs[numbers[at]].push(at));
    let longest = runs.iter().map(Vec::len).max().unwrap_or(0);
    let is_name = |at: usize| entries[at].wording == Wording::Name;
    // A few names under words of their own may be the staff or a committee.
    let has_own_words = |run: &[usize]| run[0] > 0 && numbers[run[0] - 1] == numbers[run[0]];
    let is_solid = |block: usize| {
        let run = &runs[block];
        let is_large = run.len() * 2 >= longest
            || run.len() > 2 && (run.len() * 3 > longest || !has_own_words(run));
        !run.is_empty()
            && (are_labelled[block]
                || run.len() == longest
                || is_large && run.iter().any(|&at| entries[at].wording <= Wording::Unknown))
    };
    let solid: Vec<usize> = (0..runs.len()).filter(|&block| is_solid(block)).collect();
    let unlabelled = solid.iter().filter(|&&block| !are_labelled[block]);
    let tops: Vec<usize> = unlabelled
        .filter_map(|&block| numbers.iter().position(|&it| it == block))
        .take(100)
        .collect();
    let words_on_top =
        tops.iter().filter(|&&at| !is_name(at) && !table.lines[at].is_listed).count();
    let below = members.iter().filter(|at| !tops.contains(at));
    let have_headings = words_on_top > 1
        && words_on_top * 4 >= tops.len() * 3
        && below.clone().filter(|&&at| is_name(at)).count() * 3 > below.count() * 2;
    for (at, standing) in standings.iter_mut().enumerate() {
        let block = numbers[at];
        let run = &runs[block];
        let is_like_its_table = !standing.is_alone && !standing.unlike.any();
        let is_listed = table.lines[at].is_listed && !run.is_empty();
        standing.place = match () {
            _ if solid.binary_search(&block).is_ok() || is_like_its_table || is_listed => {
                match (run.first(), run.last()) {
                    (Some(&first), _)
                        if at <= first
                            && !(are_labelled[block] && run.len() == 1 && at == first) =>
                    {
                        Place::First
                    }
                    (_, Some(&last)) if at < last => Place::Inside,
                    _ => Place::Last,
                }
            }
            _ if run.len() == 2 && run.iter().all(|&at| is_name(at)) => Place::Between,
            _ if solid.first().is_none_or(|&first| block < first) => Place::Above,
            _ if solid.last().is_some_and(|&last| block > last)
                && (run.len() < 2 || !run.iter().any(|&at| is_name(at))) =>
            {
                Place::Below
            }
            _ => Place::Between,
        };
        let is_first =
            solid.first() == Some(&block) && standing.place == Place::First && !are_labelled[block];
        let is_last = solid.last() == Some(&block) && standing.place == Place::Last;
        standing.is_outermost = (is_first || is_last) && !standing.is_marked && members.len() > 3;
        standing.heads_block = have_headings && tops.contains(&at) && !is_name(at);
    }
}

/// One or two names after a closing or after the last sentence, below all the others.
fn find_signature(
    table: &ListTable,
    entries: &[ReadEntry],
    members: &[usize],
    standings: &mut [Standing],
) {
    let lines = &table.lines;
    let ends_message = |at: usize| {
        let text = lines[at].row.first();
        let is_closing = names::is_closing(text)
            || words::spelt(first_word(&entries[at].name)).is(Tag::Closing)
                && at > 0
                && !most(1..lines.len(), |at| lines[at].row.is_apart_from(&lines[at - 1].row))
                && lines[at].row.is_apart_from(&lines[at - 1].row);
        let is_sentence = entries[at].wording == Wording::Sentence
            && text.starts_with(char::is_uppercase)
            && !has_digit(text)
            && lines[at].section.is_none()
            && entries[at].rule.is_none();
        !lines[at].is_listed && (is_closing || is_sentence)
    };
    // A quoted message may follow the signature.
    for at in members.iter().copied().skip(3) {
        let above = lines[at - 1].row.first().trim_end_matches([',', '!', ':']);
        standings[at].is_signature =
            words::meaning(above).is(Tag::Closing) && names::is_closing(above);
    }
    let from = members.len().checked_sub(4).map_or(0, |last_but_three| members[last_but_three]);
    let names_above = |at: usize| members.partition_point(|&member| member < at);
    let is_end = |&at: &usize| {
        let is_labelled =
            lines[at + 1..].iter().any(|line| line.section.is_some() && line.is_listed);
        let below = members.len() - names_above(at + 1);
        ends_message(at) && names_above(at) > 2 && below <= 2 && !is_labelled
    };
    let Some(end) = (from..lines.len()).take(100).find(is_end) else { return };
    for (line, standing) in lines.iter().zip(standings).skip(end) {
        // A label of children or a row like theirs takes up the list again.
        if matches!(
            line.section,
            Some(ListSection::Gender(_) | ListSection::Group(_) | ListSection::Children)
        ) {
            break;
        }
        let is_like_the_list =
            (standing.is_marked || !standing.is_alone) && !standing.unlike.any() && !line.is_listed;
        standing.is_signature |= !is_like_the_list;
    }
}

fn first_word(name: &str) -> &str {
    name.split(' ').next().unwrap_or(name)
}

/// "Child" of "Child 12" and "Child12".
fn stem(name: &str) -> &str {
    first_word(name).trim_end_matches(char::is_numeric)
}
