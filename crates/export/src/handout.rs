//! All that the whole class may see of a plan.
//!
//! Every format is made from a [`Handout`], and this crate does not know the planner, so notes,
//! rules, categories and scores cannot reach a family. Nor has a hand-out a place for
//! [`Contacts`](crate::Contacts).

use jiff::civil::Date;
use legegrupper_messages::{Locale, text};
use serde::{Deserialize, Serialize};

use crate::HandoutMessage;

/// A class's groups and visits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handout {
    /// Stays the same when the plan is revised, so that calendars update their events.
    pub id: String,
    /// Grows with each revision.
    pub revision: u32,
    /// The name of the class; may be empty.
    pub title: String,
    /// What the groups are called, such as "Table groups"; empty for the usual words.
    pub heading: String,
    pub kind: HandoutKind,
    pub message: HandoutMessage,
    /// Whom the families can ask; may be empty.
    pub organiser: String,
    pub hosting: HandoutHosting,
    /// Whose school holidays are kept free, such as `dk`; may be empty. Only a link holds it.
    pub holidays: String,
    /// The day on which the hand-out is made.
    pub made: Option<Date>,
    /// Those who are in none of the chosen rounds are named nowhere.
    pub children: Vec<HandoutChild>,
    /// In order.
    pub rounds: Vec<HandoutRound>,
    /// What calendars may hold from an earlier hand-out, and must now cancel.
    pub dropped: Vec<Dropped>,
    /// Whether the plan has later rounds, which were not chosen.
    pub continues: bool,
    /// The last day of those later rounds.
    pub last_day: Option<Date>,
}

/// What the groups are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandoutKind {
    #[default]
    Play,
    Dinner,
    Table,
    Partners,
    /// The rounds are of several plans, and each one's label says which.
    Several,
}

impl HandoutKind {
    /// What such groups are called, unless the user has named them.
    pub fn words(self, hosting: HandoutHosting, locale: Locale) -> String {
        let id = match self {
            Self::Play if hosting != HandoutHosting::None => "export-play-groups",
            Self::Play | Self::Several => "export-groups",
            Self::Dinner => "export-dinner-groups",
            Self::Table => "export-table-groups",
            Self::Partners => "export-partners-groups",
        };
        text!(locale, id)
    }
}

/// Who hosts, and how often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandoutHosting {
    /// Each group meets once.
    #[default]
    Once,
    /// A group stays together while its families host.
    InTurn,
    /// The groups have numbers and no hosts.
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandoutChild {
    /// Stays the same when the child is renamed.
    pub id: u32,
    /// With the surname.
    pub name: String,
    /// The name that families use.
    pub shown: String,
    /// Which of several parallel classes it is in; may be empty. Only the class plan shows it.
    pub school_class: String,
    /// One who has left gets no hand-out.
    pub left: bool,
    /// May be empty if the child has one home, with no name, siblings or contact line.
    pub homes: Vec<HandoutHome>,
}

/// Where a child lives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandoutHome {
    /// The same for siblings.
    pub id: u32,
    /// Such as "at Dad's"; may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// A split of the class into groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandoutRound {
    /// What families call it. Each school year counts from its own start.
    pub number: usize,
    /// Its lasting part of a calendar event's id.
    pub key: u32,
    /// Such as "Autumn"; may be empty.
    pub label: String,
    /// Whether it is from before this school year.
    pub earlier: bool,
    /// Whether its groups stay together for several visits.
    pub is_period: bool,
    /// They are numbered from 1, in this order.
    pub groups: Vec<HandoutGroup>,
}

/// Children who meet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandoutGroup {
    /// Indices of [`Handout::children`]. A child who moves within a round is in both groups.
    pub members: Vec<usize>,
    /// In the order of time. A group without hosts has one, which says when it is together.
    pub visits: Vec<HandoutVisit>,
}

/// A group's meeting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandoutVisit {
    /// Stays the same through every change.
    pub id: u32,
    /// Its lasting part of a calendar event's id, from 1 in each group.
    pub number: u32,
    pub place: HandoutPlace,
    pub time: HandoutTime,
    pub cancelled: bool,
    /// Whether it lies in the past.
    pub over: bool,
    /// Members who have left the group by then, or not yet joined it.
    pub away: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandoutPlace {
    /// At a member's home.
    Home {
        /// An index of [`Handout::children`].
        host: usize,
        /// An index of that child's [`homes`](HandoutChild::homes).
        home: usize,
    },
    /// Somewhere else, in the user's words; may be empty.
    Other(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandoutTime {
    /// The first and last day. If they differ, the host picks one.
    pub span: Option<(Date, Date)>,
    /// Such as "by agreement"; may be empty.
    pub words: String,
}

/// An event that a calendar was once given, and no longer has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    /// The [`id`](HandoutChild::id) of the child whose calendar it is; none for the class's.
    pub child: Option<u32>,
    /// The round's [`key`](HandoutRound::key).
    pub round: u32,
    /// The visit's [`number`](HandoutVisit::number).
    pub visit: u32,
    /// The days that were given for it.
    pub span: (Date, Date),
}

impl HandoutRound {
    /// A round of this school year, with its number as its key.
    pub fn new(number: usize, groups: Vec<HandoutGroup>) -> Self {
        let round = Self { number, key: number as u32, groups, ..Self::default() };
        Self { is_period: round.has_several_visits(), ..round }
    }

    /// For each visit number, in rising order, a visit with the time that most groups have.
    pub fn usual_by_number(&self) -> Vec<&HandoutVisit> {
        let mut visits: Vec<&HandoutVisit> = self.visits().collect();
        visits.sort_by_key(|visit| visit.number);
        let alike = visits.chunk_by(|first, second| first.number == second.number);
        alike.filter_map(|alike| with_usual_time(alike.iter().copied())).collect()
    }

    pub(crate) fn visits(&self) -> impl Iterator<Item = &HandoutVisit> + Clone {
        self.groups.iter().flat_map(|group| &group.visits)
    }

    /// Who is in `group` now, or was at its end: no leaver, and nobody who has changed groups.
    pub(crate) fn members_now(&self, group: &HandoutGroup) -> Vec<usize> {
        if let Some(coming) = group.visits.iter().rfind(|visit| !visit.over) {
            return group.others(coming, None);
        }
        let mut members = match group.visits.last() {
            Some(last) => group.others(last, None),
            None => group.members.clone(),
        };
        for other in &self.groups {
            if let Some(coming) = other.visits.iter().rfind(|visit| !visit.over) {
                let goes_on = other.others(coming, None);
                members.retain(|member| !goes_on.contains(member));
            }
        }
        members
    }

    pub(crate) fn has_several_visits(&self) -> bool {
        self.groups.iter().any(|group| group.visits.len() > 1)
    }

    /// For each place in a group's list of visits, a visit with the time that most have there.
    pub(crate) fn usual_visits(&self) -> Vec<&HandoutVisit> {
        let at = |index: usize| self.groups.iter().filter_map(move |group| group.visits.get(index));
        (0..).map_while(|index| with_usual_time(at(index))).collect()
    }
}

impl HandoutGroup {
    /// The members who come to `visit`, other than `child`.
    pub(crate) fn others(&self, visit: &HandoutVisit, child: Option<usize>) -> Vec<usize> {
        let comes = |member: &usize| Some(*member) != child && !visit.away.contains(member);
        self.members.iter().copied().filter(comes).collect()
    }
}

impl HandoutVisit {
    /// A cancelled visit has none.
    pub(crate) fn host(&self) -> Option<usize> {
        self.place.host().filter(|_| !self.cancelled)
    }

    /// It is marked as over, or its last day lies before `day`.
    pub(crate) fn is_over_on(&self, day: Option<Date>) -> bool {
        self.over || self.time.span.is_some_and(|(_, last)| Some(last) < day)
    }

    /// It is at a home, and has neither a day nor words in place of one.
    pub(crate) fn host_picks_day(&self) -> bool {
        self.lacks_day() && self.host().is_some() && self.time.words.is_empty()
    }

    /// Whether the families have yet to agree on its day.
    pub(crate) fn lacks_day(&self) -> bool {
        !self.cancelled && !self.over && self.time.span.is_none_or(|(first, last)| first != last)
    }
}

impl HandoutTime {
    /// It is a whole month, with no words in its place.
    pub(crate) fn is_month(&self) -> bool {
        let is_whole = |(first, last): (Date, Date)| {
            first == first.first_of_month() && last == first.last_of_month()
        };
        self.words.is_empty() && self.span.is_some_and(is_whole)
    }
}

impl Default for HandoutPlace {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

impl HandoutPlace {
    /// The child whose home it is.
    pub fn host(&self) -> Option<usize> {
        match self {
            Self::Home { host, .. } => Some(*host),
            Self::Other(_) => None,
        }
    }
}

/// The first of the visits whose time is the most common.
pub(crate) fn with_usual_time<'a>(
    visits: impl Iterator<Item = &'a HandoutVisit>,
) -> Option<&'a HandoutVisit> {
    let mut visits: Vec<&HandoutVisit> = visits.collect();
    visits.sort_by_key(|visit| &visit.time);
    let alike = visits.chunk_by(|first, second| first.time == second.time);
    alike.rev().max_by_key(|alike| alike.len()).map(|alike| alike[0])
}
