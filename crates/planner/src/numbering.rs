//! Translates between a class's children and the solver's numbers.

use std::collections::BTreeSet;

use jiff::civil::Date;
use legegrupper_class::spelling::same_word;
use legegrupper_class::{Child, ChildId, Class, Grouping, Round, Rule, require};
use legegrupper_solver::{Breach, Meetings, Refusal, Rounding, Shape, ShapeError, Split};

use crate::Obstacle;
use crate::division::Division;
use crate::problem::lasting_rules;

/// A class seen on one day, with its children numbered from 0 in the user's order.
#[derive(Clone)]
pub(crate) struct Numbering<'a> {
    pub class: &'a Class,
    pub today: Option<Date>,
    /// How many of the first rounds have begun.
    pub begun: usize,
    pub ids: Vec<ChildId>,
    pub division: Division,
}

impl<'a> Numbering<'a> {
    /// Of the children now in the class.
    pub(crate) fn of(class: &'a Class, today: Option<Date>) -> Self {
        let ids = class.present().map(|child| child.id).collect();
        Self {
            class,
            today,
            begun: class.plan.begun_rounds(today),
            ids,
            division: Division::of(class),
        }
    }

    /// One for each part of the class that is planned by itself.
    pub(crate) fn parts(class: &'a Class, today: Option<Date>) -> Vec<Self> {
        let whole = Self::of(class, today);
        let part = |ids| Self { ids, division: whole.division.clone(), ..whole };
        whole.division.split(&whole.ids).into_iter().map(part).collect()
    }

    /// How the settings split these children. A part gets its share of a number of groups.
    pub(crate) fn shape(&self) -> Result<Shape, Obstacle> {
        self.shape_with(self.class.plan.settings.grouping)
    }

    fn shape_with(&self, grouping: Grouping) -> Result<Shape, Obstacle> {
        let children = self.ids.len();
        require(children > 0, Obstacle::NoChildren)?;
        let whole = shape_of(grouping, self.class.present().count()).map_err(Obstacle::Shape)?;
        let grouping = match grouping {
            Grouping::Groups { groups } if children < whole.children() => {
                let share = (2 * groups * children + whole.children()) / (2 * whole.children());
                Grouping::Groups { groups: share.clamp(1, children / 2) }
            }
            grouping => grouping,
        };
        shape_of(grouping, children).map_err(Obstacle::Shape)
    }

    /// What the rules ask of these children. A rule gives way where it would join two parts.
    pub(crate) fn rules(&self) -> impl Iterator<Item = Rule> {
        self.class.rules().filter_map(|rule| {
            let first = *rule.children().first()?;
            rule.among(|child| !self.division.are_parted(first, child))
        })
    }

    /// The solver's reason, which knows the children by these numbers.
    pub(crate) fn obstacle(&self, refusal: Refusal) -> Obstacle {
        match refusal {
            Refusal::Clash(clash) if self.division.is_divided() => {
                Obstacle::ClashAmong { children: self.ids.clone(), clash }
            }
            refusal => Obstacle::Refused(refusal),
        }
    }

    /// For counting in groups that are over.
    pub(crate) fn with_leavers(class: &'a Class, today: Option<Date>) -> Self {
        Self {
            ids: class.children.iter().map(|child| child.id).collect(),
            ..Self::of(class, today)
        }
    }

    /// The rounds that have not begun.
    pub(crate) fn open(&self) -> &'a [Round] {
        &self.class.plan.rounds[self.begun..]
    }

    pub(crate) fn index(&self, child: ChildId) -> Option<usize> {
        self.ids.binary_search(&child).ok()
    }

    /// Passes over those who have left.
    pub(crate) fn indices(&self, children: &[ChildId]) -> Vec<usize> {
        children.iter().filter_map(|&child| self.index(child)).collect()
    }

    pub(crate) fn children(&self, indices: &[usize]) -> Vec<ChildId> {
        indices.iter().map(|&index| self.ids[index]).collect()
    }

    /// Who is in each group now.
    pub(crate) fn members(&self, round: &Round) -> Split {
        round.groups.iter().map(|group| self.indices(&group.members)).collect()
    }

    /// The same without the groups that hold none of these children.
    pub(crate) fn own_groups(&self, round: &Round) -> Split {
        self.members(round).into_iter().filter(|members| !members.is_empty()).collect()
    }

    /// The groups of the rounds that have not begun.
    pub(crate) fn open_members(&self) -> Vec<Split> {
        self.open().iter().map(|round| self.own_groups(round)).collect()
    }

    /// Who meets in each round, or really did.
    pub(crate) fn rounds(&self, rounds: &[Round]) -> Vec<Split> {
        rounds.iter().map(|round| self.who_meets(round)).collect()
    }

    /// Each pair that comes to the same visit is in exactly one of these groups. Absences, and
    /// moves within a period, can put a child in several.
    fn who_meets(&self, round: &Round) -> Split {
        let mut met = Split::new();
        let mut is_listed = vec![false; self.ids.len()];
        for group in &round.groups {
            let mut visits: Vec<Vec<usize>> = Vec::new();
            for visit in group.meetings() {
                let came = visit.children.iter().filter(|&&child| visit.is_attended_by(child));
                visits.push(came.filter_map(|&child| self.index(child)).collect());
            }
            visits.sort_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
            visits.dedup();
            for came in visits.into_iter().filter(|came| !came.is_empty()) {
                if came.iter().filter(|&&child| is_listed[child]).count() < 2 {
                    met.push(came.clone());
                } else {
                    add_unlisted_pairs(&mut met, &came);
                }
                came.into_iter().for_each(|child| is_listed[child] = true);
            }
        }
        met
    }

    /// The pairs that meet in the class's other plans.
    pub(crate) fn met_elsewhere(&self) -> Vec<(usize, usize)> {
        let mut pairs = BTreeSet::new();
        for round in self.class.other_plans.iter().flat_map(|plan| &plan.rounds) {
            for group in self.who_meets(round) {
                for (at, &a) in group.iter().enumerate() {
                    pairs.extend(group[..at].iter().map(|&b| (a.min(b), a.max(b))));
                }
            }
        }
        pairs.into_iter().collect()
    }

    pub(crate) fn meetings(&self, rounds: &[Round]) -> Meetings {
        Meetings::count(self.ids.len(), &lasting_rules(self), &self.rounds(rounds))
    }

    /// For each child, the first child of its family who is in the class.
    pub(crate) fn households(&self) -> Vec<usize> {
        let mut first: Vec<usize> = (0..self.ids.len()).collect();
        for family in &self.class.families {
            let children = self.indices(&family.children);
            children.iter().for_each(|&child| first[child] = children[0]);
        }
        first
    }

    pub(crate) fn categories(&self) -> Vec<Option<usize>> {
        self.numbered(|child| child.category.as_deref())
    }

    /// Each child's school class if the groups are to mix them, or else nothing.
    pub(crate) fn mixed_classes(&self) -> Vec<Option<usize>> {
        if !self.class.plan.settings.mix_classes {
            return Vec::new();
        }
        self.numbered(|child| child.school_class.as_deref())
    }

    /// For each child, the number of its word among the different ones, in any letter case.
    fn numbered(&self, word_of: impl Fn(&Child) -> Option<&str>) -> Vec<Option<usize>> {
        let mut words: Vec<&str> = Vec::new();
        let children = self.class.children.iter().filter(|child| self.index(child.id).is_some());
        let numbers = children.map(|child| {
            let own = word_of(child)?;
            words.iter().position(|known| same_word(known, own)).or_else(|| {
                words.push(own);
                Some(words.len() - 1)
            })
        });
        numbers.collect()
    }

    /// Whether the user has allowed this kind of exception.
    pub(crate) fn is_allowed(&self, breach: Breach) -> bool {
        self.class.plan.settings.allow_exceptions && breach.is_exception()
    }

    /// Each child whose homes take few guests, with the most that one of them takes.
    pub(crate) fn guest_limits(&self) -> Vec<(usize, usize)> {
        let class = self.class;
        if !class.plan.has_hosts() {
            return Vec::new();
        }
        let most_guests = |child: ChildId| {
            let hosting = class.family(child)?.homes.iter().filter(|home| home.hosts);
            let guests = hosting.map(|home| home.most_guests.unwrap_or(usize::MAX)).max()?;
            (guests < self.ids.len() - 1).then_some(guests)
        };
        let children = self.ids.iter().enumerate();
        children.filter_map(|(at, &child)| Some((at, most_guests(child)?))).collect()
    }
}

fn add_unlisted_pairs(met: &mut Split, came: &[usize]) {
    for (at, &b) in came.iter().enumerate() {
        for &a in &came[..at] {
            if !met.iter().any(|listed| listed.contains(&a) && listed.contains(&b)) {
                met.push(vec![a, b]);
            }
        }
    }
}

/// The size of each group in a round, the largest first.
pub fn group_sizes(class: &Class) -> Result<Vec<usize>, Obstacle> {
    sizes_with(class, class.plan.settings.grouping)
}

/// The same under another grouping.
pub fn sizes_with(class: &Class, grouping: Grouping) -> Result<Vec<usize>, Obstacle> {
    let mut sizes = Vec::new();
    for part in Numbering::parts(class, None) {
        sizes.extend(part.shape_with(grouping)?.sizes());
    }
    sizes.sort_by(|a, b| b.cmp(a));
    Ok(sizes)
}

/// How the settings would split the children now in the class, all as one part.
pub(crate) fn shape(class: &Class) -> Result<Shape, Obstacle> {
    let children = class.present().count();
    require(children > 0, Obstacle::NoChildren)?;
    shape_of(class.plan.settings.grouping, children).map_err(Obstacle::Shape)
}

pub fn shape_of(grouping: Grouping, children: usize) -> Result<Shape, ShapeError> {
    match grouping {
        Grouping::Size { size, prefer_smaller } => {
            let rounding = if prefer_smaller { Rounding::Smaller } else { Rounding::Larger };
            Shape::from_size(children, size, rounding)
        }
        Grouping::Groups { groups } => Shape::from_groups(children, groups),
    }
}

/// The groups that a breach is in.
pub(crate) fn groups_of(breach: Breach, round: &Split) -> Vec<usize> {
    match breach {
        Breach::Together { a, b } => {
            let holds_either =
                |&group: &usize| round[group].contains(&a) || round[group].contains(&b);
            (0..round.len()).filter(holds_either).collect()
        }
        Breach::Alone { group, .. }
        | Breach::NotMixed { group }
        | Breach::Apart { group, .. }
        | Breach::AllTogether { group, .. }
        | Breach::WithoutCompany { group, .. }
        | Breach::OneClass { group } => vec![group],
    }
}
