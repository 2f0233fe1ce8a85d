use serde_json::{Value, json};

use crate::app::App;
use crate::device::Device;

fn sequence(app: &App) -> u32 {
    let calendar = String::from_utf8(app.export("ics")).expect("text");
    let number = calendar.lines().find_map(|line| line.strip_prefix("SEQUENCE:"));
    number.expect("an event").parse().expect("a number")
}

/// Returns the file from August, and the SEQUENCE that calendars got after a change in September.
fn older_file(device: &Device, app: &App) -> (Vec<u8>, u32) {
    app.plan_example();
    let path = app.save();
    let august = device.parts().files[&path].clone();
    device.set_date("2026-09-01");
    app.rename("2.B");
    app.cancel_a_visit();
    (august, sequence(app))
}

#[test]
fn an_older_file_points_to_the_newer_class() {
    for device in [Device::phone(), Device::computer()] {
        let app = device.start();
        let (august, _) = older_file(&device, &app);
        let older = app.run_on_file("open", "old.legegrupper", &august);
        assert_eq!(older["class"]["title"], "2.b");
        let newer = app.open_recent(&older["newerVersion"]);
        assert_eq!(newer["class"]["title"], "2.B");
        assert_eq!(newer["newerVersion"], Value::Null);
    }
}

#[test]
fn a_copy_of_the_class_as_it_is_opens_no_second_class() {
    let phone = Device::phone();
    let app = phone.start();
    app.rename("2.b");
    let path = app.save();
    let copy = phone.parts().files[&path].clone();
    let view = app.run_on_file("open", "2.b (1).legegrupper", &copy);
    assert_eq!(view["recent"], json!([]));
    assert_eq!(view["file"]["unsaved"], false);
}

#[test]
fn the_sequence_rises_with_each_version_that_goes_to_the_calendars() {
    let phone = Device::phone();
    let app = phone.start();
    let (august, first) = older_file(&phone, &app);
    let older = app.run_on_file("open", "old.legegrupper", &august);
    let second = sequence(&app);
    app.open_recent(&older["recent"][0]);
    let third = sequence(&app);
    assert!(first < second && second < third, "{first}, {second}, {third}");
}

#[test]
fn the_sequence_rises_after_the_newer_class_is_deleted() {
    let phone = Device::phone();
    let app = phone.start();
    let (august, sent) = older_file(&phone, &app);
    let older = app.run_on_file("open", "old.legegrupper", &august);
    app.open_recent(&older["recent"][0]);
    app.run("delete_class");
    assert!(sequence(&phone.start()) > sent);
}

#[test]
fn the_sequence_rises_when_the_followed_file_is_put_back() {
    let computer = Device::computer();
    let app = computer.start();
    let (august, sent) = older_file(&computer, &app);
    let path = app.save();
    computer.parts().files.insert(path, august);
    let app = computer.start();
    assert_eq!(app.run("view")["class"]["title"], "2.b");
    assert!(sequence(&app) > sent);
}

#[test]
fn a_change_to_an_older_file_reaches_the_calendars_although_the_newer_class_is_lost() {
    let phone = Device::phone();
    let (august, sent) = older_file(&phone, &phone.start());
    phone.parts().classes.clear();
    phone.set_date("2026-09-02");
    let app = phone.start();
    app.run_on_file("open", "old.legegrupper", &august);
    app.cancel_a_visit();
    assert!(sequence(&app) > sent);
}
