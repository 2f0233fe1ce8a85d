//! What may happen to a tiny class.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_messages::Language::English;
use legegrupper_planner::{
    Change, ChildId, Dates, Document, EarlierGroup, Edit, Error, Grouping, Home, HostingWay,
    LooseRule, MaxMeetings, Rule, Search, Settings,
};
use proptest::prelude::*;

pub(super) const NAMES: [&str; 7] = ["Anna", "Bo", "Carl", "Dan", "Eva", "Finn", "Gry"];
pub(super) const AUGUST: Date = date(2026, 8, 10);

/// Each child's category and school class.
#[derive(Clone, Debug)]
pub(super) struct Start(Vec<(bool, bool)>);

impl Start {
    pub(super) fn document(&self) -> Document {
        let children = self.0.iter().zip(NAMES).zip(1..);
        let changes = children.flat_map(|((&(is_girl, is_in_a), name), id)| {
            let category = if is_girl { "girl" } else { "boy" }.to_owned();
            let class = if is_in_a { "A" } else { "B" }.to_owned();
            [
                Edit::AddChild { name: name.to_owned(), category }.into(),
                Change::SetSchoolClass { child: ChildId(id), name: class },
            ]
        });
        Document::new().as_of(Some(AUGUST)).change_all(changes).expect("a sound class")
    }
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Plan(Search),
    Change(Change),
    /// So many months pass.
    Wait(i32),
    /// The visit with this place in the plan is cancelled, or else missed by a child.
    Spoil(usize, Option<ChildId>),
}

impl Step {
    pub(super) fn apply(self, document: &Document, today: &mut Date) -> Result<Document, Error> {
        match self {
            Self::Plan(_) => unreachable!("the caller searches"),
            Self::Change(change) => document.change(change),
            Self::Wait(months) => {
                *today += months.months();
                Ok(document.clone().as_of(Some(*today)))
            }
            Self::Spoil(place, child) => {
                let rounds = document.overview(English.into()).rounds;
                let visits = rounds.iter().flat_map(|r| &r.groups).flat_map(|g| &g.visits);
                let visit = visits.cycle().nth(place).ok_or(Error::NoPlan)?.id;
                document.change(match child {
                    Some(child) => Change::SetMissed { visit, child, missed: true },
                    None => Change::CancelVisit { visit, cancelled: true },
                })
            }
        }
    }
}

pub(super) fn tiny_class() -> impl Strategy<Value = (Start, Vec<Step>)> {
    let start = prop::collection::vec(any::<(bool, bool)>(), 4..=6).prop_map(Start);
    let before = prop::collection::vec(set_up(), 0..4);
    let later = prop::collection::vec(later_step(), 2..9);
    (start, settings(), before, later).prop_map(|(start, settings, before, later)| {
        let plan = || [Step::Plan(Search::default())];
        let before = [settings].into_iter().chain(before).map(Step::Change);
        (start, before.chain(plan()).chain(later).chain(plan()).collect())
    })
}

fn child() -> impl Strategy<Value = ChildId> {
    (1..=6_u32).prop_map(ChildId)
}

fn pair() -> impl Strategy<Value = [ChildId; 2]> {
    [child(), child()]
}

fn settings() -> impl Strategy<Value = Change> {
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
            Edit::SetSettings { settings }.into()
        },
    )
}

fn set_up() -> impl Strategy<Value = Change> {
    let rule = prop_oneof![
        2 => pair().prop_map(|children| Rule::Apart { children }),
        2 => pair().prop_map(|children| Rule::Together { children }),
        1 => pair().prop_map(|children| Rule::Siblings { children }),
        1 => child().prop_map(|child| Rule::CannotHost { child, rounds: Vec::new() }),
    ];
    let in_round = || (pair(), (0..3_usize).prop_map(|round| vec![round]));
    let loose = prop_oneof![
        in_round().prop_map(|(children, rounds)| LooseRule::ApartIn { children, rounds }),
        in_round().prop_map(|(children, rounds)| LooseRule::TogetherIn { children, rounds }),
        [child(), child(), child()].prop_map(|all| LooseRule::NotAll { children: all.into() }),
        (child(), pair())
            .prop_map(|(child, two)| LooseRule::WithOneOf { child, others: two.into() }),
    ];
    let hosting = prop::sample::select(vec![HostingWay::Each, HostingWay::Each, HostingWay::None]);
    let dates = prop::option::weighted(0.7, 1..7_i32).prop_map(|months| {
        let mut dates = Dates::new(date(2026, 9, 1));
        dates.until = months.map(|months| dates.start + months.months());
        Change::SetDates { dates }
    });
    let earlier = (pair(), any::<bool>()).prop_map(|(pair, hosted)| {
        let hosts = pair[..usize::from(hosted)].to_vec();
        Edit::AddEarlierRound { groups: vec![EarlierGroup { members: pair.into(), hosts }] }.into()
    });
    prop_oneof![
        5 => rule.prop_map(|rule| Edit::AddRule { rule }.into()),
        3 => loose.prop_map(|rule| Change::AddLooseRule { rule }),
        2 => hosting.prop_map(|hosting| Change::SetHosting { hosting }),
        3 => dates,
        1 => earlier,
        2 => child().prop_map(|child| Change::SetHome { child, second: true, home: Home::default() }),
        1 => Just(Change::MixClasses { mixed: true }),
    ]
}

fn later_step() -> impl Strategy<Value = Step> {
    let (round, group) = (0..3_usize, 0..2_usize);
    let edit = prop_oneof![
        3 => (1..3_usize).prop_map(|rounds| Edit::Hold { rounds }),
        3 => (round.clone(), pair()).prop_map(|(round, children)| Edit::Swap { round, children }),
        1 => (round.clone(), child(), group.clone())
            .prop_map(|(round, child, group)| Edit::Move { round, child, group }),
        3 => (round, group).prop_map(|(round, group)| Edit::LockGroup { round, group, locked: true }),
        1 => child().prop_map(|child| Edit::RemoveChild { child }),
    ];
    let newcomer = Edit::AddChild { name: NAMES[6].to_owned(), category: "girl".to_owned() };
    let rare = [newcomer.into(), Change::Mend, Change::StartYear { title: String::new() }];
    prop_oneof![
        10 => edit.prop_map(|edit| Step::Change(edit.into())),
        2 => prop::sample::select(rare.to_vec()).prop_map(Step::Change),
        2 => set_up().prop_map(Step::Change),
        1 => settings().prop_map(Step::Change),
        2 => (1..6_i32).prop_map(Step::Wait),
        3 => (0..12_usize, prop::option::of(child())).prop_map(|(at, who)| Step::Spoil(at, who)),
        4 => any::<bool>().prop_map(|another| Step::Plan(Search { another, ..Search::default() })),
    ]
}
