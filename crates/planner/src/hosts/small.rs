//! What the search must know to give homes that take few guests their turns.

use legegrupper_solver::{SmallHome, SmallHomes};

use crate::HostingWay;
use crate::problem::Numbering;

impl Numbering<'_> {
    /// A family's turns are planned for its first child, which is enough to give it them.
    pub(crate) fn small_homes(&self) -> SmallHomes {
        let largest_groups = self.largest_groups();
        if largest_groups.is_empty() {
            return SmallHomes::default();
        }
        let (class, households) = (self.class, self.households());
        let mut turns = vec![0; self.ids.len()];
        for (child, &id) in self.ids.iter().enumerate() {
            turns[households[child]] += class.credited_turns(class.begun_rounds(), id);
        }
        let earlier_turns = turns.iter().sum();
        let groups = class.open().iter().flat_map(|round| &round.groups);
        for group in groups.filter(|group| group.locked) {
            for host in self.indices(&group.hosts()) {
                turns[households[host]] += 1;
            }
        }
        let mut homes = Vec::new();
        for (child, largest_group) in largest_groups {
            if households[child] == child {
                homes.push(SmallHome { child, largest_group, turns: turns[child] });
            }
        }
        SmallHomes {
            homes,
            each_member: class.hosting() == HostingWay::Each,
            households: self.household_turns().len(),
            earlier_turns,
        }
    }
}
