//! The app's folder as the first release left it.

use std::fs;
use std::path::Path;

use legegrupper_app::Theme;
use legegrupper_messages::Language;
use legegrupper_planner::Document;

use crate::{Home, add};

#[test]
fn every_class_and_preference_is_there_also_after_a_change() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released/version-1");
    let (home, folder) = (Home::new(), stored.join("app-folder"));
    for class in fs::read_dir(folder.join("classes")).unwrap().map(Result::unwrap) {
        let own = home.path("app/classes").join(class.file_name());
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("copy.json"), fs::read(class.path().join("copy.json")).unwrap())
            .unwrap();
    }
    fs::write(
        home.path("app/preferences.json"),
        fs::read(folder.join("preferences.json")).unwrap(),
    )
    .unwrap();

    let view = home.start().view();
    assert_eq!((view.language, view.preferences.theme), (Language::Danish, Theme::Dark));
    assert_eq!((view.class.title.as_str(), &view.notice), ("Aldrig gemt", &None));
    let children = add(&home.start(), "Naja").class.children;
    assert_eq!(children.len(), view.class.children.len() + 1);

    let desk = home.start();
    assert_eq!((desk.view().class.children, view.recent.len()), (children, 2));
    for (recent, name) in view.recent.iter().zip(["each.legegrupper", "one.legegrupper"]) {
        let opened = desk.open_recent(&recent.key).unwrap();
        assert_eq!(
            opened.class,
            Document::open(&stored.join(name)).unwrap().view(Language::Danish)
        );
        assert_eq!(opened.file.name.as_deref(), Some(name));
    }
}

#[test]
fn a_desk_can_be_used_across_a_caught_panic() {
    let home = Home::new();
    let desk = home.start();
    let borrowed = std::panic::catch_unwind(|| desk.preferences().language).unwrap();
    let owned = std::panic::catch_unwind(move || desk.preferences().language).unwrap();
    assert!(borrowed.is_some() && borrowed == owned);
}
