//! The part of a hand-out that was asked for, and the phrases that all formats share.

use std::collections::BTreeSet;

use legegrupper_messages::{Language, text};

use crate::{ExportError, Format, Group, Handout, Options, Round, When};

/// No hand-out names children more often than this. Only formats that repeat a whole group for
/// each member or visit can reach it, and they would run to thousands of pages.
const MOST_NAMES: usize = 1_000_000;

/// The chosen rounds and the children in them. All of the user's text is on one line.
pub(crate) struct Selection {
    pub(crate) language: Language,
    pub(crate) id: String,
    pub(crate) revision: u32,
    pub(crate) title: String,
    /// Short or whole, as the format calls for.
    pub(crate) names: Vec<String>,
    /// The lasting id of each child in `names`.
    pub(crate) child_ids: Vec<u32>,
    /// Never empty. With indices of `names`.
    pub(crate) rounds: Vec<Round>,
    /// The one child that the hand-out is for.
    pub(crate) child: Option<usize>,
}

/// A group's meeting.
#[derive(Clone, Copy)]
pub(crate) struct Visit<'a> {
    /// Its place in the round, from 0.
    pub(crate) index: usize,
    pub(crate) when: &'a When,
    pub(crate) host: Option<usize>,
}

impl Selection {
    pub(crate) fn new(
        handout: &Handout,
        format: Format,
        options: &Options,
    ) -> Result<Self, ExportError> {
        let range = options.first_round.unwrap_or(0)..=options.last_round.unwrap_or(usize::MAX);
        let rounds: Vec<&Round> =
            handout.rounds.iter().filter(|round| range.contains(&round.number)).collect();
        let groups = rounds.iter().flat_map(|round| &round.groups);
        let present: BTreeSet<usize> = groups.flat_map(|group| group.members.clone()).collect();
        let present: Vec<usize> = present.into_iter().collect();
        if present.is_empty() {
            return Err(ExportError::NoRounds);
        }

        let children = present.iter().map(|&child| &handout.children[child]);
        let child_ids: Vec<u32> = children.clone().map(|child| child.id).collect();
        let whole_class = matches!(format, Format::Html | Format::Link | Format::Viewer);
        let child = (options.child.filter(|_| !whole_class))
            .map(|id| child_ids.iter().position(|&other| other == id))
            .map(|child| child.ok_or(ExportError::ChildAbsent))
            .transpose()?;
        let whole_names =
            options.full_names || matches!(format, Format::Csv | Format::Xlsx | Format::Link);
        let selection = Self {
            language: options.language,
            id: one_line(&handout.id),
            revision: handout.revision,
            title: one_line(&handout.title),
            names: children
                .map(|child| one_line(if whole_names { &child.name } else { &child.short_name }))
                .collect(),
            child_ids,
            rounds: rounds.iter().map(|round| select_round(round, &present)).collect(),
            child,
        };
        if selection.count_names(format) > MOST_NAMES {
            return Err(ExportError::TooLong);
        }
        Ok(selection)
    }

    fn count_names(&self, format: Format) -> usize {
        let groups = self.rounds.iter().flat_map(|round| self.groups(round));
        let repeats = |group: &Group| match format {
            Format::FamilyPdf if self.child.is_none() => group.members.len() + group.hosts.len(),
            Format::Csv | Format::Xlsx | Format::Ics => group.hosts.len().max(1),
            _ => 1,
        };
        groups.map(|(_, group)| group.members.len() * repeats(group)).sum()
    }

    /// The groups that the hand-out is about, with their numbers.
    pub(crate) fn groups<'a>(&self, round: &'a Round) -> impl Iterator<Item = (usize, &'a Group)> {
        let child = self.child;
        (1..)
            .zip(&round.groups)
            .filter(move |(_, group)| child.is_none_or(|child| group.members.contains(&child)))
    }

    /// The rounds that a child is in, each with its group.
    pub(crate) fn rounds_of(&self, child: usize) -> impl Iterator<Item = (&Round, &Group)> {
        self.rounds.iter().filter_map(move |round| {
            Some((round, round.groups.iter().find(|group| group.members.contains(&child))?))
        })
    }

    /// "Play groups – 1.B".
    pub(crate) fn heading(&self) -> String {
        join([text!(self.language, "export-play-groups"), self.title.clone()], " – ")
    }

    /// "Round 2".
    pub(crate) fn round_name(&self, round: &Round) -> String {
        text!(self.language, "round", number = round.number)
    }

    /// "Round 2 · October".
    pub(crate) fn round_heading(&self, round: &Round) -> String {
        join([self.round_name(round), round.label.clone()], " · ")
    }

    /// The day or label of a visit, and its week. Either may be empty.
    pub(crate) fn day_and_week(&self, round: &Round, index: usize) -> [String; 2] {
        match round.when(index) {
            When::Date(date) => [self.language.date(*date), self.language.week(*date)],
            When::Label(label) => [label.clone(), String::new()],
            When::Undated if round.has_several_visits() => {
                [text!(self.language, "export-visit", number = index + 1), String::new()]
            }
            When::Undated => Default::default(),
        }
    }

    /// "Tue 3 Nov 2026 · week 45"; empty for a round's only visit if it has no time.
    pub(crate) fn time(&self, round: &Round, index: usize) -> String {
        join(self.day_and_week(round, index), " · ")
    }

    /// "Hosted by Ida".
    pub(crate) fn place(&self, host: Option<usize>) -> String {
        match host {
            Some(host) => text!(self.language, "export-at", name = &self.names[host]),
            None => text!(self.language, "export-elsewhere"),
        }
    }

    /// "Ida, Noah and Alma".
    pub(crate) fn list(&self, children: impl IntoIterator<Item = usize>) -> String {
        self.language.list(children.into_iter().map(|child| &self.names[child]))
    }
}

impl Round {
    pub(crate) fn has_several_visits(&self) -> bool {
        self.visits.len() > 1
    }

    pub(crate) fn when(&self, index: usize) -> &When {
        self.visits.get(index).unwrap_or(&When::Undated)
    }

    pub(crate) fn visits_of<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = Visit<'a>> {
        (0..group.hosts.len().max(1)).map(|index| Visit {
            index,
            when: self.when(index),
            host: group.hosts.get(index).copied(),
        })
    }
}

impl Group {
    /// The members other than `child`.
    pub(crate) fn without(&self, child: Option<usize>) -> impl Iterator<Item = usize> {
        self.members.iter().copied().filter(move |&member| Some(member) != child)
    }

    /// The members who host none of its visits.
    pub(crate) fn guests(&self) -> impl Iterator<Item = usize> {
        self.members.iter().copied().filter(|member| !self.hosts.contains(member))
    }
}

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

fn select_round(round: &Round, present: &[usize]) -> Round {
    let renumber = |children: &[usize]| {
        children.iter().filter_map(|child| present.binary_search(child).ok()).collect()
    };
    let visits = round.visits.iter().map(|when| match when {
        When::Label(label) => When::Label(one_line(label)),
        other => other.clone(),
    });
    let groups = (round.groups.iter().filter(|group| !group.members.is_empty()))
        .map(|group| Group { members: renumber(&group.members), hosts: renumber(&group.hosts) });
    Round {
        number: round.number,
        label: one_line(&round.label),
        visits: visits.collect(),
        groups: groups.collect(),
    }
}
