//! Snapshots of what programs and families get. One changes only where users are meant to see a
//! change; `INSTA_UPDATE=always cargo test --test commands` then writes it anew.

use std::fs;

use insta::assert_snapshot;

use crate::Folder;
use crate::stored::{RELEASED, released};

/// Each command with all that it prints. In JSON, each group gets a line of its own.
fn transcript(folder: &Folder, commands: &[impl AsRef<str>]) -> String {
    let mut transcript = String::new();
    for command in commands.iter().map(AsRef::as_ref) {
        let output = folder.run(command);
        let printed =
            String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        transcript += &format!("$ {command}\n{}\n", printed.replace(r#"{"hosts""#, "\n{\"hosts\""));
    }
    transcript.replace("\r\n", "\n")
}

#[test]
fn released_classes_and_their_hand_outs() {
    for (class, today) in RELEASED {
        let folder = Folder::with_class(2);
        fs::write(folder.path("class"), released(class, "legegrupper")).unwrap();
        fs::write(folder.path("link"), released(class, "link")).unwrap();
        let commands = [
            "show class --json",
            "show class",
            "show link --json",
            "export class --format text --lang da",
            "export class --format text --child Agnes",
            "export class --format csv --scope all",
            "export class --format ics --child Agnes",
            "export class --format link",
        ];
        let commands = commands.map(|command| format!("{command} --today {today}"));
        assert_snapshot!(class.replace('/', "-"), transcript(&folder, &commands));
    }
}

#[test]
fn seeded_plans() {
    let commands = [
        "plan class.csv --seed 7 --json",
        "plan class.csv --size 3 --rounds 3 --mixed --hosting none",
        "plan class.csv --rounds 3 --not-alone --allow-exceptions --together C1 C3 --json",
        "plan class.csv --apart C1 C2 --siblings C3 C4 --no-host C5 --max-guests C6 3",
        "plan class.csv --apart C1 C2 --together C1 C2",
        "plan class.csv --size 3 --not-alone",
    ];
    assert_snapshot!(transcript(&Folder::with_class(14), &commands));
}

#[test]
fn a_year_with_a_leaver_and_a_newcomer() {
    let year = "--start 2026-09-01 --until 2027-06-30 --when month --holidays dk --two-homes C2";
    for hosting in ["one", "each"] {
        let november = "--today 2026-11-10";
        let commands = [
            format!("plan class.csv {year} --hosting {hosting} --today 2026-08-15 --save a"),
            format!("replan a {november} --in-place --remove C1 --add Naja --save b"),
            format!("export b {november} --format text --changes-since a"),
            format!("replan a {november} --remove C3 --seed 2 --json"),
        ];
        assert_snapshot!(format!("year-{hosting}"), transcript(&Folder::with_class(12), &commands));
    }
}
