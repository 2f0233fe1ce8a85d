//! The plan is the best for the length asked, and what is claimed beside it is true.

use std::fs;

use serde_json::json;

use crate::{Folder, groups, items, meetings};

#[test]
fn a_fixed_length_has_no_repeat_that_it_need_not() {
    for (children, shape, rounds) in
        [(24, "--size 4", 7), (18, "--size 3", 8), (24, "--size 3", 11), (28, "--groups 6", 6)]
    {
        let plan =
            Folder::with_class(children).json(&format!("plan class.csv {shape} --rounds {rounds}"));
        assert!(meetings(&plan).values().all(|&times| times == 1), "{children} {shape}");
    }
}

#[test]
fn the_bound_beside_a_short_plan_with_exceptions_is_not_above_a_whole_plan() {
    let folder = Folder::with_class(0);
    let child = |number| format!("C{number},{}\n", if number <= 4 { "girl" } else { "boy" });
    let list = format!("name,gender\n{}", String::from_iter((1..=26).map(child)));
    fs::write(folder.path("class.csv"), list).unwrap();
    let plan = folder.json("plan class.csv --groups 6 --mixed --allow-exceptions --rounds 1");
    assert_eq!(plan["rounds_bound"], json!(8));
}

#[test]
fn in_turn_a_twin_is_not_with_a_family_that_does_not_host() {
    let folder = Folder::with_class(24);
    for seed in 1..=6 {
        let plan = folder.json(&format!(
            "plan class.csv --hosting each --rounds 2 --not-alone --siblings C1 C2 --no-host C3 \
             --no-host C4 --seed {seed}"
        ));
        assert!(groups(&plan).all(|group| items(&group["hosts"]).len() >= 3), "seed {seed}");
    }
}

#[test]
fn a_sibling_is_no_guest() {
    let plan = Folder::with_class(8)
        .json("plan class.csv --hosting each --rounds 2 --siblings C1 C2 --max-guests C1 2");
    let hosts = groups(&plan).flat_map(|group| items(&group["hosts"]));
    assert_eq!(hosts.filter(|host| host.as_u64() < Some(2)).count(), 2);

    let plan = Folder::with_class(7).json(
        "plan class.csv --size 2 --hosting each --siblings C1 C4 --max-guests C1 1 --apart C3 C4 \
         --apart C2 C7 --max-meetings any --no-cover",
    );
    assert!(plan["rounds_bound"].as_u64() <= Some(5), "{}", plan["rounds_bound"]);
}
