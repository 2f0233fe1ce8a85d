//! The PDFs, read back with Poppler.

use std::process::Command;

use legegrupper_export::{
    Contacts, Format, Handout, HandoutHosting, HandoutRequest, Paper, PreviewContent,
};

use crate::plans::{
    AWKWARD_NAMES, HOSTINGS, awkward, danish, hosts, in_words, render, set_first_time, whole_names,
};
use crate::samples::plan;
use crate::{quick_or_thorough, sweep};

pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

pub(crate) fn poppler(program: &str, arguments: &[&str], pdf: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, pdf).expect("it can be written");
    let mut command = Command::new(program);
    command.args(arguments).arg(file.path()).args((program == "pdftotext").then_some("-"));
    let output = command.output().expect("poppler-utils is installed");
    // Poppler 22 complains of a boolean `Suspects`, which is the type that the standard gives it.
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(errors.lines().find(|line| !line.contains("Suspects")), None);
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn pdf(plan: &Handout, format: Format, request: &HandoutRequest) -> Vec<u8> {
    render(plan, format, request).expect("it renders").bytes
}

/// The text of each page in the order of drawing, on one line.
pub(crate) fn page_texts(pdf: &[u8]) -> Vec<String> {
    let text = poppler("pdftotext", &["-raw"], pdf);
    let one_line = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_terminator('\u{C}').map(one_line).collect()
}

pub(crate) fn page_words(pdf: &[u8]) -> Vec<Vec<Word>> {
    let word = |line: &str| {
        let parts: Vec<&str> = line.trim().strip_prefix("<word ")?.split('"').collect();
        let [left, top, right, bottom] =
            [1, 3, 5, 7].map(|at| parts[at].parse().expect("a number"));
        let text = parts[8].trim_start_matches('>').trim_end_matches("</word>").to_owned();
        Some(Word { text, left, top, right, bottom })
    };
    let text = poppler("pdftotext", &["-bbox"], pdf);
    text.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

pub(crate) fn assert_tidy(pdf: &[u8]) {
    for words in page_words(pdf) {
        for (index, word) in words.iter().enumerate() {
            let is_inside =
                word.left > 30.0 && word.right < 565.0 && word.top > 30.0 && word.bottom < 812.0;
            assert!(is_inside, "{} is in the margin", word.text);
            // Poppler's boxes are taller than the lines, so they may touch by a few points.
            let overlaps = |other: &&Word| {
                word.right.min(other.right) - word.left.max(other.left) > 0.5
                    && word.bottom.min(other.bottom) - word.top.max(other.top) > 5.0
            };
            let other = words[..index].iter().find(overlaps).map(|other| &other.text);
            assert_eq!(other, None, "{} covers it", word.text);
        }
    }
}

#[test]
fn the_class_plan_holds_each_group_with_its_hosts_first() {
    for hosting in HOSTINGS {
        let plan = plan(18, 5, 3, hosting);
        let text = page_texts(&pdf(&plan, Format::Pdf, &HandoutRequest::default())).concat();
        let heading = if hosting == HandoutHosting::InTurn { "Period " } else { "Round " };
        let rounds: Vec<&str> = text.split(heading).skip(1).collect();
        assert_eq!(rounds.len(), 3);
        for (round, text) in plan.rounds.iter().zip(rounds) {
            for group in &round.groups {
                for visit in &group.visits {
                    let (day, _) = visit.time.span.expect("samples have dates");
                    assert!(text.contains(&day.strftime("%a %-d %b %Y").to_string()), "{text}");
                }
                let hosts = hosts(group);
                let guests = group.members.iter().filter(|member| !hosts.contains(member));
                let names: Vec<&str> = (hosts.iter().chain(guests))
                    .map(|&child| plan.children[child].shown.as_str())
                    .collect();
                assert!(text.contains(&names.join(" ")), "{names:?} in {text}");
            }
        }
    }
}

#[test]
fn each_host_stands_on_the_line_of_their_date() {
    let plan = plan(8, 2, 1, HandoutHosting::InTurn);
    let text =
        poppler("pdftotext", &["-layout"], &pdf(&plan, Format::Pdf, &HandoutRequest::default()));
    let line = text.lines().find(|line| line.contains("17 Nov")).unwrap();
    assert_eq!(line.split_whitespace().rev().take(2).collect::<Vec<_>>(), ["Oscar", "Ida"]);
}

#[test]
fn twenty_four_children_over_eight_rounds_fit_on_one_page() {
    use HandoutHosting::{InTurn, Once};
    let classes =
        [(6, InTurn), (4, Once), (5, Once), (6, Once), (8, Once), (12, Once), (4, InTurn)];
    for (n_groups, hosting) in sweep(2, classes) {
        // Letter is the shorter.
        for paper in sweep(1, [Paper::Letter, Paper::A4]) {
            let request = HandoutRequest { paper, locale: danish(), ..HandoutRequest::default() };
            let pages = page_texts(&pdf(&plan(24, n_groups, 8, hosting), Format::Pdf, &request));
            assert_eq!(pages.len(), 1, "{n_groups} groups, {hosting:?}, {paper:?}");
        }
    }
}

#[test]
fn no_round_is_split_across_pages() {
    let pdf = pdf(&plan(36, 9, 12, HandoutHosting::Once), Format::Pdf, &whole_names());
    let pages = page_texts(&pdf);
    assert!(pages.len() > 1);
    for (number, page) in (1..).zip(&pages) {
        let n_rounds = page.matches("Round ").count();
        assert_eq!(page.matches("Vestergaard").count(), 7 * n_rounds);
        assert!(page.contains(&format!("Page {number} of {}", pages.len())));
    }
    assert_tidy(&pdf);
}

#[test]
fn a_round_taller_than_a_page_loses_nobody() {
    use HandoutHosting::{InTurn, Once};
    let n_children = quick_or_thorough(80, 300);
    for (n_groups, hosting) in sweep(1, [(1, InTurn), (1, Once), (n_children / 4, Once)]) {
        let pdf = pdf(&plan(n_children, n_groups, 1, hosting), Format::Pdf, &whole_names());
        let pages = page_texts(&pdf);
        // A single group that meets once fits on a page.
        assert!(pages.len() > 1 || (n_groups, hosting) == (1, Once));
        assert_eq!(pages.concat().matches("Vestergaard").count(), n_children / 5);
        assert_tidy(&pdf);
    }
}

#[test]
fn a_round_taller_than_a_page_breaks_between_groups() {
    let plan = plan(300, 75, 1, HandoutHosting::Once);
    let pages = page_texts(&pdf(&plan, Format::Pdf, &whole_names()));
    assert!(pages.len() > 1);
    for group in &plan.rounds[0].groups {
        let is_on = |page: &String, child: usize| {
            page.replace("- ", "-").contains(&plan.children[child].name)
        };
        assert!(pages.iter().any(|page| group.members.iter().all(|&child| is_on(page, child))));
    }
}

#[test]
fn a_family_sheet_says_when_where_and_with_whom() {
    let pages = page_texts(&pdf(
        &plan(6, 2, 2, HandoutHosting::Once),
        Format::FamilyPdf,
        &HandoutRequest::default(),
    ));
    assert_eq!(pages.len(), 6);
    assert_eq!(
        pages[0],
        "Play groups – 1.B Alma Our turn to host Tue 3 Nov 2026 When Where With \
         Round 1 Tue 3 Nov 2026 week 45 At our home Ida, Freja \
         Round 2 Tue 17 Nov 2026 week 47 Hosted by Oscar Oscar, Freja"
    );
    assert!(!pages[4].contains("turn"), "a family that never hosts is not singled out");
}

#[test]
fn awkward_and_long_names_survive_and_keep_to_their_places() {
    for hosting in HOSTINGS {
        let mut plan = awkward(hosting);
        plan.children[7].shown = "Long ".repeat(15) + &"g".repeat(70);
        plan.title = "A title that goes on ".repeat(8);
        plan.rounds[2].label = "A label that goes on ".repeat(4);
        set_first_time(&mut plan.rounds[3], &in_words("Some time in the autumn holidays"));
        for (format, child) in [(Format::Pdf, None), (Format::FamilyPdf, Some(107))] {
            assert_tidy(&pdf(
                &plan,
                format,
                &HandoutRequest { child, ..HandoutRequest::default() },
            ));
        }
    }
    let text =
        page_texts(&pdf(&awkward(HandoutHosting::Once), Format::Pdf, &HandoutRequest::default()))
            .concat();
    assert!(AWKWARD_NAMES.iter().all(|name| text.contains(name)), "{text}");
    assert!(text.contains("Meets elsewhere"));
}

#[test]
fn other_scripts_get_a_system_font_or_a_warning() {
    let mut plan = plan(18, 5, 1, HandoutHosting::Once);
    let fonts = |pdf: &[u8]| -> Vec<String> {
        poppler("pdffonts", &[], pdf).lines().skip(2).map(str::to_owned).collect()
    };
    let bundled = fonts(&pdf(&plan, Format::Pdf, &whole_names()));
    assert!(bundled.iter().all(|font| font.contains("yes yes yes")));
    let count = |family: &str| bundled.iter().filter(|font| font.contains(family)).count();
    assert_eq!((count("SourceSans3"), count("Fraunces"), bundled.len()), (2, 1, 3), "{bundled:?}");

    plan.children[0].shown = "שרה".to_owned();
    let rendered = render(&plan, Format::Pdf, &HandoutRequest::default()).unwrap();
    assert_eq!((fonts(&rendered.bytes).len(), rendered.warnings.len()), (4, 0));
    assert!(poppler("pdftotext", &[], &rendered.bytes).contains("שרה"));

    // Unicode has given this code no letter, so no font has one.
    plan.children[0].shown = "Bo\u{378}".to_owned();
    let warnings = render(&plan, Format::Pdf, &HandoutRequest::default()).unwrap().warnings;
    assert!(warnings.concat().contains("Bo\u{378}"));
}

#[test]
fn the_preview_shows_the_words_of_the_pdf() {
    let (plan, request) = (awkward(HandoutHosting::InTurn), HandoutRequest::default());
    let content = plan.preview(&Contacts::default(), Format::Pdf, &request).unwrap().content;
    let PreviewContent::Pages { pages, total } = content else { panic!("{content:?}") };
    let words = |svg: &String| {
        let texts =
            svg.split('<').filter_map(|tag| Some(tag.strip_prefix("text ")?.split_once('>')?.1));
        html_escape::decode_html_entities(&texts.collect::<Vec<_>>().join(" ")).into_owned()
    };
    let printed = page_texts(&pdf(&plan, Format::Pdf, &request));
    assert_eq!(pages.iter().map(words).collect::<Vec<_>>(), printed);
    assert_eq!(total, printed.len());
}
