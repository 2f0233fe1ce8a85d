//! A working copy goes out, is changed, and is taken in.

use crate::{Folder, items, meetings};

#[test]
fn a_newcomer_in_the_copy_reaches_the_class_and_a_wrong_file_does_not() {
    let folder = Folder::with_class(12);
    let flags = "--apart C1 C2 --start 2026-09-01 --when month";
    folder.text(&format!("plan class.csv {flags} --save class.legegrupper"));
    folder.text(&format!("plan class.csv {flags} --save other.legegrupper"));
    folder.text("export class.legegrupper --format working-copy --output copy.legegrupper");
    folder.assert_fails("replan copy.legegrupper --keep 1", 1, "Only the teacher");
    folder.assert_fails("show copy.legegrupper --save class.legegrupper", 1, "whole class");
    folder.text(
        "replan copy.legegrupper --today 2026-10-09 --in-place --add Naja --save copy.legegrupper",
    );

    folder.assert_fails("replan other.legegrupper --take-in copy.legegrupper", 1, "another class");
    folder.assert_fails(
        "replan class.legegrupper --take-in other.legegrupper",
        1,
        "not a working copy",
    );
    let take_in = "replan class.legegrupper --take-in copy.legegrupper --save class.legegrupper";
    let taken = folder.json(take_in);
    assert_eq!(taken["rounds"], folder.json("show copy.legegrupper")["rounds"]);
    assert_eq!(
        (items(&taken["children"]).len(), &taken["children"][0]["category"]),
        (13, &"girl".into())
    );
    assert_eq!(meetings(&taken).get(&(0, 1)), None);
    folder.assert_fails(take_in, 1, "or a newer one");
}
