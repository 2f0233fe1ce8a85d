//! The built program, run as a script would run it. Plans are recounted from its JSON.

mod cover;
mod leaks;
mod overwriting;
mod promised;
mod search;
mod several;
mod stored;
mod working_copy;
mod year;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    /// Holds `class.csv` with children `C1`, `C2` and so on.
    fn with_class(children: usize) -> Self {
        let folder = Self(tempfile::tempdir().expect("a folder"));
        let rows: String =
            (1..=children).map(|n| format!("C{n},{}\n", ["boy", "girl"][n % 2])).collect();
        fs::write(folder.path("class.csv"), format!("name,gender\n{rows}")).expect("it is written");
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_legegrupper-cli"))
            .args(arguments.split(' '))
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .current_dir(self.0.path())
            .stdin(fs::File::open(self.path("class.csv")).expect("the class"))
            .output()
            .expect("it runs")
    }

    fn text(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).expect("text")
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).expect("one object")
    }

    fn assert_fails(&self, arguments: &str, status: i32, cause: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{arguments}");
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().expect("an array")
}

fn groups(plan: &Value) -> impl Iterator<Item = &Value> {
    items(&plan["rounds"]).iter().flat_map(|round| items(&round["groups"]))
}

fn meetings(plan: &Value) -> BTreeMap<(u64, u64), u64> {
    let mut times = BTreeMap::new();
    for group in groups(plan) {
        let members = || items(&group["members"]).iter().filter_map(Value::as_u64);
        for pair in members().flat_map(|a| members().map(move |b| (a, b))).filter(|(a, b)| a < b) {
            *times.entry(pair).or_default() += 1;
        }
    }
    times
}

#[test]
fn roster_reads_standard_input() {
    let child = |name, category| json!({ "name": name, "category": category, "doubt": false });
    let expected = json!({ "children": [child("C1", "girl"), child("C2", "boy")], "maybe": [] });
    assert_eq!(Folder::with_class(2).json("roster -"), expected);
}

#[test]
fn roster_says_who_is_in_doubt_and_who_could_be_missing() {
    let folder = Folder::with_class(2);
    fs::write(folder.path("list.txt"), "Ida\nBowling\nBo\nAlma\n\nVi ses på fredag\nMette")
        .unwrap();
    let roster = folder.json("roster list.txt");
    let doubts = Value::from_iter(items(&roster["children"]).iter().map(|it| it["doubt"].clone()));
    assert_eq!((doubts, &roster["maybe"]), (json!([false, true, false, false]), &json!(["Mette"])));
}

#[test]
fn known_designs_have_no_repeats() {
    for (children, size, rounds) in [(15, 3, 7), (25, 5, 6)] {
        let plan = Folder::with_class(children).json(&format!("plan class.csv --size {size}"));
        assert_eq!((items(&plan["rounds"]).len(), &plan["penalty"]), (rounds, &json!(0)));
        assert_eq!(plan["rounds_bound"], json!(rounds));
        assert_eq!(
            Vec::from_iter(meetings(&plan).into_values()),
            vec![1; children * (children - 1) / 2]
        );
    }
}

#[test]
fn the_penalty_recounts_and_respects_its_bound() {
    let plan = Folder::with_class(24).json("plan class.csv --groups 4 --rounds 6");
    let times = meetings(&plan);
    let penalty =
        10 * (276 - times.len() as u64) + times.values().map(|n| (n - 1).pow(3)).sum::<u64>();
    assert_eq!(plan["penalty"], json!(penalty));
    assert!((300..=penalty).contains(&plan["penalty_bound"].as_u64().unwrap()));
}

#[test]
fn a_seed_repeats_its_plan_and_a_saved_plan_shows_the_same() {
    let folder = Folder::with_class(14);
    let plan = folder.json("plan class.csv --seed 5 --save a.legegrupper");
    assert_eq!(folder.json("plan class.csv --seed 5"), plan);
    assert_eq!(folder.json("show a.legegrupper"), plan);
    assert_ne!(folder.json("plan class.csv --seed 6"), plan);
    assert!(folder.text("show a.legegrupper --lang da").contains("Alle møder alle"));
}

#[test]
fn a_language_for_handouts_is_for_export_only() {
    let folder = Folder::with_class(4);
    assert!(folder.text("plan class.csv --save a.legegrupper --lang sv").contains("Omgång 1"));
    assert!(folder.text("export a.legegrupper --format text --lang uk").contains("Раунд 1"));
    folder.assert_fails("show a.legegrupper --lang uk", 2, "only 'export' takes it");
}

#[test]
fn rules_hosting_and_dates_reach_the_plan() {
    let plan = Folder::with_class(12).json(
        "plan class.csv --rounds 3 --apart C1 C2 --together C3 C4 --no-host C5 --hosting each \
         --start 2026-09-01 --every 2w",
    );
    let times = meetings(&plan);
    assert_eq!((times.get(&(0, 1)), times.get(&(2, 3))), (None, Some(&3)));
    for group in groups(&plan) {
        let mut hosts = items(&group["hosts"]).to_vec();
        hosts.sort_by_key(Value::as_u64);
        assert!(hosts.iter().eq(items(&group["members"]).iter().filter(|&child| child != 4)));
    }
    assert_eq!(
        plan["rounds"][1]["visits"][0],
        json!({ "date": "2026-10-27", "week": 44, "label": null })
    );
}

#[test]
fn replan_keeps_held_rounds_and_everyone_in_the_list() {
    let folder = Folder::with_class(9);
    let before = folder.json("plan class.csv --size 3 --save a.legegrupper");
    for keep in [0, 2] {
        let after = folder.json(&format!(
            "replan a.legegrupper --keep {keep} --remove C2 --add Naja --save b.legegrupper"
        ));
        assert_eq!((&after["left"], &after["children"][9]["name"]), (&json!([1]), &json!("Naja")));
        assert!(groups(&after).take(3 * keep).eq(groups(&before).take(3 * keep)));
        assert!(
            groups(&after)
                .skip(3 * keep)
                .all(|group| !items(&group["members"]).contains(&json!(1)))
        );
        assert_eq!(meetings(&after).keys().filter(|&&(a, b)| a != 1 && b != 1).count(), 36);
    }
    folder.assert_fails("replan b.legegrupper --keep 1", 1, "Round 2 has been held");
    folder.assert_fails("replan a.legegrupper --keep 5", 1, "only 4 rounds");
}

#[test]
fn exports_go_to_standard_output_or_a_file() {
    let folder = Folder::with_class(9);
    let plan = folder.json("plan class.csv --size 3 --save a.legegrupper");
    let link = folder.text("export a.legegrupper --format link");
    assert_eq!(folder.json(&format!("show {}", link.trim()))["rounds"], plan["rounds"]);
    folder.text("export a.legegrupper --format family-pdf --child C3 --output c3.pdf");
    assert!(fs::read(folder.path("c3.pdf")).unwrap().starts_with(b"%PDF-"));
    folder.assert_fails("export a.legegrupper --format pdf", 2, "--output");
    folder.assert_fails("export a.legegrupper --format text --child Bo", 1, "“Bo”");
}

#[test]
fn bad_input_names_its_cause_and_prints_nothing() {
    let folder = Folder::with_class(10);
    folder.assert_fails("plan class.csv --size 1", 1, "at least 2");
    folder.assert_fails("plan class.csv --rounds 401", 1, "400 rounds");
    folder.assert_fails("plan class.csv --groups 6", 1, "at most 5");
    folder.assert_fails("plan class.csv --size 2 --not-alone", 1, "5 girls and 5 boys");
    folder.assert_fails("plan class.csv --save gone/a.legegrupper", 1, "folder was not found");
    folder.assert_fails("show class.csv", 1, "not a Legegrupper plan file");
    folder.assert_fails("plan class.csv --every 2", 2, "2w");
    Folder::with_class(1).assert_fails("plan class.csv", 1, "only one child");
    Folder::with_class(301).assert_fails("plan class.csv", 1, "300 children");

    let classes =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/rosters/tabulex-tea-elev.txt");
    fs::copy(classes, folder.path("school.txt")).unwrap();
    folder.assert_fails("roster school.txt", 1, "1B");
    assert_eq!(items(&folder.json("roster school.txt --class 1B")["children"]).len(), 8);
}

#[test]
fn contacts_and_classes_are_kept_on_request() {
    let folder = Folder::with_class(2);
    let list = "Navn;Klasse;CPR;Mor\nIda;1A;120118-0000;Lene 20000001\nBo;1B;130118-0001;Pia";
    fs::write(folder.path("list.csv"), list).unwrap();
    let plain = folder.json("roster list.csv --class 1A");
    assert_eq!(plain["children"][0], json!({ "name": "Ida", "category": null, "doubt": false }));
    let full = folder.json("roster list.csv --class 1A --class 1B --contacts");
    let ida = json!({ "name": "Ida", "category": null, "doubt": false, "class": "1A", "contact": "Lene 20000001" });
    assert_eq!(full["children"][0], ida);
}

#[test]
fn a_plan_that_was_handed_out_is_read_back_as_earlier_groups() {
    let folder = Folder::with_class(2);
    let list = "Alma Lund\nOtto Berg\nIda Holm\nIda Ask\nCarl Emil Eg\nNor Dam\nAugust Høj\nSaga Bro\nBo Vang";
    fs::write(folder.path("list.txt"), list).unwrap();
    let members =
        |plan: &Value| groups(plan).map(|group| group["members"].clone()).collect::<Vec<_>>();
    for (hosting, language) in [("one", "en"), ("each", "da")] {
        let flags = format!("--size 3 --rounds 2 --hosting {hosting} --start 2026-09-01");
        let old = folder.json(&format!("plan list.txt {flags} --save old.legegrupper --force"));
        for format in ["text", "csv", "xlsx"] {
            folder.text(&format!(
                "export old.legegrupper --lang {language} --format {format} --output old.{format}"
            ));
            assert_eq!(
                items(&folder.json(&format!("roster old.{format}"))["children"]).len(),
                9,
                "{format}"
            );
            let new =
                folder.json(&format!("plan list.txt --size 3 --rounds 1 --earlier old.{format}"));
            assert_eq!(members(&new)[..6], members(&old), "{hosting} {format}");
            assert_eq!((items(&new["rounds"]).len(), meetings(&new).len()), (3, 27));
        }
    }
    folder.assert_fails("plan list.txt --earlier list.txt", 1, "No groups");
}
