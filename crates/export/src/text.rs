//! Plain text for pasting into a message. It does not rely on columns or indentation, which
//! most editors lose.

use legegrupper_messages::text;

use crate::Contacts;
use crate::family::{FamilyRound, FamilyShare};
use crate::handout::HandoutRound;
use crate::selection::HandoutSelection;
use crate::tidy::join;

/// The message comes first, since it says what to do with the plan, and the long `link` last.
pub(crate) fn write(
    selection: &HandoutSelection,
    contacts: &Contacts,
    link: Option<String>,
) -> String {
    let name = selection.child.map(|child| selection.names[child].clone()).unwrap_or_default();
    let mut paragraphs = vec![join([selection.heading(), name], " – "), selection.message()];
    match selection.child {
        Some(child) => paragraphs.extend(for_family(&FamilyShare::new(selection, child), contacts)),
        None => {
            paragraphs.extend(selection.plan.rounds.iter().map(|it| class_round(selection, it)));
        }
    }
    if let Some(link) = link {
        paragraphs.push(format!("{}\n{link}", text!(selection.locale, "export-open-link")));
    }
    paragraphs.push(selection.made());
    join(paragraphs, "\n\n") + "\n"
}

fn class_round(selection: &HandoutSelection, round: &HandoutRound) -> String {
    let [usual] = round.usual_visits()[..] else { return in_turn(selection, round) };
    let [time, note] = selection.time_beside_round(round, usual);
    let lines = selection.groups(round).map(|(number, group)| match group.visits.first() {
        Some(visit) => selection.visit_line(round, (number, group), visit, usual),
        None => {
            let members = selection.list(round.members_now(group));
            join([text!(selection.locale, "export-no-more-visits"), members], ": ")
        }
    });
    bulleted(join([selection.round_heading(round), time, note], " · "), lines)
}

fn in_turn(selection: &HandoutSelection, round: &HandoutRound) -> String {
    let mut paragraphs = vec![selection.round_heading(round)];
    for (number, group) in selection.groups(round) {
        let members = selection.list(round.members_now(group));
        let line = |visit| join([selection.time(round, visit), selection.place(visit)], " – ");
        let mut lines: Vec<String> = group.visits.iter().map(line).collect();
        if lines.is_empty() {
            lines.push(text!(selection.locale, "export-no-more-visits"));
        }
        paragraphs.push(bulleted(join([selection.group_name(number), members], ": "), lines));
    }
    join(paragraphs, "\n\n")
}

fn for_family(family: &FamilyShare<'_>, contacts: &Contacts) -> Vec<String> {
    let (selection, locale) = (family.selection, family.selection.locale);
    let mut paragraphs: Vec<String> =
        family.rounds.iter().map(|own| family_round(family, own)).collect();

    // The child's own turns are marked where they stand, and a sibling's stand nowhere else.
    let turns = family.turns();
    if turns.iter().any(|turn| turn.is_for_sibling) {
        let turns = turns.into_iter().map(|turn| turn.words);
        paragraphs.push(bulleted(text!(locale, "export-your-turns"), turns));
    }
    let contacts = contacts.seen_by(family);
    let lines = contacts.listed(family, selection.by_name(contacts.mates()));
    if !lines.is_empty() {
        paragraphs.push(bulleted(text!(locale, "export-contacts"), lines));
    }
    paragraphs
}

fn family_round(family: &FamilyShare<'_>, own: &FamilyRound<'_>) -> String {
    let selection = family.selection;
    let lines = own.visits.iter().map(|visit| {
        let place = if family.hosts(visit) {
            text!(selection.locale, "export-place-your-turn", place = selection.place(visit))
        } else {
            family.place(own, visit)
        };
        join([join(selection.time_beside_round(own.round, visit), " · "), place], " – ")
    });
    let mates = selection.with(own.mates.iter().copied());
    bulleted(join([selection.round_heading(own.round), mates], "\n"), lines)
}

pub(crate) fn bulleted(heading: String, lines: impl IntoIterator<Item = String>) -> String {
    join([heading].into_iter().chain(lines.into_iter().map(|line| format!("• {line}"))), "\n")
}
