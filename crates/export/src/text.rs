//! Plain text for pasting into a message. It does not rely on columns or indentation, which
//! most editors lose.

use legegrupper_messages::text;

use crate::Contacts;
use crate::family::{FamilyRound, FamilyShare};
use crate::handout::HandoutRound;
use crate::selection::HandoutSelection;
use crate::tidy::join;

pub(crate) fn write(selection: &HandoutSelection, contacts: &Contacts) -> String {
    let plan = match selection.child {
        Some(child) => for_family(&FamilyShare::new(selection, child), contacts),
        None => for_class(selection),
    };
    let end = [selection.message(), selection.made()];
    join(plan.into_iter().chain(end), "\n\n") + "\n"
}

fn for_class(selection: &HandoutSelection) -> Vec<String> {
    let rounds = selection.plan.rounds.iter().map(|round| match round.usual_visits()[..] {
        [usual] => {
            let heading =
                join([selection.round_heading(round), selection.time(round, usual)], " · ");
            let lines = selection.groups(round).filter_map(|group| {
                Some(selection.visit_line(round, group, group.1.visits.first()?, usual))
            });
            bulleted(heading, lines)
        }
        _ => in_turn(selection, round),
    });
    [selection.heading()].into_iter().chain(rounds).collect()
}

fn in_turn(selection: &HandoutSelection, round: &HandoutRound) -> String {
    let groups = selection.groups(round).map(|(number, group)| {
        let members = selection.list(group.members.iter().copied());
        let line = |visit| join([selection.time(round, visit), selection.place(visit)], " – ");
        bulleted(join([selection.group_name(number), members], ": "), group.visits.iter().map(line))
    });
    join([selection.round_heading(round)].into_iter().chain(groups), "\n\n")
}

fn for_family(family: &FamilyShare<'_>, contacts: &Contacts) -> Vec<String> {
    let (selection, locale) = (family.selection, family.selection.locale);
    let mut paragraphs = vec![join([selection.heading(), family.name().to_owned()], " – ")];
    paragraphs.extend(family.rounds.iter().map(|own| family_round(family, own)));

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
        join([selection.time(own.round, visit), place], " – ")
    });
    let mates = selection.with(own.mates.iter().copied());
    bulleted(join([selection.round_heading(own.round), mates], "\n"), lines)
}

pub(crate) fn bulleted(heading: String, lines: impl IntoIterator<Item = String>) -> String {
    join([heading].into_iter().chain(lines.into_iter().map(|line| format!("• {line}"))), "\n")
}
