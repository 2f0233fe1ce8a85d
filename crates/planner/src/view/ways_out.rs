//! Changes that would remove an obstacle. Each is tried against the counting checks first.

use legegrupper_messages::{Describe, Language, text};
use legegrupper_solver::Shape;

use super::words::{rule_text, sizes_text};
use crate::names::Names;
use crate::problem::Numbering;
use crate::{
    Document, Edit, Error, ErrorKind, Grouping, MaxMeetings, Obstacle, Rule, Settings, WayOut,
};

const MOST_OF_A_KIND: usize = 3;
/// Bounds the time spent on a class with very many rules.
const MOST_RULES_TRIED: usize = 20;

impl Document {
    /// Words an error from planning, with the changes that would help.
    pub fn obstacle(&self, error: &Error, language: Language) -> Obstacle {
        let settings = self.0.settings;
        let with = |id: &str, settings: Settings| WayOut {
            label: text!(language, id),
            edit: Edit::SetSettings { settings },
        };
        let kinds: Vec<Vec<WayOut>> = match error {
            Error::AllRoundsHeld { .. } | Error::LockBeyondPlan { .. } => {
                vec![vec![with("way-automatic-rounds", Settings { rounds: None, ..settings })]]
            }
            Error::LockLeavesAlone { round, .. } | Error::LocksClash { round } => {
                vec![vec![WayOut {
                    label: text!(language, "way-unlock", round = round + 1),
                    edit: Edit::LockRound { round: *round, locked: false },
                }]]
            }
            Error::LimitImpossible { .. } | Error::LimitNotFound { .. } => {
                let usual = Settings { max_meetings: MaxMeetings::Usual, ..settings };
                vec![vec![with("way-usual-limit", usual)]]
            }
            Error::TooManyGroups { .. } => {
                let grouping = Settings::default().grouping;
                vec![vec![with("way-group-size", Settings { grouping, ..settings })]]
            }
            _ if matches!(error.kind(), ErrorKind::Impossible | ErrorKind::NotFound) => {
                let exceptions = settings.not_alone || settings.mixed;
                let relaxed = [
                    with("way-exceptions", Settings { allow_exceptions: exceptions, ..settings }),
                    with("way-drop-not-alone", Settings { not_alone: false, ..settings }),
                    with("way-drop-mixed", Settings { mixed: false, ..settings }),
                ];
                vec![self.other_groupings(language), relaxed.into(), self.fewer_rules(language)]
            }
            _ => Vec::new(),
        };
        let helps = |way: &WayOut| {
            let edited = self.edit(way.edit.clone());
            edited.is_ok_and(|edited| edited != *self && edited.0.prospect().is_ok())
        };
        let ways_out =
            kinds.into_iter().flat_map(|ways| ways.into_iter().filter(helps).take(MOST_OF_A_KIND));
        Obstacle { message: error.describe(language), ways_out: ways_out.collect() }
    }

    /// Groupings with a size near the present one, the nearest first.
    fn other_groupings(&self, language: Language) -> Vec<WayOut> {
        let Ok(shape) = Numbering::of(&self.0).shape() else { return Vec::new() };
        let (children, now) = (shape.children(), shape.groups());
        let size = children / now;
        let mut groupings: Vec<(Shape, Grouping)> = (size.saturating_sub(1)..=size + 2)
            .flat_map(|size| {
                [false, true].map(|prefer_smaller| Grouping::Size { size, prefer_smaller })
            })
            .filter_map(|grouping| Some((grouping.shape(children).ok()?, grouping)))
            .filter(|(other, _)| ![1, now].contains(&other.groups()))
            .collect();
        groupings.sort_by_key(|(other, _)| (other.groups().abs_diff(now), other.groups()));
        groupings.dedup_by_key(|(other, _)| *other);
        let ways = groupings.into_iter().map(|(other, grouping)| {
            let groups = sizes_text(&other.sizes().collect::<Vec<_>>(), language);
            let settings = Settings { grouping, ..self.0.settings };
            WayOut {
                label: text!(language, "way-groups", groups = groups),
                edit: Edit::SetSettings { settings },
            }
        });
        ways.collect()
    }

    /// Dropping one rule about a pair, the newest first.
    fn fewer_rules(&self, language: Language) -> Vec<WayOut> {
        let names = Names::of(&self.0);
        let rules = self.0.rules.iter().enumerate().rev();
        let rules =
            rules.filter(|(_, rule)| matches!(rule, Rule::Apart { .. } | Rule::Together { .. }));
        let ways = rules.take(MOST_RULES_TRIED).map(|(index, rule)| WayOut {
            label: text!(language, "way-drop-rule", rule = rule_text(rule, &names, language)),
            edit: Edit::RemoveRule { rule: index },
        });
        ways.collect()
    }
}
