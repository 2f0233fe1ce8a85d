//! What must hold of a plan in use, counted afresh.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Hosting, RoundId, Rule, Span, VisitId, When};
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, withdrawn};

use super::seen::{SeenChild, SeenClass, SeenPreview, SeenVisit};

/// What the families know, kept apart from the app's own record of it.
#[derive(Default)]
pub(super) struct Families {
    year_start: usize,
    /// This year's visits as they last went out.
    visits: Option<Vec<(RoundId, SeenVisit)>>,
    /// Every event that a calendar may have had.
    events: BTreeSet<(RoundId, usize, ChildId)>,
    /// The children who were in the class when something last went out.
    children: Vec<ChildId>,
    /// The last day on which the plan was changed as a draft.
    drafted: Option<Date>,
}

impl Families {
    pub(super) fn hand_out(&mut self, class: &SeenClass) {
        if class.this_year().is_empty() {
            self.visits = None;
            return;
        }
        self.visits = Some(class.visits().map(|(round, visit)| (round, visit.clone())).collect());
        self.children = class.present().map(|child| child.id).collect();
        for (round, visit) in class.visits() {
            self.events.extend(visit.children.iter().map(|&child| (round, visit.number, child)));
        }
    }

    /// A plan that is in use when it is first changed has gone out by other means.
    pub(super) fn see_change(&mut self, before: &SeenClass, after: &SeenClass, today: Date) {
        let mut pairs = before.visits().zip(after.visits());
        let is_same = before.visits().count() == after.visits().count()
            && pairs.all(|((_, was), (_, now))| was.looks_like(now));
        if !before.in_use {
            self.drafted = Some(today);
        } else if self.visits.is_none() && !is_same {
            self.hand_out(before);
        }
        self.follow(after);
    }

    pub(super) fn follow(&mut self, class: &SeenClass) {
        if class.year_start != self.year_start {
            *self = Self { year_start: class.year_start, ..Self::default() };
        }
    }
}

pub(super) struct Step<'a> {
    pub before: &'a SeenClass,
    pub after: &'a SeenClass,
    pub changes: &'a [Change],
    pub preview: Option<SeenPreview>,
    pub is_searched: bool,
    pub today: Date,
}

pub(super) fn check_step(step: &Step<'_>, families: &Families) {
    if let Some(preview) = &step.preview {
        assert_eq!(preview.class, *step.after, "another class was taken than was shown");
    }
    if !step.before.in_use {
        return;
    }
    step.check_that_what_has_begun_stays();
    if step.before.year_start != step.after.year_start {
        let mut left_behind = step.before.meetings().filter(|(_, v)| !v.has_begun(step.today));
        assert!(left_behind.all(|(_, visit)| visit.span.is_none() || step.names(visit)));
        return;
    }
    step.check_that_the_preview_is_the_whole_change();
    step.check_the_last_day_and_the_months();
    // A draft can come into use with faults that were never seen to, and those come first.
    let is_late = step.before.meetings().any(|(_, visit)| step.before.is_past_last_day(visit));
    if !is_late {
        step.check_a_month_away();
    }
    if !is_late && step.before.to_mend.is_none() {
        step.check_that_a_newcomer_takes_the_leavers_turns();
    }
    step.check_that_names_stay(families);
}

pub(super) fn check_state(class: &SeenClass, stored: &Class, families: &Families, today: Date) {
    let has_begun = class.visits().any(|(_, visit)| visit.has_begun(today));
    if families.visits.is_some() || (has_begun && families.drafted < Some(today)) {
        assert!(class.in_use || class.this_year().is_empty(), "it is in use");
    }
    check_the_message(class, families, today);
    for gone in withdrawn(&stored.plan) {
        for &child in &gone.children {
            let was_told = families.events.contains(&(gone.round, gone.number, child));
            assert!(was_told, "a calendar cancels what nobody was told of: {gone:?}");
        }
    }
    if class.in_use && class.visits().any(|(_, visit)| !visit.is_over(today)) {
        check_the_turns(class, stored);
    }
}

impl Step<'_> {
    /// Whether one of the changes points this visit out.
    fn names(&self, visit: &SeenVisit) -> bool {
        let is_in = |round: RoundId| self.before.visits().any(|(r, v)| r == round && v == visit);
        self.changes.iter().any(|change| match change {
            Change::MoveVisit { visit: id, .. }
            | Change::ResetVisitTime { visit: id }
            | Change::CancelVisit { visit: id, .. }
            | Change::MoveToFreeTime { visit: id, .. }
            | Change::SetPlace { visit: id, .. }
            | Change::HoldVisit { visit: id, .. }
            | Change::SetMissed { visit: id, .. } => *id == visit.id,
            Change::SwapVisits { visits } => visits.contains(&visit.id),
            Change::NotHeldYet { visits } => visits.contains(&visit.id),
            Change::Hold { .. } => true,
            Change::SetVisitTime { round, visit: number, .. } => {
                is_in(*round) && *number == visit.number
            }
            Change::Swap { round, children } => {
                is_in(*round) && children.iter().any(|&child| self.moves(child, *round, visit))
            }
            Change::Move { round, child, .. } => is_in(*round) && self.moves(*child, *round, visit),
            Change::SetHome { child, home, .. } => {
                let is_host = visit.place.host().is_some_and(|host| {
                    host == *child
                        || self.after.child(host).expect("a host").siblings.contains(child)
                });
                let is_away = |span: Span| home.away.iter().any(|away| away.overlaps(span));
                is_host && !visit.is_over(self.today) && visit.span.is_some_and(is_away)
            }
            _ => false,
        })
    }

    /// Whether the visit is not over, and is of a group that the child leaves or joins.
    fn moves(&self, child: ChildId, round: RoundId, visit: &SeenVisit) -> bool {
        let rounds = self.before.rounds.iter().chain(&self.after.rounds);
        let mut groups = rounds.filter(|own| own.id == round).flat_map(|round| &round.groups);
        !visit.is_over(self.today)
            && groups
                .any(|g| g.members.contains(&child) && g.visits.iter().any(|v| v.id == visit.id))
    }

    fn check_that_what_has_begun_stays(&self) {
        for was in self.before.rounds.iter().flat_map(|round| round.visits()) {
            if was.has_begun(self.today) && !self.names(was) {
                assert_eq!(self.after.visit(was.id), Some(was), "a visit that has begun changed");
            }
        }
    }

    /// The meetings of `class` that `other` has nothing like.
    fn only_in<'a>(class: &'a SeenClass, other: &SeenClass) -> Vec<(RoundId, &'a SeenVisit)> {
        let (mut alone, mut others) =
            (Vec::from_iter(class.meetings()), Vec::from_iter(other.meetings()));
        // Without dates, two visits of a group can look alike, and each stands for one.
        for needs_id in [true, false] {
            alone.retain(|&(round, visit)| {
                let is_like = |&(r, v): &(RoundId, &SeenVisit)| {
                    r == round && v.looks_like(visit) && (v.id == visit.id || !needs_id)
                };
                others.iter().position(is_like).map(|at| others.remove(at)).is_none()
            });
        }
        alone
    }

    fn check_that_the_preview_is_the_whole_change(&self) {
        let (gone, come) =
            (Self::only_in(self.before, self.after), Self::only_in(self.after, self.before));
        let Some(preview) = &self.preview else {
            for (_, was) in gone {
                assert!(self.names(was), "changed unseen: {was:?}");
            }
            let adds = |change: &Change| matches!(change, Change::AddVisit { .. });
            for (_, now) in come {
                let is_named = match self.before.visit(now.id) {
                    Some(was) => self.names(was),
                    None => self.changes.iter().any(adds) || self.moves_children(),
                };
                assert!(is_named, "changed unseen: {now:?}");
            }
            return;
        };
        let is_drawn = |round: RoundId| {
            preview.changed_rounds.iter().any(|&index| self.after.rounds[index].id == round)
        };
        for (round, now) in &come {
            assert!(is_drawn(*round), "not shown: {now:?}");
        }
        for (round, was) in &gone {
            let is_listed = preview.dropped_visits.contains(&was.id);
            let is_replaced = come.iter().any(|(r, now)| r == round && now.number == was.number);
            let stays = self.after.visit(was.id).is_some();
            assert!(is_listed || (is_drawn(*round) && (stays || is_replaced)), "lost: {was:?}");
        }
        // A visit that is changed is both gone and come, and may be counted once.
        let said = counted_in(&preview.summary);
        let fewest = gone.len().max(come.len());
        assert!((fewest..=gone.len() + come.len()).contains(&said), "{said} for {fewest}");
    }

    fn moves_children(&self) -> bool {
        matches!(self.changes, [Change::Swap { .. } | Change::Move { .. }])
    }

    fn check_the_last_day_and_the_months(&self) {
        for (_, visit) in self.after.meetings() {
            let is_late = self.after.is_past_last_day(visit);
            let is_own_doing = self.before.visit(visit.id).is_some_and(|was| {
                was.span == visit.span
                    && (was.has_begun(self.today)
                        || self.before.last_day() == self.after.last_day())
            });
            assert!(!is_late || is_own_doing, "past the last day: {visit:?}");
        }
        if !self.after.dates.on {
            return;
        }
        let is_now_monthly = self.changes == [Change::SetHosting { hosting: Hosting::One }]
            && self.after.dates.when == When::Month
            && !self.after.dates.ends_when_all_met
 // A round that the user has given a day of its own stands in for a month.
 && self.after.meetings().all(|(_, it)| it.has_begun(self.today) || it.span.is_some_and(|span| span == Span::month_of(span.first)))
            && self.after.last_day().is_some();
        for (_, was) in self.before.meetings().filter(|(_, v)| !v.is_over(self.today)) {
            let Some(month) = was.span.map(|span| Span::month_of(span.first)) else { continue };
            let mut spans = self.after.meetings().filter_map(|(_, visit)| visit.span);
            let is_no_loss = self.names(was) || self.before.is_past_last_day(was);
            if is_no_loss || spans.any(|span| span.overlaps(month)) {
                continue;
            }
            let name = Locale::default().month(month.first);
            let summary = self.preview.iter().flat_map(|preview| &preview.summary);
            let mut said = summary.filter(|sentence| sentence.contains("no visits in"));
            assert!(said.any(|sentence| sentence.contains(&name)), "{name} is left empty");
            let proposals = self.after.dates.proposals(None, None);
            let mut room = proposals.take_while(|span| Some(span.last) <= self.after.last_day());
            let has_room = was.span == Some(month) && room.any(|span| span == month);
            assert!(!(is_now_monthly && has_room), "monthly visits leave out {name}");
        }
    }

    fn check_that_a_newcomer_takes_the_leavers_turns(&self) {
        let [Change::RemoveChild { child: leaver }, Change::AddChild { .. }] = self.changes else {
            return;
        };
        // Rules and the limits of homes can call for another group.
        let has_limit = |child: &SeenChild| child.homes.iter().any(|h| h.most_guests.is_some());
        if !self.before.rules.is_empty()
            || self.before.settings.not_alone
            || self.before.present().any(has_limit)
        {
            return;
        }
        let newcomer = self.after.children.last().expect("a newcomer").id;
        let rounds_hosted = |class: &SeenClass, host: ChildId| {
            let coming = class.meetings().filter(|(_, visit)| !visit.has_begun(self.today));
            let own = coming.filter(|(_, visit)| visit.place.host() == Some(host));
            own.map(|(round, _)| round).collect::<BTreeSet<_>>()
        };
        let (had, has) = (rounds_hosted(self.before, *leaver), rounds_hosted(self.after, newcomer));
        assert!(had.is_subset(&has), "the leaver had turns in {had:?}, the newcomer in {has:?}");
    }

    fn check_a_month_away(&self) {
        let [Change::SetHome { child, second: false, home }] = self.changes else { return };
        let was = &self.before.child(*child).expect("a child").homes[0];
        let [month] = Vec::from_iter(home.away.iter().filter(|s| !was.away.contains(s)))[..] else {
            return;
        };
        let in_month = self.before.meetings().filter(|(_, visit)| {
            visit.span.is_some_and(|span| span.overlaps(*month))
                && visit.place.host().is_some_and(|host| {
                    host == *child
                        || self.before.child(host).expect("a host").siblings.contains(child)
                })
        });
        let changed: BTreeSet<VisitId> = [(self.before, self.after), (self.after, self.before)]
            .into_iter()
            .flat_map(|(class, other)| Self::only_in(class, other))
            .map(|(_, visit)| visit.id)
            .collect();
        assert!(changed.len() <= 2 * in_month.count(), "a month away changes {changed:?}");
    }

    fn check_that_names_stay(&self, families: &Families) {
        let comes_or_goes = |change: &Change| {
            matches!(
                change,
                Change::AddChild { .. }
                    | Change::RemoveChild { .. }
                    | Change::RestoreChild { .. }
                    | Change::TakeList { .. }
                    | Change::NotHeldYet { .. }
            )
        };
        if self.is_searched || !self.changes.iter().all(comes_or_goes) {
            return;
        }
        for now in self.after.present().filter(|child| families.children.contains(&child.id)) {
            if let Some(was) = self.before.child(now.id).filter(|was| !was.left) {
                assert_eq!(now.short_name, was.short_name, "a name that went out has changed");
            }
        }
    }
}

/// How many visits a preview's first sentence on them says are changed.
fn counted_in(summary: &[String]) -> usize {
    for sentence in summary {
        let mut words = sentence.split(' ');
        match (words.next(), words.next()) {
            (Some("One"), Some("visit")) if !sentence.contains("already") => return 1,
            (Some(number), Some("visits")) if !sentence.contains("already") => {
                return number.parse().expect("a number");
            }
            _ => {}
        }
    }
    0
}

fn list_of(class: &SeenClass, children: &BTreeSet<ChildId>) -> String {
    let named = class.children.iter().filter(|child| children.contains(&child.id));
    Locale::default().list(named.map(|child| child.short_name.as_str()))
}

/// The message names exactly the families whose coming visits are not as they last went out.
fn check_the_message(class: &SeenClass, families: &Families, today: Date) {
    let mut affected = BTreeSet::new();
    let Some(told) = &families.visits else { return assert_eq!(class.news, None) };
    for child in class.present() {
        let mut own: BTreeMap<_, [Option<&SeenVisit>; 2]> = BTreeMap::new();
        let told = told.iter().map(|(round, visit)| (0, (*round, visit)));
        for (side, (round, visit)) in told.chain(class.visits().map(|now| (1, now))) {
            if visit.children.contains(&child.id) {
                own.entry((round, visit.number)).or_default()[side] = Some(visit);
            }
        }
        for [was, now] in own.into_values() {
            let is_held = now.is_some_and(|now| now.held);
            let [was, now] = [was, now].map(|visit| visit.filter(|visit| !visit.cancelled));
            let matters = was.into_iter().chain(now).any(|visit| !visit.is_over(today));
            let is_same = was.zip(now).is_some_and(|(was, now)| was.looks_like(now));
            if matters && !is_held && !is_same {
                affected.insert(child.id);
            }
        }
    }
    let Some(news) = &class.news else {
        return assert_eq!(affected, BTreeSet::new(), "no message");
    };
    if affected.len() == class.present().count() {
        return assert!(news.summary.contains("every"), "{news:?}");
    }
    let names = list_of(class, &affected);
    assert!(
        news.summary
            .trim_end_matches('.')
            .ends_with(&format!(" of {}", names.trim_end_matches('.'))),
        "{names}: {news:?}"
    );
    for child in class.present().filter(|child| affected.contains(&child.id)) {
        let is_named = news.message.contains(child.short_name.trim_end_matches('.'));
        assert!(is_named || !news.message.contains('•'), "{}: {news:?}", child.short_name);
    }
}

/// The plan names exactly the families that have two turns fewer than some home, and could host.
fn check_the_turns(class: &SeenClass, stored: &Class) {
    let family = |child: ChildId| {
        let family = stored.families.iter().find(|family| family.children.contains(&child));
        family.map_or(vec![child], |family| family.children.clone())
    };
    let turns = |child: &SeenChild| {
        let family = family(child.id);
        let hosts =
            class.meetings().filter_map(|(_, v)| v.place.host().filter(|h| !v.absent.contains(h)));
        hosts.filter(|host| family.contains(host)).count()
    };
    let homes = |child: &SeenChild| child.homes.iter().filter(|home| home.hosts).count();
    let hosting = Vec::from_iter(class.present().filter(|child| homes(child) > 0));
    let most = hosting.iter().map(|child| turns(child).div_ceil(homes(child))).max().unwrap_or(0);
    let mut short = BTreeSet::new();
    for child in hosting {
        let can_host = || could_host(class, child, &family(child.id));
        if class.settings.hosting != Hosting::None && turns(child) + 1 < most && can_host() {
            short.insert(child.id);
        }
    }
    let Some(said) = &class.short_of_turns else {
        return assert_eq!(short, BTreeSet::new(), "short");
    };
    let names = list_of(class, &short);
    assert!(
        said.message.contains(&format!(": {}", names.trim_end_matches('.'))) && !short.is_empty(),
        "{names}: {said:?}"
    );
}

/// Whether one of the family's homes could have any of its visits this year.
fn could_host(class: &SeenClass, child: &SeenChild, family: &[ChildId]) -> bool {
    for (index, round) in class.this_year().iter().enumerate() {
        let is_excused = class.rules.iter().any(|seen| {
            matches!(&seen.rule, Rule::CannotHost { child, rounds }
                if family.contains(child) && rounds.contains(&index))
        });
        for visit in round.visits().filter(|_| !is_excused) {
            let is_there = |own: &ChildId| *own == child.id || child.siblings.contains(own);
            let guests = visit.children.iter().filter(|guest| !family.contains(guest)).count();
            let days = Vec::from_iter(visit.span.into_iter().flat_map(Span::days));
            for home in child.homes.iter().filter(|home| home.hosts) {
                let away = days.iter().filter(|&&day| home.away.iter().any(|s| s.contains(day)));
                if visit.children.iter().any(is_there)
                    && home.most_guests.is_none_or(|most| guests <= most)
                    && 2 * away.count() <= days.len()
                {
                    return true;
                }
            }
        }
    }
    false
}
