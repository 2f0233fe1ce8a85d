//! No command destroys a class or a list unasked.

use std::fs;
use std::process::{Command, Stdio};

use crate::Folder;

#[track_caller]
fn assert_spares(folder: &Folder, file: &str, arguments: &str) {
    let before = fs::read(folder.path(file)).expect("the file");
    folder.assert_fails(arguments, 1, "--force");
    assert_eq!(fs::read(folder.path(file)).expect("the file"), before, "{arguments}");
}

#[test]
fn a_class_or_a_list_is_replaced_only_by_force() {
    let folder = Folder::with_class(8);
    folder.text("plan class.csv --save a.legegrupper");
    folder.text("plan class.csv --save b.json");
    fs::write(folder.path("newer.json"), r#"{"format": "legegrupper", "version": 99}"#).unwrap();
    let link = folder.text("export a.legegrupper --format link");

    for file in ["class.csv", "b.json", "newer.json"] {
        assert_spares(&folder, file, &format!("plan class.csv --save {file}"));
        assert_spares(&folder, file, &format!("replan a.legegrupper --keep 1 --save {file}"));
        assert_spares(&folder, file, &format!("export a.legegrupper --format csv --output {file}"));
    }
    let own = "a.legegrupper";
    assert_spares(&folder, own, "export a.legegrupper --format pdf --output ./a.legegrupper");
    assert_spares(&folder, own, &format!("show {} --save a.legegrupper", link.trim()));

    folder.text("replan a.legegrupper --keep 1 --save a.legegrupper");
    folder.text("show a.legegrupper --save b.json --force");
    assert_eq!(folder.json("show b.json"), folder.json("show a.legegrupper"));
}

#[test]
fn a_hand_out_replaces_an_earlier_one() {
    let folder = Folder::with_class(8);
    folder.text("plan class.csv --start 2026-09-01 --save a.legegrupper");
    for format in ["pdf", "family-pdf", "html", "text", "csv", "xlsx", "ics", "link"] {
        for part in ["", " --child C1"] {
            let export = format!("export a.legegrupper --format {format} --output out{part}");
            folder.text(&export);
            folder.text(&export);
        }
    }
}

#[test]
fn a_closed_standard_error_does_not_stop_the_save() {
    let folder = Folder::with_class(8);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    // Without --start, --every gets a warning.
    let status = Command::new(env!("CARGO_BIN_EXE_legegrupper-cli"))
        .args(["plan", "class.csv", "--every", "2w", "--save", "a.legegrupper"])
        .current_dir(folder.path(""))
        .stdout(Stdio::null())
        .stderr(writer)
        .status()
        .unwrap();
    assert!(status.success() && folder.path("a.legegrupper").exists());
}

#[test]
fn a_huge_message_is_refused_by_its_size() {
    let folder = Folder::with_class(8);
    fs::File::create(folder.path("message.txt")).unwrap().set_len(8 << 20).unwrap();
    folder.assert_fails("plan class.csv --message message.txt", 1, "too large");
}
