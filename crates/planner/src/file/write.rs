//! From the model's types to the file's.

use super::version_2 as file;
use crate::child::Child;
use crate::document::{Class, EarlierYear, Outdated, Told};
use crate::round::{Group, Round, Visit};
use crate::{Adjustment, ChildId, Dates, Home, Place, Span};

pub(super) fn file(class: &Class) -> file::File {
    file::File {
        id: class.id.clone(),
        revision: class.revision,
        recovered: class.is_recovered,
        title: class.title.clone(),
        heading: class.heading.clone(),
        message: class.message.clone(),
        children: all(&class.children, child),
        removed: all(&class.removed, child),
        next_child: class.next_child,
        families: all(&class.families, |family| file::Family {
            children: family.children.clone(),
            homes: all(&family.homes, home),
            brought: Vec::from_iter(
                family
                    .brought
                    .iter()
                    .map(|(&child, homes)| file::Brought { child, homes: all(homes, home) }),
            ),
            listed_contact: family.has_listed_contact,
        }),
        settings: class.settings,
        no_hosts: class.no_hosts,
        mix_classes: class.mix_classes,
        even_sizes: class.even_sizes,
        rules: class.rules.clone(),
        loose_rules: class.loose_rules.clone(),
        dates: class.dates.as_ref().map(dates),
        earlier_rounds: class.earlier_rounds,
        earlier_years: all(&class.earlier_years, |EarlierYear { title, rounds }| {
            file::EarlierYear { title: title.clone(), rounds: *rounds }
        }),
        first_number: class.first_number,
        outdated: class.outdated.map(|cause| match cause {
            Outdated::Length => file::Outdated::Length,
            Outdated::Settings => file::Outdated::Settings,
            Outdated::Rules => file::Outdated::Rules,
            Outdated::Class => file::Outdated::Class,
        }),
        rounds: all(&class.rounds, round),
        next_visit: class.next_visit.0,
        told: class.told.as_ref().map(told),
        withdrawn: all(&class.withdrawn, |gone| file::Withdrawn {
            round_key: gone.round_key,
            number: gone.number,
            span: span(&gone.span),
            children: gone.children.clone(),
        }),
    }
}

fn all<A, B>(items: &[A], convert: impl FnMut(&A) -> B) -> Vec<B> {
    items.iter().map(convert).collect()
}

fn span(span: &Span) -> file::Span {
    [span.first, span.last]
}

fn child(child: &Child) -> file::Child {
    let Child { id, name, shown, alias, category, school_class, left } = child.clone();
    file::Child { id, name, shown, alias, category, school_class, left }
}

fn home(home: &Home) -> file::Home {
    let Home { name, contact, note, hosts, away, most_guests } = home.clone();
    file::Home { name, contact, note, never_hosts: !hosts, away: all(&away, span), most_guests }
}

fn dates(dates: &Dates) -> file::Dates {
    let Dates { on, start, until, every, when, country, adjustments, days_off } = dates.clone();
    let adjustments =
        all(&adjustments, |&Adjustment { name, year, off, first_later, last_later }| {
            file::Adjustment { name, year: Some(year), off, first_later, last_later }
        });
    file::Dates { on, start, until, every, when, country, adjustments, days_off }
}

fn round(round: &Round) -> file::Round {
    file::Round {
        key: round.key,
        label: round.label.clone(),
        scheduled: all(&round.scheduled, |days| days.as_ref().map(span)),
        times: round.times.clone(),
        groups: all(&round.groups, group),
        by_hand: round.by_hand,
        before_leaving: round.before_leaving.as_ref().map(|groups| all(groups, group)),
    }
}

fn group(group: &Group) -> file::Group {
    let visits = |visits| all(visits, |own| visit(own, &group.members));
    file::Group {
        members: group.members.clone(),
        locked: group.locked,
        visits: visits(&group.visits),
        set_aside: visits(&group.set_aside),
    }
}

fn told(told: &Told) -> Vec<file::Told> {
    let runs = told.0.chunk_by(|a, b| (a.0, &a.1.children) == (b.0, &b.1.children));
    runs.map(|run| file::Told {
        round_key: run[0].0,
        children: run[0].1.children.clone(),
        visits: all(run, |(_, own)| visit(own, &own.children)),
    })
    .collect()
}

fn visit(visit: &Visit, members: &[ChildId]) -> file::Visit {
    let (second_home, place) = match &visit.place {
        Place::Home { second, .. } => (*second, String::new()),
        Place::Elsewhere { name } => (false, name.clone()),
    };
    file::Visit {
        id: visit.id.0,
        number: visit.number,
        host: visit.place.host(),
        second_home,
        place,
        children: (visit.children != members).then(|| visit.children.clone()),
        span: visit.span.as_ref().map(span),
        words: visit.words.clone(),
        own_time: visit.own_time,
        cancelled: visit.cancelled,
        held: visit.held,
        absent: visit.absent.clone(),
    }
}
