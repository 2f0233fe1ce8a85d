//! A school year from the command line.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, groups, items};

const YEAR: &str = "plan class.csv --hosting each --start 2026-09-01 --until 2027-06-30 --when month \
                    --holidays dk --save a.legegrupper";

fn visits(plan: &Value) -> Vec<&Value> {
    groups(plan).flat_map(|group| items(&group["visits"])).collect()
}

#[test]
fn a_year_in_months_keeps_the_limits_of_homes() {
    let homes = "--away C1 2026-09-01 2026-12-31 --max-guests C2 3 --two-homes C3";
    let plan = Folder::with_class(22).json(&format!("{YEAR} {homes}"));
    let visits = visits(&plan);
    let days = |key: &str| Vec::from_iter(visits.iter().filter_map(|visit| visit[key].as_str()));
    assert_eq!(
        (days("first").iter().min(), days("last").iter().max()),
        (Some(&"2026-09-01"), Some(&"2027-06-30"))
    );
    let turns = |host: usize| Vec::from_iter(visits.iter().filter(|visit| visit["host"] == host));
    assert_eq!(turns(0)[0]["first"], "2027-01-01");
    assert_eq!(
        Vec::from_iter(turns(1).iter().map(|visit| items(&visit["children"]).len())),
        [4, 4]
    );
    assert!(
        [true, false].iter().all(|&second| turns(2).iter().any(|v| v["second_home"] == second))
    );
    assert_eq!(plan["children"][0]["shown"], "C1");
}

#[test]
fn a_change_in_november_leaves_the_past_and_can_be_told() {
    let folder = Folder::with_class(22);
    let before = folder.json(YEAR);
    let replan =
        "replan a.legegrupper --today 2026-11-10 --remove C5 --add Naja --save b.legegrupper";
    let past = |plan: &Value| {
        Value::from_iter(
            visits(plan).into_iter().filter(|v| v["last"].as_str() < Some("2026-11-10")).cloned(),
        )
    };
    assert_eq!(past(&folder.json(replan)), past(&before));
    let after = folder.json(&format!("{replan} --in-place"));
    assert_eq!((past(&after), &after["left"]), (past(&before), &json!([4])));

    let changes = "export b.legegrupper --today 2026-11-10 --changes-since a.legegrupper --format";
    let text = folder.text(&format!("{changes} text"));
    assert!(
        text.contains("Naja joins the group.") && text.contains("C5 is no longer in the group."),
        "{text}"
    );
    folder.assert_fails(&format!("{changes} csv"), 2, "--format text");

    let march = folder.json("replan a.legegrupper --today 2027-03-10 --add Naja");
    assert!(visits(&march).iter().any(|visit| items(&visit["children"]).contains(&json!(22))));
    let longer = folder.json("replan b.legegrupper --today 2026-11-10 --until 2028-01-31");
    assert_eq!(items(&longer["rounds"]).len(), 3);
}

#[test]
fn a_missing_start_or_today_is_pointed_out() {
    let folder = Folder::with_class(12);
    let warning = |arguments: &str| {
        let output = folder.run(arguments);
        assert!(output.status.success(), "{arguments}");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(warning("plan class.csv --every 2w").contains("--start"));
    assert_eq!(warning(YEAR), "");
    warning("replan a.legegrupper --today 2026-11-10 --in-place --remove C5 --save b.legegrupper");
    assert!(warning("export b.legegrupper --format text").contains("--today"));
    assert_eq!(warning("export b.legegrupper --format text --today 2026-11-10"), "");
}

#[test]
fn numbered_groups_have_no_hosts_and_a_message_is_kept() {
    let folder = Folder::with_class(8);
    fs::write(folder.path("message.txt"), "\u{feff}Fetch at five.\r\n\r\nAsk Eva.\r\n").unwrap();
    let plan = folder.json(
        "plan class.csv --rounds 2 --hosting none --message message.txt --save a.legegrupper",
    );
    assert!(visits(&plan).iter().all(|visit| visit["host"].is_null() && visit["first"].is_null()));
    assert!(
        folder.text("export a.legegrupper --format text").contains("Fetch at five.\n\nAsk Eva.")
    );
}

#[test]
fn bad_dates_and_limits_name_their_cause() {
    let folder = Folder::with_class(8);
    let dated = "plan class.csv --start 2026-09-01";
    folder.assert_fails(&format!("{dated} --until 2026-06-01"), 1, "cannot come before the first");
    folder.assert_fails(
        &format!("{dated} --until 2026-10-15 --hosting each"),
        1,
        "no room for a whole period",
    );
    folder.assert_fails(&format!("{dated} --when month --every 2w"), 1, "whole months apart");
    folder.assert_fails(&format!("{dated} --away C1 2026-10-01 soon"), 2, "“soon”");
    folder.assert_fails("plan class.csv --max-guests C1 2", 1, "C1’s home takes too few guests");
    folder.text("plan class.csv --save a.legegrupper");
    folder.assert_fails("replan a.legegrupper", 2, "--keep");
    folder.assert_fails("replan a.legegrupper --keep 1 --until 2027-06-30", 1, "no dates");
}

#[test]
fn a_home_that_is_away_changes_two_visits_and_a_leaver_can_come_back() {
    let folder = Folder::with_class(12);
    let before = folder.json(YEAR);
    let november = visits(&before)[2];
    let host = format!("C{}", november["host"].as_u64().unwrap() + 1);
    let replan = "replan a.legegrupper --today 2026-11-10";
    let after = folder.json(&format!("{replan} --away {host} 2026-11-01 2026-11-30"));
    let changed = visits(&after).into_iter().filter(|visit| !visits(&before).contains(visit));
    assert_eq!(changed.count(), 2);
    assert_ne!(visits(&after)[2]["host"], november["host"]);

    let leave = format!("{replan} --in-place --remove {host} --save b.legegrupper");
    assert_eq!(visits(&folder.json(&leave))[2], november);
    assert_ne!(visits(&folder.json(&format!("{leave} --not-held-yet")))[2], november);
    let back =
        folder.json(&format!("replan b.legegrupper --today 2026-11-10 --in-place --add {host}"));
    assert_eq!(back["children"], before["children"]);
}
