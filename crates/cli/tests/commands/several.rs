//! Several plans for a class, and several classes from a list.

use std::fs;

use serde_json::json;

use crate::{Folder, items, meetings};

const YEAR: &str = "--start 2026-09-01 --until 2027-06-30 --when month --save a.legegrupper";

#[test]
fn a_further_plan_is_picked_by_its_title_and_shares_the_children() {
    let folder = Folder::with_class(16);
    let first = folder.json(&format!("plan class.csv {YEAR}"));
    let dinner =
        folder.json(&format!("plan a.legegrupper --as Soup --hosting each --separate {YEAR}"));
    assert_eq!(dinner["plans"], json!(["Play groups", "Soup"]));
    assert!(meetings(&dinner).keys().all(|(one, other)| one % 2 == other % 2));
    assert_eq!(folder.json("show a.legegrupper")["rounds"], first["rounds"]);
    folder.assert_fails("show a.legegrupper --plan Cake", 1, "Play groups and Soup");
    folder.assert_fails("plan a.legegrupper --as soup", 1, "already has a plan");

    folder.text("replan a.legegrupper --today 2026-11-09 --in-place --remove C1 --add Naja,girl --save a.legegrupper");
    for choice in ["", " --plan Soup"] {
        assert!(!folder.text(&format!("show a.legegrupper{choice}")).contains("also hosts"));
        let plan = folder.json(&format!("show a.legegrupper{choice}"));
        let round = items(&plan["rounds"]).last().unwrap();
        let last =
            Vec::from_iter(items(&round["groups"]).iter().flat_map(|it| items(&it["members"])));
        assert!(last.contains(&&json!(16)) && !last.contains(&&json!(0)), "{choice}");
    }
    let text = folder.text("export a.legegrupper --format text --child C2 --all-plans");
    assert!(text.contains("Soup") && text.contains("Play groups"), "{text}");
}

#[test]
fn each_class_gets_a_file_unless_one_of_them_gets_no_plan() {
    let folder = Folder::with_class(2);
    let list = "Name;Class\nIda;1A\nNoah;1A\nAlma;1B\nOtto;1B\nEmil;1B\nKarla;1B\nBo;2/3";
    fs::write(folder.path("school.csv"), list).unwrap();
    folder.assert_fails(
        "plan school.csv --each-class --size 2 --save plans",
        1,
        "2/3: There is only one child",
    );
    assert!(!folder.path("plans").exists());

    fs::write(folder.path("school.csv"), format!("{list}\nFreja;2/3")).unwrap();
    let school = folder.json("plan school.csv --each-class --size 2 --save plans");
    for (class, file) in items(&school["classes"]).iter().zip(["1A", "1B", "2-3"]) {
        assert_eq!(folder.json(&format!("show plans/{file}.legegrupper")), *class);
    }
    assert_eq!(items(&school["classes"]).len(), 3);
}
