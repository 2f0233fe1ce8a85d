//! Opening and saving a file, as the command line does it too.

use std::fs;

use legegrupper_app::{DiskError, open_class, save_bytes};
use legegrupper_class::Class;
use legegrupper_messages::{Describe, Locale};

use crate::device::Device;
use crate::home::Home;

#[track_caller]
fn assert_says(error: &DiskError, words: &str) {
    let message = error.describe(Locale::default());
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_failed_save_names_its_cause_and_leaves_the_file_whole() {
    let home = Home::new();
    let path = home.path("1b.legegrupper");
    let mut class = Class::new();
    class.add_child("Ida", None);
    save_bytes(&path, &class.to_bytes()).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    assert_says(&save_bytes(&path, &Class::new().to_bytes()).unwrap_err(), "read-only");
    assert_eq!(open_class(&path).unwrap(), class);
    let lost = home.path("gone/1b.legegrupper");
    assert_says(&save_bytes(&lost, &class.to_bytes()).unwrap_err(), "its folder was not found");
    assert_says(&open_class(&lost).unwrap_err(), "moved or deleted");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn saving_replaces_the_file_and_clears_up_after_a_crash() {
    let home = Home::new();
    let path = home.path("1b.legegrupper");
    fs::write(&path, "old").unwrap();
    fs::write(home.path(".1b.legegrupper.1f.saving"), "ha").unwrap();
    save_bytes(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_through_a_symbolic_link_changes_its_target() {
    let home = Home::new();
    let (target, link) = (home.path("target"), home.path("link"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    legegrupper_app::write_atomically(&link, b"new").unwrap();
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

#[test]
fn a_handout_opens_as_a_class() {
    let app = Device::phone().start();
    app.plan_example();
    let home = Home::new();
    let path = home.path("from the families");
    fs::write(&path, app.export("html")).unwrap();
    let class = open_class(&path).unwrap();
    assert!(class.is_partial);
    assert_eq!(class.title, "2.b");
}
