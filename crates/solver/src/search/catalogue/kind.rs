//! The kinds of class that the catalogue holds designs for.

use crate::model::Model;
use crate::random::SeededRandom;
use crate::{Length, Problem, Rounding, Rules, Shape, Split};

/// A shape, with no rule or with two categories in which nobody is to be alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClassKind {
    pub shape: Shape,
    /// The children of the smaller category, who have a design's first places. 0 is no rule.
    pub minority: usize,
}

impl ClassKind {
    pub fn plain(shape: Shape) -> Self {
        Self { shape, minority: 0 }
    }

    /// 6 to 40 children in groups of 3 to 6 with either rounding, and no rule.
    pub fn without_rules() -> Vec<Self> {
        let mut kinds = Vec::new();
        for (children, size) in (6..=40).flat_map(|children| (3..=6).map(move |s| (children, s))) {
            for rounding in [Rounding::Larger, Rounding::Smaller] {
                kinds.extend(Shape::from_size(children, size, rounding).map(Self::plain));
            }
        }
        kinds.retain(|kind| kind.shape.groups() > 1);
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// 16 to 30 children in fours and fives, with any number of girls.
    pub fn school_classes() -> Vec<Self> {
        let mut kinds = Vec::new();
        for (children, size) in (16..=30).flat_map(|children| [(children, 4), (children, 5)]) {
            let shape = Shape::from_size(children, size, Rounding::Larger).expect("a valid shape");
            kinds.extend((0..=children / 2).map(|minority| Self { shape, minority }));
        }
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// The class with no other rule, under the usual limit on meetings.
    pub fn problem(self, length: Length) -> Problem {
        let mut problem = Problem { length, ..Problem::new(self.shape) };
        if self.minority > 0 {
            let places = 0..self.shape.children();
            problem.rules = Rules {
                categories: places.map(|place| Some(usize::from(place >= self.minority))).collect(),
                not_alone: true,
                allow_exceptions: true,
                ..Rules::default()
            };
        }
        problem
    }

    /// The kind that comes nearest to the model.
    pub(in crate::search) fn of(model: &Model) -> Self {
        Self { shape: model.shape, minority: minority(model).len() }
    }

    /// A design for this kind, with the model's children in places of their category at random.
    /// Where the numbers differ, some take the other's places, or a few are left out.
    pub(in crate::search) fn cast(
        self,
        design: &[Split],
        model: &Model,
        random: &mut SeededRandom,
    ) -> Vec<Split> {
        let mut few = minority(model);
        let mut many: Vec<usize> = (0..model.children).filter(|c| !few.contains(c)).collect();
        random.shuffle(&mut few);
        random.shuffle(&mut many);
        let mut places: Vec<usize> = (0..self.shape.children()).collect();
        random.shuffle(&mut places);
        let mut child_in = vec![None; places.len()];
        for &place in &places {
            child_in[place] = if place < self.minority { few.pop() } else { many.pop() };
        }
        for &place in &places {
            child_in[place] = child_in[place].or_else(|| few.pop()).or_else(|| many.pop());
        }
        let named =
            |group: &Vec<usize>| group.iter().filter_map(|&place| child_in[place]).collect();
        design.iter().map(|round| round.iter().map(named).collect()).collect()
    }
}

/// The smaller of two categories in which nobody is to be alone, if there are such.
fn minority(model: &Model) -> Vec<usize> {
    let divisions = &model.constraints().divisions;
    let Some(division) = divisions.iter().find(|by| by.not_alone && by.count == 2) else {
        return Vec::new();
    };
    let [one, other] = [0, 1].map(|category| Vec::from_iter(division.members(Some(category))));
    if other.len() < one.len() { other } else { one }
}
