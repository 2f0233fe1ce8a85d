//! All that can be changed in a working copy, as small facts that are compared one by one.

use std::collections::BTreeMap;
use std::fmt;

use legegrupper_class::{
    ChildId, Class, Fingerprints, Plan, PlanId, RoundId, Span, Told, Visit, VisitId,
};
use serde_json::{Value, json};

/// In the order in which they are laid on a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Title,
    Name(ChildId),
    ShownName(ChildId),
    Present(ChildId),
    Siblings(ChildId),
    SecondHome(ChildId),
    Answered(ChildId),
    /// Of the child's first or second home.
    Home(ChildId, bool, HomeFact),
    Plan(PlanId, PlanFact),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HomeFact {
    Name,
    Contact,
    NeverHosts,
    MostGuests,
    Away(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlanFact {
    Heading,
    Message,
    Organiser,
    Dates,
    Told,
    Label(RoundId),
    Times(RoundId),
    /// The group that the child is in.
    Seat(RoundId, ChildId),
    /// Its time and place.
    Visit(VisitId),
    /// Whether it was held, and who missed it.
    Attendance(VisitId),
}

/// Files know a fact by this name, which therefore never changes.
impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (child, what) = match *self {
            Self::Title => return formatter.write_str("title"),
            Self::Plan(plan, fact) => return write!(formatter, "plan {} {fact}", plan.0),
            Self::Name(child) => (child, "name".to_owned()),
            Self::ShownName(child) => (child, "shown".to_owned()),
            Self::Present(child) => (child, "present".to_owned()),
            Self::Siblings(child) => (child, "siblings".to_owned()),
            Self::SecondHome(child) => (child, "two homes".to_owned()),
            Self::Answered(child) => (child, "answered".to_owned()),
            Self::Home(child, second, fact) => (child, format!("home {} {fact}", u8::from(second))),
        };
        write!(formatter, "child {} {what}", child.0)
    }
}

impl fmt::Display for HomeFact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => formatter.write_str("name"),
            Self::Contact => formatter.write_str("contact"),
            Self::NeverHosts => formatter.write_str("never hosts"),
            Self::MostGuests => formatter.write_str("most guests"),
            Self::Away(span) => write!(formatter, "away {} {}", span.first, span.last),
        }
    }
}

impl fmt::Display for PlanFact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heading => formatter.write_str("heading"),
            Self::Message => formatter.write_str("message"),
            Self::Organiser => formatter.write_str("organiser"),
            Self::Dates => formatter.write_str("dates"),
            Self::Told => formatter.write_str("told"),
            Self::Label(round) => write!(formatter, "round {} label", round.0),
            Self::Times(round) => write!(formatter, "round {} times", round.0),
            Self::Seat(round, child) => write!(formatter, "round {} seat {}", round.0, child.0),
            Self::Visit(visit) => write!(formatter, "visit {}", visit.0),
            Self::Attendance(visit) => write!(formatter, "attendance {}", visit.0),
        }
    }
}

pub(super) type Facts = BTreeMap<Fact, Value>;

/// Those with nothing to say are left out.
pub(super) fn of(class: &Class) -> Facts {
    let mut facts = vec![(Fact::Title, json!(class.title))];
    for child in &class.children {
        facts.push((Fact::Name(child.id), json!(child.name)));
        facts.push((Fact::ShownName(child.id), json!(child.shown)));
    }
    for child in class.present().map(|child| child.id) {
        facts.push((Fact::Present(child), json!(true)));
        facts.push((Fact::Siblings(child), json!(siblings(class, child))));
        facts.push((Fact::SecondHome(child), json!(class.homes(child).len() > 1)));
        facts.push((Fact::Answered(child), json!(class.family(child).map(|it| it.has_answered))));
        for (home, second) in class.homes(child).iter().zip([false, true]) {
            let own = [
                (HomeFact::Name, json!(home.name)),
                (HomeFact::Contact, json!(home.contact)),
                (HomeFact::NeverHosts, json!(!home.hosts)),
                (HomeFact::MostGuests, json!(home.most_guests)),
            ];
            let away = home.away.iter().map(|&span| (HomeFact::Away(span), json!(true)));
            let own = own.into_iter().chain(away);
            facts.extend(own.map(|(fact, value)| (Fact::Home(child, second, fact), value)));
        }
    }
    for plan in class.plans() {
        facts.extend(of_plan(plan).into_iter().map(|(it, value)| (Fact::Plan(plan.id, it), value)));
    }
    let nothing = [json!(null), json!(false), json!(""), json!([])];
    facts.into_iter().filter(|(_, value)| !nothing.contains(value)).collect()
}

fn of_plan(plan: &Plan) -> Vec<(PlanFact, Value)> {
    let told = plan.told.iter().flat_map(Told::visits);
    let told = told.map(|(_, visit)| json!([time_and_place(visit), visit.children]));
    let mut facts = vec![
        (PlanFact::Heading, json!(plan.heading)),
        // An empty message differs from the usual one.
        (PlanFact::Message, json!(Vec::from_iter(&plan.message))),
        (PlanFact::Organiser, json!(plan.organiser)),
        (PlanFact::Dates, json!(plan.dates)),
        (PlanFact::Told, told.collect()),
    ];
    for round in &plan.rounds {
        facts.push((PlanFact::Label(round.id), json!(round.label)));
        facts.push((PlanFact::Times(round.id), json!([round.scheduled, round.times])));
        for group in &round.groups {
            // A group has no id, so it goes by its oldest visit's.
            let oldest = json!(group.visits.iter().map(|visit| visit.id).min());
            let seat = |&child: &ChildId| (PlanFact::Seat(round.id, child), oldest.clone());
            facts.extend(group.members.iter().map(seat));
        }
        for visit in round.visits() {
            facts.push((PlanFact::Visit(visit.id), time_and_place(visit)));
            if visit.held || !visit.absent.is_empty() {
                facts.push((PlanFact::Attendance(visit.id), json!([visit.held, visit.absent])));
            }
        }
    }
    facts
}

fn time_and_place(visit: &Visit) -> Value {
    json!([visit.number, visit.place, visit.span, visit.words, visit.own_time, visit.cancelled])
}

/// Those now in the class.
pub(super) fn siblings(class: &Class, child: ChildId) -> Vec<ChildId> {
    let family = class.family(child).into_iter().flat_map(|family| &family.children);
    family.copied().filter(|&other| other != child && class.is_present(other)).collect()
}

pub(super) fn fingerprint(value: &Value) -> u32 {
    crc32fast::hash(value.to_string().as_bytes())
}

pub(super) fn fingerprints(class: &Class) -> Fingerprints {
    of(class).iter().map(|(fact, value)| (fact.to_string(), fingerprint(value))).collect()
}

/// The facts that the two do not agree on.
pub(super) fn differing(one: &Facts, other: &Facts) -> Vec<Fact> {
    let mut facts: Vec<Fact> = one.keys().chain(other.keys()).copied().collect();
    facts.sort();
    facts.dedup();
    facts.retain(|fact| one.get(fact) != other.get(fact));
    facts
}
