use std::collections::HashMap;

use legegrupper_messages::{Locale, text};

use super::ChildDetails;
use crate::child::Child;
use crate::document::Class;
use crate::hosts::Limits;
use crate::names::Names;
use crate::round::Visit;
use crate::{ChildId, Home};

pub(super) fn details(class: &Class, names: &Names, locale: Locale) -> Vec<ChildDetails> {
    let limits = Limits::of(class);
    let mut turns: HashMap<ChildId, Vec<&Visit>> = HashMap::new();
    for round in class.this_year() {
        let mut visits: Vec<&Visit> = round.visits().collect();
        visits.sort_by_key(|visit| (visit.span, visit.number));
        for visit in visits {
            if let Some(host) = visit.real_host() {
                turns.entry(limits.family(host)).or_default().push(visit);
            }
        }
    }
    let details = |child: &Child| {
        let family = class.family(child.id).into_iter().flat_map(|family| &family.children);
        let siblings: Vec<ChildId> =
            family.copied().filter(|&other| other != child.id && class.is_present(other)).collect();
        let homes = limits.homes(child.id);
        let mut remarks = Vec::new();
        if !siblings.is_empty() {
            let siblings = locale.list(siblings.iter().map(|&sibling| names.get(sibling)));
            remarks.push(text!(locale, "remark-siblings", names = siblings));
        }
        remarks.extend(home_remarks(class, homes, locale));
        let turns = turns.get(&limits.family(child.id)).into_iter().flatten();
        ChildDetails {
            id: child.id,
            shown: child.shown.clone(),
            alias: child.alias.clone(),
            is_forgotten: child.is_forgotten(),
            school_class: child.school_class.clone(),
            siblings,
            homes: homes.to_vec(),
            remarks,
            turns: turns.map(|visit| visit.id).collect(),
        }
    };
    class.children.iter().map(details).collect()
}

fn home_remarks(class: &Class, homes: &[Home], locale: Locale) -> Vec<String> {
    let mut remarks = Vec::new();
    if homes.len() > 1 {
        remarks.push(text!(locale, "remark-two-homes"));
    }
    if homes.iter().all(|home| !home.hosts) {
        remarks.push(text!(locale, "remark-never-hosts"));
    }
    for home in homes.iter().filter(|home| home.hosts) {
        remarks.extend(home.most_guests.map(|most| text!(locale, "remark-guests", most = most)));
        let away = home.away.iter().filter(|span| !span.has_ended(class.today()));
        let away: Vec<String> = away.map(|span| span.short_text(locale)).collect();
        if !away.is_empty() {
            remarks.push(text!(locale, "remark-away", days = locale.list(away)));
        }
    }
    remarks.dedup();
    remarks
}
