//! Recounts the claims on playmates, repeats, exceptions, sizes, hosting and broken rules.

use legegrupper_class::{ChildId, Hosting, Place};
use legegrupper_planner::{Assessment, Broken, BrokenRule, Exceptions, HostShares, UnevenSizes};
use legegrupper_present::GroupView;

use super::claims::Claims;
use super::facts::{Group, Pair};

impl Claims<'_> {
    pub(super) fn check_figures(&mut self, assessment: &Assessment) {
        self.check("playmates", self.playmates());
        self.check("repeats", self.repeats());
        self.check("elsewhere", assessment.groups_without_host == self.groups_without_host());
        self.check("unplaced", self.unplaced());
        if let Some(exceptions) = assessment.exceptions {
            self.check("exceptions", self.exceptions(exceptions));
        }
        if let Some(sizes) = &assessment.sizes {
            self.check("sizes", self.sizes(sizes));
        }
        if let Some(hosts) = &assessment.hosts {
            self.check(
                if hosts.is_by_home { "hosting by home" } else { "hosting" },
                self.hosting(hosts),
            );
        }
        for broken in &assessment.broken {
            self.check("broken", self.is_broken(broken));
        }
        let groups = self.facts.groups(0..self.facts.year.end);
        let shown: usize = groups.map(|group| group.breaches.len()).sum();
        self.check("breaches shown", shown == assessment.broken.len());
    }

    fn this_years_times(&self) -> Vec<(Pair, usize)> {
        let facts = self.facts;
        let pairs = facts.pairs().into_iter().filter(|&p| facts.times(p, facts.year.clone()) > 0);
        pairs.map(|pair| (pair, facts.times_in_all(pair))).collect()
    }

    fn playmates(&self) -> bool {
        let (facts, met) = (self.facts, self.this_years_times());
        let new = |child: &ChildId| {
            let is_new = |pair: Pair| facts.times(pair, 0..facts.year.start) == 0;
            met.iter().filter(|(pair, _)| pair.contains(child) && is_new(*pair)).count()
        };
        let counts = || facts.children.iter().map(new);
        self.pairs.new_playmates == counts().min().zip(counts().max()).unwrap_or_default()
            && self.pairs.has_no_repeats() == met.iter().all(|&(_, times)| times == 1)
    }

    fn repeats(&self) -> bool {
        let pairs = self.pairs;
        let mut met = self.this_years_times();
        met.retain(|(pair, _)| !pairs.kept_together.contains(pair));
        let can_part =
            |&pair: &Pair| self.rounds_holding(pair, pairs.exception_may_part).contains(&false);
        pairs.repeated == met.iter().filter(|&&(_, times)| times > 1).count()
            && pairs.most_meetings == met.iter().map(|&(_, times)| times).max().unwrap_or(0)
            && !pairs.kept_together.iter().any(can_part)
    }

    fn groups_without_host(&self) -> usize {
        let is_elsewhere = |group: &&GroupView| {
            let visits = || group.visits.iter().filter(|visit| !visit.cancelled);
            !group.visits.iter().all(|visit| visit.over)
                && visits().count() > 0
                && visits().all(|visit| visit.host.is_none())
        };
        self.facts.groups(self.facts.year.clone()).filter(is_elsewhere).count()
    }

    fn unplaced(&self) -> bool {
        let facts = self.facts;
        facts.view.rounds[facts.year.clone()].iter().all(|round| {
            let lacks_group = |child: &&ChildId| {
                !round.over && round.groups.iter().all(|group| !group.members.contains(child))
            };
            round.unplaced.iter().eq(facts.children.iter().filter(lacks_group))
        })
    }

    fn exceptions(&self, claim: Exceptions) -> bool {
        let facts = self.facts;
        let count = |only_over: bool| -> usize {
            let groups = facts.groups(facts.year.clone()).filter(|group| {
                group.visits.iter().any(|visit| !visit.cancelled)
                    && (!only_over || group.visits.iter().all(|visit| visit.over))
            });
            groups.map(|group| facts.exceptions(&facts.members(group))).sum()
        };
        claim.count == count(false) && claim.past == count(true)
    }

    fn sizes(&self, claim: &UnevenSizes) -> bool {
        let facts = self.facts;
        let times = |child: &ChildId| {
            let is_odd = |round: &usize| {
                let groups: Vec<Group> =
                    facts.groups(*round..round + 1).map(|g| facts.members(g)).collect();
                let Some(own) = groups.iter().find(|group| group.contains(child)) else {
                    return false;
                };
                groups.iter().any(|other| {
                    if claim.is_larger { own.len() > other.len() } else { own.len() < other.len() }
                })
            };
            facts.year.clone().filter(is_odd).count()
        };
        claim.children.iter().all(|child| times(child) == claim.most)
            && facts.children.iter().any(|child| times(child) == claim.fewest)
    }

    fn hosting(&self, claim: &HostShares) -> bool {
        let facts = self.facts;
        let first = if claim.counts_earlier { 0 } else { facts.year.start };
        let mut families: Vec<Group> = facts.children.iter().map(|&c| facts.family(c)).collect();
        families.sort();
        families.dedup();
        families.retain(|family| !family.iter().any(|child| claim.never.contains(child)));
        let turns = |family: &Group| {
            let mut by_home = vec![0; facts.homes(family[0]).len()];
            for visit in facts.visits(first..facts.year.end) {
                if let Place::Home { child, second } = visit.place
                    && !visit.absent.contains(&child)
                    && facts.family(child).iter().any(|c| family.contains(c))
                {
                    by_home[usize::from(second)] += 1;
                }
            }
            if claim.is_by_home { by_home } else { vec![by_home.iter().sum()] }
        };
        let turns: Vec<usize> = families.iter().flat_map(turns).collect();
        facts.view.settings.hosting != Hosting::None
            && turns.iter().min() == Some(&claim.fewest)
            && turns.iter().max() == Some(&claim.most)
            && turns.iter().filter(|&&turns| turns == 0).count() == claim.without_turn
            && claim.never.iter().all(|&child| !facts.can_host(child))
    }

    fn is_broken(&self, claim: &Broken) -> bool {
        let facts = self.facts;
        let groups: Vec<Group> =
            facts.groups(claim.round..claim.round + 1).map(|group| facts.members(group)).collect();
        let own = &groups[claim.group];
        match claim.rule {
            BrokenRule::Alone(_) | BrokenRule::NotMixed | BrokenRule::OneClass => {
                facts.exceptions(own) > 0
                    && claim.is_allowed == facts.view.settings.allow_exceptions
            }
            BrokenRule::NotSeparate => facts.view.settings.separate && !claim.is_allowed,
            BrokenRule::ByItself(child) => *own == [child] && !claim.is_allowed,
            BrokenRule::Apart(_)
            | BrokenRule::Together(_)
            | BrokenRule::AllTogether(_)
            | BrokenRule::WithoutCompany(_) => {
                !facts.keeps_rules(claim.round, &groups) && !claim.is_allowed
            }
        }
    }
}
