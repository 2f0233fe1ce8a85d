//! The body of the page for phones. `page/markup.js` builds the same from a link.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as escape};
use jiff::civil::Date;
use legegrupper_messages::text;

use crate::family::{FamilyRound, FamilyShare};
use crate::handout::{HandoutGroup, HandoutRound, HandoutVisit};
use crate::selection::HandoutSelection;
use crate::tidy::join;

pub(super) fn body(selection: &HandoutSelection) -> String {
    let (plan, word) = (&selection.plan, |id| text!(selection.locale, id));
    let header = match selection.title().as_str() {
        "" => text("h1", "", &selection.kind()),
        title => text("p", "", &selection.kind()) + &text("h1", "", title),
    };
    let families = selection.by_name(selection.present()).into_iter();
    let families: String =
        families.map(|child| family(&FamilyShare::new(selection, child))).collect();
    let message = match selection.message().as_str() {
        "" => String::new(),
        message => {
            let lines = message.lines().map(|line| format!("<p dir=\"auto\">{}</p>", escape(line)));
            let heading = text("h2", "", &word("export-message"));
            element("section", "message", &(heading + &lines.collect::<String>()))
        }
    };
    let rounds: String = plan.rounds.iter().map(|it| round(selection, it)).collect();
    let whole_plan = text("h2", "", &word("export-page-whole-plan")) + &rounds;
    let parts = [
        element("header", "", &header),
        text("h2", "", &word("export-page-choose")),
        element("div", "families", &families),
        message,
        element("section", "whole-plan", &whole_plan),
        text("footer", "", &selection.made()),
    ];
    format!(
        "<div class=\"page\" lang=\"{}\" dir=\"{}\" data-plan=\"{}\">\n{}</div>",
        selection.locale.code(),
        if selection.is_right_to_left { "rtl" } else { "ltr" },
        attribute(&plan.id),
        parts.join("\n"),
    )
}

fn family(family: &FamilyShare<'_>) -> String {
    let (selection, word) = (family.selection, |id| text!(family.selection.locale, id));
    let name =
        text("span", "", family.name()) + &text("small", "", &word("export-page-choose-again"));
    let turns = family.turns().into_iter().map(|turn| item(turn.visit, "", &escape(&turn.words)));
    let turns = match turns.collect::<String>() {
        turns if turns.is_empty() => turns,
        turns => {
            let heading = text("h3", "host", &word("export-your-turns"));
            element("section", "card turns", &(heading + &element("ul", "", &turns)))
        }
    };
    let rounds: String = family.rounds.iter().map(|own| family_round(family, own)).collect();
    format!(
        "<details name=\"child\" data-child=\"{}\"><summary>{name}</summary>{}{turns}{}</details>\n",
        selection.plan.children[family.child].id,
        element("div", "coming", &coming(family)),
        element("div", "rounds", &rounds),
    )
}

/// A card for each visit that is not over, earliest first, and then one that says there are no
/// more. Only the first shows, and the script removes each when its time has passed.
fn coming(family: &FamilyShare<'_>) -> String {
    let (selection, locale) = (family.selection, family.selection.locale);
    let visits = family.rounds.iter().flat_map(|own| own.visits.iter().map(move |it| (own, *it)));
    // A visit without a date comes just before the next that has one, and is over when that is.
    let mut later = None;
    let mut visits: Vec<(Option<(Date, Date)>, _)> = (visits.collect::<Vec<_>>().into_iter().rev())
        .map(|(own, visit)| {
            later = visit.time.span.or(later);
            (later, (own, visit))
        })
        .collect();
    visits.reverse();
    visits.sort_by_key(|&(span, _)| (span.is_none(), span));
    visits.retain(|&(span, (_, visit))| {
        let has_ended = span.zip(selection.plan.made).is_some_and(|((_, last), made)| last < made);
        !visit.over && !visit.cancelled && !has_ended
    });

    let live =
        text!(locale, if selection.has_hosts() { "export-page-next" } else { "export-page-now" });
    let heading = match selection.plan.made {
        Some(made) => {
            text!(locale, "export-page-as-of", heading = &live, date = selection.long_date(made))
        }
        None => text!(locale, "export-page-first"),
    };
    let card = |(span, (own, visit)): (Option<(Date, Date)>, (&FamilyRound<'_>, &HandoutVisit))| {
        let until = span.map(|(_, last)| {
            format!(" data-until=\"{last}\" data-heading=\"{}\"", attribute(&live))
        });
        let parts = [
            text("h3", "", &heading),
            text("p", "time", &selection.occasion(own.round, visit)),
            text("strong", "", &family.place(own, visit)),
            text("p", "", &selection.with(own.group.others(visit, Some(family.child)))),
        ];
        format!("<section class=\"next\"{}>{}</section>", until.unwrap_or_default(), parts.concat())
    };
    let end = if selection.plan.continues { "export-page-continues" } else { "export-page-over" };
    visits.into_iter().map(card).collect::<String>() + &text("p", "next", &text!(locale, end))
}

fn family_round(family: &FamilyShare<'_>, own: &FamilyRound<'_>) -> String {
    let selection = family.selection;
    let visits = own.visits.iter().map(|visit| {
        let (class, mark) = if family.hosts(visit) { ("home", "host") } else { ("", "") };
        let time = text("small", "", &join(selection.time_beside_round(own.round, visit), " · "));
        item(visit, class, &(time + &text("div", mark, &family.place(own, visit))))
    });
    let parts = [
        text("h3", "", &selection.round_heading(own.round)),
        text("p", "", &selection.with(own.mates.iter().copied())),
        element("ul", "", &visits.collect::<String>()),
    ];
    element("section", &format!("card paint-{}", own.round.number % 5), &parts.concat())
}

fn round(selection: &HandoutSelection, round: &HandoutRound) -> String {
    let usual = round.usual_visits().first().copied().filter(|_| !round.has_several_visits());
    let time = usual.map(|visit| selection.time_beside_round(round, visit)).unwrap_or_default();
    let time = join(time, " · ");
    let heading =
        format!("{} {}", escape(&selection.round_heading(round)), text("small", "", &time));
    let groups = (1..).zip(&round.groups).map(|(number, it)| {
        let name = text("h4", "", &selection.group_name(number));
        element("div", "group", &(name + &element("ul", "", &group(selection, round, it, usual))))
    });
    let kind = match usual {
        _ if !selection.has_hosts() => "groups",
        Some(_) => "groups houses",
        None => "groups houses in-turn",
    };
    let parts = element("h3", "", &heading) + &element("div", kind, &groups.collect::<String>());
    element("section", &format!("round paint-{}", round.number % 5), &parts)
}

/// Where all host in turn, the members come first and alike, so that no family stands out for
/// having no turn. Otherwise `usual` is the visit whose time the round's heading gives.
fn group(
    selection: &HandoutSelection,
    round: &HandoutRound,
    group: &HandoutGroup,
    usual: Option<&HandoutVisit>,
) -> String {
    let line = |visit: &HandoutVisit, note: String| {
        let class = if visit.host().is_some() { "host" } else { "elsewhere" };
        let place = text("span", "", &selection.host_or_place(visit));
        item(visit, class, &(place + &text("small", "", &note)))
    };
    let Some((visit, usual)) = group.visits.first().zip(usual) else {
        let members = text("li", "members", &selection.list(round.members_now(group)));
        if group.visits.is_empty() {
            return members
                + &text("li", "elsewhere", &text!(selection.locale, "export-no-more-visits"));
        }
        let visits = group.visits.iter().map(|visit| line(visit, selection.time(round, visit)));
        return members + &visits.collect::<String>();
    };
    let note = match selection.own_time(round, visit, usual) {
        time if time.is_empty() && visit.host().is_some() => text!(selection.locale, "export-host"),
        time => time,
    };
    let guests = group.others(visit, visit.host()).into_iter();
    line(visit, note) + &guests.map(|it| text("li", "", &selection.names[it])).collect::<String>()
}

/// An item that the script dims when the visit is over; nothing if it has no content.
fn item(visit: &HandoutVisit, class: &str, inner: &str) -> String {
    let past = if visit.over { " past" } else { "" };
    match visit.time.span {
        Some((_, last)) if !inner.is_empty() => {
            format!("<li class=\"{class}{past}\" data-until=\"{last}\">{inner}</li>")
        }
        _ => element("li", &format!("{class}{past}"), inner),
    }
}

/// An element that holds words.
fn text(tag: &str, class: &str, text: &str) -> String {
    element(tag, class, &escape(text))
}

/// Nothing if it has no content.
fn element(tag: &str, class: &str, inner: &str) -> String {
    match class {
        _ if inner.is_empty() => String::new(),
        "" => format!("<{tag}>{inner}</{tag}>"),
        class => format!("<{tag} class=\"{class}\">{inner}</{tag}>"),
    }
}
