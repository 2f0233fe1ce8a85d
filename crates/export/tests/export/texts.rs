//! Text for messages, and the markup of the page for phones. A browser tests the page's script.

use legegrupper_export::{Format, Options};
use legegrupper_messages::Language;

use crate::plans::{AWKWARD_NAMES, awkward, render_text};
use crate::samples::{Hosting, plan};

#[test]
fn a_round_reads_as_a_message() {
    let mut plan = plan(6, 2, 3, Hosting::Once);
    plan.rounds[1].groups[1].hosts.clear();
    let (first_round, last_round) = (Some(2), Some(2));
    let options =
        Options { language: Language::Danish, first_round, last_round, ..Options::default() };
    assert_eq!(
        render_text(&plan, Format::Text, &options),
        "Legegrupper – 1.B\n\n\
         Runde 2 · tirs. 17. nov. 2026 · uge 47\n\
         • Hos Oscar: Alma og Freja\n\
         • Mødes et andet sted: Noah, Ida og Christoffer\n"
    );
}

#[test]
fn hosting_in_turn_lists_each_groups_visits() {
    let plan = plan(4, 2, 1, Hosting::InTurn);
    assert_eq!(
        render_text(&plan, Format::Text, &Options::default()),
        "Play groups – 1.B\n\nRound 1\n\n\
         Group 1: Alma and Ida\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Alma\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Ida\n\n\
         Group 2: Noah and Oscar\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Noah\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Oscar\n"
    );
    assert_eq!(
        render_text(&plan, Format::Text, &Options { child: Some(102), ..Options::default() }),
        "Play groups – 1.B – Ida\n\nRound 1\nWith Alma\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Alma\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Ida (your turn)\n"
    );
}

#[test]
fn names_are_left_as_they_are_in_text() {
    let text = render_text(&awkward(Hosting::Once), Format::Text, &Options::default());
    assert!(AWKWARD_NAMES.iter().all(|name| text.contains(name)));
}

#[test]
fn no_name_becomes_markup_in_the_page() {
    let page = render_text(&awkward(Hosting::Once), Format::Html, &Options::default());
    assert!(page.contains("&lt;/script&gt;&lt;b&gt;Bo"));
    assert!(!page.contains("<b>") && !page.contains("<1.B>"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn the_viewer_is_the_same_whatever_the_plan() {
    let viewer = |plan| render_text(&plan, Format::Viewer, &Options::default());
    assert_eq!(viewer(awkward(Hosting::Once)), viewer(plan(4, 2, 0, Hosting::InTurn)));
}
