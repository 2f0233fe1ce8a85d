//! Text for messages, and the markup of the page for phones. A browser tests the page's script.

use legegrupper_export::{Format, HandoutHosting, HandoutRequest, viewer};
use legegrupper_messages::Locale;

use crate::plans::{AWKWARD_NAMES, awkward, danish, render_text, set_hosts};
use crate::samples::plan;

#[test]
fn a_round_reads_as_a_message() {
    let mut plan = plan(6, 2, 3, HandoutHosting::Once);
    set_hosts(&mut plan.rounds[1].groups[1], &[]);
    let (first_round, last_round) = (Some(2), Some(2));
    let request =
        HandoutRequest { locale: danish(), first_round, last_round, ..HandoutRequest::default() };
    assert_eq!(
        render_text(&plan, Format::Text, &request),
        "Legegrupper – 1.B\n\n\
         Runde 2 · tirs. 17. nov. 2026 · uge 47\n\
         • Hos Oscar: Alma og Freja\n\
         • Mødes et andet sted: Noah, Ida og Christoffer\n"
    );
}

#[test]
fn hosting_in_turn_lists_each_groups_visits() {
    let plan = plan(4, 2, 1, HandoutHosting::InTurn);
    assert_eq!(
        render_text(&plan, Format::Text, &HandoutRequest::default()),
        "Play groups – 1.B\n\nPeriod 1\n\n\
         Group 1: Alma and Ida\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Alma\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Ida\n\n\
         Group 2: Noah and Oscar\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Noah\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Oscar\n"
    );
    assert_eq!(
        render_text(
            &plan,
            Format::Text,
            &HandoutRequest { child: Some(102), ..HandoutRequest::default() }
        ),
        "Play groups – 1.B – Ida\n\nPeriod 1\nWith Alma\n\
         • Tue 3 Nov 2026 · week 45 – Hosted by Alma\n\
         • Tue 17 Nov 2026 · week 47 – Hosted by Ida (your turn)\n"
    );
}

#[test]
fn names_are_left_as_they_are_in_text() {
    let text =
        render_text(&awkward(HandoutHosting::Once), Format::Text, &HandoutRequest::default());
    assert!(AWKWARD_NAMES.iter().all(|name| text.contains(name)));
}

#[test]
fn no_name_becomes_markup_in_the_page() {
    let page =
        render_text(&awkward(HandoutHosting::Once), Format::Html, &HandoutRequest::default());
    assert!(page.contains("&lt;/script&gt;&lt;b&gt;Bo"));
    assert!(!page.contains("<b>") && !page.contains("<1.B>"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn the_viewer_is_the_same_whatever_the_plan() {
    let rendered = |plan| render_text(&plan, Format::Viewer, &HandoutRequest::default());
    assert_eq!(rendered(awkward(HandoutHosting::Once)), viewer(Locale::default()));
    assert_eq!(rendered(plan(4, 2, 0, HandoutHosting::InTurn)), viewer(Locale::default()));
}
