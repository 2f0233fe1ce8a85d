//! A link to one family's page. It is short enough for a QR code, and holds nothing that the
//! organiser wrote to the families, since a message can have a phone number in it.

use super::write::{link, payload, web_address};
use crate::family::FamilyShare;
use crate::handout::{Handout, HandoutGroup, HandoutRound};
use crate::selection::HandoutSelection;
use crate::{ExportError, Format, HandoutMessage, HandoutRequest, HandoutScope};

/// None unless links open in a browser, and the child has a visit.
pub(crate) fn to_family_page(
    selection: &HandoutSelection,
    child: usize,
    request: &HandoutRequest,
) -> Result<Option<String>, ExportError> {
    let Some(address) = web_address(request)? else { return Ok(None) };
    let family = FamilyShare::new(selection, child);
    if family.rounds.is_empty() {
        return Ok(None);
    }
    let (plan, group_numbers) = family_part(&family);
    let all_of_it =
        HandoutRequest { locale: request.locale, scope: HandoutScope::All, ..Default::default() };
    let (part, _) = HandoutSelection::new(&plan, Format::Link, &all_of_it)?;

    // What only the app or the web tool would read is left out.
    let mut payload = payload(&part);
    payload.labels = None;
    if let Some(ours) = &mut payload.extension {
        let id = selection.plan.children[child].id;
        ours.family = part.plan.children.iter().position(|child| child.id == id);
        for (round, numbers) in ours.rounds.iter_mut().zip(group_numbers) {
            round.numbers = numbers;
            round.ids.clear();
            if !round.times.is_empty() {
                round.visits.clear();
            }
        }
    }
    Ok(Some(link(address, &payload, selection)?))
}

/// The plan with only the family's groups, and for each of its rounds the numbers of those.
fn family_part(family: &FamilyShare<'_>) -> (Handout, Vec<Vec<usize>>) {
    let whole = &family.selection.plan;
    let mut rounds = Vec::new();
    let mut group_numbers = Vec::new();
    for round in &whole.rounds {
        let parts = (1..).zip(&round.groups);
        let (numbers, groups): (Vec<usize>, Vec<HandoutGroup>) =
            parts.filter_map(|(number, group)| Some((number, group_part(family, group)?))).unzip();
        if !groups.is_empty() {
            rounds.push(HandoutRound { groups, label: round.label.clone(), ..*round });
            group_numbers.push(numbers);
        }
    }
    let id = whole.children[family.child].id;
    let plan = Handout {
        id: whole.id.clone(),
        title: whole.title.clone(),
        heading: whole.heading.clone(),
        message: match whole.message {
            HandoutMessage::Usual(picker) => HandoutMessage::Usual(picker),
            HandoutMessage::Own(_) => HandoutMessage::default(),
        },
        organiser: String::new(),
        holidays: String::new(),
        children: whole.children.clone(),
        rounds,
        dropped: whole.dropped.iter().filter(|it| it.child == Some(id)).cloned().collect(),
        last_day: None,
        ..*whole
    };
    (plan, group_numbers)
}

/// The visits that the child is part of, and those that the family hosts for a sibling.
fn group_part(family: &FamilyShare<'_>, group: &HandoutGroup) -> Option<HandoutGroup> {
    let mut part = HandoutGroup::default();
    for visit in &group.visits {
        let children = group.others(visit, None);
        if children.contains(&family.child) {
            part.members.extend(children);
        } else if !family.hosts(visit) {
            continue;
        }
        part.members.extend(visit.host());
        part.visits.push(visit.clone());
    }
    part.members.sort_unstable();
    part.members.dedup();
    (!part.visits.is_empty()).then_some(part)
}
