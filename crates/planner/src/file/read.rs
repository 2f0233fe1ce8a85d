//! From the file's types to the model's. The result is unchecked.

use super::version_2 as file;
use crate::child::Child;
use crate::document::{Class, EarlierYear, Outdated, Today, Told, Withdrawn};
use crate::family::Family;
use crate::round::{Group, Round, Visit};
use crate::{Adjustment, ChildId, Dates, Home, Place, Span, VisitId};

pub(super) fn class(file: file::File) -> Class {
    let told = |file::Told { round_key, children, visits: saved }| {
        visits(saved, &children).into_iter().map(move |visit| (round_key, visit))
    };
    Class {
        id: file.id,
        revision: file.revision,
        is_recovered: file.recovered,
        title: file.title,
        heading: file.heading,
        message: file.message,
        children: all(file.children, child),
        removed: all(file.removed, child),
        next_child: file.next_child,
        families: all(file.families, |f| Family {
            children: f.children,
            homes: all(f.homes, home),
            brought: f.brought.into_iter().map(|own| (own.child, all(own.homes, home))).collect(),
            has_listed_contact: f.listed_contact,
        }),
        settings: file.settings,
        no_hosts: file.no_hosts,
        mix_classes: file.mix_classes,
        even_sizes: file.even_sizes,
        rules: file.rules,
        loose_rules: file.loose_rules,
        dates: file.dates.map(dates),
        earlier_rounds: file.earlier_rounds,
        earlier_years: all(file.earlier_years, |y| EarlierYear {
            title: y.title,
            rounds: y.rounds,
        }),
        first_number: file.first_number,
        outdated: file.outdated.map(|cause| match cause {
            file::Outdated::Length => Outdated::Length,
            file::Outdated::Settings => Outdated::Settings,
            file::Outdated::Rules => Outdated::Rules,
            file::Outdated::Class => Outdated::Class,
        }),
        rounds: all(file.rounds, round),
        next_visit: VisitId(file.next_visit),
        told: file.told.map(|groups| Told(groups.into_iter().flat_map(told).collect())),
        withdrawn: all(file.withdrawn, |gone| Withdrawn {
            round_key: gone.round_key,
            number: gone.number,
            span: span(gone.span),
            children: gone.children,
        }),
        today: Today::default(),
    }
}

fn all<A, B>(items: Vec<A>, convert: impl FnMut(A) -> B) -> Vec<B> {
    items.into_iter().map(convert).collect()
}

fn span([first, last]: file::Span) -> Span {
    Span::new(first, last)
}

fn child(child: file::Child) -> Child {
    let file::Child { id, name, shown, alias, category, school_class, left } = child;
    Child { id, name, shown, alias, category, school_class, left }
}

fn home(home: file::Home) -> Home {
    let file::Home { name, contact, note, never_hosts, away, most_guests } = home;
    Home { name, contact, note, hosts: !never_hosts, away: all(away, span), most_guests }
}

fn dates(dates: file::Dates) -> Dates {
    let file::Dates { on, start, until, every, when, country, adjustments, days_off } = dates;
    let mut dates =
        Dates { on, start, until, every, when, country, adjustments: Vec::new(), days_off };
    for file::Adjustment { name, year, off, first_later, last_later } in adjustments {
        let year = year.unwrap_or_else(|| dates.year_of(name));
        dates.adjustments.push(Adjustment { name, year, off, first_later, last_later });
    }
    dates
}

fn round(round: file::Round) -> Round {
    Round {
        key: round.key,
        label: round.label,
        scheduled: all(round.scheduled, |days| days.map(span)),
        times: round.times,
        groups: all(round.groups, group),
        by_hand: round.by_hand,
        before_leaving: round.before_leaving.map(|groups| all(groups, group)),
    }
}

fn group(group: file::Group) -> Group {
    Group {
        visits: visits(group.visits, &group.members),
        set_aside: visits(group.set_aside, &group.members),
        members: group.members,
        locked: group.locked,
    }
}

fn visits(visits: Vec<file::Visit>, members: &[ChildId]) -> Vec<Visit> {
    all(visits, |visit| Visit {
        id: VisitId(visit.id),
        number: visit.number,
        place: match visit.host {
            Some(child) => Place::Home { child, second: visit.second_home },
            None => Place::Elsewhere { name: visit.place },
        },
        children: visit.children.unwrap_or_else(|| members.to_vec()),
        span: visit.span.map(span),
        words: visit.words,
        own_time: visit.own_time,
        cancelled: visit.cancelled,
        held: visit.held,
        absent: visit.absent,
    })
}
