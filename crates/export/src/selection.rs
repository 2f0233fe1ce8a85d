//! The part of a plan that was asked for.

use std::collections::BTreeSet;

use legegrupper_messages::Locale;

use crate::direction::{isolated, runs_right_to_left};
use crate::handout::{
    Handout, HandoutChild, HandoutGroup, HandoutHome, HandoutHosting, HandoutPlace, HandoutRound,
    HandoutVisit,
};
use crate::scope::{chosen_rounds, later_rounds};
use crate::tidy::{lines, one_line};
use crate::{ExportError, Format, HandoutMessage, HandoutRequest};

/// No hand-out names children more often than this. Only formats that repeat a whole group for
/// each member or visit can reach it, and they would run to thousands of pages.
const MOST_NAMES: usize = 1_000_000;

/// What the whole class may see, cut down and ready to be worded.
pub(crate) struct HandoutSelection {
    /// The chosen rounds, of which there is at least one, and the children in them. Every index
    /// is sound, a host is a member, and the user's text is on one line, except for the message.
    /// A child has one name, the one that the hand-out shows.
    pub(crate) plan: Handout,
    /// For each child, fit to stand among the format's words.
    pub(crate) names: Vec<String>,
    pub(crate) has_full_names: bool,
    /// The one child that the hand-out is for.
    pub(crate) child: Option<usize>,
    pub(crate) locale: Locale,
    pub(crate) is_right_to_left: bool,
}

/// What the user should know before handing something out.
pub(crate) struct Warnings {
    pub(crate) locale: Locale,
    pub(crate) texts: Vec<String>,
}

impl HandoutSelection {
    pub(crate) fn new(
        plan: &Handout,
        format: Format,
        request: &HandoutRequest,
    ) -> Result<(Self, Warnings), ExportError> {
        let locale = request.warning_locale.unwrap_or(request.locale);
        let mut warnings = Warnings { locale, texts: Vec::new() };
        let mut rounds = if format == Format::Reminder {
            chosen_rounds(plan, &HandoutRequest::default(), &mut warnings)
        } else {
            chosen_rounds(plan, request, &mut warnings)
        };
        let later = later_rounds(plan, &rounds);
        let later_spans = later.iter().flat_map(|it| it.visits()).filter_map(|it| it.time.span);
        let groups = rounds.iter().flat_map(|round| &round.groups);
        let members: BTreeSet<usize> = groups.flat_map(|group| group.members.clone()).collect();
        let members: Vec<usize> = members.range(..plan.children.len()).copied().collect();
        if members.is_empty() {
            return Err(ExportError::NoRounds);
        }
        rounds.iter_mut().for_each(|round| tidy_round(round, &members));
        rounds.retain(|round| !round.groups.is_empty());
        let children: Vec<HandoutChild> =
            members.iter().map(|&child| tidy_child(&plan.children[child], request)).collect();

        let whole_class = matches!(format, Format::Html | Format::Link | Format::Viewer);
        let child = (request.child.filter(|_| !whole_class))
            .map(|id| children.iter().position(|child| child.id == id))
            .map(|child| child.ok_or(ExportError::ChildAbsent))
            .transpose()?;
        let is_data = matches!(format, Format::Csv | Format::Xlsx);
        let is_right_to_left = runs_right_to_left(request.locale);
        let names = children.iter().map(|child| {
            if is_data {
                child.name.clone()
            } else if format == Format::Pdf
                && request.child.is_none()
                && !child.school_class.is_empty()
            {
                isolated(&format!("{} ({})", child.name, child.school_class), is_right_to_left)
            } else {
                isolated(&child.name, is_right_to_left)
            }
        });
        let selection = Self {
            names: names.collect(),
            has_full_names: request.full_names,
            plan: Handout {
                id: one_line(&plan.id),
                title: one_line(&plan.title),
                heading: one_line(&plan.heading),
                holidays: one_line(&plan.holidays),
                message: match &plan.message {
                    HandoutMessage::Own(words) => HandoutMessage::Own(lines(words).join("\n")),
                    HandoutMessage::Usual(picker) => HandoutMessage::Usual(*picker),
                },
                organiser: one_line(&plan.organiser),
                dropped: plan.dropped.clone(),
                continues: plan.continues || !later.is_empty(),
                last_day: later_spans.map(|(_, last)| last).max().or(plan.last_day),
                children,
                rounds,
                ..*plan
            },
            child,
            locale: request.locale,
            is_right_to_left,
        };
        if selection.count_names(format) > MOST_NAMES {
            return Err(ExportError::TooLong);
        }
        Ok((selection, warnings))
    }

    fn count_names(&self, format: Format) -> usize {
        let groups = self.plan.rounds.iter().flat_map(|round| self.groups(round));
        let repeats = |group: &HandoutGroup| match format {
            Format::FamilyPdf | Format::FamilyArchive | Format::Html if self.child.is_none() => {
                group.members.len() + group.visits.len()
            }
            Format::Csv | Format::Xlsx | Format::Ics => group.visits.len(),
            _ => 1,
        };
        let counts = groups.map(|(_, group)| group.members.len() * repeats(group));
        counts.fold(0, usize::saturating_add)
    }

    /// The groups that the hand-out is about, with their numbers.
    pub(crate) fn groups<'a>(
        &self,
        round: &'a HandoutRound,
    ) -> impl Iterator<Item = (usize, &'a HandoutGroup)> {
        let child = self.child;
        (1..)
            .zip(&round.groups)
            .filter(move |(_, group)| child.is_none_or(|child| group.members.contains(&child)))
    }

    /// The visits of `group` that the hand-out is about.
    pub(crate) fn visits<'a>(
        &self,
        group: &'a HandoutGroup,
    ) -> impl Iterator<Item = &'a HandoutVisit> {
        let child = self.child;
        (group.visits.iter()).filter(move |visit| child.is_none_or(|it| !visit.away.contains(&it)))
    }

    /// The children who are still in the class.
    pub(crate) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&child| !self.plan.children[child].left)
    }

    pub(crate) fn has_hosts(&self) -> bool {
        self.plan.hosting != HandoutHosting::None
    }

    /// The home that a visit is at, if the plan says anything about it.
    pub(crate) fn home(&self, visit: &HandoutVisit) -> Option<&HandoutHome> {
        match visit.place {
            HandoutPlace::Home { host, home } if !visit.cancelled => {
                self.plan.children[host].homes.get(home)
            }
            _ => None,
        }
    }
}

/// Renumbers the children by their places in `kept`.
fn tidy_round(round: &mut HandoutRound, kept: &[usize]) {
    let renumber = |children: &[usize]| -> Vec<usize> {
        children.iter().filter_map(|child| kept.binary_search(child).ok()).collect()
    };
    round.label = one_line(&round.label);
    for HandoutGroup { members, visits } in &mut round.groups {
        for visit in visits {
            visit.place = match &visit.place {
                &HandoutPlace::Home { host, home } => match kept.binary_search(&host) {
                    Ok(index) if members.contains(&host) => {
                        HandoutPlace::Home { host: index, home }
                    }
                    _ => HandoutPlace::default(),
                },
                HandoutPlace::Other(words) => HandoutPlace::Other(one_line(words)),
            };
            visit.time.words = one_line(&visit.time.words);
            visit.away.retain(|child| members.contains(child));
            visit.away = renumber(&visit.away);
        }
        *members = renumber(members);
    }
    round.groups.retain(|group| !group.members.is_empty());
}

fn tidy_child(child: &HandoutChild, request: &HandoutRequest) -> HandoutChild {
    let name = one_line(if request.full_names { &child.name } else { &child.shown });
    HandoutChild {
        shown: name.clone(),
        name,
        school_class: one_line(&child.school_class),
        homes: child
            .homes
            .iter()
            .map(|home| HandoutHome { id: home.id, name: one_line(&home.name) })
            .collect(),
        ..*child
    }
}
