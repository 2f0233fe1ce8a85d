//! What may happen to a tiny class.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_class::{
    ChildId, Dates, EarlierGroup, EarlierRound, Grouping, Home, Hosting, MaxMeetings, RoundId,
    Rule, Settings,
};
use legegrupper_planner::{Change, Search};
use proptest::prelude::*;

use crate::year::on;
use crate::{ClassOnDay, add, changed, never_hosts};

pub(super) const NAMES: [&str; 7] = ["Anna", "Bo", "Carl", "Dan", "Eva", "Finn", "Gry"];
const START: Date = date(2026, 8, 10);

/// Each child's category and school class.
#[derive(Clone, Debug)]
pub(super) struct Start(Vec<(bool, bool)>);

impl Start {
    pub(super) fn class(&self) -> ClassOnDay {
        let children = self.0.iter().zip(NAMES).zip(1..);
        let changes = children.flat_map(|((&(is_girl, is_in_a), name), id)| {
            let category = if is_girl { "girl" } else { "boy" }.to_owned();
            let class = if is_in_a { "A" } else { "B" }.to_owned();
            [
                Change::AddChild { name: name.to_owned(), category },
                Change::SetSchoolClass { child: ChildId(id), name: class },
            ]
        });
        changed(&on(&ClassOnDay::empty(), START), changes)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Plan(Search),
    Change(Change),
    /// These settings, but for whether classes are mixed.
    Settings(Settings),
    MixClasses,
    /// So many months pass.
    Wait(i32),
    /// The visit with this place in the plan is cancelled, or else missed by a child.
    Spoil(usize, Option<ChildId>),
}

impl Step {
    /// None if the class refuses it.
    pub(super) fn apply(self, class: &ClassOnDay) -> Option<ClassOnDay> {
        let own = class.plan.settings;
        let change = match self {
            Self::Plan(_) => unreachable!("the caller searches"),
            Self::Wait(months) => return Some(on(class, class.today? + months.months())),
            Self::Change(change) => change,
            Self::Settings(settings) => Change::SetSettings {
                settings: Settings { mix_classes: own.mix_classes, ..settings },
            },
            Self::MixClasses => {
                Change::SetSettings { settings: Settings { mix_classes: true, ..own } }
            }
            Self::Spoil(place, child) => {
                let visits: Vec<_> =
                    class.plan.rounds.iter().flat_map(|round| round.visits()).collect();
                let visit = visits.iter().cycle().nth(place)?.id;
                match child {
                    Some(child) => Change::SetMissed { visit, child, missed: true },
                    None => Change::CancelVisit { visit, cancelled: true },
                }
            }
        };
        class.change(change).ok()
    }
}

pub(super) fn tiny_class() -> impl Strategy<Value = (Start, Vec<Step>)> {
    let start = prop::collection::vec(any::<(bool, bool)>(), 4..=6).prop_map(Start);
    let before = prop::collection::vec(set_up(), 0..4);
    let later = prop::collection::vec(later_step(), 2..9);
    (start, settings(), before, later).prop_map(|(start, settings, before, later)| {
        let plan = || [Step::Plan(Search::default())];
        let before = [settings].into_iter().chain(before);
        (start, before.chain(plan()).chain(later).chain(plan()).collect())
    })
}

fn child() -> impl Strategy<Value = ChildId> {
    (1..=6_u32).prop_map(ChildId)
}

fn pair() -> impl Strategy<Value = [ChildId; 2]> {
    [child(), child()]
}

fn settings() -> impl Strategy<Value = Step> {
    let limit = prop_oneof![
        3 => Just(MaxMeetings::Usual),
        1 => Just(MaxMeetings::Any),
        2 => (1..4_usize).prop_map(|times| MaxMeetings::AtMost { times }),
    ];
    let chances = [0.35, 0.25, 0.7, 0.5, 0.8].map(prop::bool::weighted);
    (2..4_usize, prop::option::weighted(0.3, 1..6_usize), limit, chances).prop_map(
        |(
            size,
            rounds,
            max_meetings,
            [not_alone, mixed, allow_exceptions, prefer_smaller, cover],
        )| {
            let settings = Settings {
                grouping: Grouping::Size { size, prefer_smaller },
                rounds,
                max_meetings,
                not_alone,
                mixed,
                allow_exceptions,
                cover,
                ..Settings::default()
            };
            Step::Settings(settings)
        },
    )
}

fn set_up() -> impl Strategy<Value = Step> {
    let lasting = prop_oneof![
        2 => pair().prop_map(|children| add(Rule::Apart { children })),
        2 => pair().prop_map(|children| add(Rule::Together { children })),
        1 => pair().prop_map(|[child, sibling]| Change::AddSibling { child, sibling }),
        1 => child().prop_map(never_hosts),
    ];
    let in_round = || (pair(), (0..3_usize).prop_map(|round| vec![round]));
    let loose = prop_oneof![
        in_round().prop_map(|(children, rounds)| Rule::ApartIn { children, rounds }),
        in_round().prop_map(|(children, rounds)| Rule::TogetherIn { children, rounds }),
        [child(), child(), child()].prop_map(|all| Rule::NotAll { children: all.into() }),
        (child(), pair()).prop_map(|(child, two)| Rule::WithOneOf { child, others: two.into() }),
    ];
    let hosting = prop::sample::select(vec![Hosting::Each, Hosting::Each, Hosting::None]);
    let dates = prop::option::weighted(0.7, 1..7_i32).prop_map(|months| {
        let mut dates = Dates::new(date(2026, 9, 1));
        dates.until = months.map(|months| dates.start + months.months());
        Change::SetDates { dates }
    });
    let earlier = (pair(), any::<bool>()).prop_map(|(pair, hosted)| {
        let hosts = pair[..usize::from(hosted)].to_vec();
        let groups = vec![EarlierGroup { members: pair.into(), hosts }];
        Change::AddEarlierRounds { rounds: vec![EarlierRound { label: String::new(), groups }] }
    });
    let change = prop_oneof![
        5 => lasting,
        3 => loose.prop_map(add),
        2 => hosting.prop_map(|hosting| Change::SetHosting { hosting }),
        3 => dates,
        1 => earlier,
        2 => child().prop_map(|child| Change::SetHome { child, second: true, home: Home::default() }),
    ];
    prop_oneof![16 => change.prop_map(Step::Change), 1 => Just(Step::MixClasses)]
}

fn later_step() -> impl Strategy<Value = Step> {
    let (round, group) = ((1..=3_u32).prop_map(RoundId), 0..2_usize);
    let change = prop_oneof![
        3 => (1..3_usize).prop_map(|rounds| Change::Hold { rounds }),
        3 => (round.clone(), pair()).prop_map(|(round, children)| Change::Swap { round, children }),
        1 => (round.clone(), child(), group.clone())
            .prop_map(|(round, child, group)| Change::Move { round, child, group }),
        3 => (round, group).prop_map(|(round, group)| Change::LockGroup { round, group, locked: true }),
        1 => child().prop_map(|child| Change::RemoveChild { child }),
    ];
    let newcomer = Change::AddChild { name: NAMES[6].to_owned(), category: "girl".to_owned() };
    let rare = [newcomer, Change::Mend, Change::StartYear { title: String::new() }];
    prop_oneof![
        10 => change.prop_map(Step::Change),
        2 => prop::sample::select(rare.to_vec()).prop_map(Step::Change),
        2 => set_up(),
        1 => settings(),
        2 => (1..6_i32).prop_map(Step::Wait),
        3 => (0..12_usize, prop::option::of(child())).prop_map(|(at, who)| Step::Spoil(at, who)),
        4 => any::<bool>().prop_map(|another| Step::Plan(Search { another, ..Search::default() })),
    ]
}
