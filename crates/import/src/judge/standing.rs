//! Weighing each line's words against its form and its place among the others.
//!
//! In `Ida / Aputsiaq / Bo / See you! / Mette`, the unknown Aputsiaq is a child by standing between
//! names, and the known Mette is none by standing after the last sentence.

use std::collections::{HashMap, HashSet};

use legegrupper_class::spelling::{self, is_lower};

use super::ReadEntry;
use super::form::{self, Form};
use super::place::{self, Blocks, Place};
use crate::ListRule;
use crate::cell::odd_names;
use crate::cell::wording::{Wording, before_prose};
use crate::layout::line::TableLine;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};

/// All the evidence on one line.
struct Standing<'a> {
    entry: &'a ReadEntry,
    line: &'a TableLine,
    has: Form,
    unlike: Form,
    place: Place,
    is_outermost: bool,
    /// No name stands next to it, as when a time follows the sender.
    is_cut_off: bool,
    /// Most of the list's names are known, so one that is not stands out.
    are_names_known: bool,
    /// The names run on in their rows, and this line is not one of them.
    is_outside_rows: bool,
    /// Most of the list is worded as this line is: "Child 1", "Child 2".
    is_wording_usual: bool,
}

/// Decides each entry that no rule has decided yet.
pub(super) fn decide(lines: &[TableLine], entries: &mut [ReadEntry]) {
    let rules = rules(lines, entries);
    let known = entries.iter().filter(|entry| entry.is_child() && entry.wording == Wording::Name);
    let first_names: HashSet<String> =
        known.map(|entry| first_word(&entry.name).to_owned()).collect();
    for (entry, mut rule) in entries.iter_mut().zip(rules) {
        if entry.rule.is_none() && entry.wording == Wording::NameAndWords && rule.cause().is_none()
        {
            let (name, words) = entry.name.split_at(before_prose(&entry.name).len());
            // "Ida has a nut allergy" is about a child who is in the list already.
            if first_names.contains(name) {
                rule = ListRule::InText;
            }
            entry.aside = format!("{words} {}", entry.aside).trim().to_owned();
            entry.name = name.to_owned();
        }
        entry.rule = Some(rule);
    }
}

fn rules(lines: &[TableLine], entries: &[ReadEntry]) -> Vec<ListRule> {
    let is_member = |entry: &ReadEntry| match entry.wording {
        Wording::NameAndWords => entry.is_child() && evidence::opens_with_first_name(&entry.name),
        _ => entry.is_candidate(),
    };
    let mut members: Vec<usize> =
        (0..entries.len()).filter(|&at| is_member(&entries[at])).collect();
    let worded =
        |wording| members.iter().copied().filter(move |&at| entries[at].wording == wording);
    let known: Vec<usize> = worded(Wording::Name).collect();
    let are_names_known = known.len() * 2 >= members.len();
    let are_sentences_usual = worded(Wording::NameAndWords).count() * 4 > members.len() * 3;
    let mut stems: HashMap<&str, usize> = HashMap::new();
    for at in worded(Wording::Word) {
        *stems.entry(stem(&entries[at].name)).or_default() += 1;
    }
    stems.retain(|_, count| *count * 3 > members.len().max(3));

    let forms: Vec<Form> =
        entries.iter().zip(lines).map(|(entry, line)| Form::of(entry, line)).collect();
    // The known names set the standard, where there are enough of them.
    let models = if known.len() * 3 >= members.len() { &known } else { &members };
    let are_listed = models.iter().filter(|&&at| lines[at].is_listed).count() * 2 > models.len();
    let differences = form::differences(&forms, models);
    let is_like_the_list =
        |at: usize| (forms[at].bullet || forms[at].more_cells) && !differences[at].any();
    let mut signature = place::signature(lines, entries, &members);
    signature.retain(|&at| !is_like_the_list(at));
    members.retain(|at| signature.binary_search(at).is_err());
    let blocks = Blocks::new(lines, entries, &members);
    let is_cut_off = |at: &usize| {
        [at.wrapping_sub(1), at + 1].iter().all(|next| members.binary_search(next).is_err())
    };
    let are_together = members.iter().filter(|at| is_cut_off(at)).count() * 4 < members.len();
    let first_bullet = members.iter().copied().find(|&at| forms[at].bullet).unwrap_or(0);
    let last_bullet = members.iter().copied().rfind(|&at| forms[at].bullet).unwrap_or(0);

    let mut rules = Vec::new();
    for (at, (entry, line)) in entries.iter().zip(lines).enumerate() {
        let has = forms[at];
        let unlike = Form { bullet: differences[at].bullet && !line.is_listed, ..differences[at] };
        let standing = Standing {
            entry,
            line,
            has,
            unlike,
            place: blocks.place(at, line.is_listed || is_like_the_list(at), entries),
            is_outermost: blocks.is_outermost(at)
                && members.len() > 3
                && !has.bullet
                && !line.is_listed,
            is_cut_off: are_together && is_cut_off(&at),
            are_names_known,
            is_outside_rows: are_listed && !line.is_listed,
            is_wording_usual: match entry.wording {
                Wording::NameAndWords => are_sentences_usual,
                wording => wording == Wording::Word && stems.contains_key(stem(&entry.name)),
            },
        };
        let has_gender =
            line.gender.is_none() && matches!(entry.category.as_deref(), Some("girl" | "boy"));
        let is_among_bullets =
            (first_bullet..last_bullet).contains(&at) && entry.wording == Wording::Name;
        let rule = match (entry.rule, entry.wording) {
            (Some(rule), _) => rule,
            _ if has_gender && has.more_cells && !unlike.more_cells => ListRule::HasGender,
            (_, Wording::Sentence) => ListRule::Sentence,
            _ if signature.binary_search(&at).is_ok() => ListRule::Signature,
            _ if unlike.bullet && !has.bullet && !is_among_bullets => ListRule::OutsideBullets,
            _ if blocks.headings.binary_search(&at).is_ok() => ListRule::HeadsBlock,
            (_, Wording::Name) => standing.known_name(),
            (_, Wording::Unknown) => standing.unknown_word(),
            _ => standing.ordinary_words(),
        };
        let is_sure = matches!(rule, ListRule::KnownName | ListRule::InTheRun);
        let may_head = is_sure && blocks.tops.binary_search(&at).is_ok();
        rules.push(if may_head { ListRule::WordInTheRun } else { rule });
    }
    rules
}

impl Standing<'_> {
    /// A known name is a child unless it stands apart or as a label does.
    fn known_name(&self) -> ListRule {
        let Self { entry, unlike, .. } = *self;
        let is_label = unlike.value && self.line.row.first().contains(&format!("{}:", entry.name));
        if let Some(rule) = self.apart() {
            rule
        } else if is_label && (unlike.several_words || evidence::is_ordinary(&entry.name)) {
            ListRule::UnlikeTheRest
        } else if self.is_bare() {
            ListRule::BareRow
        } else if is_label
            || self.is_outside_rows
            || self.is_outermost && (unlike.several_words || unlike.value || self.is_cut_off)
        {
            ListRule::AtTheEdge
        } else {
            ListRule::KnownName
        }
    }

    /// An unknown word is a child if it looks and stands as the names do.
    fn unknown_word(&self) -> ListRule {
        let Self { entry, has, unlike, are_names_known, .. } = *self;
        let is_on_top = self.place == Place::First && entry.name.starts_with(char::is_uppercase);
        let is_one_small_word = is_lower(&entry.name) && !has.several_words;
        if are_names_known && spelling::is_initial(&entry.name) {
            ListRule::Title
        } else if let Some(rule) = self.apart() {
            rule
        } else if unlike.value && has.value || unlike.any() && is_on_top && are_names_known {
            ListRule::UnlikeTheRest
        } else if self.is_bare() {
            ListRule::BareRow
        } else if unlike.several_words
            || unlike.value
            || unlike.one_case && is_one_small_word
            || self.is_outermost && are_names_known && !has.more_cells
        {
            ListRule::AtTheEdge
        } else {
            ListRule::InTheRun
        }
    }

    /// Ordinary words are a child only if both form and place agree, and are then in doubt.
    fn ordinary_words(&self) -> ListRule {
        let Self { entry, has, unlike, place, .. } = *self;
        let is_apart = matches!(place, Place::Above | Place::Below);
        let is_inside = place == Place::Inside;
        let is_listed = has.bullet || self.line.is_listed;
        let differs = unlike.one_case || unlike.bullet || self.is_bare() || self.is_outside_rows;
        let is_shorter_or_on_top = place == Place::First || !has.several_words;
        match entry.wording {
            _ if !is_apart && odd_names::is_stand_in(&entry.name) => ListRule::InTheRun,
            _ if !is_apart && self.is_wording_usual && !unlike.any() => ListRule::InTheRun,
            Wording::NameAndWords if is_inside || is_listed => ListRule::NameAndWords,
            _ if unlike.value || !is_inside && words::meaning(&entry.name).is(Tag::Title) => {
                ListRule::Title
            }
            Wording::NameAndWords => {
                let is_last_name =
                    place == Place::Last && evidence::opens_with_first_name(&entry.name);
                if is_last_name && !unlike.more_cells {
                    ListRule::NameAndWords
                } else {
                    ListRule::Sentence
                }
            }
            Wording::Word if (is_apart || place == Place::Between) && !unlike.any() => {
                ListRule::Apart
            }
            _ if is_apart || place == Place::Between => ListRule::Title,
            Wording::Word if differs || unlike.several_words && is_shorter_or_on_top => {
                ListRule::UnlikeTheRest
            }
            Wording::Word => ListRule::WordInTheRun,
            _ if unlike.any() => ListRule::Title,
            _ if is_inside || is_listed => ListRule::WordInTheRun,
            _ => ListRule::UnlikeTheRest,
        }
    }

    /// A whole name like the others may be alone on the last page. A first name there is likelier
    /// the sender's.
    fn apart(&self) -> Option<ListRule> {
        match self.place {
            Place::Below if self.has.several_words && !self.unlike.any() => {
                Some(ListRule::AtTheEdge)
            }
            Place::Above | Place::Below => Some(ListRule::Apart),
            Place::Between => Some(ListRule::AtTheEdge),
            Place::Inside | Place::First | Place::Last => None,
        }
    }

    fn is_bare(&self) -> bool {
        self.unlike.more_cells && !self.has.more_cells
    }
}

fn first_word(name: &str) -> &str {
    name.split(' ').next().unwrap_or(name)
}

/// "Child" of "Child 12" and "Child12".
fn stem(name: &str) -> &str {
    first_word(name).trim_end_matches(char::is_numeric)
}
