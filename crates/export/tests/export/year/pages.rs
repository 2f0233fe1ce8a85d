use legegrupper_export::{
    Format, HandoutHosting, HandoutMessage, HandoutPlace, HandoutRequest, Paper,
};
use legegrupper_messages::Locale;

use super::sample::{MESSAGE, november, visit, year};
use super::{ADDRESS, for_child, render, words};
use crate::pages::{assert_tidy, page_texts, page_words, poppler};
use crate::sweep;

#[test]
fn a_year_fits_on_one_page_with_contacts_a_message_and_a_code() {
    use HandoutHosting::{InTurn, Once};
    let classes = [(28, InTurn), (22, Once), (12, InTurn), (12, Once), (22, InTurn), (28, Once)];
    for (n_children, hosting) in sweep(2, classes) {
        let plan = year(n_children, hosting);
        for mut request in [HandoutRequest::default(), for_child(&plan, 7)] {
            request.link_address = Some(ADDRESS.to_owned());
            request.paper = if n_children == 28 { Paper::A4 } else { Paper::Letter };
            let pages = page_texts(&render(&plan, Format::Pdf, &request).bytes);
            assert_eq!(pages.len(), 1, "{n_children}, {hosting:?}, {:?}", request.child);
        }
    }
}

#[test]
fn long_names_and_the_longest_message_keep_to_their_places() {
    let large = [HandoutHosting::InTurn, HandoutHosting::Once, HandoutHosting::None];
    for mut plan in sweep(1, [november()].into_iter().chain(large.map(|it| year(45, it)))) {
        let message: String = MESSAGE.chars().cycle().take(1995).collect();
        plan.message = HandoutMessage::Own(message + " Lene");
        plan.heading = "A heading that goes on ".repeat(3);
        for mut request in [HandoutRequest::default(), for_child(&plan, 7)] {
            request.full_names = true;
            request.link_address = Some(ADDRESS.to_owned());
            let pdf = render(&plan, Format::Pdf, &request).bytes;
            assert_tidy(&pdf);
            assert!(page_texts(&pdf).concat().contains(" Lene"));
        }
    }
}

#[test]
fn a_family_that_does_not_host_is_listed_like_the_others() {
    let mut plan = year(12, HandoutHosting::InTurn);
    plan.rounds.truncate(1);
    visit(&mut plan, 0, 0, 1).place = HandoutPlace::Home { host: 9, home: 0 };
    let text = words(&plan, Format::Pdf, &HandoutRequest::default());
    for members in
        ["1 Alma, Oscar, Åse, Emil Alma Emil Åse Emil", "2 Noah, Freja, Valdemar, Josephine Noah"]
    {
        assert!(text.contains(members), "{text}");
    }
}

#[test]
fn a_visit_that_was_moved_stands_beside_its_own_date() {
    let pdf = render(&november(), Format::Pdf, &HandoutRequest::default()).bytes;
    let text = poppler("pdftotext", &["-layout"], &pdf);
    let line = text.lines().find(|line| line.contains("19 Nov")).unwrap();
    assert!(line.ends_with("Łucja") && line.split_whitespace().count() == 8, "{line}");
}

#[test]
fn a_sheet_has_a_place_for_the_day_only_where_it_is_to_be_agreed() {
    let mut plan = year(12, HandoutHosting::InTurn);
    assert_eq!(words(&plan, Format::Pdf, &for_child(&plan, 3)).matches("Agreed day").count(), 2);
    for visit in plan.rounds[0].groups.iter_mut().flat_map(|group| &mut group.visits) {
        visit.time.span = visit.time.span.map(|(first, _)| (first, first));
    }
    assert_eq!(words(&plan, Format::Pdf, &for_child(&plan, 3)).matches("Agreed day").count(), 1);
}

#[test]
fn groups_without_hosts_get_a_page_for_each_round() {
    let text = words(
        &year(22, HandoutHosting::None),
        Format::Pdf,
        &HandoutRequest { last_round: Some(3), ..HandoutRequest::default() },
    );
    assert_eq!(text.lines().count(), 3);
    for (month, page) in ["September", "October", "November"].into_iter().zip(text.lines()) {
        assert!(
            page.contains(&format!("1.B · {month} 2026")) && page.contains("Group 5"),
            "{page}"
        );
    }
}

#[test]
fn the_pdfs_are_tagged() {
    let plan = november();
    let tags = |request| {
        poppler("pdfinfo", &["-struct-text"], &render(&plan, Format::Pdf, &request).bytes)
    };
    let (class, family) = (tags(HandoutRequest::default()), tags(for_child(&plan, 3)));
    let count = |tags: &str, tag: &str| {
        tags.lines().filter(|line| line.split_whitespace().next() == Some(tag)).count()
    };
    assert_eq!([count(&class, "H1"), count(&class, "H2")], [1, 3]);
    assert_eq!([count(&family, "Table"), count(&family, "TR"), count(&family, "TD")], [2, 8, 18]);
    for text in ["February – June 2027", "Cancelled", "Keep it simple", "Made on"] {
        assert!(class.contains(text) && family.contains(text), "{text}");
    }
}

#[test]
fn an_arabic_sheet_runs_from_right_to_left_and_keeps_numbers_in_order() {
    let plan = year(12, HandoutHosting::InTurn);
    let contacts = [(0, "20 30 40 50".to_owned())].into_iter().collect();
    let sheet = |code: &str| {
        let mut request = for_child(&plan, 3);
        request.locale = Locale::from_code(code).unwrap();
        let rendered = plan.render(&contacts, Format::Pdf, &request).unwrap();
        assert_eq!(rendered.warnings, [""; 0]);
        rendered.bytes
    };
    let left = |pdf: &[u8], text: &str| {
        page_words(pdf)[0].iter().find(|word| word.text == text).unwrap().left
    };
    let (arabic, ukrainian) = (sheet("ar"), sheet("uk"));
    assert!(left(&arabic, "Oscar") > 400.0 && left(&ukrainian, "Oscar") < 100.0);
    assert!(["20", "30", "40", "50"].map(|digits| left(&arabic, digits)).is_sorted());
    let fonts = poppler("pdffonts", &[], &arabic);
    assert!(fonts.contains("NotoSansArabic") && !fonts.contains("DejaVu"), "{fonts}");
}
