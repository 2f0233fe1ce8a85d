//! Homes, their limits and their turns.

use jiff::civil::date;
use legegrupper_class::{ChildId, Home, Hosting, Place, Rule, Span};
use legegrupper_planner::{Change, Search};
use legegrupper_present::VisitView;

use crate::year::{NOVEMBER, arrives, in_august, leaves, on, turns_of, visits};
use crate::{
    ClassOnDay, add, changed, class_of, ids, never_hosts, planned, refusal, sweep_size, with,
};

fn home(child: u32, second: bool, change: impl FnOnce(&mut Home)) -> Change {
    let mut home = Home::default();
    change(&mut home);
    Change::SetHome { child: ChildId(child), second, home }
}

fn siblings(child: u32, sibling: u32) -> Change {
    Change::AddSibling { child: ChildId(child), sibling: ChildId(sibling) }
}

/// Twins 1 and 2, two homes for 3, a flat for 4, and 5 away in October.
fn with_every_limit(hosting: Hosting) -> ClassOnDay {
    let october = Span::new(date(2026, 10, 1), date(2026, 10, 31));
    changed(
        &in_august(22, hosting),
        [
            siblings(1, 2),
            home(3, true, |home| home.name = "at Dad's".into()),
            home(4, false, |home| home.most_guests = Some(3)),
            home(5, false, |home| home.away = vec![october]),
        ],
    )
}

fn assert_limits_hold(class: &ClassOnDay) {
    let turns = |child| turns_of(class, ChildId(child));
    let usual = (6..=22).map(|child| turns(child).len());
    let (fewest, most) = (usual.clone().min().expect("children"), usual.max().expect("children"));
    for family in [turns(1).len() + turns(2).len(), turns(4).len(), turns(5).len()] {
        assert!((fewest..=most + 1).contains(&family), "{family} of {fewest} to {most}");
    }
    let at_dads =
        |visit: &&_| matches!(visit, VisitView { place: Place::Home { second: true, .. }, .. });
    let second = turns(3).iter().filter(at_dads).count();
    assert!(second > 0 && (turns(3).len() - second).abs_diff(second) <= 1);
    assert!(turns(4).iter().all(|visit| visit.children.len() <= 4));
    assert!(turns(5).iter().all(|visit| visit.span.expect("a date").first.month() != 10));
}

#[test]
fn a_year_keeps_every_limit_through_another_suggestion_and_a_newcomer() {
    for &hosting in sweep_size(&[Hosting::Each][..], &[Hosting::Each, Hosting::One]) {
        let mut class = planned(&with_every_limit(hosting));
        for _ in 0..sweep_size(1, 3) {
            assert_limits_hold(&class);
            let joined = changed(&on(&class, NOVEMBER), [arrives("Naja")]);
            assert_limits_hold(&changed(&joined, [Change::Mend]));
            assert_limits_hold(&planned(&joined));
            class = class.search(Search { another: true, ..Search::default() }).unwrap();
        }
        assert_limits_hold(&class);
    }
}

#[test]
fn both_homes_host_where_a_month_is_free() {
    let class = planned(&changed(&in_august(24, Hosting::Each), [home(3, true, |_| {})]));
    let places: Vec<String> =
        turns_of(&class, ChildId(3)).into_iter().map(|v| v.place_name).collect();
    assert_eq!(places, ["home 1", "home 2", "home 1", "home 2"]);
    let one_home = changed(&class, [Change::RemoveSecondHome { child: ChildId(3) }]);
    assert_eq!(turns_of(&one_home, ChildId(3)).len(), 2);
}

#[test]
fn a_familys_rules_outlive_the_child_they_were_said_of() {
    let [alma, noah, ida, ella, bo] = ids([1, 2, 3, 4, 5]);
    let rules = [
        Change::AddSibling { child: alma, sibling: noah },
        never_hosts(alma),
        add(Rule::Together { children: [bo, ida] }),
        add(Rule::Together { children: [ida, ella] }),
    ];
    let class = with(&changed(&class_of(14, 0, 4), rules), |s| s.rounds = Some(4));
    let marked = changed(&class, [alma, ida].map(|child| Change::MarkLeft { child }));
    for class in [changed(&class, [leaves(alma), leaves(ida)]), marked] {
        let class = planned(&class);
        assert_eq!(turns_of(&class, noah), []);
        assert!(
            visits(&class).iter().all(|v| v.children.contains(&bo) == v.children.contains(&ella))
        );
    }
}

#[test]
fn twins_kept_apart_host_once_a_period_and_both_see_the_turns() {
    let rules = [siblings(1, 2), add(Rule::Apart { children: ids([1, 2]) })];
    let class =
        planned(&with(&changed(&in_august(16, Hosting::Each), rules), |s| s.rounds = Some(4)));
    assert_eq!(ids([1, 2, 3]).map(|child| turns_of(&class, child).len()), [2, 2, 4]);
    let children = class.view().children;
    assert_eq!((children[0].turns.len(), &children[0].turns), (4, &children[1].turns));
}

#[test]
fn the_remarks_and_the_homes_say_the_same() {
    let contact = |child, text: &str| home(child, false, |home| home.contact = text.into());
    let changes =
        [contact(1, "Eva 11 22"), contact(2, "Per 33 44"), siblings(1, 2), siblings(3, 2)];
    let class = changed(&class_of(8, 0, 4), changes);
    assert_eq!(class.homes(ChildId(3))[0].contact, "Eva 11 22\nPer 33 44");
    let class = changed(&class, [home(2, false, |home| home.hosts = false)]);
    let remarks: Vec<_> = class.view().children.into_iter().map(|child| child.remarks).collect();
    assert_eq!(
        remarks[..3],
        [
            ["Shares a home with Child 2 and Child 3", "Does not host"],
            ["Shares a home with Child 1 and Child 3", "Does not host"],
            ["Shares a home with Child 1 and Child 2", "Does not host"]
        ]
    );
    let parted = changed(&class, [Change::RemoveSibling { child: ChildId(2) }]);
    assert_eq!(ids([1, 2, 3]).map(|child| parted.homes(child)[0].hosts), [false, true, false]);
    assert!(changed(&class, [home(1, false, |home| home.hosts = true)]).homes(ChildId(3))[0].hosts);
}

#[test]
fn a_home_too_small_for_any_group_is_explained_with_ways_out() {
    let class =
        changed(&in_august(12, Hosting::Each), [home(4, false, |home| home.most_guests = Some(2))]);
    let problem = class.view().obstacle.unwrap();
    assert!(
        problem.message.starts_with("Child 4’s home takes too few guests"),
        "{}",
        problem.message
    );
    assert!(problem.ways_out.len() >= 3);
    for way in problem.ways_out {
        assert_eq!(planned(&changed(&class, [way.change])).view().to_mend, None);
    }
}

#[test]
fn texts_and_limits_have_their_bounds() {
    let class = class_of(8, 0, 4);
    assert!(refusal(&class, home(1, false, |home| home.contact = "x".repeat(501))).contains("500"));
    assert!(refusal(&class, home(1, false, |home| home.note = "x".repeat(2001))).contains("2000"));
    assert!(refusal(&class, Change::SetMessage { message: "x".repeat(2001) }).contains("2000"));
    assert!(
        refusal(&class, home(1, false, |home| home.most_guests = Some(0)))
            .contains("at least one guest")
    );
    let backwards = Span::new(date(2026, 10, 9), date(2026, 10, 1));
    assert!(
        refusal(&class, home(1, false, |home| home.away = vec![backwards]))
            .contains("before the first")
    );
}

#[test]
fn the_name_that_families_use_is_shown_whole() {
    let rename =
        |child, name: &str| Change::RenameChild { child: ChildId(child), name: name.into() };
    let show =
        |child, name: &str| Change::SetShownName { child: ChildId(child), name: name.into() };
    let changes = [
        rename(1, "Carl Emil Holm"),
        show(1, "Carl Emil"),
        rename(2, "Carl Berg"),
        show(3, "Store Emma"),
    ];
    let children = changed(&class_of(3, 0, 2), changes).view().children;
    assert_eq!(
        Vec::from_iter(children.iter().map(|c| &c.short_name)),
        ["Carl Emil", "Carl", "Store Emma"]
    );
}

#[test]
fn looser_rules_and_mixed_classes_reach_the_plan() {
    let [a, b, c, d, e] = ids([1, 2, 3, 4, 5]);
    let rules = [
        Rule::ApartIn { children: [a, b], rounds: vec![0, 1] },
        Rule::TogetherIn { children: [a, b], rounds: vec![2] },
        Rule::NotAll { children: vec![a, c, d] },
        Rule::WithOneOf { child: e, others: vec![c, d] },
    ];
    let classes = (1..=16).map(|n| Change::SetSchoolClass {
        child: ChildId(n),
        name: if n % 2 == 0 { "A" } else { "B" }.into(),
    });
    let changes = rules.map(add).into_iter().chain(classes);
    let class = with(&changed(&class_of(16, 0, 4), changes), |s| s.mix_classes = true);
    let plan = planned(&with(&class, |s| s.rounds = Some(3))).view();
    for (index, round) in plan.rounds.iter().enumerate() {
        for group in &round.groups {
            let has = |child| group.members.contains(&child);
            assert!(!has(a) || has(b) == (index == 2));
            assert!(!(has(a) && has(c) && has(d)) && (!has(e) || has(c) || has(d)));
            assert!(group.members.iter().any(|child| child.0 % 2 != group.members[0].0 % 2));
        }
    }
    assert_eq!(changed(&class, [leaves(c)]).view().rules.len(), 3);
}
