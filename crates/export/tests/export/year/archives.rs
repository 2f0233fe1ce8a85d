use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use legegrupper_export::{Format, Handout, HandoutHosting, HandoutRequest};
use zip::ZipArchive;

use super::sample::{contacts, year};
use super::{for_child, render};
use crate::pages::page_texts;

fn files(plan: &Handout) -> BTreeMap<String, Vec<u8>> {
    let bytes = render(plan, Format::FamilyArchive, &HandoutRequest::default()).bytes;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).expect("an archive");
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).expect("a file");
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).expect("it is whole");
        files.insert(file.name().expect("a name").to_string(), bytes);
    }
    files
}

#[test]
fn the_archive_has_a_pdf_for_each_family_with_its_own_sheets_only() {
    let mut plan = year(8, HandoutHosting::InTurn);
    plan.children[7].left = true;
    let files = files(&plan);
    let sheet = |child| page_texts(&render(&plan, Format::Pdf, &for_child(&plan, child)).bytes);
    assert_eq!(files.len(), 6);
    let twins = page_texts(&files["Play groups 1.B Alma and Noah.pdf"]);
    assert_eq!(twins, [sheet(0), sheet(1)].concat());
    for child in 2..7 {
        let name = format!("Play groups 1.B {}.pdf", plan.children[child].shown);
        assert_eq!(page_texts(&files[&name]), sheet(child));
    }
    let preview = |format| plan.preview(&contacts(&plan), format, &HandoutRequest::default());
    assert_eq!(preview(Format::FamilyArchive), preview(Format::FamilyPdf));
}

#[test]
fn the_files_in_the_archive_have_safe_and_distinct_names() {
    let mut plan = year(4, HandoutHosting::InTurn);
    plan.children[2].shown = "../Bo".to_owned();
    plan.children[3].shown = "bo?".to_owned();
    let names: Vec<String> = files(&plan).into_keys().collect();
    let endings = ["Alma and Noah", "Bo", "bo (2)"];
    assert_eq!(names, endings.map(|ending| format!("Play groups 1.B {ending}.pdf")));
}
