//! Makes a class of a link, so that its plan can be carried on.

use legegrupper_export::{self as export, When};
use legegrupper_import::{category, tidy};

use crate::document::{Class, Group, Round};
use crate::{ChildId, Document, Error, Grouping, Hosting, VisitTime};

impl Document {
    /// Opens a view or edit link as a new class.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        let linked = export::read_link(link).map_err(Error::Link)?;
        Self::new().changed(|class| {
            class.title = tidy(&linked.title);
            let children = linked.children.iter();
            let ids: Vec<ChildId> = children
                .map(|child| {
                    class.add_child(&child.name, child.category.as_deref().and_then(category))
                })
                .collect();
            class.rounds = linked.rounds.iter().map(|linked| round(linked, &ids)).collect();
            class.infer_history();

            if let Some(size) = linked.size {
                class.settings.grouping = Grouping::Size { size, prefer_smaller: false };
            }
            class.infer_settings();
            class.settings.rounds = linked.fixed_rounds;
            class.settings.not_alone = linked.not_alone;
            class.settings.seed = linked.seed.unwrap_or(class.settings.seed);
            Ok(())
        })
    }
}

impl Class {
    /// Whoever is not in the last round has left, and rounds with other children in it were held.
    fn infer_history(&mut self) {
        let Some(last) = self.rounds.last() else { return };
        self.children.iter_mut().for_each(|child| child.left = last.group_of(child.id).is_none());
        let differs = |round: &Round| {
            self.children.iter().any(|child| child.left == round.group_of(child.id).is_some())
        };
        self.held_rounds = self.rounds.iter().rposition(differs).map_or(0, |round| round + 1);
    }

    /// Settings under which new rounds look like the last one.
    fn infer_settings(&mut self) {
        let Some(last) = self.rounds.last() else { return };
        if last.visits() > 1 {
            self.settings.hosting = Hosting::Each;
        }
        let (children, groups) = (self.present().count(), last.groups.len());
        let by_size = [(children / groups, false), (children.div_ceil(groups), true)]
            .map(|(size, prefer_smaller)| Grouping::Size { size, prefer_smaller });
        self.settings.grouping = std::iter::once(self.settings.grouping)
            .chain(by_size)
            .find(|grouping| grouping.shape(children).is_ok_and(|shape| shape.groups() == groups))
            .unwrap_or(self.settings.grouping);
    }
}

fn round(linked: &export::Round, ids: &[ChildId]) -> Round {
    let children = |indices: &[usize]| indices.iter().map(|&index| ids[index]).collect::<Vec<_>>();
    let groups = linked.groups.iter().map(|group| {
        let mut members = children(&group.members);
        members.sort();
        Group { members, hosts: children(&group.hosts), ..Group::default() }
    });
    let times = linked.visits.iter().map(|when| match when {
        When::Undated => VisitTime::Automatic,
        When::Date(date) => VisitTime::Date { date: *date },
        When::Label(label) => VisitTime::Label { label: tidy(label) },
    });
    Round {
        label: tidy(&linked.label),
        times: times.collect(),
        scheduled: Vec::new(),
        groups: groups.collect(),
    }
}
