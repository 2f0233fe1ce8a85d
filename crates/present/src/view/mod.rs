//! All that the window and the command line show of a class, as one tree.

pub(crate) mod agenda;
mod children;
mod forecast;
mod holidays;
mod mixing;
mod rounds;
mod sizes;
pub(crate) mod types;
mod years;

use jiff::civil::Date;
use legegrupper_class::{Class, Dates, Rule, When};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{
    Belongings, Change, ToMend, assess, drawbacks, fewest_open_rounds, group_sizes, outlook,
    shortfall, waiting_children,
};

use crate::answers::asking;
use crate::defaults::school_year;
use crate::handout::{hosting, kind, message};
use crate::news::untold;
use crate::plans::{new_plans, tabs};
use crate::verdict::verdict;
use crate::working_copy::waiting_text;
use crate::{CategoryView, Choice, ClassView, ObstacleView, RuleView, Wording};

pub fn view(class: &Class, today: Option<Date>, locale: Locale) -> ClassView {
    let plan = &class.plan;
    let wording = Wording::new(class, today, locale);
    let outlook = outlook(class, today);
    let assessment = (!plan.rounds.is_empty()).then(|| assess(class, today));
    let drawbacks = drawbacks(class, today);
    let broken = assessment.as_ref().map_or(&[][..], |assessment| &assessment.broken);
    let rounds = rounds::views(&wording, broken, &drawbacks);
    let (figures, meetings_withheld) = children::figures(&wording);

    let offer = |today| Dates { on: false, until: None, ..school_year(today, locale) };
    let dates = plan.dates.clone().or_else(|| today.map(offer));
    let fewest = outlook.fewest_rounds.or_else(|| fewest_open_rounds(class, today));
    let forecasts = forecast::choices(&wording, dates.as_ref(), fewest);
    let rhythms =
        |dates: &Dates| [When::Month, When::Week, When::Day].map(|it| dates.with_when(it));
    let sizes = group_sizes(class).unwrap_or_default();
    let unfinished = plan.unfinished_rounds(today);
    let outdated = outlook.outdated.map(|cause| wording.outdated(cause));
    let to_mend = outlook.to_mend.map(|cause| mend_text(&wording, &cause));

    let category = |(category, count): (String, usize)| CategoryView {
        text: wording.category(&category, count),
        category,
    };
    let rule = |rule: &Rule| RuleView {
        rule: rule.clone(),
        children: rule.children(),
        text: wording.rule(rule),
    };
    ClassView {
        title: class.title.clone(),
        plan: plan.id,
        plans: tabs(&wording),
        new_plans: new_plans(locale),
        is_working_copy: class.is_working_copy(),
        waiting: waiting_text(&wording),
        waiting_children: waiting_children(class),
        belongings: Belongings::of(class),
        is_time_to_hand_over: years::is_time_to_hand_over(plan, today),
        asking: asking(&wording),
        heading: plan.heading.clone(),
        message: message(plan).text(kind(plan), hosting(plan), locale),
        has_usual_message: plan.message.is_none(),
        organiser: plan.organiser.clone(),
        children: children::views(&wording),
        categories: class.categories().into_iter().map(category).collect(),
        school_classes: class.school_classes(),
        rules: class.rules().map(rule).collect(),
        settings: plan.settings,
        groups: wording.sizes(&sizes),
        sizes,
        size_choices: sizes::choices(&wording),

        countries: holidays::countries(locale),
        holidays: dates.iter().flat_map(|dates| holidays::views(dates, locale)).collect(),
        holiday_caution: dates.as_ref().and_then(|dates| holidays::caution(dates, locale)),
        months: dates.iter().flat_map(|dates| holidays::months(dates, today, locale)).collect(),
        rhythms: dates.iter().flat_map(rhythms).collect(),
        dates,
        fixed_rounds: plan.settings.rounds.filter(|_| plan.school_year().is_none()),
        length_choices: forecasts.lengths,
        hosting_choices: forecasts.hostings,
        mixing_choices: mixing::choices(&wording),
        mixing_cost: if outlook.can_regroup { mixing::cost(&wording, fewest) } else { None },
        rounds_ahead: rounds::ahead(&wording, outlook.fewest_rounds),
        forecast: if outlook.obstacle.is_some() { String::new() } else { forecasts.chosen },
        obstacle: outlook.obstacle.map(|obstacle| wording.obstacle_view(&obstacle)),

        verdict: assessment.map(|assessment| verdict(&wording, &assessment, &drawbacks, &rounds)),
        rounds,
        earlier: years::earlier(plan, locale),
        year_start: plan.year_start(),
        now: unfinished.first().copied().unwrap_or(plan.rounds.len()),
        agenda: agenda::agenda(&wording),
        figures,
        meetings_withheld,

        in_use: plan.is_in_use(today) || class.is_working_copy(),
        can_regroup: outlook.can_regroup,
        unready: to_mend.clone().or(outdated.clone()),
        outdated,
        to_mend,
        short_of_turns: short_of_turns(&wording),
        next_year: years::next(class, today),
        news: untold(&wording),
    }
}

fn short_of_turns(wording: &Wording<'_>) -> Option<ObstacleView> {
    let &Wording { class, today, locale, .. } = wording;
    if !class.plan.is_in_use(today) || class.plan.unfinished_rounds(today).is_empty() {
        return None;
    }
    let short = shortfall(class, today)?;
    let mut ways_out = Vec::new();
    if short.has_cure {
        ways_out.push(Choice::new(text!(locale, "turns-even-out"), Change::EvenTurns));
    }
    let message = text!(locale, "turns-short", names = wording.children(&short.children));
    Some(ObstacleView { message, ways_out })
}

fn mend_text(wording: &Wording<'_>, cause: &ToMend) -> String {
    let locale = wording.locale;
    match cause {
        ToMend::Newcomers(children) => {
            text!(
                locale,
                "mend-newcomers",
                count = children.len(),
                names = wording.children(children)
            )
        }
        ToMend::Leavers => text!(locale, "mend-leavers"),
        ToMend::Rules => text!(locale, "mend-rules"),
    }
}
