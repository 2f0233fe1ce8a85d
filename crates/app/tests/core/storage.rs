use serde_json::json;

use crate::app::assert_tells;
use crate::device::Device;

#[test]
fn a_storage_that_cannot_be_read_is_called_that_and_tried_again() {
    let phone = Device::phone();
    phone.start().rename("2.b");
    phone.parts().is_unreadable = true;
    let app = phone.start();
    assert_eq!(app.run("view")["storageUnread"], true);

    phone.parts().is_unreadable = false;
    let view = app.run("view");
    assert_eq!(view["storageUnread"], false);
    assert_eq!(view["class"]["title"], "2.b");
}

#[test]
fn work_beside_an_unread_storage_replaces_nothing_in_it() {
    let phone = Device::phone();
    let app = phone.start();
    app.rename("2.b");
    app.run_with("set_locale", json!({ "locale": "da" }));
    phone.parts().is_unreadable = true;
    let app = phone.start();
    app.rename("5.a");
    app.run_with("set_preferences", json!({ "preferences": { "theme": "dark" } }));

    phone.parts().is_unreadable = false;
    let view = app.run("view");
    assert_eq!(view["class"]["title"], "5.a");
    assert_eq!(view["recent"].as_array().unwrap().len(), 1);
    assert_eq!(view["recent"][0]["title"], "2.b");
    assert_eq!(view["locale"], "da");
}

#[test]
fn a_full_storage_is_called_that_and_the_work_goes_on() {
    let phone = Device::phone();
    let app = phone.start();
    app.rename("2.b");
    phone.parts().is_full = true;
    assert_tells(&app.rename("3.b"), "no more room");
    assert_eq!(app.run("view")["class"]["title"], "3.b");
    assert_eq!(phone.start().run("view")["class"]["title"], "2.b");
}
