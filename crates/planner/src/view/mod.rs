//! Counts and words everything that the window and the command line show.

pub(crate) mod basis;
pub(crate) mod breaches;
mod changes;
mod holiday_suggestions;
mod outlook;
mod rounds;
pub(crate) mod types;
pub(crate) mod verdict;
mod ways_out;
pub(crate) mod words;

use legegrupper_messages::{Language, Locale, text};

use self::basis::Basis;
use crate::document::Outdated;
use crate::{
    CategoryView, ChildFigures, ChildView, ClassView, Dates, Document, PlanView, RuleView,
};

impl Document {
    /// The class as the user sees it.
    pub fn view(&self, language: Language) -> ClassView {
        self.view_in(language.into())
    }

    /// The same in any language.
    pub fn view_in(&self, locale: Locale) -> ClassView {
        Basis::of(self, locale).view()
    }
}

impl Basis<'_> {
    pub(crate) fn view(&self) -> ClassView {
        let &Self { class, ref names, locale, .. } = self;
        let schedule = class.dates_in_use().map(Dates::schedule);
        let children = class.children.iter().map(|child| ChildView {
            id: child.id,
            name: child.name.clone(),
            short_name: names.get(child.id).to_owned(),
            category: child.category.clone(),
            left: child.left,
        });
        let categories = class.categories().into_iter().map(|(category, count)| CategoryView {
            text: words::category_text(&category, count, locale),
            category,
        });
        let rules = class.rules.iter().map(|rule| RuleView {
            rule: rule.clone(),
            text: words::rule_text(class, rule, names, locale),
        });
        ClassView {
            title: class.title.clone(),
            children: children.collect(),
            categories: categories.collect(),
            settings: class.settings,
            rules: rules.collect(),
            holiday_suggestions: schedule
                .iter()
                .flat_map(|s| holiday_suggestions::suggestions(s.start, locale))
                .collect(),
            schedule,
            outlook: outlook::outlook(self),
            plan: (!class.rounds.is_empty()).then(|| plan_view(self)),
        }
    }
}

fn plan_view(basis: &Basis<'_>) -> PlanView {
    let (class, locale, rounds) = (basis.class, basis.locale, rounds::round_views(basis));
    let mut children = child_figures(basis);
    let mut meetings_withheld = None;
    // A recovered class has lost its rules, so any unmet pair may be one that was kept apart.
    if class.is_recovered && children.iter().any(|child| !child.unmet.is_empty()) {
        meetings_withheld = Some(text!(locale, "meetings-withheld"));
        for child in &mut children {
            child.meetings.clear();
            child.unmet.clear();
        }
    }
    PlanView {
        verdict: verdict::verdict(basis, &rounds),
        children,
        meetings_withheld,
        rounds,
        outdated: class
            .outdated
            .max(class.has_newcomers_or_leavers().then_some(Outdated::Class))
            .map(|cause| words::outdated_text(class, cause, locale)),
    }
}

fn child_figures(basis: &Basis<'_>) -> Vec<ChildFigures> {
    let &Basis { class, ref numbering, ref names, locale, .. } = basis;
    let meetings = numbering.meetings(&class.rounds);
    let never_host = numbering.rules().never_host;
    let everyone = 0..numbering.ids.len();
    let figures = numbering.hosted_rounds().into_iter().enumerate().map(|(child, hosts_in)| {
        let others = everyone.clone().filter(|&other| other != child);
        let (mut unmet, exempt): (Vec<_>, Vec<_>) =
            others.clone().partition(|&other| meetings.counts(child, other));
        unmet.retain(|&other| meetings.between(child, other) == 0);
        let met = others.filter(|&other| meetings.between(child, other) > 0).count();
        let id = numbering.ids[child];
        ChildFigures {
            id,
            meetings: everyone.clone().map(|other| meetings.between(child, other)).collect(),
            exempt: numbering.children(&exempt),
            unmet: numbering.children(&unmet),
            never_hosts: never_host.contains(&child),
            text: text!(
                locale,
                "child-summary",
                name = names.get(id),
                met = met,
                others = everyone.len() - 1,
                not_met = everyone.len() - 1 - met,
                turns = hosts_in.len(),
                earlier = (class.year_start() > 0).to_string(),
                hosts = (!class.no_hosts).to_string(),
            ),
            hosts_in,
        }
    });
    figures.collect()
}
