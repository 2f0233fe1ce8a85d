//! Why a class gets no plan, and the ways out, in words.

use legegrupper_class::{ChildId, Flaw};
use legegrupper_messages::text;
use legegrupper_planner::{
    ChangeError, Clash, Obstacle, Refusal, Remedy, ShapeError, WayOut, group_sizes, ways_out,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{Choice, Wording};

/// Why something cannot be done, and what would help.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ObstacleView {
    pub message: String,
    pub ways_out: Vec<Choice>,
}

impl Wording<'_> {
    /// For an obstacle to planning this class.
    pub fn obstacle_view(&self, obstacle: &Obstacle) -> ObstacleView {
        let choice = |WayOut { remedy, change }| Choice::new(self.remedy(&remedy), change);
        ObstacleView {
            message: self.obstacle(obstacle),
            ways_out: ways_out(self.class, obstacle, self.today).into_iter().map(choice).collect(),
        }
    }

    /// Only mending meets obstacles, so other changes have no ways out.
    pub fn change_error_view(&self, error: &ChangeError) -> ObstacleView {
        match error {
            ChangeError::Obstacle(obstacle) => self.obstacle_view(obstacle),
            other => ObstacleView { message: self.change_error(other), ways_out: Vec::new() },
        }
    }

    pub(crate) fn obstacle(&self, obstacle: &Obstacle) -> String {
        self.obstacle_in_unit(obstacle, self.unit())
    }

    pub(crate) fn obstacle_in_unit(&self, obstacle: &Obstacle, unit: &str) -> String {
        let locale = self.locale;
        let number = |round: usize| self.class.plan.round_number(round);
        let plain = |id: &str| text!(locale, id, unit = unit);
        match *obstacle {
            Obstacle::Flaw(ref flaw) => self.flaw(flaw),
            Obstacle::NoChildren => plain("error-no-children"),
            Obstacle::Shape(ShapeError::TooFewChildren) => plain("error-one-child"),
            Obstacle::Shape(ShapeError::TooManyChildren) => self.flaw(&Flaw::TooManyChildren),
            Obstacle::Shape(ShapeError::SizeTooSmall) => self.flaw(&Flaw::SizeTooSmall),
            Obstacle::Shape(ShapeError::GroupCount { most }) => {
                text!(locale, "error-too-many-groups", most = most)
            }
            Obstacle::Refused(Refusal::NoRounds) => self.flaw(&Flaw::NoRounds),
            Obstacle::Refused(Refusal::TooManyRounds) => self.flaw(&Flaw::TooManyRounds),
            Obstacle::Refused(Refusal::NotFound) => plain("error-not-found"),
            Obstacle::Refused(Refusal::Cancelled) => plain("error-cancelled"),
            Obstacle::Refused(Refusal::Clash(ref clash)) => {
                self.clash(clash, &Vec::from_iter(self.class.present().map(|child| child.id)))
            }
            Obstacle::ClashAmong { ref children, ref clash } => self.clash(clash, children),
            Obstacle::WithoutCategory { child } => {
                text!(locale, "error-without-category", name = self.names.get(child))
            }
            Obstacle::WorkingCopy => plain("error-working-copy"),
            Obstacle::AllRoundsHeld { held } => {
                text!(locale, "error-all-rounds-held", unit = unit, held = held)
            }
            Obstacle::LockBeyondPlan { round } => {
                text!(locale, "error-lock-beyond-plan", unit = unit, round = number(round))
            }
            Obstacle::LockLeavesAlone { round, child } => text!(
                locale,
                "error-lock-leaves-alone",
                unit = unit,
                round = number(round),
                name = self.names.get(child),
            ),
            Obstacle::NoRoom { until, needed, spans } => text!(
                locale,
                "error-no-room",
                unit = unit,
                until = locale.date(until),
                needed = needed,
                spans = spans,
            ),
            Obstacle::YearPlanned { until } => {
                text!(locale, "error-year-planned", unit = unit, until = locale.date(until))
            }
            Obstacle::NoSmallChange { round } => {
                text!(locale, "error-no-small-change", unit = unit, round = number(round))
            }
            Obstacle::LimitImpossible { times } => {
                text!(locale, "error-limit-impossible", unit = unit, times = times)
            }
            Obstacle::LimitNotFound { times } => {
                text!(locale, "error-limit-not-found", unit = unit, times = times)
            }
        }
    }

    /// The solver numbers the children that it is `among`, and the rounds that have not begun.
    fn clash(&self, clash: &Clash, among: &[ChildId]) -> String {
        let &Self { class, locale, .. } = self;
        let unit = self.unit();
        let present: Vec<_> = among.iter().map(|&child| self.names.get(child)).collect();
        let names = |children: &[usize]| locale.list(children.iter().map(|&child| present[child]));
        let number =
            |open: usize| class.plan.round_number(class.plan.begun_rounds(self.today) + open);
        let sizes = group_sizes(class).unwrap_or_default();
        let groups = sizes.len();
        let categories = class.categories();
        let counts =
            locale.list(categories.iter().map(|(name, count)| self.category(name, *count)));
        match *clash {
            Clash::ApartAndTogether { a, b } => {
                text!(locale, "error-apart-and-together", names = names(&[a, b]))
            }
            Clash::TogetherTooMany { ref children, largest_group } => {
                text!(
                    locale,
                    "error-together-too-many",
                    names = names(children),
                    size = largest_group
                )
            }
            Clash::ApartTooMany { ref children, groups } => {
                text!(locale, "error-apart-too-many", names = names(children), groups = groups)
            }
            Clash::OnlyOneOfCategory { child } => {
                text!(locale, "error-only-one-of-category", name = present[child])
            }
            Clash::SomeoneAlone => text!(
                locale,
                "error-someone-alone",
                categories = counts,
                groups = self.sizes(&sizes),
                mixed = class.plan.settings.mixed.to_string(),
                genders = class.has_only_girls_and_boys().to_string(),
            ),
            Clash::CannotMix if categories.len() < 2 => text!(locale, "error-one-category"),
            Clash::CannotMix => {
                text!(locale, "error-cannot-mix", categories = counts, groups = groups)
            }
            Clash::CannotMixClasses => text!(locale, "error-cannot-mix-classes", groups = groups),
            Clash::NoRound => text!(locale, "error-no-round", unit = unit),
            Clash::Locks { round } => {
                text!(locale, "error-locks-clash", unit = unit, round = number(round))
            }
            Clash::CannotMeet { a, b } => {
                text!(locale, "error-cannot-meet", unit = unit, names = names(&[a, b]))
            }
            Clash::NoGroupSmallEnough { child, smallest_group } => {
                text!(locale, "error-too-many-guests", name = present[child], size = smallest_group)
            }
            Clash::KeptFromCompany { child } => {
                text!(locale, "error-kept-from-company", name = present[child])
            }
            Clash::AllKeptTogether { ref children } => {
                text!(locale, "error-all-kept-together", names = names(children))
            }
            Clash::InRound { round, ref clash } => {
                text!(
                    locale,
                    "error-in-round",
                    unit = unit,
                    round = number(round),
                    cause = self.clash(clash, among)
                )
            }
        }
    }

    fn remedy(&self, remedy: &Remedy) -> String {
        let locale = self.locale;
        match *remedy {
            Remedy::FewestRounds => text!(locale, "way-automatic-rounds"),
            Remedy::Unlock(round) => {
                text!(
                    locale,
                    "way-unlock",
                    round = self.class.plan.round_number(round),
                    unit = self.unit()
                )
            }
            Remedy::UsualLimit => text!(locale, "way-usual-limit"),
            Remedy::UsualSize => text!(locale, "way-group-size"),
            Remedy::OtherGroups(ref sizes) => {
                text!(locale, "way-groups", groups = self.sizes(sizes))
            }
            Remedy::DropSeparate => text!(locale, "way-drop-separate"),
            Remedy::AllowExceptions => text!(locale, "way-exceptions"),
            Remedy::DropNotAlone => text!(locale, "way-drop-not-alone"),
            Remedy::DropMixed => text!(locale, "way-drop-mixed"),
            Remedy::DropMixClasses => text!(locale, "way-drop-mix-classes"),
            Remedy::DropRule(ref rule) => text!(locale, "way-drop-rule", rule = self.rule(rule)),
            Remedy::NoHosting(child) => {
                text!(locale, "way-no-hosting", name = self.names.get(child))
            }
            Remedy::AnyGuests(child) => {
                text!(locale, "way-drop-guests", name = self.names.get(child))
            }
            Remedy::OneVisit => text!(locale, "hosting-one"),
            Remedy::PlanUntil(day) => text!(locale, "way-until", day = locale.month_and_year(day)),
        }
    }
}
