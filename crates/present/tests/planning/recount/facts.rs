//! A class's children, rules and visits, and the plainest counts of them.

use std::fmt;
use std::ops::Range;

use legegrupper_class::{ChildId, Home, Rule};
use legegrupper_present::{ClassView, GroupView, VisitView};

use crate::ClassOnDay;

pub(super) type Pair = [ChildId; 2];
pub(super) type Group = Vec<ChildId>;

pub(super) struct Facts {
    pub view: ClassView,

    /// Those now in the class.
    pub children: Group,
    /// The indices of this year's rounds, and of those that have not begun.
    pub year: Range<usize>,
    pub open: Range<usize>,
}

impl Facts {
    pub(super) fn of(class: &ClassOnDay) -> Self {
        let view = class.view();
        let children = view.children.iter().filter(|c| !c.left).map(|c| c.id).collect();
        let (all, begun) = (view.rounds.len(), view.rounds.iter().filter(|r| r.begun));
        let (year, open) = (view.year_start..all, begun.count()..all);
        Self { view, children, year, open }
    }

    pub(super) fn pairs(&self) -> Vec<Pair> {
        let with_later =
            |&a: &ChildId| self.children.iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        self.children.iter().flat_map(with_later).collect()
    }

    /// All pairs but classmates, where classes are mixed.
    pub(super) fn wanted_pairs(&self) -> Vec<Pair> {
        let are_classmates =
            |&[a, b]: &Pair| self.class(a).is_some() && self.class(a) == self.class(b);
        self.pairs()
            .into_iter()
            .filter(|p| !(self.view.settings.mix_classes && are_classmates(p)))
            .collect()
    }

    pub(super) fn groups(&self, rounds: Range<usize>) -> impl Iterator<Item = &GroupView> {
        self.view.rounds[rounds].iter().flat_map(|round| &round.groups)
    }

    pub(super) fn visits(&self, rounds: Range<usize>) -> impl Iterator<Item = &VisitView> {
        self.groups(rounds).flat_map(|group| &group.visits).filter(|visit| !visit.cancelled)
    }

    /// The rounds in which both come to some visit.
    pub(super) fn times(&self, pair: Pair, rounds: Range<usize>) -> usize {
        let both_come = |visit: &VisitView| {
            pair.iter().all(|child| visit.children.contains(child) && !visit.absent.contains(child))
        };
        rounds.filter(|&round| self.visits(round..round + 1).any(both_come)).count()
    }

    pub(super) fn times_in_all(&self, pair: Pair) -> usize {
        self.times(pair, 0..self.year.end)
    }

    /// Those who have left count in a group that is over.
    pub(super) fn members(&self, group: &GroupView) -> Group {
        let is_over = group.visits.iter().all(|visit| visit.over);
        group.members.iter().copied().filter(|c| is_over || self.children.contains(c)).collect()
    }

    /// The locked or the free groups of a round that has not begun.
    pub(super) fn open_groups(&self, round: usize, locked: bool) -> Vec<Group> {
        if !self.open.contains(&round) {
            return Vec::new();
        }
        let groups = self.view.rounds[round].groups.iter();
        groups.filter(|group| group.locked == locked).map(|group| self.members(group)).collect()
    }

    fn place(&self, child: ChildId) -> usize {
        self.view.children.iter().position(|own| own.id == child).expect("a child of the class")
    }

    fn class(&self, child: ChildId) -> Option<&str> {
        self.view.children[self.place(child)].school_class.as_deref()
    }

    pub(super) fn family(&self, child: ChildId) -> Group {
        let mut family = [&[child][..], &self.view.children[self.place(child)].siblings].concat();
        family.sort();
        family
    }

    pub(super) fn homes(&self, child: ChildId) -> &[Home] {
        &self.view.children[self.place(child)].homes
    }

    pub(super) fn can_host(&self, child: ChildId) -> bool {
        self.homes(child).iter().any(|home| home.hosts)
    }

    /// The breaches of the rules that may have exceptions.
    pub(super) fn exceptions(&self, group: &[ChildId]) -> usize {
        let category = |&child: &ChildId| self.view.children[self.place(child)].category.as_deref();
        let girls = group.iter().filter(|child| category(child) == Some("girl")).count();
        let (boys, settings) = (group.len() - girls, self.view.settings);
        let has_class = |name| group.iter().any(|&child| self.class(child) == Some(name));
        let found = [
            settings.not_alone && girls == 1,
            settings.not_alone && boys == 1,
            settings.mixed && (girls == 0 || boys == 0),
            self.view.settings.mix_classes && !(has_class("A") && has_class("B")),
        ];
        found.into_iter().filter(|&is_broken| is_broken).count()
    }

    /// Whether the free groups of a round keep every rule that names children.
    pub(super) fn keeps_rules(&self, round: usize, groups: &[Group]) -> bool {
        let is_free = |child: &ChildId| groups.iter().any(|group| group.contains(child));
        let share = |all: &[ChildId]| groups.iter().any(|g| all.iter().all(|c| g.contains(c)));
        let are_parted = |pair: &Pair| pair.iter().all(is_free) && !share(pair);
        let mut rules = self.view.rules.iter().map(|view| &view.rule);
        let in_year = round - self.year.start;
        !self.pairs().iter().any(|pair| are_parted(pair) && self.are_tied(*pair))
            && !rules.any(|rule| match rule {
                Rule::Apart { children } => share(children),
                Rule::ApartIn { children, rounds } => rounds.contains(&in_year) && share(children),
                Rule::TogetherIn { children, rounds } => {
                    rounds.contains(&in_year) && are_parted(children)
                }
                Rule::NotAll { children } => share(children),
                Rule::WithOneOf { child, others } => {
                    is_free(child)
                        && others.iter().any(|other| self.children.contains(other))
                        && !others.iter().any(|&other| share(&[*child, other]))
                }
                Rule::Together { .. } | Rule::CannotHost { .. } => false,
            })
    }

    /// By a rule for all rounds, perhaps through those who are always with them.
    pub(super) fn are_kept_apart(&self, [a, b]: Pair) -> bool {
        let (with_a, with_b) = (self.always_with(a), self.always_with(b));
        self.view.rules.iter().any(|view| match &view.rule {
            Rule::Apart { children } => {
                children.iter().all(|child| self.children.contains(child))
                    && with_a.iter().any(|child| children.contains(child))
                    && with_b
                        .iter()
                        .any(|child| children.contains(child) && !with_a.contains(child))
            }
            _ => false,
        })
    }

    /// The child and those tied to it, also by being the only company that one of them may have.
    fn always_with(&self, child: ChildId) -> Group {
        let mut links = self.pairs();
        links.retain(|&pair| self.are_tied(pair));
        for view in &self.view.rules {
            if let Rule::WithOneOf { child, others } = &view.rule {
                let mut others = others.clone();
                others.retain(|other| self.children.contains(other));
                if let [only] = others[..]
                    && self.children.contains(child)
                {
                    links.push([*child, only]);
                }
            }
        }
        let mut with = vec![child];
        for link in links.iter().cycle().take(links.len().pow(2)) {
            if link.iter().any(|child| with.contains(child)) {
                with.extend(link);
            }
        }
        with
    }

    /// Kept together, perhaps through others.
    fn are_tied(&self, [a, b]: Pair) -> bool {
        let mut tied = vec![a];
        for view in self.view.rules.iter().cycle().take(self.view.rules.len().pow(2)) {
            if let Rule::Together { children } = &view.rule
                && children.iter().any(|child| tied.contains(child))
            {
                tied.extend(children);
            }
        }
        tied.contains(&b)
    }
}

/// For the message of a failure. Children go by their initials.
impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = &self.view;
        writeln!(out, "{:?}", view.settings)?;
        for child in &view.children {
            let class = self.class(child.id);
            writeln!(out, "{} {:?} {class:?}, left: {}", child.name, child.category, child.left)?;
        }

        for rule in view.rules.iter().map(|rule| &rule.text) {
            writeln!(out, "{rule}")?;
        }
        let initials = |group: &[ChildId]| -> String {
            group.iter().map(|&child| &view.children[self.place(child)].name[..1]).collect()
        };
        for (index, round) in view.rounds.iter().enumerate() {
            let groups: Vec<_> = round.groups.iter().map(|g| initials(&g.members)).collect();
            let locked: Vec<_> =
                self.open_groups(index, true).iter().map(|g| initials(g)).collect();
            let came = self
                .visits(index..index + 1)
                .map(|v| [&v.children, &v.absent].map(|c| initials(c)));
            let came: Vec<_> = came.map(|[all, absent]| format!("{all}-{absent}")).collect();
            writeln!(out, "{groups:?} locked {locked:?} begun {} visits {came:?}", round.begun)?;
        }
        Ok(())
    }
}
