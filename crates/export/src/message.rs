//! Plain text for pasting into a message. It does not rely on columns or indentation, which
//! most editors lose.

use legegrupper_messages::text;

use crate::selection::{Selection, join};
use crate::{Group, Round};

pub(crate) fn write(plan: &Selection) -> String {
    let paragraphs: Vec<String> = match plan.child {
        Some(child) => [join([plan.heading(), plan.names[child].clone()], " – ")]
            .into_iter()
            .chain(plan.rounds_of(child).map(|(round, group)| for_child(plan, round, group, child)))
            .collect(),
        None => [plan.heading()]
            .into_iter()
            .chain(plan.rounds.iter().map(|round| for_class(plan, round)))
            .collect(),
    };
    paragraphs.join("\n\n") + "\n"
}

/// "Hosted by Ida: Noah and Alma".
pub(crate) fn visit_line(plan: &Selection, group: &Group, host: Option<usize>) -> String {
    join([plan.place(host), plan.list(group.without(host))], ": ")
}

/// "With Noah and Alma"; empty for a child who is alone.
pub(crate) fn mates_line(plan: &Selection, group: &Group, child: usize) -> String {
    match plan.list(group.without(Some(child))) {
        names if names.is_empty() => names,
        names => text!(plan.language, "export-with", names = names),
    }
}

fn for_class(plan: &Selection, round: &Round) -> String {
    if !round.has_several_visits() {
        let groups = (round.groups.iter())
            .map(|group| format!("• {}", visit_line(plan, group, group.hosts.first().copied())));
        let heading = join([plan.round_heading(round), plan.time(round, 0)], " · ");
        return join([heading].into_iter().chain(groups), "\n");
    }
    let groups = plan.groups(round).map(|(number, group)| {
        let name = text!(plan.language, "group", number = number);
        let heading = format!("{name}: {}", plan.list(group.without(None)));
        join([heading, visit_lines(plan, round, group)], "\n")
    });
    join([plan.round_heading(round)].into_iter().chain(groups), "\n\n")
}

fn for_child(plan: &Selection, round: &Round, group: &Group, child: usize) -> String {
    let visits = visit_lines(plan, round, group);
    join([plan.round_heading(round), mates_line(plan, group, child), visits], "\n")
}

fn visit_lines(plan: &Selection, round: &Round, group: &Group) -> String {
    let lines = round.visits_of(group).map(|visit| {
        let mut place = plan.place(visit.host);
        if plan.child.is_some() && visit.host == plan.child {
            place = text!(plan.language, "export-place-your-turn", place = place);
        }
        format!("• {}", join([plan.time(round, visit.index), place], " – "))
    });
    join(lines, "\n")
}
