//! The phrases that views, messages and errors share.

use jiff::civil::Date;
use legegrupper_class::{
    Aliases, ChildId, Class, Names, Outdated, Place, Round, Rule, Settings, Visit,
};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Drawback, Hindrance, changed_since_planned};

use crate::spans;

/// Speaks of one class on one day in one language, with its own names for children and rounds.
pub struct Wording<'a> {
    pub(crate) class: &'a Class,
    pub(crate) today: Option<Date>,
    pub(crate) locale: Locale,
    pub(crate) names: Names,
    pub(crate) aliases: Aliases<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(class: &'a Class, today: Option<Date>, locale: Locale) -> Self {
        Self { class, today, locale, names: Names::of(class), aliases: Aliases::of(class) }
    }

    /// Also names the children who have been taken off the list since `earlier`.
    pub(crate) fn since(mut self, earlier: &Class) -> Self {
        self.names = Names::since(self.class, earlier);
        self
    }

    /// Says so if the class, rules or settings have changed since the plan was made.
    pub fn changed_since_planned(&self) -> Option<String> {
        changed_since_planned(self.class, self.today).map(|cause| self.outdated(cause))
    }

    /// "Ida, Noah and Alma".
    pub(crate) fn children(&self, children: &[ChildId]) -> String {
        self.locale.list(children.iter().map(|&child| self.names.get(child)))
    }

    /// What messages call this year's rounds.
    pub(crate) fn unit(&self) -> &'static str {
        let plan = &self.class.plan;
        let begun = &plan.begun(self.today)[plan.year_start()..];
        if plan.hosts_in_turn() && begun.iter().all(Round::is_period) { "period" } else { "round" }
    }

    /// Whom each child is to meet, as messages select it.
    pub(crate) fn across(&self) -> &'static str {
        match self.class.plan.settings {
            Settings { separate: true, .. } => "separate",
            Settings { mix_classes: true, .. } => "true",
            Settings { .. } => "false",
        }
    }

    /// What all are to have done in the end, as messages select it.
    pub(crate) fn goal(&self) -> &'static str {
        match &self.class.plan {
            plan if plan.settings.separate => "separate",
            plan if plan.is_for_play() => "play",
            _ => "group",
        }
    }

    /// "8 rounds" or "2 periods".
    pub(crate) fn length(&self, rounds: usize) -> String {
        text!(self.locale, "rounds-or-periods", rounds = rounds, unit = self.unit())
    }

    pub(crate) fn length_of_year(&self) -> String {
        self.length(self.class.plan.this_year().len())
    }

    /// "Round 2", or "Period 2" where the groups stay together for several visits.
    pub(crate) fn round(&self, index: usize) -> String {
        let plan = &self.class.plan;
        let is_period = plan.rounds.get(index).map_or(plan.hosts_in_turn(), Round::is_period);
        let id = if is_period { "period" } else { "round" };
        text!(self.locale, id, number = plan.round_number(index))
    }

    /// "2 groups of 5 and 3 of 4", for sizes that are largest first.
    pub(crate) fn sizes(&self, sizes: &[usize]) -> String {
        self.locale.list(sizes.chunk_by(usize::eq).enumerate().map(|(place, same)| {
            let id = if place == 0 { "sizes-first" } else { "sizes-next" };
            text!(self.locale, id, groups = same.len(), size = same[0])
        }))
    }

    /// "12 girls".
    pub(crate) fn category(&self, category: &str, count: usize) -> String {
        text!(self.locale, "category-count", category = category, count = count)
    }

    pub(crate) fn rule(&self, rule: &Rule) -> String {
        let locale = self.locale;
        let names = self.children(&rule.children());
        let in_year = rule.rounds().unwrap_or_default().iter();
        let indices: Vec<usize> =
            in_year.map(|round| self.class.plan.year_start() + round).collect();
        let rounds = self.during_rounds(&indices);
        match rule {
            Rule::Apart { .. } => text!(locale, "rule-apart", names = names),
            Rule::Together { .. } => text!(locale, "rule-together", names = names),
            Rule::ApartIn { .. } => text!(locale, "rule-apart-in", names = names, rounds = rounds),
            Rule::TogetherIn { .. } => {
                text!(locale, "rule-together-in", names = names, rounds = rounds)
            }
            Rule::NotAll { .. } => text!(locale, "rule-not-all", names = names),
            Rule::WithOneOf { child, others } => text!(
                locale,
                "rule-with-one-of",
                name = self.names.get(*child),
                count = others.len(),
                names = self.children(others),
            ),
            Rule::CannotHost { .. } => {
                text!(locale, "rule-cannot-host", name = names, rounds = rounds)
            }
        }
    }

    pub(crate) fn outdated(&self, cause: Outdated) -> String {
        match cause {
            Outdated::Length => text!(self.locale, "outdated-length", unit = self.unit()),
            Outdated::Settings => text!(self.locale, "outdated-settings"),
            Outdated::Rules => text!(self.locale, "outdated-rules"),
            Outdated::Class => text!(self.locale, "outdated-class"),
        }
    }

    /// Which of a child's two homes it is, or the name of a place that is no home; may be empty.
    /// What a home is called could lead to a protected child, so such a home goes by its number.
    pub(crate) fn place(&self, place: &Place) -> String {
        let (child, second) = match place {
            Place::Elsewhere { name } => return self.aliases.put_in(name),
            Place::Home { child, second } => (*child, *second),
        };
        let homes = self.class.homes(child);
        if homes.len() == 1 && !second {
            return String::new();
        }
        let former = self.class.family(child).map_or("", |family| &family.former_home);
        let name = homes.get(usize::from(second)).map_or(former, |home| &home.name);
        if name.is_empty() || self.class.is_family_protected(child) {
            return text!(self.locale, "home-number", number = usize::from(second) + 1);
        }
        self.aliases.put_in(name)
    }

    /// "Ida", or "Ida (at Dad's)".
    pub(crate) fn host(&self, place: &Place) -> String {
        let name = place.host().map_or("", |host| self.names.get(host));
        let home = self.place(place);
        if home.is_empty() || name.is_empty() {
            format!("{name}{home}")
        } else {
            format!("{name} ({home})")
        }
    }

    /// "November"; may be empty.
    pub(crate) fn time(&self, visit: &Visit) -> String {
        if visit.words.is_empty() {
            spans::of_visit(visit, spans::short, self.locale)
        } else {
            self.aliases.put_in(&visit.words)
        }
    }

    pub(crate) fn drawback(&self, drawback: Drawback) -> String {
        let locale = self.locale;
        let of_host = |id: &str, host: ChildId| text!(locale, id, name = self.names.get(host));
        match drawback {
            Drawback::Hindered(host, Hindrance::Excused) => of_host("breach-cannot-host", host),
            Drawback::Hindered(host, Hindrance::Away) => of_host("breach-away", host),
            Drawback::Hindered(host, Hindrance::Guests { most }) => {
                text!(locale, "breach-guests", name = self.names.get(host), most = most)
            }
            Drawback::InHoliday => text!(locale, "warning-holiday"),
            Drawback::SameTime => text!(locale, "warning-same-time"),
            Drawback::BeforePrevious => text!(locale, "warning-before-previous"),
            Drawback::AfterNext => text!(locale, "warning-after-next"),
            Drawback::TwoGroups(host) => of_host("warning-two-groups", host),
            Drawback::TwiceInMonth(host) => of_host("warning-twice-in-month", host),
            Drawback::TwiceRunning(host) => of_host("warning-twice-running", host),
        }
    }
}
