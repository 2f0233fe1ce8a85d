//! Random years, with every kind of change, search and setting. Children, rounds and visits are
//! picked from the class as it is by then, and may still be the wrong ones for the change.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_import::Child;
use legegrupper_messages::Language::{Danish, English};
use legegrupper_planner::overview::{ChildDetails, Overview, VisitDetails};
use legegrupper_planner::{
    Change, ChildId, Control, Document, EarlierGroup, Edit, Grouping, HolidayName, Home,
    HostingWay, Interval, LooseRule, Place, Rule, Schedule, Search, Span, Unit, VisitId, VisitTime,
    When,
};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::year::{AUGUST, changed, months, on, overview, visits_in};
use crate::{class, planned};

const YEARS: u8 = 16;
const STEPS: usize = 60;
const KINDS: usize = 50;

struct Picker {
    random: TestRng,
    document: Document,
    /// That of `document`.
    overview: Overview,
    today: Date,
}

/// A result, and the visits that are corrected on purpose.
type Outcome = (Result<Document, legegrupper_planner::Error>, Vec<VisitId>);

impl Picker {
    fn below(&mut self, end: usize) -> usize {
        self.random.next_u32() as usize % end.max(1)
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn child(&mut self) -> ChildId {
        ChildId(1 + self.below(11) as u32)
    }

    /// One who has something to take back, if any has.
    fn child_with(&mut self, has: fn(&ChildDetails) -> bool) -> ChildId {
        let any = self.child();
        self.overview.children.iter().find(|child| has(child)).map_or(any, |child| child.id)
    }

    fn pair(&mut self) -> [ChildId; 2] {
        [self.child(), self.child()]
    }

    fn span(&mut self) -> Span {
        let first = self.today + (self.below(150) as i32 - 30).days();
        Span::new(first, first + ([0, 6, 30][self.below(3)]).days())
    }

    fn change_to_class(&mut self, kind: usize) -> Change {
        let (child, children, yes) = (self.child(), self.pair(), self.flip());
        let round = self.below(5);
        let add = |rule| Edit::AddRule { rule }.into();
        match kind {
            0 => Edit::AddChild { name: "Ida".into(), category: "girl".into() }.into(),
            1 => Edit::RemoveChild { child }.into(),
            2 => Edit::MarkLeft { child }.into(),
            3 => {
                let left = self.document.view(English).children.into_iter().find(|c| c.left);
                Edit::RestoreChild { child: left.map_or(child, |left| left.id) }.into()
            }
            4 => Edit::SetCategory { child, category: "boy".into() }.into(),
            5 => add(Rule::Apart { children }),
            6 => add(Rule::Together { children }),
            7 => add(Rule::Siblings { children }),
            8 => add(Rule::CannotHost { child, rounds: Vec::from_iter(yes.then_some(round)) }),
            9 => Edit::RemoveRule { rule: self.below(2) }.into(),
            10 => {
                Change::AddLooseRule { rule: LooseRule::ApartIn { children, rounds: vec![round] } }
            }
            11 => Change::AddLooseRule {
                rule: LooseRule::WithOneOf { child, others: children.into() },
            },
            12 => {
                let mut home = Home::default();
                (home.away, home.most_guests) = (vec![self.span()], self.flip().then_some(2));
                Change::SetHome { child, second: yes, home }
            }
            13 => Change::RemoveSecondHome { child: self.child_with(|c| c.homes.len() > 1) },
            14 => Change::RemoveSibling { child: self.child_with(|c| !c.siblings.is_empty()) },
            15 => Edit::AddEarlierRound {
                groups: vec![EarlierGroup { members: children.into(), hosts: Vec::new() }],
            }
            .into(),
            16 => {
                let mut settings = self.document.settings();
                settings.grouping = Grouping::Size { size: 2 + self.below(3), prefer_smaller: yes };
                (settings.not_alone, settings.allow_exceptions) = (self.flip(), true);
                Edit::SetSettings { settings }.into()
            }
            17 => Change::SetHosting {
                hosting: [HostingWay::One, HostingWay::Each, HostingWay::None][self.below(3)],
            },
            18 => Change::SetRounds { rounds: yes.then_some(round + 1) },
            19 => {
                let mut dates = months();
                (dates.start, dates.on) = (self.span().first, self.below(5) > 0);
                dates.when = [When::Day, When::Week, When::Month][self.below(3)];
                dates.until = yes.then(|| dates.start + 8.months());
                Change::SetDates { dates }
            }
            20 => {
                let every = Interval { count: 3, unit: Unit::Weeks };
                let schedule = Schedule { start: self.span().first, every, holidays: Vec::new() };
                Edit::SetSchedule { schedule: yes.then_some(schedule) }.into()
            }
            21 => Change::SetHoliday { name: HolidayName::Christmas, on: yes, days: None },
            22 => Change::MarkTold,
            23 => Change::StartYear { title: "Next".into() },
            _ => Change::Mend,
        }
    }

    fn change_to_round(&mut self, kind: usize) -> Change {
        let round = self.overview.now.saturating_sub(1) + self.below(3);
        let (group, child, children) = (self.below(3), self.child(), self.pair());
        match kind {
            26 => Edit::Swap { round, children }.into(),
            27 => Edit::Move { round, child, group }.into(),
            28 => Edit::SetHost {
                round,
                group,
                visit: self.below(3),
                host: self.flip().then_some(child),
            }
            .into(),
            29 => Edit::ShareHosting.into(),
            30 => Edit::LockGroup { round, group, locked: true }.into(),
            31 => Edit::LockRound { round, locked: self.flip() }.into(),
            32 => Edit::Hold { rounds: self.document.held_rounds() + 1 }.into(),
            _ => Change::AddVisit {
                round,
                group,
                place: Place::Elsewhere { name: "park".into() },
                span: Some(self.span()),
            },
        }
    }

    fn change_to_visit(&mut self, kind: usize) -> Outcome {
        let all: Vec<VisitDetails> = visits_in(&self.overview).cloned().collect();
        let count = all.len();
        let (any, yes) = (self.below(count), self.flip());
        let at = all.iter().position(|visit| kind == 35 && visit.own_time).unwrap_or(any);
        let Some(own) = all.get(at) else {
            return (Ok(self.document.clone()), Vec::new());
        };
        let (visit, child) = (own.id, own.children[self.below(own.children.len())]);
        let change = match kind {
            34 => Change::MoveVisit { visit, span: Some(self.span()), words: String::new() },
            35 => Change::ResetVisitTime { visit },
            36 => Change::CancelVisit { visit, cancelled: yes },
            37 => Change::SetPlace { visit, place: Place::Home { child, second: false } },
            38 => Change::HoldVisit { visit, held: yes },
            39 => Change::SetMissed { visit, child, missed: yes },
            40 => {
                return self
                    .apply(Change::SwapVisits { visits: [visit, all[(at + 1) % count].id] });
            }
            41 => return self.apply(Change::TradeTurn { visit, host: child }),
            42 => {
                let choices =
                    self.document.visit_choices(visit, Danish.into()).expect("a known visit");
                let Some(choice) = choices.get(self.below(choices.len())) else {
                    return self.apply(Change::Mend);
                };
                return (
                    Ok(self
                        .document
                        .change(choice.change.clone())
                        .expect("an offered choice works")),
                    vec![visit],
                );
            }
            _ => {
                let (round, time) = (self.below(4), VisitTime::Date { date: self.span().first });
                let groups = self.overview.rounds.get(round).into_iter().flat_map(|r| &r.groups);
                let named = groups
                    .flat_map(|g| &g.visits)
                    .filter(|v| v.number == 0)
                    .map(|v| v.id)
                    .collect();
                return (self.document.edit(Edit::SetVisitTime { round, visit: 0, time }), named);
            }
        };
        (self.document.change(change), vec![visit])
    }

    fn apply(&self, change: Change) -> Outcome {
        (self.document.change(change), Vec::new())
    }

    fn step(&mut self, kind: usize) -> Outcome {
        let (document, yes) = (self.document.clone(), self.flip());
        let search =
            |another| document.plan(Search { another, ..Search::default() }, &Control::default());
        let result = match kind {
            23 if yes => {
                let later = self.today + 10.months();
                let next = on(&self.document, later).change(self.change_to_class(kind));
                next.inspect(|_| self.today = later)
            }
            0..26 => self.document.clone().change(self.change_to_class(kind)),
            26..34 => self.document.clone().change(self.change_to_round(kind)),
            34..44 => return self.change_to_visit(kind),
            44 => {
                let list = (2..11).map(|n| Child { name: format!("Child {n}"), category: None });
                self.document.import_list(&list.collect::<Vec<_>>(), true)
            }
            45 => search(true),
            46 => search(false),
            _ => {
                let days = 10 + self.below(90) as i32;
                self.today += days.days();
                Ok(on(&self.document, self.today))
            }
        };
        (result, Vec::new())
    }
}

/// What a visit is a record of.
fn record(visit: &VisitDetails) -> impl PartialEq + std::fmt::Debug {
    (
        &visit.place,
        &visit.children,
        &visit.absent,
        visit.span,
        &visit.words,
        visit.cancelled,
        visit.over,
    )
}

#[test]
fn a_visit_that_is_over_changes_only_when_it_is_itself_corrected() {
    let mut done_after_visits = [0; KINDS];
    let [in_rounds, in_periods] = [HostingWay::One, HostingWay::Each].map(|hosting| {
        let start = [Change::SetDates { dates: months() }, Change::SetHosting { hosting }];
        planned(&changed(&on(&class(5, 4, 3), AUGUST), start))
    });
    for seed in 0..YEARS {
        let document = if seed % 3 == 0 { &in_rounds } else { &in_periods }.clone();
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut picker = Picker { random, overview: overview(&document), document, today: AUGUST };
        for step in 0..STEPS {
            let (kind, today) = (picker.below(KINDS), picker.today);
            let (next, corrected) = match picker.step(kind) {
                (Ok(next), corrected) => (next, corrected),
                (Err(error), _) => {
                    // These would say that a change had left the class unsound.
                    let message = picker.document.problem(&error, English.into()).message;
                    let is_by_hand = [15, 28, 40].contains(&kind);
                    assert!(
                        is_by_hand || !message.contains("not in the group"),
                        "{seed}, {step}, {kind}: {message}"
                    );
                    continue;
                }
            };
            if matches!(kind, 24 | 25) {
                let preview = picker.document.preview_change(&next, Danish.into());
                assert_eq!(preview.overview.to_mend, None, "{seed}, {step}");
            }
            if next == picker.document && today == picker.today {
                continue;
            }
            let shown = overview(&next);
            let now: BTreeMap<VisitId, &VisitDetails> =
                visits_in(&shown).map(|v| (v.id, v)).collect();
            let over = visits_in(&picker.overview).filter(|v| v.over && !corrected.contains(&v.id));
            for visit in over.clone() {
                assert_eq!(
                    now.get(&visit.id).copied().map(record),
                    Some(record(visit)),
                    "{seed}, {step}, {kind}"
                );
            }
            done_after_visits[kind] += usize::from(over.count() > 0);
            assert_eq!(Document::from_bytes(&next.to_bytes()).unwrap(), next);
            (picker.overview, picker.document) = (shown, next);
        }
    }
    // Every kind of step has changed a class in which some visits were over.
    assert!(done_after_visits.iter().all(|&count| count > 0), "{done_after_visits:?}");
}
