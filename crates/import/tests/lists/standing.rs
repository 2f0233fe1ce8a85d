//! The three outcomes, and the rule that gives each.

use legegrupper_import::{ImportRole, ListRule, OtherUse};

use crate::{check, review};

/// The children, with a question mark after each that is in doubt, and then what could be one.
fn outcome(text: &str) -> String {
    let review = review(text);
    let children = review
        .children
        .iter()
        .map(|child| child.name.clone() + if child.doubt.is_some() { "?" } else { "" });
    let maybe = review.maybe().map(|name| format!("({name})"));
    children.chain(maybe).collect::<Vec<_>>().join("|")
}

#[test]
fn an_unknown_name_among_names_is_a_child() {
    check(
        outcome,
        &[
            ("Ida\nAputsiaq\nZubeyr\nBo\nAlma", "Ida|Aputsiaq|Zubeyr|Bo|Alma"),
            ("1. Ida\n\n2. Bo\n3. Alma\n4. Otto", "Ida|Bo|Alma|Otto"),
            ("1. Aputsiaq\n2. Ida\n3. Bo\n4. Zubeyr", "Aputsiaq|Ida|Bo|Zubeyr"),
            ("Ida Holm\nzubeyr dahiri\nBo Dam\nAlma Ry", "Ida Holm|zubeyr dahiri|Bo Dam|Alma Ry"),
        ],
    );
}

#[test]
fn what_lacks_evidence_is_pointed_at() {
    check(
        outcome,
        &[
            ("Bifrost\nIda\nBo\nAlma\nOtto", "Bifrost?|Ida|Bo|Alma|Otto"),
            ("Ida\nBo\nBowling\nAlma\nOtto", "Ida|Bo|Bowling?|Alma|Otto"),
            ("Ida\nBo\nKarl starter senere\nAlma\nOtto", "Ida|Bo|Karl?|Alma|Otto"),
        ],
    );
}

#[test]
fn what_could_be_a_child_is_shown() {
    check(
        outcome,
        &[
            ("Ida\nBo\nAlma\nOtto\n\nVi ses på fredag\nMette", "Ida|Bo|Alma|Otto|(Mette)"),
            (
                "Ida Holm\nBo Dam\nAlma Ry\nOtto Eg\n\nGiven Okafor",
                "Ida Holm|Bo Dam|Alma Ry|Otto Eg|(Given Okafor)",
            ),
            ("Ida\nBo\nAlma\nIda har nøddeallergi", "Ida|Bo|Alma|(Ida)"),
            ("Bifrost\n\nIda\nBo\nAlma\nOtto", "Ida|Bo|Alma|Otto|(Bifrost)"),
            ("Ida\nBo\nAlma\nEfter jul kommer også Zubeyr.", "Ida|Bo|Alma|(Zubeyr)"),
            (
                "Ugler\nIda\nBo\nAlma\n\nHarer\nOtto\nEmma\nKarl",
                "Ida|Bo|Alma|Otto|Emma|Karl|(Ugler)|(Harer)",
            ),
        ],
    );
}

#[test]
fn a_name_of_another_length_than_the_rest_is_doubted() {
    check(
        outcome,
        &[
            ("Ida\nBo\nAlma Otto\nEmma\nKarl", "Ida|Bo|Alma Otto?|Emma|Karl"),
            ("Ida\nBo\nAlma H.\nEmma\nKarl", "Ida|Bo|Alma H.|Emma|Karl"),
            ("Ida Holm\nBo Dam\nMette\nAlma Ry\nOtto Eg", "Ida Holm|Bo Dam|Mette?|Alma Ry|Otto Eg"),
            (
                "Ida Holm\nBo Dam\nEmma Lund Berg\nAlma Ry\nOtto Eg",
                "Ida Holm|Bo Dam|Emma Lund Berg|Alma Ry|Otto Eg",
            ),
        ],
    );
}

#[test]
fn a_sender_a_credit_or_a_groups_name_is_never_added_without_a_doubt() {
    check(
        outcome,
        &[
            ("Ida, Bo, Alma, Otto\nKarin", "Ida|Bo|Alma|Otto|Karin?"),
            (
                "Ida, Bo, Alma, Otto\n\nClass reps: Sarah, Tom, Jo",
                "Ida|Bo|Alma|Otto|(Sarah)|(Tom)|(Jo)",
            ),
            (
                "Back row: Ida, Bo, Alma\nFront row: Otto, Emma, Karl\nPhoto by Sarah",
                "Ida|Bo|Alma|Otto|Emma|Karl|Sarah?",
            ),
            (
                "Løverne\nIda\nBo\n\nBjørn\nAlma\nOtto\n\nUlvene\nEmma\nKarl",
                "Ida|Bo|Bjørn?|Alma|Otto|Emma|Karl|(Løverne)|(Ulvene)",
            ),
        ],
    );
}

#[test]
fn no_name_is_lost_in_a_sentence_or_cut_at_its_end() {
    check(
        outcome,
        &[
            ("the girls are ida, alma and emma\ndo not forget otto", "ida|alma|emma|(otto)"),
            ("Navn;Note\nIda;\nBo;tvillingen Otto starter også", "Ida|Bo|(Otto)"),
            ("Ida Holm, Bo Dam, Alma\nLund, Otto Eg", "Ida Holm|Bo Dam|Alma Lund|Otto Eg"),
            ("Ida\nBo\nAlma\nWill kommt erst im Oktober.", "Ida|Bo|Alma|(Will)"),
            ("Navn;Køn\n\"Holm, Ida\nny elev\";P\nDam, Bo;D", "Ida Holm|Bo Dam"),
            ("Ida, Bo, Alma\nog Otto", "Ida|Bo|Alma|Otto"),
            ("Ida Holm 3 May\nOtto Lane 12 June\nBo Dam 1 July", "Ida Holm|Otto Lane|Bo Dam"),
        ],
    );
}

#[test]
fn ordinary_words_are_no_children_and_are_not_asked_about() {
    check(
        outcome,
        &[
            ("Hei!\n\nIda\nBo\nAlma\n\nGod helg!\nSosialkomiteen", "Ida|Bo|Alma"),
            ("Ida\nBo\nAlma\nAktivitet: Bowling", "Ida|Bo|Alma"),
        ],
    );
}

#[test]
fn words_that_lead_up_to_names_are_none() {
    check(
        outcome,
        &[
            ("mandag: Ida og Noah\ntirsdag: Alma\nonsdag: Liv", "Ida|Noah|Alma|Liv"),
            ("Uge 33 Ida\nUge 34 Noah\nUge 35 Alma", "Ida|Noah|Alma"),
            (
                "Januari: Elsa 3/1, Hugo 17/1\nFebruari: Nils 2/2\nMaj: Tuva 9/5",
                "Elsa|Hugo|Nils|Tuva",
            ),
            ("1.Ida 2.Noah 3.Alma 4.Otto", "Ida|Noah|Alma|Otto"),
            ("A\nAda\nArlo\nB\nBea\nBen\nC\nCaleb\nCora", "Ada|Arlo|Bea|Ben|Caleb|Cora"),
            (
                "Hi all, the children are Poppy, Archie and Rory. Thanks, Jo",
                "Poppy|Archie|Rory|(Jo)",
            ),
            (
                "2.B - Hanne Holm\nIda Berg\nNoah Lund\nAlma Friis",
                "Ida Berg|Noah Lund|Alma Friis|(Hanne Holm)",
            ),
        ],
    );
}

#[test]
fn each_row_has_the_rule_that_decided_it() {
    let review = review("Piger:\nIda\nAputsiaq\nAlma\nPia (lærer)\n\nVi ses!\nMette");
    let children: Vec<_> = review.children.iter().map(|child| child.rule).collect();
    assert_eq!(children, [ListRule::KnownName, ListRule::InTheRun, ListRule::KnownName]);
    let left_out: Vec<_> = review.left_out.iter().map(|row| row.rule).collect();
    assert_eq!(
        left_out,
        [ListRule::Label, ListRule::AdultByRemark, ListRule::Sentence, ListRule::Signature]
    );
}

#[test]
fn a_column_without_a_role_says_what_else_it_gives_and_headings_are_not_reported() {
    let review = review("Navn;Telefon;Legegruppe;Alder\nIda;20000001;1;7\nBo;20000002;1;7");
    let unread = review.columns.iter().filter(|column| column.role == ImportRole::Ignored);
    let uses: Vec<_> = unread.map(|column| column.other_use).collect();
    assert_eq!(uses, [Some(OtherUse::Contacts), Some(OtherUse::Groups), None]);
    assert_eq!(review.warnings(Default::default()), [""; 0]);
}
