//! The slow, obvious check of the rules, which also audits the searches.

use crate::{Problem, Rules, Split};

/// A place where a round breaks a rule. `group` indexes the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// A child is the only one of its category in its group.
    Alone { group: usize, child: usize },
    /// A group holds fewer than two categories.
    NotMixed { group: usize },
    /// Two children who are kept apart share a group.
    Apart { group: usize, a: usize, b: usize },
    /// Two children who are kept together are in different groups.
    Together { a: usize, b: usize },
    /// A group holds all of the set with this index in [`Problem::not_all`].
    AllTogether { group: usize, set: usize },
    /// A child has none of its [`Problem::with_one_of`] in its group.
    WithoutCompany { group: usize, child: usize },
    /// A group holds fewer than two school classes.
    OneClass { group: usize },
}

impl Breach {
    /// Whether [`Rules::allow_exceptions`] covers it.
    pub fn is_exception(self) -> bool {
        matches!(self, Self::Alone { .. } | Self::NotMixed { .. } | Self::OneClass { .. })
    }
}

fn of_categories_and_pairs(rules: &Rules, round: &Split) -> Vec<Breach> {
    let mut found = Vec::new();
    for (group, members) in round.iter().enumerate() {
        let categories: Vec<_> =
            members.iter().filter_map(|&child| rules.category(child)).collect();
        let is_single = |own| categories.iter().filter(|&&other| other == own).count() == 1;
        if rules.not_alone {
            let alone =
                members.iter().filter(|&&child| rules.category(child).is_some_and(is_single));
            found.extend(alone.map(|&child| Breach::Alone { group, child }));
        }
        if rules.mixed && categories.iter().all(|&category| category == categories[0]) {
            found.push(Breach::NotMixed { group });
        }
    }
    let group_of = |child| round.iter().position(|members| members.contains(&child));
    for &(a, b) in &rules.apart {
        if let Some(group) = group_of(a).filter(|&group| group_of(b) == Some(group)) {
            found.push(Breach::Apart { group, a, b });
        }
    }
    for &(a, b) in &rules.together {
        if group_of(a).zip(group_of(b)).is_some_and(|(one, other)| one != other) {
            found.push(Breach::Together { a, b });
        }
    }
    found
}

impl Problem {
    /// Every breach in `round` as new round `number`, allowed exceptions included. A child who is
    /// absent breaks no rule.
    pub fn breaches(&self, number: usize, round: &Split) -> Vec<Breach> {
        let mut found = of_categories_and_pairs(&self.rules_in(number), round);
        for (group, members) in round.iter().enumerate() {
            let holds = |child: &usize| members.contains(child);
            for (set, children) in self.not_all.iter().enumerate() {
                if children.len() > 1 && children.iter().all(holds) {
                    found.push(Breach::AllTogether { group, set });
                }
            }
            for &(child, ref company) in &self.with_one_of {
                let mut others = company.iter().filter(|&&other| other != child).peekable();
                if holds(&child) && others.peek().is_some() && !others.any(holds) {
                    found.push(Breach::WithoutCompany { group, child });
                }
            }
            let classes: Vec<_> = members.iter().filter_map(|&child| self.class(child)).collect();
            if !self.mixed_classes.is_empty() && classes.iter().all(|&class| class == classes[0]) {
                found.push(Breach::OneClass { group });
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;

    #[test]
    fn each_kind_of_breach_is_located() {
        let rules = Rules {
            categories: vec![Some(0), Some(0), Some(1), Some(1), Some(1), None, None],
            not_alone: true,
            mixed: true,
            apart: vec![(3, 5), (0, 4), (6, 6)],
            together: vec![(2, 3), (0, 1), (0, 6)],
            ..Rules::default()
        };
        let problem = Problem { rules, ..Problem::new(Shape::from_groups(7, 2).unwrap()) };
        assert_eq!(
            problem.breaches(0, &vec![vec![0, 1, 2], vec![3, 4, 5]]),
            [
                Breach::Alone { group: 0, child: 2 },
                Breach::NotMixed { group: 1 },
                Breach::Apart { group: 1, a: 3, b: 5 },
                Breach::Together { a: 2, b: 3 },
            ]
        );
    }
}
