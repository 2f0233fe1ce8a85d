//! Where a line stands among the names. A block is what lies between blank lines and labels.

use legegrupper_class::spelling;

use super::ReadEntry;
use crate::cell::characters::has_digit;
use crate::cell::names;
use crate::cell::wording::Wording;
use crate::layout::line::TableLine;
use crate::layout::section::ListSection;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::{Cause, ListRule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Inside,
    /// No name stands above it in its block.
    First,
    Last,
    /// Its block is no run of names, and stands above, between or below those that are.
    Above,
    Between,
    Below,
}

#[derive(Default)]
struct Block {
    start: usize,
    /// A label of children opens it.
    is_labelled: bool,
    /// The lines in it that could be names.
    members: Vec<usize>,
}

pub(super) struct Blocks {
    all: Vec<Block>,
    /// Those of them that are runs of names.
    runs: Vec<usize>,
    /// The first lines of the runs, unless all are usual names: groups have names too.
    pub(super) tops: Vec<usize>,
    /// Those of them that are taken for headings.
    pub(super) headings: Vec<usize>,
}

impl Blocks {
    pub(super) fn new(lines: &[TableLine], entries: &[ReadEntry], members: &[usize]) -> Self {
        let mut all = blocks(lines, members, true);
        // Where each child has a block of its own, blank lines say nothing.
        if all.iter().filter(|block| block.members.len() == 1).count() * 2 > members.len() {
            all = blocks(lines, members, false);
        }
        let longest = all.iter().map(|block| block.members.len()).max().unwrap_or(0);
        let is_run = |block: &Block| {
            let count = block.members.len();
            let Some(&first) = block.members.first() else { return false };
            // A few names under words of their own may be the staff or a committee.
            let known =
                block.members.iter().filter(|&&at| entries[at].wording == Wording::Name).count();
            let is_large = count * 2 >= longest
                || count > 2 && (count * 3 > longest || first == block.start && known * 2 > count);
            let has_name = block.members.iter().any(|&at| entries[at].wording <= Wording::Unknown);
            block.is_labelled || count == longest || is_large && has_name
        };
        let runs: Vec<usize> = (0..all.len()).filter(|&block| is_run(&all[block])).collect();

        let is_name = |at: &usize| entries[*at].wording == Wording::Name;
        let is_usual_name = |at: &usize| {
            let name = &entries[*at].name;
            is_name(at) && (name.contains(' ') || spelling::is_first_name(name))
        };
        // A title of the whole list may stand above the first run's own name.
        let top = |run: &Block| {
            let below = lines.get(run.start + 1).filter(|_| lines[run.start].section.is_some());
            let is_apart = below.is_some_and(|it| it.row.is_apart_from(&lines[run.start].row));
            run.start + usize::from(is_apart)
        };
        let unlabelled = runs.iter().map(|&run| &all[run]).filter(|run| !run.is_labelled);
        let mut tops: Vec<usize> = unlabelled.map(top).filter(|&at| !lines[at].is_listed).collect();
        let rest = members.iter().filter(|at| tops.binary_search(at).is_err());
        let unusual = tops.iter().filter(|at| !is_usual_name(at)).count();
        // Two blocks are mostly the girls and the boys, so it takes more to suspect them.
        let least = if tops.len() > 2 { 1 } else { 2 };
        if unusual < least || !most(rest, is_name) {
            tops.clear();
        }
        let words = tops.iter().filter(|at| !is_name(at)).count();
        let are_headings = words > 1 && words * 2 >= tops.len();
        let headings = tops.iter().copied().filter(|at| are_headings && !is_usual_name(at));
        Self { all, runs, headings: headings.collect(), tops }
    }

    /// A line that `belongs` by its form is in a run however small its block is.
    pub(super) fn place(&self, at: usize, belongs: bool, entries: &[ReadEntry]) -> Place {
        let index = self.index(at);
        let Block { members, is_labelled, .. } = &self.all[index];
        let known =
            members.iter().take(3).filter(|&&at| entries[at].wording == Wording::Name).count();
        if belongs || self.runs.binary_search(&index).is_ok() {
            match members[..] {
                [only] if *is_labelled && at == only => Place::Last,
                [first, ..] if at <= first => Place::First,
                [.., last] if at < last => Place::Inside,
                _ => Place::Last,
            }
        } else if members.len() == 2 && known == 2 {
            Place::Between
        } else if self.runs.first().is_none_or(|&first| index < first) {
            Place::Above
        } else if self.runs.last().is_some_and(|&last| index > last)
            && (members.len() < 2 || known == 0)
        {
            Place::Below
        } else {
            Place::Between
        }
    }

    /// The first or last name of all, with no label to vouch for it.
    pub(super) fn is_outermost(&self, at: usize) -> bool {
        let first = self.runs.first().map(|&run| &self.all[run]).filter(|run| !run.is_labelled);
        let last = self.runs.last().map(|&run| &self.all[run]);
        first.is_some_and(|run| run.members.first() == Some(&at))
            || last.is_some_and(|run| run.members.last() == Some(&at))
    }

    fn index(&self, at: usize) -> usize {
        self.all.partition_point(|block| block.start <= at) - 1
    }
}

fn blocks(lines: &[TableLine], members: &[usize], gaps_count: bool) -> Vec<Block> {
    let is_label = |line: &TableLine| line.rule.and_then(ListRule::cause) == Some(Cause::Heading);
    let mut blocks = vec![Block::default()];
    for (at, line) in lines.iter().enumerate() {
        if is_label(line) {
            let is_vague = matches!(
                line.section,
                Some(ListSection::Time(_) | ListSection::Class(_) | ListSection::Other)
            );
            let is_labelled = !is_vague || line.rule == Some(ListRule::Month);
            blocks.push(Block { start: at, is_labelled, members: Vec::new() });
        } else if gaps_count
            && at > 0
            && line.row.is_apart_from(&lines[at - 1].row)
            && !is_label(&lines[at - 1])
        {
            blocks.push(Block { start: at, ..Block::default() });
        }
        if let Some(block) = blocks.last_mut().filter(|_| members.binary_search(&at).is_ok()) {
            block.members.push(at);
        }
    }
    blocks
}

/// The line after a closing, and the lines after the last sentence if they have two names at most.
pub(super) fn signature(
    lines: &[TableLine],
    entries: &[ReadEntry],
    members: &[usize],
) -> Vec<usize> {
    let follows_gap = |at: usize| lines[at].row.is_apart_from(&lines[at - 1].row);
    let gaps_count = !most(1..lines.len(), follows_gap);
    let ends_message = |&at: &usize| {
        let text = lines[at].row.first();
        // "Best" is a name too, unless it stands apart.
        let is_short_closing =
            words::spelt(&entries[at].name).is(Tag::Closing) && gaps_count && follows_gap(at);
        let is_sentence = entries[at].wording == Wording::Sentence
            && entries[at].rule.is_none()
            && text.starts_with(char::is_uppercase)
            && !has_digit(text);
        !lines[at].is_listed && (is_short_closing || is_sentence || names::is_closing(text))
    };
    let Some(&third) = members.get(2) else { return Vec::new() };
    let from = members[members.len() - 3].max(third) + 1;
    let end = (from..lines.len()).find(ends_message).unwrap_or(lines.len());
    // A label of children takes up the list again.
    let goes_on = |&at: &usize| {
        matches!(
            lines[at].section,
            Some(ListSection::Gender(_) | ListSection::Group(_) | ListSection::Children)
        )
    };
    let follows_closing = |&at: &usize| {
        let above = lines[at - 1].row.first();
        at < end
            && above.len() < 30
            && words::meaning(above).is(Tag::Closing)
            && names::is_closing(above)
    };
    let signed = members[3..].iter().copied().filter(follows_closing);
    signed.chain((end..lines.len()).take_while(|at| !goes_on(at))).collect()
}
