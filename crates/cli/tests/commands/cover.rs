//! What the output gives away of a pair that is kept apart.

use serde_json::json;

use crate::{Folder, meetings};

const PAIRS: usize = 12 * 11 / 2;

#[test]
fn three_further_pairs_stay_unmet_unless_cover_is_turned_off() {
    let folder = Folder::with_class(12);
    let covered = folder.json("plan class.csv --size 3 --apart C3 C8 --save class.legegrupper");
    assert_eq!((meetings(&covered).len(), &covered["unmet"]), (PAIRS - 4, &json!(3)));
    assert!(!meetings(&covered).contains_key(&(2, 7)));

    for command in ["plan class.csv --size 3 --apart C3 C8", "replan class.legegrupper --keep 1"] {
        let open = folder.json(&format!("{command} --no-cover"));
        assert_eq!((meetings(&open).len(), &open["unmet"]), (PAIRS - 1, &json!(0)));
    }
}
