//! Each child's names, homes and share of the plan.

use legegrupper_class::{Child, ChildId, Home, Round, Visit, VisitId};
use legegrupper_messages::text;
use legegrupper_planner::child_shares;

use crate::{ChildFigures, ChildView, Wording, spans};

pub(super) fn views(wording: &Wording<'_>) -> Vec<ChildView> {
    let class = wording.class;
    let mut hosted: Vec<(ChildId, VisitId)> = Vec::new();
    for round in class.plan.this_year() {
        let mut visits: Vec<&Visit> = round.visits().collect();
        visits.sort_by_key(|visit| (visit.span, visit.number));
        hosted.extend(visits.into_iter().filter_map(|visit| Some((visit.real_host()?, visit.id))));
    }
    let view = |child: &Child| {
        let family =
            class.family(child.id).map_or(vec![child.id], |family| family.children.clone());
        let turns = hosted.iter().filter(|(host, _)| family.contains(host));
        let mut siblings = family.clone();
        siblings.retain(|&other| other != child.id && class.is_present(other));
        let homes = class.homes(child.id);
        ChildView {
            id: child.id,
            name: child.name.clone(),
            short_name: wording.names.get(child.id).to_owned(),
            shown: child.shown.clone(),
            alias: child.alias.clone(),
            category: child.category.clone(),
            school_class: child.school_class.clone(),
            left: child.left,
            is_forgotten: child.is_forgotten(),
            remarks: remarks(wording, &siblings, homes),
            siblings,
            homes: homes.to_vec(),
            turns: turns.map(|&(_, visit)| visit).collect(),
        }
    };
    class.children.iter().map(view).collect()
}

fn remarks(wording: &Wording<'_>, siblings: &[ChildId], homes: &[Home]) -> Vec<String> {
    let locale = wording.locale;
    let mut remarks = Vec::new();
    if !siblings.is_empty() {
        remarks.push(text!(locale, "remark-siblings", names = wording.children(siblings)));
    }
    if homes.len() > 1 {
        remarks.push(text!(locale, "remark-two-homes"));
    }
    if homes.iter().all(|home| !home.hosts) {
        remarks.push(text!(locale, "remark-never-hosts"));
    }
    for home in homes.iter().filter(|home| home.hosts) {
        if let Some(most) = home.most_guests {
            remarks.push(text!(locale, "remark-guests", most = most));
        }
        let away = home.away.iter().filter(|span| !span.has_ended(wording.today));
        let away: Vec<String> = away.map(|&span| spans::short(span, locale)).collect();
        if !away.is_empty() {
            remarks.push(text!(locale, "remark-away", days = locale.list(away)));
        }
    }
    remarks.dedup();
    remarks
}

/// The figures, and a sentence if they leave out who meets whom.
pub(super) fn figures(wording: &Wording<'_>) -> (Vec<ChildFigures>, Option<String>) {
    let &Wording { class, today, locale, .. } = wording;
    if class.plan.rounds.is_empty() {
        return (Vec::new(), None);
    }
    let shares = child_shares(class, today);
    // A recovered class has lost its rules, so any unmet pair may be one that was kept apart.
    let is_withheld = class.is_partial && shares.iter().any(|share| !share.unmet.is_empty());
    let others = shares.len().saturating_sub(1);
    let visits =
        class.plan.rounds[class.plan.turns_counted_from()..].iter().flat_map(Round::visits);
    let hosts: Vec<ChildId> = visits.filter_map(Visit::real_host).collect();
    let turns_of_family = |child: ChildId| {
        let siblings = class.family(child).map_or(&[][..], |family| &family.children);
        hosts.iter().filter(|host| **host == child || siblings.contains(host)).count()
    };
    let figures = shares.into_iter().map(|share| ChildFigures {
        id: share.child,
        meetings: if is_withheld { Vec::new() } else { share.meetings },
        exempt: share.exempt,
        unmet: if is_withheld { Vec::new() } else { share.unmet },
        never_hosts: share.never_hosts,
        text: text!(
            locale,
            "child-summary",
            name = wording.names.get(share.child),
            met = share.met,
            others = others,
            not_met = others - share.met,
            turns = turns_of_family(share.child),
            earlier = (class.plan.year_start() > 0).to_string(),
            hosts = class.plan.has_hosts().to_string(),
        ),
    });
    (figures.collect(), is_withheld.then(|| text!(locale, "meetings-withheld")))
}
