//! A base round: one round that stands for its whole orbit.
//!
//! A subgroup, the round's keepers, maps the round onto itself. It splits the children into
//! families (its orbits), and seating one child of a family seats them all. So the round has one
//! seat for each family. Any child with the same stabiliser among the keepers fits the same seat.

use super::action::Action;
use super::algebra::{Algebra, Subgroup};
use crate::design::random::Random;
use crate::{Group, Round, Shape};

/// What stays fixed of a base round while children change seats.
pub(super) struct Layout {
    pub(super) keepers: Vec<usize>,
    /// By child.
    pub(super) family: Vec<u16>,
    /// By child; equal where the stabilisers are.
    pub(super) kind: Vec<u16>,
    /// By seat.
    pub(super) links: Vec<Vec<Link>>,
    tables: Vec<Table>,
    /// The elements that take this round to each round of its orbit.
    turns: Vec<usize>,
}

/// One orbit of meetings under the keepers: a seat's child meets the image under `element` of
/// the child in `seat`. It is listed at both of its seats.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) seat: u16,
    pub(super) element: u16,
    pub(super) inverse: u16,
    /// 2¹⁶ over the number of keepers that leave the pair in place, rounded up.
    share: u32,
}

impl Link {
    /// The meetings that it gives each pair of an orbit: the elements that leave such a pair in
    /// place, over the keepers that do.
    pub(super) fn meetings(self, fixers: u16) -> i16 {
        ((u32::from(fixers) * self.share) >> 16) as i16
    }
}

/// One group that stands for its orbit under the keepers.
struct Table {
    /// Each is a seat, and the element to apply to its child.
    members: Vec<(usize, usize)>,
    turns: Vec<usize>,
}

impl Layout {
    /// A random round that `keepers` maps onto itself, and the child in each of its seats.
    pub(super) fn draw(
        shape: Shape,
        algebra: &Algebra,
        action: &Action,
        keepers: Subgroup,
        random: &mut Random,
    ) -> Option<(Self, Vec<u16>)> {
        let children = 0..shape.children() as u16;
        let stabilisers: Vec<_> =
            children.clone().map(|child| action.stabiliser(keepers, child)).collect();
        let (mut layout, mut kinds) = (Self::empty(algebra, keepers), Vec::new());
        let mut families: Vec<Vec<u16>> = Vec::new();
        for (child, stabiliser) in children.zip(&stabilisers) {
            let images = layout.keepers.iter().map(|&keeper| action.image(keeper, child));
            let eldest = usize::from(images.min().unwrap_or(child));
            if eldest == usize::from(child) {
                families.push(Vec::new());
            }
            let family = layout.family.get(eldest).copied().unwrap_or(families.len() as u16 - 1);
            families[usize::from(family)].push(child);
            layout.family.push(family);
            if !kinds.contains(stabiliser) {
                kinds.push(*stabiliser);
            }
            layout.kind.push(kinds.iter().position(|kind| kind == stabiliser)? as u16);
        }
        let parts: Vec<_> =
            algebra.subgroups.iter().copied().filter(|part| part.within(keepers)).collect();
        let tables = (0..6).find_map(|_| {
            families.iter_mut().for_each(|family| random.shuffle(family));
            random.shuffle(&mut families);
            // Small families fit few groups, so they choose first.
            families.sort_by_key(Vec::len);
            share_out(shape, keepers, &parts, &families, &stabilisers, random)
        })?;
        let mut seated = Vec::new();
        for (part, heads) in tables {
            let mut members = Vec::new();
            for &child in &heads {
                let elements = algebra.cosets(part, stabilisers[usize::from(child)]);
                members.extend(elements.into_iter().map(|element| (seated.len(), element)));
                seated.push(child);
            }
            layout.links.extend(
                heads.iter().map(|&head| links(algebra, action, part, head, &members, &seated)),
            );
            layout.tables.push(Table { members, turns: algebra.cosets(keepers, part) });
        }
        Some((layout, seated))
    }

    fn empty(algebra: &Algebra, keepers: Subgroup) -> Self {
        Self {
            keepers: keepers.elements().collect(),
            family: Vec::new(),
            kind: Vec::new(),
            links: Vec::new(),
            tables: Vec::new(),
            turns: algebra.cosets(algebra.whole(), keepers),
        }
    }

    /// Every round of the orbit.
    pub(super) fn rounds(&self, action: &Action, seated: &[u16]) -> Vec<Round> {
        let group = |table: &Table, keeper: usize, turn: usize| -> Group {
            let members =
                table.members.iter().map(|&(seat, element)| action.image(element, seated[seat]));
            members.map(|child| action.image(turn, action.image(keeper, child)).into()).collect()
        };
        let round = |&turn: &usize| {
            let groups = self
                .tables
                .iter()
                .flat_map(|table| table.turns.iter().map(move |&keeper| (table, keeper)));
            groups.map(|(table, keeper)| group(table, keeper, turn)).collect()
        };
        self.turns.iter().map(round).collect()
    }
}

/// Splits the families over orbits of groups. Each orbit is given as the part of the keepers that
/// maps one of its groups onto itself, and one child of each family in that group.
fn share_out(
    shape: Shape,
    keepers: Subgroup,
    parts: &[Subgroup],
    families: &[Vec<u16>],
    stabilisers: &[Subgroup],
    random: &mut Random,
) -> Option<Vec<(Subgroup, Vec<u16>)>> {
    let mut sizes: Vec<usize> = shape.sizes().collect();
    let mut waiting: Vec<&Vec<u16>> = families.iter().collect();
    let mut tables = Vec::new();
    while let Some(first) = waiting.first() {
        let stabiliser = stabilisers[usize::from(first[0])];
        let (part, size, heads) = (0..8).find_map(|_| {
            let size = *random.pick(&sizes)?;
            let groups = sizes.iter().filter(|&&other| other == size).count();
            let fits = |part: &&Subgroup| {
                stabiliser.within(**part)
                    && keepers.len() <= groups * part.len()
                    && part.len() <= size * stabiliser.len()
            };
            let fitting: Vec<_> = parts.iter().filter(fits).collect();
            let part = **if random.percent(50) { fitting.first() } else { random.pick(&fitting) }?;
            let (mut room, mut heads) = (size, Vec::new());
            for (index, family) in waiting.iter().enumerate() {
                let takes = part.len() * family.len() / keepers.len();
                let head =
                    family.iter().find(|&&child| stabilisers[usize::from(child)].within(part));
                // A small family may wait for a later group, or they would all end up together.
                let may_wait = index > 0 && family.len() < waiting[waiting.len() - 1].len();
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
        for _ in 0..keepers.len() / part.len() {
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
    algebra: &Algebra,
    action: &Action,
    part: Subgroup,
    head: u16,
    members: &[(usize, usize)],
    seated: &[u16],
) -> Vec<Link> {
    let mut seen = vec![head];
    let link = |&(seat, element): &(usize, usize)| {
        let mate = action.image(element, seated[seat]);
        if seen.contains(&mate) {
            return None;
        }
        let mut fixers = 0;
        for keeper in part.elements() {
            let pair = [head, mate].map(|child| action.image(keeper, child));
            if let Some(at) = pair.iter().position(|&child| child == head) {
                seen.push(pair[1 - at]);
                fixers += u32::from(pair[1 - at] == mate);
            }
        }
        let (seat, inverse) = (seat as u16, algebra.inverse(element) as u16);
        Some(Link { seat, element: element as u16, inverse, share: (1_u32 << 16).div_ceil(fixers) })
    };
    members.iter().filter_map(link).collect()
}
