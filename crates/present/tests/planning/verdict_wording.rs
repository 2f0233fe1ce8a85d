//! Each kind of claim is worded with its numbers. The recount checks that the claims are true.

use legegrupper_class::{ChildId, Hosting, MaxMeetings, Place, Rule};
use legegrupper_planner::{Change, Exceptions, LengthClaim, Search, assess};

use super::verdicts::assert_says;
use crate::year::{arrives, visits};
use crate::{ClassOnDay, add, changed, class_of, earlier_round, ids, planned, sentences, with};

/// Nine children in threes, who all meet once in four rounds.
fn nine(rounds: Option<usize>) -> ClassOnDay {
    planned(&with(&class_of(9, 0, 3), |settings| settings.rounds = rounds))
}

#[test]
fn a_plan_that_stops_short_names_its_share_and_its_unmet_pairs() {
    let four = planned(&with(&class_of(4, 0, 2), |settings| settings.rounds = Some(2)));
    let four = changed(&four, [Change::SetRounds { rounds: None }]);
    assert_says(&four, "In 2 rounds, 66% of the pairs meet. 2 pairs do not.");
    let figures = four.view().figures;
    let mate = figures[0].unmet[0].0;
    assert_says(&four, &format!("The plan leaves out these pairs: Child 1 and Child {mate}; "));
}

#[test]
fn a_long_plan_counts_its_repeats_and_the_rounds_that_it_could_save() {
    let long = changed(&nine(Some(8)), [Change::SetRounds { rounds: None }]);
    assert_says(&long, "There may be a shorter plan, but it can save at most 4 rounds.");
    assert_says(&long, "No pair meets more than twice.");
    assert_eq!(long.verdict().repeated, 36);
    let in_turn = changed(&long, [Change::SetHosting { hosting: Hosting::Each }]);
    assert_says(&in_turn, "No pair is put in a group together more than twice.");
    let strict = with(&long, |settings| settings.max_meetings = MaxMeetings::AtMost { times: 1 });
    assert_says(&strict, "above the limit that a pair shares a group at most once.");
}

#[test]
fn a_limit_that_cannot_be_kept_is_named() {
    let company = Rule::WithOneOf { child: ChildId(1), others: ids([2, 3]).into() };
    let class = planned(&changed(&class_of(12, 0, 3), [add(company)]));
    assert_says(
        &class,
        "Not everyone can meet in groups of this size, unless some pair shares a group more than 3 times.",
    );
}

#[test]
fn earlier_groups_are_named_wherever_they_count() {
    let class = changed(&class_of(4, 0, 2), [earlier_round(&[[1, 2], [3, 4]])]);
    let fewest = planned(&class);
    assert_says(&fewest, "With the earlier groups, everyone has met everyone after 2 rounds.");
    assert_says(&fewest, "No plan can be shorter, given the groups so far.");
    assert_says(&fewest, "The plan repeats no pair.");
    let longer = planned(&changed(&class, [Change::SetRounds { rounds: Some(5) }]));
    assert_says(&longer, "Some children share a group again, but at most twice in all.");
}

#[test]
fn a_bound_names_the_locks_and_the_cover_that_it_takes_as_given() {
    let class = planned(&class_of(4, 0, 2));
    let mut changes = Vec::new();
    for round in &class.plan.rounds[..2] {
        if round.group_of(ChildId(1)) != round.group_of(ChildId(2)) {
            let stranger = round.groups[0].members[1];
            changes.push(Change::Swap { round: round.id, children: [stranger, ChildId(2)] });
        }
        changes.push(Change::LockRound { round: round.id, locked: true });
    }
    let locked = planned(&changed(&class, changes));
    assert_says(&locked, "No plan can be shorter, given the locked groups.");

    let covered =
        planned(&changed(&class_of(9, 0, 3), [add(Rule::Apart { children: ids([1, 2]) })]));
    assert_says(&covered, "With the same pairs left out, ");
}

#[test]
fn exceptions_are_counted_with_those_that_are_over() {
    // Every round has one pair of a girl and a boy, who are both alone.
    let class = with(&class_of(3, 3, 2), |settings| {
        settings.not_alone = true;
        settings.allow_exceptions = true;
    });
    let class = planned(&class);
    assert_says(&class, "18 times in the plan, a child is the only girl or boy in a group.");

    let own_word = |child| Change::SetCategory { child, category: "bus".into() };
    let class = changed(&class, ids([1, 2, 3]).map(own_word));
    let held = changed(&class, [Change::Hold { rounds: 2 }]);
    assert_says(&held, "The plan makes 18 exceptions to the rules on categories");
    let Exceptions { past, .. } = assess(&held, None).exceptions.unwrap();
    let said = sentences(&held).into_iter().find(|text| text.contains("18 exceptions")).unwrap();
    assert!(past > 0 && said.contains(&format!(" {past} ")), "{said}");
}

#[test]
fn a_bound_that_more_exceptions_would_lower_says_so() {
    let mut bounds = 0;
    for (girls, boys) in [(2, 4), (3, 3), (2, 3)] {
        for (size, not_alone) in [(2, true), (3, true), (3, false)] {
            let class = with(&class_of(girls, boys, size), |settings| {
                settings.not_alone = not_alone;
                settings.mixed = !not_alone;
                settings.allow_exceptions = true;
            });
            let Ok(class) = class.search(Search::default()) else { continue };
            if let Some(LengthClaim::Proved { provisos }) = assess(&class, None).length
                && provisos.exceptions.is_some()
            {
                assert_says(&class, "exceptions are made.");
                bounds += 1;
            }
        }
    }
    assert!(bounds > 0);
}

#[test]
fn mixed_classes_are_judged_by_the_pairs_across_them() {
    let classes = [(1, "A"), (2, "A"), (3, "B"), (4, "B")]
        .map(|(child, name)| Change::SetSchoolClass { child: ChildId(child), name: name.into() });
    let class = with(&changed(&class_of(4, 0, 2), classes), |settings| settings.mix_classes = true);
    assert_says(&planned(&class), "Everyone meets everyone from the other classes in 2 rounds.");
    let short = planned(&changed(&class, [Change::SetRounds { rounds: Some(1) }]));
    let short = changed(&short, [Change::SetRounds { rounds: None }]);
    assert_says(&short, "In 1 round, 50% of the pairs across classes meet.");
}

#[test]
fn uneven_sizes_are_counted_for_the_children_who_have_most() {
    let class = planned(&class_of(21, 0, 4));
    let sizes = assess(&class, None).sizes.unwrap();
    assert_says(&class, &format!("Child {}", sizes.children[0].0));
    assert_says(&class, &format!(": {} times, against {} for others.", sizes.most, sizes.fewest));
}

#[test]
fn children_without_a_group_and_groups_without_a_host_are_counted() {
    let class = nine(None);
    assert_says(&changed(&class, ["Naja", "Viggo"].map(arrives)), "2 children have no group yet.");
    let outdoors = visits(&class)
        .into_iter()
        .take(2)
        .map(|visit| Change::SetPlace { visit: visit.id, place: Place::UNNAMED });
    assert_says(&changed(&class, outdoors), "2 groups meet somewhere other than a home.");
}

#[test]
fn the_verdict_is_three_lines_and_a_caveat_without_a_cure_is_a_detail() {
    let lines = |class: &ClassOnDay| -> Vec<String> {
        class.verdict().findings.into_iter().map(|finding| finding.text).collect()
    };
    assert_eq!(lines(&nine(None)), ["No plan can be shorter.", "Every family hosts 1 or 2 times."]);

    let long = changed(&nine(Some(8)), [Change::SetRounds { rounds: None }]);
    assert!(lines(&long).iter().all(|line| line.starts_with("Every family hosts")));
    assert_eq!(long.verdict().details.len(), 2);

    let apart = planned(&changed(&class_of(9, 0, 3), [add(Rule::Apart { children: ids([1, 2]) })]));
    let verdict = apart.verdict();
    assert!(verdict.findings.len() <= 2 && verdict.findings.iter().any(|line| line.cure.is_some()));
    assert_says(&apart, &format!("except for {} pairs.", verdict.never_meet));
}
