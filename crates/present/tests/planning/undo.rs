//! An earlier state of the class is brought back.

use legegrupper_class::{Place, VisitId};
use legegrupper_planner::Change;

use crate::year::{arrives, visits};
use crate::{changed, class_of, ids, planned};

#[test]
fn a_child_who_comes_after_an_undo_gets_an_id_of_its_own() {
    let before = class_of(4, 0, 2);
    let undone = changed(&before, [arrives("Naja")]);
    let restored = before.restored_after(&undone);
    assert!(restored.has_same_content(&before));
    let after = changed(&restored.reopened(), [arrives("Viggo")]);
    assert_eq!([undone.children[4].id, after.children[4].id], ids([5, 6]));
}

#[test]
fn a_visit_that_is_made_after_an_undo_gets_an_id_of_its_own() {
    let unplanned = class_of(4, 0, 2);
    let first = planned(&unplanned);
    let extra =
        Change::AddVisit { round: first.round_id(0), group: 0, place: Place::UNNAMED, span: None };
    let undone = changed(&first, [extra.clone()]);
    let used: Vec<VisitId> = visits(&undone).iter().map(|visit| visit.id).collect();

    let again = changed(&first.restored_after(&undone).reopened(), [extra]);
    assert!(!used.contains(&again.plan.rounds[0].groups[0].visits[1].id));
    let replanned = planned(&unplanned.restored_after(&undone));
    assert!(visits(&replanned).iter().all(|visit| !used.contains(&visit.id)));
}
