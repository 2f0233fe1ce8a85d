//! From the file's types to the model's. The result is unchecked.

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
    Adjustment, Child, ChildId, Class, Dates, EarlierYear, Family, Flaw, Group, Grouping,
    HolidayName, Home, Hosting, Interval, MaxMeetings, Outdated, Place, Plan, PlanId, PlanKind,
    Returned, Round, RoundId, Rule, Settings, Span, Told, Unit, Visit, VisitId, VisitTime, When,
    Withdrawn, WorkingCopy,
};

pub(super) fn class(saved: ClassV3) -> Result<Class, Flaw> {
    let mut other_plans = each(saved.plans, plan);
    let open = other_plans.iter().position(|plan| plan.id.0 == saved.open_plan);
    Ok(Class {
        id: saved.id,
        revision: saved.revision,
        is_partial: saved.partial,
        title: saved.title,
        children: each(saved.children, child),
        removed: each(saved.removed, child),
        next_child: ChildId(saved.next_child),
        families: each(saved.families, family),
        lasting_rules: each(saved.rules, rule),
        plan: other_plans.remove(open.ok_or(Flaw::UnknownPlace)?),
        other_plans,
        next_plan: PlanId(saved.next_plan),
        working_copy: saved
            .working_copy
            .map(|WorkingCopyV3 { holder, issued, facts }| WorkingCopy { holder, issued, facts }),
        returned: saved.returned.map(|ReturnedV3 { holder, revision, changes }| Returned {
            holder,
            revision,
            changes,
        }),
    })
}

fn plan(saved: PlanV3) -> Plan {
    Plan {
        id: PlanId(saved.id),
        kind: match saved.kind {
            PlanKindV3::Play => PlanKind::Play,
            PlanKindV3::Dinner => PlanKind::Dinner,
            PlanKindV3::Table => PlanKind::Table,
            PlanKindV3::Partners => PlanKind::Partners,
        },
        heading: saved.heading,
        message: saved.message,
        organiser: saved.organiser,
        settings: settings(saved.settings),
        rules: each(saved.rules, rule),
        even_sizes: saved.even_sizes,
        dates: saved.dates.map(dates),
        rounds: each(saved.rounds, round),
        earlier_rounds: saved.earlier_rounds,
        earlier_years: each(saved.earlier_years, |EarlierYearV2 { title, rounds }| EarlierYear {
            title,
            rounds,
        }),
        first_number: saved.first_number,
        outdated: saved.outdated.map(|cause| match cause {
            OutdatedV2::Length => Outdated::Length,
            OutdatedV2::Settings => Outdated::Settings,
            OutdatedV2::Rules => Outdated::Rules,
            OutdatedV2::Class => Outdated::Class,
        }),
        next_visit: VisitId(saved.next_visit),
        drafted: saved.drafted,
        told: saved.told.map(told),
        withdrawn: each(saved.withdrawn, withdrawn),
    }
}

fn span([first, last]: SpanV2) -> Span {
    Span::new(first, last)
}

fn child(saved: ChildV3) -> Child {
    let ChildV3 { id, name, shown, known_as, alias, category, school_class, left } = saved;
    Child { id: ChildId(id), name, shown, known_as, alias, category, school_class, left }
}

fn family(saved: FamilyV3) -> Family {
    let brought = |BroughtV3 { child, homes }| (ChildId(child), each(homes, home));
    Family {
        children: each(saved.children, ChildId),
        homes: each(saved.homes, home),
        brought: saved.brought.into_iter().map(brought).collect(),
        has_listed_contact: saved.listed_contact,
        former_home: saved.former_home,
        has_answered: saved.answered,
    }
}

fn home(saved: HomeV2) -> Home {
    let HomeV2 { name, contact, note, never_hosts, away, most_guests } = saved;
    Home { name, contact, note, hosts: !never_hosts, away: each(away, span), most_guests }
}

fn settings(saved: SettingsV3) -> Settings {
    Settings {
        grouping: match saved.grouping {
            GroupingV1::Size { size, prefer_smaller } => Grouping::Size { size, prefer_smaller },
            GroupingV1::Groups { groups } => Grouping::Groups { groups },
        },
        rounds: saved.rounds,
        max_meetings: match saved.max_meetings {
            MaxMeetingsV1::Usual => MaxMeetings::Usual,
            MaxMeetingsV1::Any => MaxMeetings::Any,
            MaxMeetingsV1::AtMost { times } => MaxMeetings::AtMost { times },
        },
        hosting: match saved.hosting {
            HostingV3::One => Hosting::One,
            HostingV3::Each => Hosting::Each,
            HostingV3::None => Hosting::None,
        },
        not_alone: saved.not_alone,
        mixed: saved.mixed,
        mix_classes: saved.mix_classes,
        allow_exceptions: saved.allow_exceptions,
        separate: saved.separate,
        cover: saved.cover,
        seed: saved.seed,
    }
}

fn rule(saved: RuleV3) -> Rule {
    match saved {
        RuleV3::Apart { children } => Rule::Apart { children: children.map(ChildId) },
        RuleV3::Together { children } => Rule::Together { children: children.map(ChildId) },
        RuleV3::ApartIn { children, rounds } => {
            Rule::ApartIn { children: children.map(ChildId), rounds }
        }
        RuleV3::TogetherIn { children, rounds } => {
            Rule::TogetherIn { children: children.map(ChildId), rounds }
        }
        RuleV3::NotAll { children } => Rule::NotAll { children: each(children, ChildId) },
        RuleV3::WithOneOf { child, others } => {
            Rule::WithOneOf { child: ChildId(child), others: each(others, ChildId) }
        }
        RuleV3::CannotHost { child, rounds } => Rule::CannotHost { child: ChildId(child), rounds },
    }
}

fn dates(saved: DatesV3) -> Dates {
    let mut dates = Dates {
        on: saved.on,
        start: saved.start,
        until: saved.until,
        ends_when_all_met: saved.ends_when_all_met,
        every: interval(saved.every),
        when: match saved.when {
            WhenV2::Day => When::Day,
            WhenV2::Week => When::Week,
            WhenV2::Month => When::Month,
        },
        country: saved.country,
        adjustments: Vec::new(),
        days_off: each(saved.days_off, |HolidayV1 { first, last }| Span::new(first, last)),
    };
    for AdjustmentV3 { name, year, off, first_later, last_later } in saved.adjustments {
        let name = holiday_name(name);
        let year = year.unwrap_or_else(|| dates.year_of(name));
        dates.adjustments.push(Adjustment { name, year, off, first_later, last_later });
    }
    dates
}

pub(super) fn interval(saved: IntervalV1) -> Interval {
    let unit = match saved.unit {
        UnitV1::Weeks => Unit::Weeks,
        UnitV1::Months => Unit::Months,
        UnitV1::MonthsOnWeekday => Unit::MonthsOnWeekday,
    };
    Interval { count: saved.count, unit }
}

fn holiday_name(saved: HolidayNameV2) -> HolidayName {
    match saved {
        HolidayNameV2::Autumn => HolidayName::Autumn,
        HolidayNameV2::Christmas => HolidayName::Christmas,
        HolidayNameV2::Winter => HolidayName::Winter,
        HolidayNameV2::Easter => HolidayName::Easter,
        HolidayNameV2::MayDay => HolidayName::MayDay,
        HolidayNameV2::Ascension => HolidayName::Ascension,
        HolidayNameV2::Whitsun => HolidayName::Whitsun,
        HolidayNameV2::NationalDay => HolidayName::NationalDay,
        HolidayNameV2::Summer => HolidayName::Summer,
    }
}

fn round(saved: RoundV2) -> Round {
    Round {
        id: RoundId(saved.key),
        label: saved.label,
        scheduled: each(saved.scheduled, |days| days.map(span)),
        times: each(saved.times, |time| match time {
            VisitTimeV1::Automatic => VisitTime::Automatic,
            VisitTimeV1::Date { date } => VisitTime::Date { date },
            VisitTimeV1::Label { label } => VisitTime::Label { label },
        }),
        groups: each(saved.groups, group),
        by_hand: saved.by_hand,
        before_leaving: saved.before_leaving.map(|groups| each(groups, group)),
    }
}

fn group(saved: GroupV2) -> Group {
    Group {
        visits: each(saved.visits, |own| visit(own, &saved.members)),
        set_aside: each(saved.set_aside, |own| visit(own, &saved.members)),
        members: each(saved.members, ChildId),
        locked: saved.locked,
    }
}

fn visit(saved: VisitV2, members: &[u32]) -> Visit {
    Visit {
        id: VisitId(saved.id),
        number: saved.number,
        place: match saved.host {
            Some(host) => Place::Home { child: ChildId(host), second: saved.second_home },
            None => Place::Elsewhere { name: saved.place },
        },
        children: each(saved.children.unwrap_or_else(|| members.to_vec()), ChildId),
        span: saved.span.map(span),
        words: saved.words,
        own_time: saved.own_time,
        cancelled: saved.cancelled,
        held: saved.held,
        absent: each(saved.absent, ChildId),
    }
}

fn told(saved: Vec<ToldV2>) -> Told {
    let mut visits = Vec::new();
    for run in saved {
        for own in run.visits {
            visits.push((RoundId(run.round_key), visit(own, &run.children)));
        }
    }
    Told(visits)
}

fn withdrawn(saved: WithdrawnV2) -> Withdrawn {
    Withdrawn {
        round: RoundId(saved.round_key),
        number: saved.number,
        span: span(saved.span),
        children: each(saved.children, ChildId),
    }
}
