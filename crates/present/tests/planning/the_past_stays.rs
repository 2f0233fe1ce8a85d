//! Random years, with every kind of change, search and setting. Children, rounds and visits are
//! picked from the class as it is by then, and may still be the wrong ones for the change.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_class::{
    ChildId, Dates, Grouping, HolidayName, Home, Hosting, Interval, Place, RoundId, Rule, Span,
    Unit, VisitId, VisitTime, When,
};
use legegrupper_import::{ListDecisions, ListedChild};
use legegrupper_planner::{Change, ChangeError, Search};
use legegrupper_present::{ChildView, ClassView, VisitView};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::year::{AUGUST, months, on, visits_in};
use crate::{ClassOnDay, add, changed, class_of, earlier_round, never_hosts, planned, sweep_size};

const STEPS: usize = 60;
const KINDS: usize = 50;

struct Picker {
    random: TestRng,
    class: ClassOnDay,
    /// That of `class`.
    view: ClassView,
    today: Date,
}

/// A result, and the visits that are corrected on purpose.
type Outcome = (Result<ClassOnDay, ChangeError>, Vec<VisitId>);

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
    fn child_with(&mut self, has: fn(&ChildView) -> bool) -> ChildId {
        let any = self.child();
        self.view.children.iter().find(|child| has(child)).map_or(any, |child| child.id)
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

        match kind {
            0 => Change::AddChild { name: "Ida".into(), category: "girl".into() },
            1 => Change::RemoveChild { child },
            2 => Change::MarkLeft { child },
            3 => {
                let left = self.view.children.iter().find(|c| c.left);
                Change::RestoreChild { child: left.map_or(child, |left| left.id) }
            }
            4 => Change::SetCategory { child, category: "boy".into() },
            5 => add(Rule::Apart { children }),
            6 => add(Rule::Together { children }),
            7 => Change::AddSibling { child: children[0], sibling: children[1] },
            8 if yes => add(Rule::CannotHost { child, rounds: vec![round] }),
            8 => never_hosts(child),
            9 => {
                let place = self.below(2);
                let rule = self.class.rules().nth(place).cloned();
                Change::RemoveRule { rule: rule.unwrap_or(Rule::Apart { children }) }
            }
            10 => Change::AddRule { rule: Rule::ApartIn { children, rounds: vec![round] } },
            11 => Change::AddRule { rule: Rule::WithOneOf { child, others: children.into() } },
            12 => {
                let home = Home {
                    away: vec![self.span()],
                    most_guests: self.flip().then_some(2),
                    ..Home::default()
                };
                Change::SetHome { child, second: yes, home }
            }
            13 => Change::RemoveSecondHome { child: self.child_with(|c| c.homes.len() > 1) },
            14 => Change::RemoveSibling { child: self.child_with(|c| !c.siblings.is_empty()) },
            15 => earlier_round(&[children.map(|child| child.0)]),
            16 => {
                let mut settings = self.class.plan.settings;
                settings.grouping = Grouping::Size { size: 2 + self.below(3), prefer_smaller: yes };
                (settings.not_alone, settings.allow_exceptions) = (self.flip(), true);
                Change::SetSettings { settings }
            }
            17 => Change::SetHosting {
                hosting: [Hosting::One, Hosting::Each, Hosting::None][self.below(3)],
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
                Change::SetDates {
                    dates: Dates { on: yes, every, ..Dates::new(self.span().first) },
                }
            }
            21 => Change::SetHoliday { name: HolidayName::Christmas, on: yes, days: None },
            22 => Change::MarkTold,
            23 => Change::StartYear { title: "Next".into() },
            _ => Change::Mend,
        }
    }

    /// Past the end of the plan, an id that no round has.
    fn round_id(&self, index: usize) -> RoundId {
        self.view.rounds.get(index).map_or(self.class.plan.unused_round_id(), |round| round.id)
    }

    fn change_to_round(&mut self, kind: usize) -> Change {
        let index = self.view.now.saturating_sub(1) + self.below(3);
        let round = self.round_id(index);
        let (group, child, children) = (self.below(3), self.child(), self.pair());
        match kind {
            26 => Change::Swap { round, children },
            27 => Change::Move { round, child, group },
            28 => {
                let coming: Vec<VisitId> =
                    visits_in(&self.view).filter(|v| !v.over).map(|v| v.id).collect();
                let visit = coming
                    .get(self.below(coming.len()))
                    .copied()
                    .unwrap_or(self.class.plan.next_visit);
                let place =
                    if self.flip() { Place::Home { child, second: false } } else { Place::UNNAMED };
                Change::SetPlace { visit, place }
            }
            29 => Change::ShareHosting,
            30 => Change::LockGroup { round, group, locked: true },
            31 => Change::LockRound { round, locked: self.flip() },
            32 => Change::Hold { rounds: self.class.plan.held_rounds() + 1 },
            _ => Change::AddVisit {
                round,
                group,
                place: Place::Elsewhere { name: "park".into() },
                span: Some(self.span()),
            },
        }
    }

    fn change_to_visit(&mut self, kind: usize) -> Outcome {
        let all: Vec<VisitView> = visits_in(&self.view).cloned().collect();
        let count = all.len();
        let (any, yes) = (self.below(count), self.flip());
        let at = all.iter().position(|visit| kind == 35 && visit.own_time).unwrap_or(any);
        let Some(own) = all.get(at) else {
            return (Ok(self.class.clone()), Vec::new());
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
            41 => return self.apply(Change::MoveToFreeTime { visit, number: at % 5 }),
            42 => {
                let choices = self.class.host_choices(visit).expect("a known visit");
                let Some(choice) = choices.get(self.below(choices.len())) else {
                    return self.apply(Change::Mend);
                };
                return (Ok(crate::changed(&self.class, choice.changes.clone())), vec![visit]);
            }
            _ => {
                let (round, time) = (self.below(4), VisitTime::Date { date: self.span().first });
                let groups = self.view.rounds.get(round).into_iter().flat_map(|r| &r.groups);
                let named = groups
                    .flat_map(|g| &g.visits)
                    .filter(|v| v.number == 0)
                    .map(|v| v.id)
                    .collect();
                let round = self.round_id(round);
                return (self.class.change(Change::SetVisitTime { round, visit: 0, time }), named);
            }
        };
        (self.class.change(change), vec![visit])
    }

    fn apply(&self, change: Change) -> Outcome {
        (self.class.change(change), Vec::new())
    }

    fn step(&mut self, kind: usize) -> Outcome {
        let (class, yes) = (self.class.clone(), self.flip());
        let search = |another| {
            class.search(Search { another, ..Search::default() }).map_err(ChangeError::Obstacle)
        };
        let result = match kind {
            23 if yes => {
                let later = self.today + 10.months();
                let next = on(&self.class, later).change(self.change_to_class(kind));
                next.inspect(|_| self.today = later)
            }
            0..26 => self.class.clone().change(self.change_to_class(kind)),
            26..34 => self.class.clone().change(self.change_to_round(kind)),
            34..44 => return self.change_to_visit(kind),
            44 => {
                let child =
                    |id| ListedChild { id, name: format!("Child {id}"), ..ListedChild::default() };
                let list: Vec<ListedChild> = (2..11).map(child).collect();
                // Those of them who are not on the list leave.
                let left = self.class.present().map(|child| child.id).collect();
                self.class.take_list(&list, &ListDecisions { left, ..ListDecisions::default() })
            }
            45 => search(true),
            46 => search(false),
            _ => {
                let days = 10 + self.below(90) as i32;
                self.today += days.days();
                Ok(on(&self.class, self.today))
            }
        };
        (result, Vec::new())
    }
}

/// What a visit is a record of.
fn record(visit: &VisitView) -> impl PartialEq + std::fmt::Debug {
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
    let [in_rounds, in_periods] = [Hosting::One, Hosting::Each].map(|hosting| {
        let start = [Change::SetDates { dates: months() }, Change::SetHosting { hosting }];
        planned(&changed(&on(&class_of(5, 4, 3), AUGUST), start))
    });
    for seed in 0..sweep_size(3, 16) {
        let class = if seed % 3 == 0 { &in_rounds } else { &in_periods }.clone();
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut picker = Picker { random, view: class.view(), class, today: AUGUST };
        for step in 0..STEPS {
            let (kind, today) = (picker.below(KINDS), picker.today);
            let (next, corrected) = match picker.step(kind) {
                (Ok(next), corrected) => (next, corrected),
                (Err(error), _) => {
                    // These would say that a change had left the class unsound.
                    let message = picker.class.wording().change_error_view(&error).message;
                    let is_by_hand = [15, 28, 40].contains(&kind);
                    assert!(
                        is_by_hand || !message.contains("not in the group"),
                        "{seed}, {step}, {kind}: {message}"
                    );
                    continue;
                }
            };
            if matches!(kind, 24 | 25) {
                let preview = picker.class.preview_change(&next);
                assert_eq!(preview.class.to_mend, None, "{seed}, {step}");
            }
            if next == picker.class && today == picker.today {
                continue;
            }
            let shown = next.view();
            let now: BTreeMap<VisitId, &VisitView> = visits_in(&shown).map(|v| (v.id, v)).collect();
            let over = visits_in(&picker.view).filter(|v| v.over && !corrected.contains(&v.id));
            for visit in over.clone() {
                assert_eq!(
                    now.get(&visit.id).copied().map(record),
                    Some(record(visit)),
                    "{seed}, {step}, {kind}"
                );
            }
            done_after_visits[kind] += usize::from(over.count() > 0);
            assert_eq!(next.reopened(), next);
            (picker.view, picker.class) = (shown, next);
        }
    }
    // Over the full range, every kind of step has changed a class in which some visits were over.
    let kinds_done = done_after_visits.iter().filter(|&&count| count > 0).count();
    assert!(kinds_done >= sweep_size(KINDS / 2, KINDS), "{done_after_visits:?}");
}
