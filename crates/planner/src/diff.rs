//! What differs between two states of a plan. The preview of a change, the message to the families
//! and the calendars' cancellations all read this one comparison.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use legegrupper_class::{
    ChildId, Class, Outdated, Plan, Round, RoundId, Rule, Span, Visit, VisitId, VisitTime,
    look_alike,
};

use crate::last_day::is_past_last_day;

/// From one state of a class to a later one. Rounds are indices in the later.
pub struct Diff<'a> {
    /// What the families would notice.
    pub news: Vec<Difference<'a>>,
    /// Every visit that is added, lost or changed.
    pub visits: Vec<VisitDifference<'a>>,
    /// The first days of the months that had a coming visit and now have none.
    pub emptied_months: Vec<Date>,
    /// The visits that are new, have another time or place, or are cancelled or no longer so.
    pub changed_visits: Vec<VisitId>,
    /// The children who are in another group than before, each with the round.
    pub moved: Vec<(usize, ChildId)>,
    /// The rounds that differ in any way that families could see.
    pub changed_rounds: Vec<usize>,
    /// Those of the rounds that have not begun whose groups or hosts differ.
    pub regrouped: Vec<usize>,
    /// The children who had no group in any round, and now have one.
    pub newcomers: Vec<ChildId>,
    /// The rules on who shares a group that come to nothing because a child leaves.
    pub ended_rules: Vec<&'a Rule>,
    /// The rounds whose changes by hand are replaced.
    pub replaced_by_hand: Vec<usize>,
    /// The earlier state's rounds that go although the user has changed, labelled or dated them.
    pub dropped_by_hand: Vec<usize>,
}

/// One child's visit with one number in one round, before and now.
pub struct Difference<'a> {
    pub child: ChildId,
    pub round: RoundId,
    pub number: usize,
    pub before: Option<&'a Visit>,
    pub now: Option<&'a Visit>,
}

/// One visit, before and now. A cancelled visit is none.
pub struct VisitDifference<'a> {
    pub change: VisitChange,
    pub before: Option<&'a Visit>,
    pub now: Option<&'a Visit>,
}

/// Of several ways in which a visit has changed, the first goes for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VisitChange {
    Lost,
    Added,
    Time,
    Place,
    Children,
}

/// Compares this school year's rounds. A state from an earlier year has none of them.
pub fn diff<'a>(before: &'a Class, after: &'a Class, today: Option<Date>) -> Diff<'a> {
    let is_same_year = before.plan.is_same_year_as(&after.plan);
    let visits_before = before.plan.visits().filter(|_| is_same_year);
    let binds = |class: &Class, rule: &Rule| rule.among(|child| class.is_present(child)).is_some();
    let has_ended =
        |rule: &&Rule| rule.is_about_groups() && binds(before, rule) && !binds(after, rule);
    let is_new =
        |&child: &ChildId| !has_group(&before.plan, child) && has_group(&after.plan, child);
    let visits = visit_differences(before, after);
    let mut diff = Diff {
        news: news(differences(visits_before, after.plan.visits()), after, today),
        emptied_months: emptied_months(&visits, &before.plan, &after.plan, today),
        visits,
        changed_visits: Vec::new(),
        moved: Vec::new(),
        changed_rounds: Vec::new(),
        regrouped: Vec::new(),
        newcomers: after.present().map(|child| child.id).filter(is_new).collect(),
        ended_rules: before.rules().filter(has_ended).collect(),
        replaced_by_hand: Vec::new(),
        dropped_by_hand: Vec::new(),
    };

    let begun = before.plan.begun_rounds(today);
    let nothing = Round::default();
    for (index, round) in after.plan.rounds.iter().enumerate().skip(after.plan.year_start()) {
        let was = before.plan.rounds.iter().find(|was| was.id == round.id).unwrap_or(&nothing);
        diff.changed_visits.extend(changed_visits(was, round));
        diff.moved.extend(moved_children(was, round).into_iter().map(|child| (index, child)));
        if !look_alike(was.visits(), round.visits()) {
            diff.changed_rounds.push(index);
        }
        if index >= begun && !has_same_groups_and_hosts(was, round) {
            diff.regrouped.push(index);
        }
        if index >= begun && was.by_hand && was.groups != round.groups {
            diff.replaced_by_hand.push(index);
        }
    }
    for (index, round) in before.plan.rounds.iter().enumerate().skip(begun) {
        let has_own_time = round.times.iter().any(|time| *time != VisitTime::Automatic);
        let has_work = round.by_hand || has_own_time || !round.label.is_empty();
        if has_work && after.plan.round_index(round.id).is_err() {
            diff.dropped_by_hand.push(index);
        }
    }
    diff
}

pub(crate) fn visit_differences<'a>(
    before: &'a Class,
    after: &'a Class,
) -> Vec<VisitDifference<'a>> {
    if !before.plan.is_same_year_as(&after.plan) {
        return Vec::new();
    }
    let mut rounds: BTreeMap<RoundId, [Vec<&Visit>; 2]> = BTreeMap::new();
    for (side, class) in [before, after].into_iter().enumerate() {
        for (round, visit) in class.plan.visits() {
            rounds.entry(round).or_default()[side].push(visit);
        }
    }
    let mut differences = Vec::new();
    for (before, now) in rounds.into_values().flat_map(|[old, new]| paired(old, new)) {
        let before = before.filter(|visit| !visit.cancelled);
        let now = now.filter(|visit| !visit.cancelled);
        let change = match (before, now) {
            (Some(_), None) => VisitChange::Lost,
            (None, Some(_)) => VisitChange::Added,
            (Some(a), Some(b)) if a.span != b.span || a.words != b.words => VisitChange::Time,
            (Some(a), Some(b)) if a.place != b.place => VisitChange::Place,
            (Some(a), Some(b)) if a.children != b.children => VisitChange::Children,
            _ => continue,
        };
        differences.push(VisitDifference { change, before, now });
    }
    differences
}

/// Matches one round's visits. A new plan gives new ids, so those are not all that there is to go by.
fn paired<'a>(
    mut old: Vec<&'a Visit>,
    mut new: Vec<&'a Visit>,
) -> Vec<(Option<&'a Visit>, Option<&'a Visit>)> {
    let tests: [fn(&Visit, &Visit) -> bool; 3] =
        [Visit::looks_like, |a, b| a.id == b.id, |a, b| a.number == b.number];
    let mut pairs = Vec::new();
    for is_same in tests {
        old.retain(|&before| {
            let Some(place) = new.iter().position(|now| is_same(before, now)) else { return true };
            pairs.push((Some(before), Some(new.remove(place))));
            false
        });
    }
    pairs.extend(old.into_iter().map(|before| (Some(before), None)));
    pairs.extend(new.into_iter().map(|now| (None, Some(now))));
    pairs
}

fn emptied_months(
    visits: &[VisitDifference<'_>],
    before: &Plan,
    after: &Plan,
    today: Option<Date>,
) -> Vec<Date> {
    let meetings = after.visits().map(|(_, visit)| visit).filter(|visit| !visit.cancelled);
    let spans: Vec<Option<Span>> = meetings.map(|visit| visit.span).collect();
    // Visits that have lost their dates may fall in any month.
    if after.dates_in_use().is_none() && spans.contains(&None) {
        return Vec::new();
    }
    let left = visits.iter().filter_map(|own| own.before?.span).filter(|s| !s.has_ended(today));
    let left = left.filter(|&span| !is_past_last_day(before, Some(span)));
    let mut months: BTreeSet<Span> = left.map(|span| Span::month_of(span.first)).collect();
    months.retain(|&month| !spans.iter().flatten().any(|span| span.overlaps(month)));
    months.into_iter().map(|month| month.first).collect()
}

/// Whether the user should see a new plan before it is taken: when the plan is in use, the class or
/// its rules have changed, or work by hand would be lost. Trying out settings needs no question.
pub fn needs_asking(class: &Class, planned: &Class, today: Option<Date>) -> bool {
    if class == planned {
        return false;
    }
    let plan = &class.plan;
    let has_changed = plan.outdated > Some(Outdated::Settings) && !plan.open(today).is_empty();
    if plan.is_in_use(today) || has_changed {
        return true;
    }
    let diff = diff(class, planned, today);
    !diff.replaced_by_hand.is_empty() || !diff.dropped_by_hand.is_empty()
}

/// What the families would notice since they were last told; nothing if they never were.
pub fn untold_news(class: &Class, today: Option<Date>) -> Vec<Difference<'_>> {
    let Some(told) = &class.plan.told else { return Vec::new() };
    news(differences(told.visits(), class.plan.visits()), class, today)
}

/// The children whom some of the differences concern, each once and in the class's order.
pub fn affected(differences: &[Difference<'_>]) -> Vec<ChildId> {
    let children: BTreeSet<ChildId> = differences.iter().map(|own| own.child).collect();
    children.into_iter().collect()
}

/// Every child's visits in the rounds that differ at all, by round, number and child.
fn differences<'a>(
    before: impl Iterator<Item = (RoundId, &'a Visit)>,
    now: impl Iterator<Item = (RoundId, &'a Visit)>,
) -> Vec<Difference<'a>> {
    let mut rounds: BTreeMap<RoundId, [Vec<&Visit>; 2]> = BTreeMap::new();
    before.for_each(|(round, visit)| rounds.entry(round).or_default()[0].push(visit));
    now.for_each(|(round, visit)| rounds.entry(round).or_default()[1].push(visit));
    rounds.retain(|_, [before, now]| !look_alike(before.iter().copied(), now.iter().copied()));

    let mut paired: BTreeMap<(RoundId, usize, ChildId), [Option<&Visit>; 2]> = BTreeMap::new();
    for (round, sides) in rounds {
        for (side, visits) in sides.into_iter().enumerate() {
            for visit in visits {
                for &child in &visit.children {
                    paired.entry((round, visit.number, child)).or_default()[side] = Some(visit);
                }
            }
        }
    }
    let difference = |((round, number, child), [before, now]): (_, [_; 2])| Difference {
        child,
        round,
        number,
        before,
        now,
    };
    paired.into_iter().map(difference).collect()
}

/// To a family a cancelled visit is none, and one that was over both before and now is no news.
fn news<'a>(
    mut differences: Vec<Difference<'a>>,
    class: &Class,
    today: Option<Date>,
) -> Vec<Difference<'a>> {
    differences.retain_mut(|own| {
        let is_held = own.now.is_some_and(|visit| visit.held);
        own.before.take_if(|visit| visit.cancelled);
        own.now.take_if(|visit| visit.cancelled);
        let is_past =
            is_held || own.before.into_iter().chain(own.now).all(|visit| visit.is_over(today));
        let is_same = own.before.zip(own.now).is_some_and(|(before, now)| before.looks_like(now));
        class.is_present(own.child) && !is_past && !is_same
    });
    differences
}

fn has_group(plan: &Plan, child: ChildId) -> bool {
    plan.rounds.iter().any(|round| round.group_of(child).is_some())
}

fn has_same_groups_and_hosts(was: &Round, round: &Round) -> bool {
    let mut groups = was.groups.iter().zip(&round.groups);
    was.groups.len() == round.groups.len()
        && groups.all(|(a, b)| a.members == b.members && a.hosts() == b.hosts())
}

/// A new plan gives new ids, so a visit is also unchanged if an old one looks just like it.
fn changed_visits(was: &Round, round: &Round) -> Vec<VisitId> {
    let old: HashMap<VisitId, &Visit> = was.visits().map(|visit| (visit.id, visit)).collect();
    let is_same = |visit: &Visit| match old.get(&visit.id) {
        Some(old) => old.has_time_and_place_of(visit) && old.cancelled == visit.cancelled,
        None => old.values().any(|old| old.looks_like(visit)),
    };
    round.visits().filter(|visit| !is_same(visit)).map(|visit| visit.id).collect()
}

/// Those who are not among their group's members of before. A group is known by its visits, or
/// else by having the very same members.
fn moved_children(was: &Round, round: &Round) -> Vec<ChildId> {
    let mut moved = Vec::new();
    for group in &round.groups {
        let old = was.groups.iter().find(|old| {
            old.members == group.members
                || old.visits.iter().any(|old| old.id == group.visits[0].id)
        });
        let old_members = old.map_or(&[][..], |old| &old.members);
        moved.extend(group.members.iter().filter(|child| !old_members.contains(child)));
    }
    moved
}
