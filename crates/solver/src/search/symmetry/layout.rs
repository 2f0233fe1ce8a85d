//! A base round: one round that stands for its whole orbit.
//!
//! A subgroup, the round's stabiliser, maps the round onto itself. It splits the children into
//! orbits, and seating one child of an orbit seats them all. So the round has one seat for each
//! such orbit. Any child that the same elements of the stabiliser fix fits the same seat.

use super::action::Action;
use super::permutation_group::{PermutationGroup, Subgroup};
use crate::random::SeededRandom;
use crate::{Members, Shape, Split};

/// What stays fixed of a base round while children change seats.
pub(super) struct Layout {
    pub(super) stabiliser: Vec<usize>,
    /// By child.
    pub(super) orbit: Vec<u16>,
    /// By child; equal where the same elements fix them.
    pub(super) kind: Vec<u16>,
    /// By seat.
    pub(super) links: Vec<Vec<SeatLink>>,
    /// By seat.
    pub(super) table_of: Vec<u16>,
    pub(super) tables: Vec<GroupOrbit>,
    /// The elements that take this round to each round of its orbit.
    turns: Vec<usize>,
}

/// One orbit of meetings under the stabiliser: a seat's child meets the image under `element` of
/// the child in `seat`. It is listed at both of its seats.
#[derive(Clone, Copy)]
pub(super) struct SeatLink {
    pub(super) seat: u16,
    pub(super) element: u16,
    pub(super) inverse: u16,
    /// 2¹⁶ over the number of its elements that leave the pair in place, rounded up.
    share: u32,
}

impl SeatLink {
    /// The meetings that it gives each pair of an orbit: the elements that leave such a pair in
    /// place, over those of the stabiliser that do.
    pub(super) fn meetings(self, fixing: u16) -> i32 {
        ((u32::from(fixing) * self.share) >> 16) as i32
    }
}

/// One group that stands for its orbit under the stabiliser.
pub(super) struct GroupOrbit {
    /// Each is a seat, and the element to apply to its child.
    pub(super) members: Vec<(usize, usize)>,
    pub(super) turns: Vec<usize>,
}

impl Layout {
    /// A random round that `stabiliser` maps onto itself, and the child in each of its seats. With
    /// `counts_larger`, a seat in a larger group has a link to itself, which counts its places there.
    pub(super) fn draw(
        shape: Shape,
        symmetry: &PermutationGroup,
        action: &Action,
        stabiliser: Subgroup,
        counts_larger: bool,
        random: &mut SeededRandom,
    ) -> Option<(Self, Vec<u16>)> {
        let children = 0..shape.children() as u16;
        let fixed_by: Vec<_> =
            children.clone().map(|child| action.stabiliser(stabiliser, child)).collect();
        let (mut layout, mut kinds) = (Self::empty(symmetry, stabiliser), Vec::new());
        let mut orbits: Vec<Vec<u16>> = Vec::new();
        for (child, fixing) in children.zip(&fixed_by) {
            let images = layout.stabiliser.iter().map(|&inner| action.image(inner, child));
            let eldest = usize::from(images.min().unwrap_or(child));
            if eldest == usize::from(child) {
                orbits.push(Vec::new());
            }
            let orbit = layout.orbit.get(eldest).copied().unwrap_or(orbits.len() as u16 - 1);
            orbits[usize::from(orbit)].push(child);
            layout.orbit.push(orbit);
            if !kinds.contains(fixing) {
                kinds.push(*fixing);
            }
            layout.kind.push(kinds.iter().position(|kind| kind == fixing)? as u16);
        }
        let parts: Vec<_> =
            symmetry.subgroups.iter().copied().filter(|part| part.within(stabiliser)).collect();
        let tables = (0..6).find_map(|_| {
            orbits.iter_mut().for_each(|orbit| random.shuffle(orbit));
            random.shuffle(&mut orbits);
            // Small orbits fit few groups, so they choose first.
            orbits.sort_by_key(Vec::len);
            share_out(shape, stabiliser, &parts, &orbits, &fixed_by, random)
        })?;
        let mut seated = Vec::new();
        for (part, heads) in tables {
            let mut members = Vec::new();
            for &child in &heads {
                let elements = symmetry.cosets(part, fixed_by[usize::from(child)]);
                members.extend(elements.into_iter().map(|element| (seated.len(), element)));
                seated.push(child);
            }
            let is_own = counts_larger && members.len() > shape.smallest();
            for &head in &heads {
                layout.links.push(links(symmetry, action, part, (head, is_own), &members, &seated));
                layout.table_of.push(layout.tables.len() as u16);
            }
            layout.tables.push(GroupOrbit { members, turns: symmetry.cosets(stabiliser, part) });
        }
        Some((layout, seated))
    }

    fn empty(symmetry: &PermutationGroup, stabiliser: Subgroup) -> Self {
        Self {
            stabiliser: stabiliser.elements().collect(),
            orbit: Vec::new(),
            kind: Vec::new(),
            links: Vec::new(),
            table_of: Vec::new(),
            tables: Vec::new(),
            turns: symmetry.cosets(symmetry.whole(), stabiliser),
        }
    }

    /// Every round of the orbit.
    pub(super) fn rounds(&self, action: &Action, seated: &[u16]) -> Vec<Split> {
        let group = |table: &GroupOrbit, inner: usize, turn: usize| -> Members {
            let members =
                table.members.iter().map(|&(seat, element)| action.image(element, seated[seat]));
            members.map(|child| action.image(turn, action.image(inner, child)).into()).collect()
        };
        let round = |&turn: &usize| {
            let groups = self
                .tables
                .iter()
                .flat_map(|table| table.turns.iter().map(move |&inner| (table, inner)));
            groups.map(|(table, inner)| group(table, inner, turn)).collect()
        };
        self.turns.iter().map(round).collect()
    }
}

/// Splits the orbits of children over orbits of groups. Each of those is given as the part of the stabiliser that
/// maps one of its groups onto itself, and one child of each orbit in that group.
fn share_out(
    shape: Shape,
    stabiliser: Subgroup,
    parts: &[Subgroup],
    orbits: &[Vec<u16>],
    fixed_by: &[Subgroup],
    random: &mut SeededRandom,
) -> Option<Vec<(Subgroup, Vec<u16>)>> {
    let mut sizes: Vec<usize> = shape.sizes().collect();
    let mut waiting: Vec<&Vec<u16>> = orbits.iter().collect();
    let mut tables = Vec::new();
    while let Some(first) = waiting.first() {
        let fixing = fixed_by[usize::from(first[0])];
        let (part, size, heads) = (0..8).find_map(|_| {
            let size = *random.pick(&sizes)?;
            let groups = sizes.iter().filter(|&&other| other == size).count();
            let fits = |part: &&Subgroup| {
                fixing.within(**part)
                    && stabiliser.len() <= groups * part.len()
                    && part.len() <= size * fixing.len()
            };
            let fitting: Vec<_> = parts.iter().filter(fits).collect();
            let part = **if random.percent(50) { fitting.first() } else { random.pick(&fitting) }?;
            let (mut room, mut heads) = (size, Vec::new());
            for (index, orbit) in waiting.iter().enumerate() {
                let takes = part.len() * orbit.len() / stabiliser.len();
                let head = orbit.iter().find(|&&child| fixed_by[usize::from(child)].within(part));
                // A small orbit may wait for a later group, or they would all end up together.
                let may_wait = index > 0 && orbit.len() < waiting[waiting.len() - 1].len();
                if let Some(&head) =
                    head.filter(|_| takes <= room && !(may_wait && random.percent(50)))
                {
                    heads.push((index, head));
                    room -= takes;
                }
                if room == 0 {
                    return Some((part, size, heads));
                }
            }
            None
        })?;
        for _ in 0..stabiliser.len() / part.len() {
            sizes.swap_remove(sizes.iter().position(|&other| other == size)?);
        }
        for &(index, _) in heads.iter().rev() {
            waiting.remove(index);
        }
        tables.push((part, heads.into_iter().map(|(_, head)| head).collect()));
    }
    Some(tables)
}

/// The links of the seat that holds `head`, in a group that `part` maps onto itself.
fn links(
    symmetry: &PermutationGroup,
    action: &Action,
    part: Subgroup,
    (head, with_itself): (u16, bool),
    members: &[(usize, usize)],
    seated: &[u16],
) -> Vec<SeatLink> {
    let mut seen = if with_itself { Vec::new() } else { vec![head] };
    let link = |&(seat, element): &(usize, usize)| {
        let mate = action.image(element, seated[seat]);
        if seen.contains(&mate) {
            return None;
        }
        let mut in_place = 0;
        for inner in part.elements() {
            let pair = [head, mate].map(|child| action.image(inner, child));
            if let Some(at) = pair.iter().position(|&child| child == head) {
                seen.push(pair[1 - at]);
                in_place += u32::from(pair[1 - at] == mate);
            }
        }
        let (seat, inverse) = (seat as u16, symmetry.inverse(element) as u16);
        Some(SeatLink {
            seat,
            element: element as u16,
            inverse,
            share: (1_u32 << 16).div_ceil(in_place),
        })
    };
    members.iter().filter_map(link).collect()
}
