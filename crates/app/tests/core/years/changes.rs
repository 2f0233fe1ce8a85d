//! Random classes, and random changes to them. Some are unsound, and must be refused.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_class::{
    ChildId, Country, Dates, Grouping, HolidayName, Home, Hosting, Interval, ListEntry, Place,
    Rule, Settings, Span, Unit, VisitTime, When,
};
use legegrupper_planner::Change;

use super::dice::Dice;
use super::seen::{SeenClass, SeenVisit};

/// Few first names, so that namesakes come and go.
const FIRST_NAMES: [&str; 7] = ["Ida", "Noah", "Alma", "Emil", "Freja", "Karl", "Sofie"];
const SURNAMES: [&str; 6] = ["Holm", "Berg", "Dahl", "Lund", "Munk", "Hald"];
const FEWEST_CHILDREN: usize = 6;
const MOST_CHILDREN: usize = 11;

pub(super) fn new_class(dice: &mut Dice) -> Vec<Change> {
    let children = FEWEST_CHILDREN + 1 + dice.below(3);
    let mut changes: Vec<Change> = (0..children).map(|_| arrival(dice)).collect();
    let dates = Dates {
        until: Some(date(2027, 6, 30)),
        when: if dice.one_in(4) { When::Week } else { When::Month },
        country: dice.one_in(3).then_some(Country::Denmark),
        ends_when_all_met: dice.one_in(4),
        ..Dates::new(date(2026, 9, 1))
    };
    let settings = Settings {
        grouping: Grouping::Size { size: 3, prefer_smaller: false },
        hosting: if dice.one_in(2) { Hosting::One } else { Hosting::Each },
        ..Settings::default()
    };
    changes.extend([Change::SetDates { dates }, Change::SetSettings { settings }]);
    changes
}

fn name(dice: &mut Dice) -> String {
    let first = FIRST_NAMES[dice.below(FIRST_NAMES.len())];
    format!("{first} {}", SURNAMES[dice.below(SURNAMES.len())])
}

fn category(dice: &mut Dice) -> String {
    if dice.one_in(2) { "girl" } else { "boy" }.to_owned()
}

fn arrival(dice: &mut Dice) -> Change {
    Change::AddChild { name: name(dice), category: category(dice) }
}

pub(super) struct Chooser<'a> {
    pub dice: &'a mut Dice,
    pub class: &'a SeenClass,
    pub today: Date,
}

impl Chooser<'_> {
    /// The changes of one step; none if the class has nothing of the kind that was drawn.
    pub(super) fn changes(&mut self) -> Option<Vec<Change>> {
        let change = match self.dice.below(20) {
            0..=4 => return self.of_children(),
            5..=7 => self.of_homes()?,
            8..=9 => self.of_rules()?,
            10..=11 => self.of_dates_and_settings(),
            12..=14 => self.of_groups()?,
            _ => self.of_visits()?,
        };
        Some(vec![change])
    }

    fn child(&mut self) -> Option<ChildId> {
        self.dice.pick(&Vec::from_iter(self.class.present().map(|child| child.id)))
    }

    /// Mostly one that is not over.
    fn visit(&mut self) -> Option<SeenVisit> {
        let may_be_over = self.dice.one_in(4);
        let visits = self.class.visits().map(|(_, visit)| visit);
        let visits = Vec::from_iter(visits.filter(|v| may_be_over || !v.is_over(self.today)));
        self.dice.pick(&visits).cloned()
    }

    fn day(&mut self) -> Date {
        self.today + (self.dice.below(200) as i64 - 10).days()
    }

    fn of_children(&mut self) -> Option<Vec<Change>> {
        let count = self.class.present().count();
        let child = self.child()?;
        let leaver = self.class.children.iter().find(|child| child.left).map(|child| child.id);
        Some(match self.dice.below(10) {
            0..=1 if count < MOST_CHILDREN => vec![arrival(self.dice)],
            2..=3 if count > FEWEST_CHILDREN => vec![Change::RemoveChild { child }],
            4 if count < MOST_CHILDREN => vec![Change::RestoreChild { child: leaver? }],
            5 => {
                let entries = vec![ListEntry { name: name(self.dice), ..ListEntry::default() }];
                vec![Change::TakeList { entries, left: vec![child] }]
            }
            6 => vec![match self.dice.below(3) {
                0 => Change::ForgetChild { child: leaver? },
                1 => Change::RenameChild { child, name: name(self.dice) },
                _ => Change::SetCategory { child, category: category(self.dice) },
            }],
            _ => vec![Change::RemoveChild { child }, arrival(self.dice)],
        })
    }

    fn of_homes(&mut self) -> Option<Change> {
        let visit = self.visit()?;
        let child = visit.place.host()?;
        let mut home = self.class.child(child)?.homes[0].clone();
        match self.dice.below(12) {
            0 => home.hosts = !home.hosts,
            1 => home.most_guests = home.most_guests.xor(Some(2)),
            2 => home = Home::default(),
            3 => return Some(Change::SetHome { child, second: true, home: Home::default() }),
            4 => return Some(Change::RemoveSecondHome { child }),
            5 => return Some(Change::AddSibling { child, sibling: self.child()? }),
            6 => return Some(Change::RemoveSibling { child }),
            _ => home.away.push(Span::month_of(visit.span?.first)),
        }
        Some(Change::SetHome { child, second: false, home })
    }

    fn of_rules(&mut self) -> Option<Change> {
        if self.class.rules.len() > self.dice.below(3) {
            return Some(Change::RemoveRule { rule: self.dice.pick(&self.class.rules)?.rule });
        }
        let children = [self.child()?, self.child()?];
        let rounds = vec![self.dice.below(self.class.this_year().len().max(1))];
        let rule = match self.dice.below(8) {
            0 => Rule::Together { children },
            1 => Rule::ApartIn { children, rounds },
            2 => Rule::TogetherIn { children, rounds },
            3 => Rule::NotAll { children: vec![children[0], children[1], self.child()?] },
            4 => Rule::WithOneOf { child: self.child()?, others: children.to_vec() },
            5 => Rule::CannotHost { child: children[0], rounds },
            _ => Rule::Apart { children },
        };
        Some(Change::AddRule { rule })
    }

    fn of_dates_and_settings(&mut self) -> Change {
        let mut dates = self.class.dates.clone();
        let mut settings = self.class.settings;
        match self.dice.below(16) {
            0..=3 => {
                let is_in_turn = settings.hosting == Hosting::Each;
                let other = if is_in_turn { Hosting::One } else { Hosting::Each };
                let hosting = if self.dice.one_in(10) { Hosting::None } else { other };
                return Change::SetHosting { hosting };
            }
            4 => {
                settings.grouping =
                    Grouping::Size { size: 3 + self.dice.below(2), prefer_smaller: false };
                return Change::SetSettings { settings };
            }
            5 => {
                settings.not_alone = !settings.not_alone;
                settings.allow_exceptions = !self.dice.one_in(4);
                return Change::SetSettings { settings };
            }
            6 => return Change::SetRounds { rounds: Some(1 + self.dice.below(5)) },
            7 => {
                let on = self.dice.one_in(2);
                return Change::SetHoliday { name: HolidayName::Autumn, on, days: None };
            }
            8..=9 => {
                dates = dates.with_when([When::Day, When::Week, When::Month][self.dice.below(3)]);
            }
            10 => {
                dates.every = Interval { count: 3 - dates.every.count.min(2), unit: Unit::Months }
            }
            11 => dates.days_off.push(Span::month_of(self.day())),
            12 => dates.start = self.today.first_of_month() + (self.dice.below(3) as i64).months(),
            13 => dates.on = !dates.on || !self.dice.one_in(3),
            14 if self.dice.one_in(2) => dates.ends_when_all_met = !dates.ends_when_all_met,
            _ => dates.until = Some(self.day().last_of_month()),
        }
        Change::SetDates { dates }
    }

    fn of_groups(&mut self) -> Option<Change> {
        let visit = self.visit()?;
        let seen = self.class.this_year().iter().find(|r| r.visits().any(|v| v.id == visit.id))?;
        let (round, group) = (seen.id, self.dice.below(seen.groups.len()));
        Some(match self.dice.below(12) {
            0..=2 => Change::Swap { round, children: [self.child()?, self.child()?] },
            3..=4 => Change::Move { round, child: self.child()?, group },
            5 => Change::LockGroup { round, group, locked: !seen.groups[group].locked },
            6 => Change::ShareHosting,
            7 => Change::Mend,
            8 => {
                let child = self.dice.pick(&seen.groups[group].members)?;
                let span = Some(Span::day(self.day()));
                Change::AddVisit { round, group, place: Place::Home { child, second: false }, span }
            }
            9 => {
                let time = VisitTime::Date { date: visit.span?.last };
                Change::SetVisitTime { round, visit: visit.number, time }
            }
            _ => self.class.short_of_turns.as_ref()?.ways_out.first()?.change.clone(),
        })
    }

    fn of_visits(&mut self) -> Option<Change> {
        let seen = self.visit()?;
        let (visit, child) = (seen.id, self.dice.pick(&seen.children)?);
        Some(match self.dice.below(10) {
            0 => {
                Change::MoveVisit { visit, span: Some(Span::day(self.day())), words: String::new() }
            }
            1 => Change::MoveVisit { visit, span: seen.span, words: "by agreement".to_owned() },
            2 if self.dice.one_in(2) => Change::ResetVisitTime { visit },
            2 => Change::MoveToFreeTime { visit, number: self.dice.below(5) },
            3..=4 => Change::CancelVisit { visit, cancelled: !seen.cancelled },
            5 => Change::SetPlace { visit, place: Place::Home { child, second: false } },
            6 => {
                Change::SetPlace { visit, place: Place::Elsewhere { name: "the park".to_owned() } }
            }
            7 => {
                let visits = self.class.visits().map(|(_, other)| other);
                let mates = Vec::from_iter(visits.filter(|other| other.children == seen.children));
                Change::SwapVisits { visits: [visit, self.dice.pick(&mates)?.id] }
            }
            8 if seen.has_begun(self.today) => Change::HoldVisit { visit, held: !seen.held },
            _ => Change::SetMissed { visit, child, missed: !seen.absent.contains(&child) },
        })
    }
}
