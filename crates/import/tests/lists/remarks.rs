use legegrupper_import::Doubt;

use crate::{children, review};

fn class_with(remark: &str) -> String {
    format!("Ida Holm\nNoah Berg ({remark})\nAlma Lund\nOtto Dam")
}

#[test]
fn a_remark_that_only_holds_a_word_for_a_leaver_or_an_adult_raises_a_doubt() {
    let remarks = [
        "moved from 1A",
        "left handed",
        "mum is a teacher",
        "flyttet fra 1.A",
        "mor er lærer",
        "stoppet med mælk",
    ];
    for remark in remarks {
        let review = review(&class_with(remark));
        assert_eq!(children(&review), "Ida Holm|Noah Berg|Alma Lund|Otto Dam", "{remark}");
        assert_eq!(review.children[1].doubt, Some(Doubt::Status), "{remark}");
    }
}

#[test]
fn a_status_that_stands_by_itself_is_asked_about() {
    for status in ["left", "udmeldt 1/11", "teacher", "class teacher"] {
        let review = review(&class_with(status));
        assert_eq!(children(&review), "Ida Holm|Alma Lund|Otto Dam", "{status}");
        assert_eq!(review.maybe().collect::<Vec<_>>(), ["Noah Berg"], "{status}");
    }
}

#[test]
fn a_remark_on_whose_twin_a_child_is_names_no_further_child() {
    for remark in ["– twin of Ida", "- tvilling til Ida"] {
        let list = format!("Ida Holm\nNoah Holm {remark}\nAlma Lund\nOtto Dam");
        assert_eq!(children(&review(&list)), "Ida Holm|Noah Holm|Alma Lund|Otto Dam", "{remark}");
    }
}
