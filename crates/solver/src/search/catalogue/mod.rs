//! Stored designs, which long runs of the search have found.
//!
//! A line holds the children, the groups, the children of the smaller category, `all` or `some`
//! for who meets, and a word for each round with a letter for each child's group. Figures are
//! never stored, only recounted.

mod kind;
mod par;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

pub use self::kind::ClassKind;
pub(super) use self::par::Par;
use super::order::order;
use super::plan::MeasuredPlan;
use super::standard::Standard;
use crate::model::Model;
use crate::{Control, Length, Meetings, Problem, Rules, Shape, Split};

/// The limit on meetings that the catalogue is made for.
const USUAL_LIMIT: usize = 3;

/// Designs by kind of class.
#[derive(Default)]
pub struct Catalogue(BTreeMap<ClassKind, Shelf>);

/// One kind's designs, each as its words. They are read when they are asked for.
#[derive(Default)]
struct Shelf {
    /// All meet in these: the best under the usual limit and, if it is another, the best without.
    whole: Vec<String>,
    /// By rising length. Each serves the lengths from the one before it up to its own.
    short: Vec<String>,
}

impl Catalogue {
    /// The designs that ship with the solver.
    pub fn stored() -> &'static Self {
        static STORED: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::parse(include_str!("../../../data/catalogue.txt"))
                .expect("tests read the catalogue")
        });
        &STORED
    }

    /// `None` if a line does not begin as it should.
    pub fn parse(text: &str) -> Option<Self> {
        let mut catalogue = Self::default();
        for line in text.lines() {
            let mut fields = line.splitn(5, ' ');
            let mut number = || fields.next()?.parse().ok();
            let shape = Shape::from_groups(number()?, number()?).ok()?;
            let shelf = catalogue.0.entry(ClassKind { shape, minority: number()? }).or_default();
            let designs = match fields.next()? {
                "all" => &mut shelf.whole,
                "some" => &mut shelf.short,
                _ => return None,
            };
            designs.push(fields.next()?.into());
        }
        Some(catalogue)
    }

    pub fn kinds(&self) -> impl Iterator<Item = ClassKind> {
        self.0.keys().copied()
    }

    /// The designs for a kind that were made for this length.
    pub fn designs(&self, kind: ClassKind, length: Length) -> Vec<Vec<Split>> {
        let Some(shelf) = self.0.get(&kind) else { return Vec::new() };
        match length {
            Length::Fewest => shelf.whole.iter().filter_map(|words| read(kind, words)).collect(),
            Length::Exactly(rounds) => {
                let words = shelf.short.iter().find(|words| length_of(words) >= rounds);
                let design = words.and_then(|words| read(kind, words));
                Vec::from_iter(design.map(|design| design[..rounds].to_vec()))
            }
        }
    }

    /// The other kinds with as many groups whose designs may be near to what `kind` needs: those
    /// with a child or two more, fewer or of the other category, and those without a rule for a
    /// fraction as many children.
    pub(super) fn neighbours(&self, kind: ClassKind) -> impl Iterator<Item = ClassKind> {
        let (children, groups) = (kind.shape.children(), kind.shape.groups());
        let is_near = move |other: &ClassKind| {
            let places = other.shape.children();
            if other.minority == 0 {
                return children.abs_diff(places) <= 2
                    || 2 * places <= children + 2 && places.is_multiple_of(groups);
            }
            let of_majority = (children - kind.minority).abs_diff(places - other.minority);
            kind.minority > 0 && kind.minority.abs_diff(other.minority) + of_majority <= 2
        };
        let others = self.kinds().filter(move |other| *other != kind);
        others.filter(move |other| other.shape.groups() == groups).filter(is_near)
    }

    /// Keeps the design if it beats the entry for that length, and says whether it did.
    pub fn offer(&mut self, kind: ClassKind, length: Length, rounds: &[Split]) -> bool {
        match length {
            Length::Fewest => self.offer_whole(kind, rounds),
            Length::Exactly(_) => self.offer_short(kind, rounds),
        }
    }

    fn offer_whole(&mut self, kind: ClassKind, rounds: &[Split]) -> bool {
        let limits: &[_] =
            if kind.minority == 0 { &[Some(USUAL_LIMIT), None] } else { &[Some(USUAL_LIMIT)] };
        let mut kept = Vec::new();
        for &max_meetings in limits {
            let problem = Problem { max_meetings, ..kind.problem(Length::Fewest) };
            let best = best_of(&problem, self.designs(kind, Length::Fewest), rounds);
            kept.extend(best.map(|design| written(kind, &design)));
        }
        kept.dedup();
        let whole = &mut self.0.entry(kind).or_default().whole;
        std::mem::replace(whole, kept) != *whole
    }

    fn offer_short(&mut self, kind: ClassKind, rounds: &[Split]) -> bool {
        let length = Length::Exactly(rounds.len());
        let entry = self.designs(kind, length);
        let Some(best) = best_of(&kind.problem(length), entry.clone(), rounds) else {
            return false;
        };
        if entry.contains(&best) {
            return false;
        }
        let short = &mut self.0.entry(kind).or_default().short;
        short.retain(|words| length_of(words) != rounds.len());
        // Where all groups are of one size, a beginning without a repeat cannot be bettered.
        let score = Meetings::count(kind.shape.children(), &Rules::default(), &best).score();
        if score.repeated == 0
            && kind.minority == 0
            && kind.shape.smallest() == kind.shape.largest()
        {
            short.retain(|words| length_of(words) > rounds.len());
        }
        short.push(written(kind, &best));
        short.sort_by_key(|words| length_of(words));
        true
    }
}

/// The best of the entries and the `offered` design, in its best order. An entry wins a tie.
fn best_of(problem: &Problem, entries: Vec<Vec<Split>>, offered: &[Split]) -> Option<Vec<Split>> {
    let model = Model::new(problem).ok()?;
    let standard = Standard::new(&model);
    let mut designs = entries;
    designs.push(order(&standard, offered.to_vec(), None, &Control::default()));
    let plans = designs.into_iter().map(|rounds| MeasuredPlan::new(&standard, rounds));
    let valid = plans.filter(|plan| plan.breaches == 0 && standard.has_length(plan));
    let best = valid.min_by_key(|plan| {
        let score = Meetings::count(model.children, &Rules::default(), &plan.rounds).score();
        let rank = plan.rank(&standard);
        (rank.coarse(), score.back_to_back, rank)
    });
    best.map(|plan| plan.rounds)
}

fn length_of(words: &str) -> usize {
    words.split(' ').count()
}

/// `None` if a word is no round of the kind's shape.
fn read(kind: ClassKind, words: &str) -> Option<Vec<Split>> {
    let mut rounds = Vec::new();
    for word in words.split(' ') {
        let mut round = vec![Vec::new(); kind.shape.groups()];
        for (child, letter) in word.bytes().enumerate() {
            round.get_mut(usize::from(letter.checked_sub(b'a')?))?.push(child);
        }
        round.sort_by_key(|group| Reverse(group.len()));
        if !round.iter().map(Vec::len).eq(kind.shape.sizes()) {
            return None;
        }
        rounds.push(round);
    }
    Some(rounds)
}

fn written(kind: ClassKind, design: &[Split]) -> String {
    let mut words = Vec::new();
    for round in design {
        let mut word = vec![' '; kind.shape.children()];
        for (letter, group) in ('a'..).zip(round) {
            for &child in group {
                word[child] = letter;
            }
        }
        words.push(String::from_iter(word));
    }
    words.join(" ")
}

impl fmt::Display for Catalogue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (ClassKind { shape, minority }, shelf) in &self.0 {
            let (children, groups) = (shape.children(), shape.groups());
            for (who, designs) in [("all", &shelf.whole), ("some", &shelf.short)] {
                for words in designs {
                    writeln!(formatter, "{children} {groups} {minority} {who} {words}")?;
                }
            }
        }
        Ok(())
    }
}
