//! What a change or a new plan would do, before it is taken.

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Plan, VisitId};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Amended, Change, Diff, ToMend, VisitChange, affected, diff, to_mend};
use serde::Serialize;
use ts_rs::TS;

use crate::news::{self, MOST_DIFFERENCES_TOLD};
use crate::{Choice, ClassView, ObstacleView, Wording, plan_title, view};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChangePreview {
    /// What changes for all the plans, beyond what the user has asked for.
    pub about_class: Vec<String>,
    /// A few sentences on the open plan.
    pub summary: Vec<String>,
    /// Each change to a visit or group, unless there are too many to read.
    pub details: Vec<String>,
    /// The visits in `class` that are new, or have another time or place, or are cancelled.
    pub changed_visits: Vec<VisitId>,
    /// The visits of the class as it is that would be gone altogether.
    pub dropped_visits: Vec<VisitId>,
    /// The children who are in another group than before, each with the index of the round.
    pub moved: Vec<(usize, ChildId)>,
    /// Indices of the rounds in `class` that differ in any way.
    pub changed_rounds: Vec<usize>,
    /// Why a rule would stay broken.
    pub problem: Option<ObstacleView>,
    /// Lets the changes reach the visits under way that they would leave alone.
    pub reach_further: Option<Choice>,
    /// The other plans that change.
    pub other_plans: Vec<OtherPlanPreview>,
    /// The class as it would be.
    pub class: ClassView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OtherPlanPreview {
    pub title: String,
    pub summary: Vec<String>,
    pub details: Vec<String>,
}

impl ChangePreview {
    /// The summaries of all the plans, for where no groups are drawn.
    pub fn lines(&self) -> Vec<String> {
        let others =
            self.other_plans.iter().map(|it| format!("{}: {}", it.title, it.summary.join(" ")));
        self.about_class.iter().chain(&self.summary).cloned().chain(others).collect()
    }
}

/// What taking a new plan would change.
pub fn preview_plan(
    class: &Class,
    planned: &Class,
    today: Option<Date>,
    locale: Locale,
) -> ChangePreview {
    preview(&Wording::new(class, today, locale), planned, regrouping_summary)
}

/// What taking the outcome of some changes would change, and what it leaves undone.
pub fn preview_amended(
    class: &Class,
    amended: &Amended,
    today: Option<Date>,
    locale: Locale,
) -> ChangePreview {
    let mut preview = preview_change(class, &amended.class, today, locale);
    let after = Wording::new(&amended.class, today, locale);
    preview.problem = amended.unmended.as_ref().map(|obstacle| after.obstacle_view(obstacle));
    if let Some(&first) = amended.spared.first()
        && let Ok((.., visit)) = class.plan.find_visit(first)
    {
        let count = amended.spared.len();
        let time = after.time(visit);
        preview.summary.push(text!(locale, "change-spared", count = count, time = time));
        preview.reach_further = Some(Choice::new(
            text!(locale, "change-not-held-yet", count = count),
            Change::NotHeldYet { visits: amended.spared.clone() },
        ));
    }
    preview
}

/// What taking `changed`, which has much the same groups, would change.
pub fn preview_change(
    class: &Class,
    changed: &Class,
    today: Option<Date>,
    locale: Locale,
) -> ChangePreview {
    preview(&Wording::new(class, today, locale), changed, small_change_summary)
}

/// Sums up a diff, given the wording of the class before and after it.
type Summarise = fn(&Wording<'_>, &Wording<'_>, &Diff<'_>) -> Vec<String>;

/// The summary and the details.
fn in_words(
    before: &Wording<'_>,
    changed: &Class,
    diff: &Diff<'_>,
    summarise: Summarise,
) -> [Vec<String>; 2] {
    let &Wording { class, today, locale, .. } = before;
    let after = Wording::new(changed, today, locale).since(class);
    let mut summary = summarise(before, &after, diff);
    if !diff.emptied_months.is_empty() {
        let is_far_off =
            |month: &Date| today.is_some_and(|day| *month >= day.saturating_add(11.months()));
        let name = if diff.emptied_months.iter().any(is_far_off) {
            Locale::month_and_year
        } else {
            Locale::month
        };
        let months = locale.list(diff.emptied_months.iter().map(|&month| name(locale, month)));
        summary.push(text!(locale, "change-empty-months", months = months));
    }
    for rule in &diff.ended_rules {
        summary.push(text!(locale, "change-rule-ends", rule = before.rule(rule)));
    }
    if !diff.news.is_empty() {
        summary.push(news::affected_text(&after, &affected(&diff.news)));
    }
    let mut details = Vec::new();
    if diff.news.len() <= MOST_DIFFERENCES_TOLD {
        for item in news::items(&after, &diff.news) {
            for line in item.lines.iter().map(|line| format!("{} · {line}", item.round)) {
                if !details.contains(&line) {
                    details.push(line);
                }
            }
        }
    }
    [summary, details]
}

fn other_plans(
    class: &Class,
    changed: &Class,
    today: Option<Date>,
    locale: Locale,
) -> Vec<OtherPlanPreview> {
    let mut previews = Vec::new();
    let mut add = |owner: &Class, plan: &Plan, [summary, details]: [Vec<String>; 2]| {
        previews.push(OtherPlanPreview {
            title: plan_title(owner, plan, locale),
            summary,
            details,
        });
    };
    for now in changed.with_each_plan().filter(|now| now.plan.id != changed.plan.id) {
        let Some(was) = class.with_plan(now.plan.id) else {
            add(changed, &now.plan, [vec![text!(locale, "change-plan-added")], Vec::new()]);
            continue;
        };
        let diff = diff(&was, &now, today);
        let [mut summary, details] =
            in_words(&Wording::new(&was, today, locale), &now, &diff, small_change_summary);
        let is_broken = |class: &Class| to_mend(class, today) == Some(ToMend::Rules);
        let breaks_rule = is_broken(&now) && !is_broken(&was);
        summary.extend(breaks_rule.then(|| text!(locale, "mend-rules")));
        if breaks_rule || !diff.visits.is_empty() {
            add(changed, &now.plan, [summary, details]);
        }
    }
    for gone in class.plans().filter(|plan| changed.find_plan(plan.id).is_none()) {
        add(class, gone, [vec![text!(locale, "change-plan-removed")], Vec::new()]);
    }
    previews
}

fn preview(before: &Wording<'_>, changed: &Class, summarise: Summarise) -> ChangePreview {
    let &Wording { class, today, locale, .. } = before;
    let diff = diff(class, changed, today);
    let [summary, details] = in_words(before, changed, &diff, summarise);
    let lost = diff.visits.iter().filter(|own| own.change == VisitChange::Lost);
    let lost = lost.filter_map(|own| Some(own.before?.id));
    ChangePreview {
        dropped_visits: lost.filter(|&id| changed.plan.find_visit(id).is_err()).collect(),
        about_class: Vec::new(),
        other_plans: other_plans(class, changed, today, locale),
        problem: None,
        reach_further: None,
        summary,
        details,
        changed_visits: diff.changed_visits,
        moved: diff.moved,
        changed_rounds: diff.changed_rounds,
        class: view(changed, today, locale),
    }
}

fn small_change_summary(before: &Wording<'_>, after: &Wording<'_>, diff: &Diff<'_>) -> Vec<String> {
    let &Wording { class, today, locale, .. } = before;
    let plan = &class.plan;
    if diff.visits.is_empty() {
        return vec![text!(locale, "change-nothing")];
    }
    let mut summary = visit_counts(diff, locale);
    let hosts = |class: &Class, child: ChildId| {
        let family = class.family(child).map_or(vec![child], |family| family.children.clone());
        class
            .plan
            .visits()
            .filter_map(|(_, visit)| visit.real_host())
            .any(|host| family.contains(&host))
    };
    let mut without_turn = Vec::from_iter(after.class.present().map(|child| child.id));
    without_turn.retain(|&child| hosts(class, child) && !hosts(after.class, child));
    if !without_turn.is_empty() && after.class.plan.has_hosts() {
        summary.push(text!(locale, "change-no-turn", names = after.children(&without_turn)));
    }
    if !plan.follows_calendar(today) && !plan.has_past(today) {
        summary.push(text!(locale, "change-mark-held-first"));
    }
    summary
}

/// How many visits change in each way, under their sum if there are several ways.
fn visit_counts(diff: &Diff<'_>, locale: Locale) -> Vec<String> {
    let mut sentences = Vec::new();
    for (change, id) in [
        (VisitChange::Lost, "change-visits-lost"),
        (VisitChange::Added, "change-visits-added"),
        (VisitChange::Time, "change-visits-time"),
        (VisitChange::Place, "change-visits-place"),
        (VisitChange::Children, "change-visits-children"),
    ] {
        let count = diff.visits.iter().filter(|own| own.change == change).count();
        if count > 0 {
            sentences.push(text!(locale, id, count = count));
        }
    }
    if sentences.len() > 1 {
        sentences.insert(0, text!(locale, "change-visits", count = diff.visits.len()));
    }
    sentences
}

fn regrouping_summary(before: &Wording<'_>, after: &Wording<'_>, diff: &Diff<'_>) -> Vec<String> {
    let &Wording { class, today, locale, .. } = before;
    let (old, new) = (&class.plan, &after.class.plan);
    let unit = before.unit();
    let begun = old.begun_rounds(today);
    let mut summary = Vec::new();
    if begun > old.year_start() {
        let id = if begun == old.held_rounds() { "change-held" } else { "change-begun" };
        summary.push(text!(locale, id, rounds = begun - old.year_start(), unit = unit));
    } else if !old.follows_calendar(today) {
        // Someone who returns in mid-year may not know that past rounds must be marked.
        summary.push(text!(locale, "change-none-held", unit = unit));
    }
    summary.push(text!(locale, "change-rounds", rounds = diff.regrouped.len(), unit = unit));
    let (had, has) = (old.this_year().len(), new.this_year().len());
    let id = if had == has { "change-same-length" } else { "change-length" };
    summary.push(text!(locale, id, before = had, after = has, unit = unit));

    if old.is_in_use(today) {
        summary.extend(visit_counts(diff, locale));
    }
    if !diff.newcomers.is_empty() {
        let names = after.children(&diff.newcomers);
        summary.push(text!(
            locale,
            "change-newcomers",
            count = diff.newcomers.len(),
            names = names
        ));
    }
    let open_groups = new.open(today).iter().flat_map(|round| &round.groups);
    let locked = open_groups.filter(|group| group.locked).count();
    if locked > 0 {
        summary.push(text!(locale, "change-locked", groups = locked));
    }
    for (id, rounds) in
        [("change-by-hand", &diff.replaced_by_hand), ("change-dropped", &diff.dropped_by_hand)]
    {
        if !rounds.is_empty() {
            summary.push(text!(locale, id, rounds = before.during_rounds(rounds)));
        }
    }
    summary
}
