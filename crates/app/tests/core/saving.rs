use std::path::Path;

use legegrupper_app::FailureKind;
use legegrupper_class::Class;
use legegrupper_planner::handed_out;
use serde_json::json;

use crate::device::Device;

#[test]
fn a_copy_counts_as_saved_only_once_it_is_known_to_have_arrived() {
    let app = Device::phone().start();
    app.rename("2.b");
    assert_eq!(app.run("save")["file"], json!({ "name": null, "unsaved": true }));
    let saved = json!({ "name": "2.b 2026-08-17.legegrupper", "unsaved": false });
    assert_eq!(app.run("confirm_save")["file"], saved);
}

#[test]
fn a_late_confirmation_covers_no_later_change_and_no_other_class() {
    let app = Device::phone().start();
    app.rename("2.b");
    app.save();
    app.rename("3.b");
    assert_eq!(app.run("confirm_save")["file"]["unsaved"], true);
    app.save();
    app.run("new_class");
    assert!(app.attempt("confirm_save", json!({})).is_err());
}

#[test]
fn a_copy_is_named_after_the_class_and_the_day() {
    let phone = Device::phone();
    let app = phone.start();
    app.rename("2.b");
    app.save();
    app.run("confirm_save");
    phone.set_date("2027-08-16");
    app.rename("3.b");
    assert_eq!(app.save(), Path::new("3.b 2027-08-16.legegrupper"));
}

#[test]
fn a_followed_file_keeps_its_name() {
    let app = Device::computer().start();
    app.rename("2.b");
    app.save();
    app.rename("3.b");
    assert_eq!(app.save(), Path::new("2.b.legegrupper"));
}

#[test]
fn saving_keeps_a_colleagues_record_of_what_was_handed_out() {
    let computer = Device::computer();
    let app = computer.start();
    app.plan_example();
    app.run("mark_handed_out");
    app.cancel_a_visit();
    let path = app.save();
    // The colleague tells the families of the cancellation, which changes only that record.
    let theirs = handed_out(&Class::from_bytes(&computer.parts().files[&path]).unwrap());
    computer.parts().files.insert(path.clone(), theirs.to_bytes());
    app.rename("2.B");
    assert_eq!(app.attempt("save", json!({})).unwrap_err().kind, FailureKind::ChangedFile);
    assert_eq!(computer.parts().files[&path], theirs.to_bytes());
}
