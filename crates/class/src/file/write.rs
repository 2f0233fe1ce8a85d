//! From the model's types to the file's.

use super::each;
use super::version_1::{GroupingV1, HolidayV1, IntervalV1, MaxMeetingsV1, UnitV1, VisitTimeV1};
use super::version_2::{
    EarlierYearV2, GroupV2, HolidayNameV2, HomeV2, OutdatedV2, RoundV2, SpanV2, ToldV2, VisitV2,
    WhenV2, WithdrawnV2,
};
use super::version_3::{
    AdjustmentV3, BroughtV3, ChildV3, ClassV3, DatesV3, FamilyV3, HostingV3, PlanKindV3, PlanV3,
    ReturnedV3, RuleV3, SettingsV3, WorkingCopyV3,
};
use crate::{
    Adjustment, Child, ChildId, Class, Dates, EarlierYear, Family, Group, Grouping, HolidayName,
    Home, Hosting, Interval, MaxMeetings, Outdated, Place, Plan, PlanKind, Returned, Round, Rule,
    Settings, Span, Told, Unit, Visit, VisitTime, When, Withdrawn, WorkingCopy,
};

pub(super) fn class(class: &Class) -> ClassV3 {
    ClassV3 {
        id: class.id.clone(),
        revision: class.revision,
        partial: class.is_partial,
        title: class.title.clone(),
        children: each(class.children.clone(), child),
        removed: each(class.removed.clone(), child),
        next_child: number(class.next_child),
        families: each(class.families.clone(), family),
        rules: each(class.lasting_rules.clone(), rule),
        plans: each(class.plans().cloned(), plan),
        next_plan: class.next_plan.0,
        open_plan: class.plan.id.0,
        working_copy: class
            .working_copy
            .clone()
            .map(|WorkingCopy { holder, issued, facts }| WorkingCopyV3 { holder, issued, facts }),
        returned: class.returned.clone().map(|Returned { holder, revision, changes }| ReturnedV3 {
            holder,
            revision,
            changes,
        }),
    }
}

fn plan(plan: Plan) -> PlanV3 {
    PlanV3 {
        id: plan.id.0,
        kind: match plan.kind {
            PlanKind::Play => PlanKindV3::Play,
            PlanKind::Dinner => PlanKindV3::Dinner,
            PlanKind::Table => PlanKindV3::Table,
            PlanKind::Partners => PlanKindV3::Partners,
        },
        heading: plan.heading,
        message: plan.message,
        organiser: plan.organiser,
        settings: settings(plan.settings),
        even_sizes: plan.even_sizes,
        rules: each(plan.rules, rule),
        dates: plan.dates.map(dates),
        earlier_rounds: plan.earlier_rounds,
        earlier_years: each(plan.earlier_years, |EarlierYear { title, rounds }| EarlierYearV2 {
            title,
            rounds,
        }),
        first_number: plan.first_number,
        outdated: plan.outdated.map(|cause| match cause {
            Outdated::Length => OutdatedV2::Length,
            Outdated::Settings => OutdatedV2::Settings,
            Outdated::Rules => OutdatedV2::Rules,
            Outdated::Class => OutdatedV2::Class,
        }),
        rounds: each(plan.rounds, round),
        next_visit: plan.next_visit.0,
        drafted: plan.drafted,
        told: plan.told.as_ref().map(told),
        withdrawn: each(plan.withdrawn, withdrawn),
    }
}

fn number(child: ChildId) -> u32 {
    child.0
}

fn span(span: Span) -> SpanV2 {
    [span.first, span.last]
}

fn child(child: Child) -> ChildV3 {
    let Child { id, name, shown, known_as, alias, category, school_class, left } = child;
    ChildV3 { id: number(id), name, shown, known_as, alias, category, school_class, left }
}

fn family(family: Family) -> FamilyV3 {
    let brought = |(child, homes)| BroughtV3 { child: number(child), homes: each(homes, home) };
    FamilyV3 {
        children: each(family.children, number),
        homes: each(family.homes, home),
        brought: each(family.brought, brought),
        listed_contact: family.has_listed_contact,
        former_home: family.former_home,
        answered: family.has_answered,
    }
}

fn home(home: Home) -> HomeV2 {
    let Home { name, contact, note, hosts, away, most_guests } = home;
    HomeV2 { name, contact, note, never_hosts: !hosts, away: each(away, span), most_guests }
}

fn settings(settings: Settings) -> SettingsV3 {
    SettingsV3 {
        grouping: match settings.grouping {
            Grouping::Size { size, prefer_smaller } => GroupingV1::Size { size, prefer_smaller },
            Grouping::Groups { groups } => GroupingV1::Groups { groups },
        },
        rounds: settings.rounds,
        max_meetings: match settings.max_meetings {
            MaxMeetings::Usual => MaxMeetingsV1::Usual,
            MaxMeetings::Any => MaxMeetingsV1::Any,
            MaxMeetings::AtMost { times } => MaxMeetingsV1::AtMost { times },
        },
        hosting: match settings.hosting {
            Hosting::One => HostingV3::One,
            Hosting::Each => HostingV3::Each,
            Hosting::None => HostingV3::None,
        },
        not_alone: settings.not_alone,
        mixed: settings.mixed,
        mix_classes: settings.mix_classes,
        allow_exceptions: settings.allow_exceptions,
        separate: settings.separate,
        cover: settings.cover,
        seed: settings.seed,
    }
}

fn rule(rule: Rule) -> RuleV3 {
    match rule {
        Rule::Apart { children } => RuleV3::Apart { children: children.map(number) },
        Rule::Together { children } => RuleV3::Together { children: children.map(number) },
        Rule::ApartIn { children, rounds } => {
            RuleV3::ApartIn { children: children.map(number), rounds }
        }
        Rule::TogetherIn { children, rounds } => {
            RuleV3::TogetherIn { children: children.map(number), rounds }
        }
        Rule::NotAll { children } => RuleV3::NotAll { children: each(children, number) },
        Rule::WithOneOf { child, others } => {
            RuleV3::WithOneOf { child: number(child), others: each(others, number) }
        }
        Rule::CannotHost { child, rounds } => RuleV3::CannotHost { child: number(child), rounds },
    }
}

fn dates(dates: Dates) -> DatesV3 {
    DatesV3 {
        on: dates.on,
        start: dates.start,
        until: dates.until,
        ends_when_all_met: dates.ends_when_all_met,
        every: interval(dates.every),
        when: match dates.when {
            When::Day => WhenV2::Day,
            When::Week => WhenV2::Week,
            When::Month => WhenV2::Month,
        },
        country: dates.country,
        adjustments: each(dates.adjustments, adjustment),
        days_off: each(dates.days_off, |Span { first, last }| HolidayV1 { first, last }),
    }
}

fn interval(every: Interval) -> IntervalV1 {
    let unit = match every.unit {
        Unit::Weeks => UnitV1::Weeks,
        Unit::Months => UnitV1::Months,
        Unit::MonthsOnWeekday => UnitV1::MonthsOnWeekday,
    };
    IntervalV1 { count: every.count, unit }
}

fn adjustment(adjustment: Adjustment) -> AdjustmentV3 {
    let Adjustment { name, year, off, first_later, last_later } = adjustment;
    let name = match name {
        HolidayName::Autumn => HolidayNameV2::Autumn,
        HolidayName::Christmas => HolidayNameV2::Christmas,
        HolidayName::Winter => HolidayNameV2::Winter,
        HolidayName::Easter => HolidayNameV2::Easter,
        HolidayName::MayDay => HolidayNameV2::MayDay,
        HolidayName::Ascension => HolidayNameV2::Ascension,
        HolidayName::Whitsun => HolidayNameV2::Whitsun,
        HolidayName::NationalDay => HolidayNameV2::NationalDay,
        HolidayName::Summer => HolidayNameV2::Summer,
    };
    AdjustmentV3 { name, year: Some(year), off, first_later, last_later }
}

fn round(round: Round) -> RoundV2 {
    RoundV2 {
        key: round.id.0,
        label: round.label,
        scheduled: each(round.scheduled, |days| days.map(span)),
        times: each(round.times, |time| match time {
            VisitTime::Automatic => VisitTimeV1::Automatic,
            VisitTime::Date { date } => VisitTimeV1::Date { date },
            VisitTime::Label { label } => VisitTimeV1::Label { label },
        }),
        groups: each(round.groups, group),
        by_hand: round.by_hand,
        before_leaving: round.before_leaving.map(|groups| each(groups, group)),
    }
}

fn group(group: Group) -> GroupV2 {
    GroupV2 {
        visits: each(group.visits, |own| visit(own, &group.members)),
        set_aside: each(group.set_aside, |own| visit(own, &group.members)),
        members: each(group.members, number),
        locked: group.locked,
    }
}

fn visit(visit: Visit, members: &[ChildId]) -> VisitV2 {
    let (host, second_home, place) = match visit.place {
        Place::Home { child, second } => (Some(number(child)), second, String::new()),
        Place::Elsewhere { name } => (None, false, name),
    };
    VisitV2 {
        id: visit.id.0,
        number: visit.number,
        host,
        second_home,
        place,
        children: (visit.children != members).then(|| each(visit.children, number)),
        span: visit.span.map(span),
        words: visit.words,
        own_time: visit.own_time,
        cancelled: visit.cancelled,
        held: visit.held,
        absent: each(visit.absent, number),
    }
}

fn told(told: &Told) -> Vec<ToldV2> {
    let runs = told.0.chunk_by(|a, b| a.0 == b.0 && a.1.children == b.1.children);
    each(runs, |run| {
        let (round, first) = &run[0];
        ToldV2 {
            round_key: round.0,
            children: each(first.children.clone(), number),
            visits: each(run, |(_, own)| visit(own.clone(), &first.children)),
        }
    })
}

fn withdrawn(gone: Withdrawn) -> WithdrawnV2 {
    WithdrawnV2 {
        round_key: gone.round.0,
        number: gone.number,
        span: span(gone.span),
        children: each(gone.children, number),
    }
}
