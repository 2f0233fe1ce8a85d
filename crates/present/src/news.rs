//! What has changed in the coming visits, as each family is to hear it, in any language that a
//! hand-out can have.

use std::collections::BTreeMap;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Place, Visit};
use legegrupper_export::quoted;
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Difference, affected, diff, untold_news};
use serde::Serialize;
use ts_rs::TS;

use crate::{Wording, plan_title};

/// With more differences than this, the window's message sends the families to the new plan.
pub(crate) const MOST_DIFFERENCES_TOLD: usize = 150;

/// What has changed in the coming visits, and for whom.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct News {
    /// "The changes affect the families of Ida, Noah and Alma."
    pub summary: String,
    /// For the families, with before and after.
    pub message: String,
}

/// What some families are all to hear of one round.
pub(crate) struct NewsItem {
    pub round: String,
    children: Vec<ChildId>,
    pub lines: Vec<String>,
}

/// A message on what has changed since `earlier`, for each family that is affected or for one
/// child's only. None if that is another class.
pub fn changes_since(
    class: &Class,
    earlier: &Class,
    only: Option<ChildId>,
    today: Option<Date>,
    locale: Locale,
) -> Option<String> {
    if class.id != earlier.id {
        return None;
    }
    let mut news = diff(earlier, class, today).news;
    news.retain(|own| only.is_none_or(|child| child == own.child));
    if news.is_empty() {
        return Some(text!(locale, "news-none"));
    }
    Some(message(&Wording::new(class, today, locale).since(earlier), &news))
}

/// The message on what has changed in any plan since the families were last told, if anything has.
pub fn untold_message(class: &Class, today: Option<Date>, locale: Locale) -> Option<String> {
    untold(&Wording::new(class, today, locale)).map(|news| news.message)
}

/// What has changed in any plan since the families were last told, if anything.
pub(crate) fn untold(wording: &Wording<'_>) -> Option<News> {
    let &Wording { class, today, locale, .. } = wording;
    let (mut messages, mut children, mut titles) = (Vec::new(), Vec::new(), Vec::new());
    for own in class.with_each_plan() {
        let news = untold_news(&own, today);
        if !news.is_empty() {
            messages.push(short_message(&Wording::new(&own, today, locale), &news));
            children.extend(affected(&news));
            titles.push(plan_title(class, &own.plan, locale));
        }
    }
    children.sort();
    children.dedup();

    let mut summary = affected_text(wording, &children);
    if !class.other_plans.is_empty() {
        summary = format!("{}: {summary}", locale.list(titles));
    }
    (!messages.is_empty()).then(|| News { summary, message: messages.join("\n\n") })
}

fn short_message(wording: &Wording<'_>, news: &[Difference<'_>]) -> String {
    if news.len() <= MOST_DIFFERENCES_TOLD {
        return message(wording, news);
    }
    let plan = &wording.class.plan;
    let first = news.iter().filter_map(|own| plan.round_index(own.round).ok()).min();
    let round = round_title(wording, first.unwrap_or(plan.rounds.len()));
    format!("{}\n\n{}", heading(wording), text!(wording.locale, "news-regrouped", round = round))
}

pub(crate) fn affected_text(wording: &Wording<'_>, children: &[ChildId]) -> String {
    if children.len() == wording.class.present().count() {
        return text!(wording.locale, "news-affects-all");
    }
    text!(
        wording.locale,
        "news-affects",
        count = children.len(),
        names = wording.children(children)
    )
}

fn heading(wording: &Wording<'_>) -> String {
    let &Wording { class, locale, .. } = wording;
    if !class.plan.is_for_play() || !class.plan.heading.is_empty() {
        let mut parts = vec![plan_title(class, &class.plan, locale), class.title.clone()];
        parts.retain(|part| !part.is_empty());
        let title = quoted(&wording.aliases.put_in(&parts.join(" – ")), locale);
        return text!(locale, "news-heading-of-plan", title = title);
    }
    match wording.class.title.as_str() {
        "" => text!(wording.locale, "news-heading"),
        title => {
            let title = quoted(&wording.aliases.put_in(title), wording.locale);
            text!(wording.locale, "news-heading-of", title = title)
        }
    }
}

fn message(wording: &Wording<'_>, news: &[Difference<'_>]) -> String {
    let mut message = heading(wording);
    for NewsItem { round, children, lines } in items(wording, news) {
        let names = names(wording, &children);
        message += "\n\n";
        message += &text!(
            wording.locale,
            "news-for",
            round = round,
            count = children.len(),
            names = names
        );
        for line in lines {
            message += "\n• ";
            message += &line;
        }
    }
    message
}

pub(crate) fn items(wording: &Wording<'_>, news: &[Difference<'_>]) -> Vec<NewsItem> {
    let index = |round: &[Difference<'_>]| wording.class.plan.round_index(round[0].round).ok();
    let mut rounds: Vec<_> = news.chunk_by(|a, b| a.round == b.round).collect();
    rounds.sort_by_key(|round| index(round).unwrap_or(usize::MAX));
    let mut items: Vec<NewsItem> = Vec::new();
    for round in rounds {
        let name = match index(round) {
            Some(index) => round_title(wording, index),
            None => text!(wording.locale, "news-dropped-round"),
        };
        let mut by_child: BTreeMap<ChildId, Vec<&Difference<'_>>> = BTreeMap::new();
        round.iter().for_each(|own| by_child.entry(own.child).or_default().push(own));
        let first_of_round = items.len();
        for (child, own) in by_child {
            let mut lines = group_lines(wording, &own);
            lines.extend(own.iter().filter_map(|it| visit_line(wording, with_moved(it, &own)?)));
            match items[first_of_round..].iter_mut().find(|item| item.lines == lines) {
                Some(item) => item.children.push(child),
                None => items.push(NewsItem { round: name.clone(), children: vec![child], lines }),
            }
        }
    }
    items
}

/// How a child's group has changed in a round, from the differences in its visits.
fn group_lines(wording: &Wording<'_>, own: &[&Difference<'_>]) -> Vec<String> {
    let Some(now) = own.iter().rev().find_map(|own| own.now) else { return Vec::new() };
    let now = &now.children[..];
    let before =
        own.iter().rev().find_map(|own| own.before).map_or(&[][..], |visit| &visit.children);
    let only_in = |these: &[ChildId], not: &[ChildId]| -> Vec<ChildId> {
        these.iter().copied().filter(|child| !not.contains(child)).collect()
    };
    let came = only_in(now, before);
    if 2 * came.len() > now.len() {
        return vec![text!(wording.locale, "news-group", names = names(wording, now))];
    }
    let mut lines = Vec::new();
    for (id, children) in [("news-went", only_in(before, now)), ("news-came", came)] {
        if !children.is_empty() {
            lines.push(text!(
                wording.locale,
                id,
                count = children.len(),
                names = names(wording, &children)
            ));
        }
    }
    lines
}

/// A visit that has moved to another of the round's times is gone from one and new at the other.
/// It is told once, as a move.
fn with_moved<'a>(own: &Difference<'a>, all: &[&Difference<'a>]) -> Option<[Option<&'a Visit>; 2]> {
    let mut gone = all.iter().filter(|it| it.now.is_none()).filter_map(|it| it.before);
    let mut come = all.iter().filter(|it| it.before.is_none()).filter_map(|it| it.now);
    match (own.before, own.now) {
        (Some(before), None) => {
            Some([Some(before), come.find(|now| now.id == before.id && now.span != before.span)])
        }
        (None, Some(now)) if gone.any(|before| before.id == now.id && now.span != before.span) => {
            None
        }
        (before, now) => Some([before, now]),
    }
}

fn visit_line(wording: &Wording<'_>, [before, now]: [Option<&Visit>; 2]) -> Option<String> {
    let locale = wording.locale;
    match (before, now) {
        (Some(before), Some(now)) if before.has_time_and_place_of(now) => None,
        (Some(before), Some(now)) => Some(changed_visit_line(wording, before, now)),
        (None, now) => Some(text!(locale, "news-new", visit = visit_text(wording, now?))),
        (Some(before), None) => {
            // A child who has changed groups loses a visit that the others still have.
            let same = wording.class.plan.find_visit(before.id);
            let takes_place = same.is_ok_and(|(.., visit)| !visit.cancelled);
            let id = if takes_place { "news-not-in" } else { "news-cancelled" };
            Some(text!(locale, id, visit = visit_text(wording, before)))
        }
    }
}

/// Names only the host or only the time, where the other stays.
fn changed_visit_line(wording: &Wording<'_>, before: &Visit, now: &Visit) -> String {
    let locale = wording.locale;
    let host = |visit: &Visit| quoted(&wording.host(&visit.place), locale);
    let is_plain = |visit: &Visit| {
        visit.place.host().is_some() && visit.span.is_some() && visit.words.is_empty()
    };
    let are_plain = is_plain(before) && is_plain(now);
    if are_plain && before.span == now.span {
        text!(
            locale,
            "news-other-host",
            time = wording.time(now),
            before = host(before),
            now = host(now)
        )
    } else if are_plain && before.place == now.place {
        text!(
            locale,
            "news-moved",
            name = host(now),
            before = wording.time(before),
            now = wording.time(now)
        )
    } else {
        text!(
            locale,
            "news-changed",
            before = visit_text(wording, before),
            now = visit_text(wording, now)
        )
    }
}

/// "November, hosted by Ida".
pub(crate) fn visit_text(wording: &Wording<'_>, visit: &Visit) -> String {
    let locale = wording.locale;
    let mut time = wording.time(visit);
    if !visit.words.is_empty() {
        time = quoted(&time, locale);
    }
    let [undated, dated] = match &visit.place {
        Place::Home { .. } => ["visit-at-home", "visit-at-home-when"],
        Place::Elsewhere { name } if name.is_empty() => ["visit-elsewhere", "visit-elsewhere-when"],
        Place::Elsewhere { .. } => ["visit-at-place", "visit-at-place-when"],
    };
    let id = if time.is_empty() { undated } else { dated };
    text!(locale, id, time = time, place = quoted(&wording.host(&visit.place), locale))
}

/// It can be the user's own words.
fn round_title(wording: &Wording<'_>, index: usize) -> String {
    wording.aliases.put_in(&wording.round_title(index))
}

fn names(wording: &Wording<'_>, children: &[ChildId]) -> String {
    let locale = wording.locale;
    locale.list(children.iter().map(|&child| quoted(wording.names.get(child), locale)))
}
