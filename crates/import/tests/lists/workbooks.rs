//! Workbooks: their formats, their sheets and their refusals.

use std::io::{Cursor, Write};

use legegrupper_import::{Corrections, ImportChoices, ReadError, Source};
use rust_xlsxwriter::{Workbook, XlsxError};

const XLS: &[u8] = include_bytes!("../workbooks/class.xls");
const ODS: &[u8] = include_bytes!("../workbooks/class.ods");

/// Sheets by name, with `;` between their cells.
fn workbook(sheets: &[(&str, &str)]) -> Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name)?;
        sheet.write_row_matrix(0, 0, text.lines().map(|line| line.split(';')))?;
    }
    Ok(workbook)
}

fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    workbook(sheets).and_then(|mut workbook| workbook.save_to_buffer()).expect("a workbook")
}

fn names(bytes: &[u8], classes: &[&str]) -> Result<String, ReadError> {
    let classes = classes.iter().map(|&class| class.to_owned()).collect();
    let choices = ImportChoices { classes, ..ImportChoices::default() };
    let review = Source::read(bytes)?.review(&Corrections { choices, ..Corrections::default() });
    Ok(review.settled()?.iter().map(|child| child.name.as_str()).collect::<Vec<_>>().join("|"))
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file(name, options).expect("written to memory");
    archive.write_all(content).expect("written to memory");
    archive.finish().expect("written to memory").into_inner()
}

fn repeated_ods(rows: usize, columns: usize) -> Vec<u8> {
    let content = format!(
        r#"<table:table><table:table-row table:number-rows-repeated="{rows}">
        <table:table-cell office:value-type="float" table:number-columns-repeated="{columns}"/>
        </table:table-row></table:table>"#
    );
    zipped("content.xml", content.as_bytes())
}

#[test]
fn xls_and_ods_are_read() {
    for bytes in [XLS, ODS] {
        assert_eq!(names(bytes, &[]).unwrap(), "Åse Mågebæk|Bjørn Uglehøj");
    }
}

#[test]
fn sheets_are_chosen_as_classes_are() {
    let bytes = xlsx(&[("1.A", "Navn;Alder\nIda;7"), ("Tom", ""), ("1.B", "Bo\nEa")]);
    let classes = vec!["1.A".to_owned(), "1.B".to_owned()];
    assert_eq!(names(&bytes, &[]), Err(ReadError::SeveralClasses { classes }));
    assert_eq!(names(&bytes, &["1b"]).unwrap(), "Bo|Ea");
    assert_eq!(names(&bytes, &["1.A", "1.B"]).unwrap(), "Ida|Bo|Ea");
}

#[test]
fn other_sheets_are_passed_over_with_a_note() {
    let bytes = xlsx(&[("Forældre", "Navn;Mobil\nLene;1"), ("Ark2", "Navn;Klasse\nIda;1A")]);
    assert_eq!(names(&bytes, &[]).unwrap(), "Ida");
    assert_eq!(names(&bytes, &["1A"]).unwrap(), "Ida");
    let review = Source::read(&bytes[..]).unwrap().review(&Corrections::default());
    assert_eq!(review.other_sheets, ["Forældre"]);
}

#[test]
fn hidden_sheets_and_stray_cells_do_no_harm() {
    let mut workbook = workbook(&[("Nu", "Ida\nBo"), ("Før", "Karl")]).unwrap();
    workbook.worksheet_from_index(0).unwrap().write(1_000_000, 16_000, "x").unwrap();
    workbook.worksheet_from_index(1).unwrap().set_hidden(true);
    assert_eq!(names(&workbook.save_to_buffer().unwrap(), &[]).unwrap(), "Ida|Bo");
}

#[test]
fn a_csv_file_opened_into_one_column_is_split() {
    let bytes = xlsx(&[("Ark1", "Fornavn,Efternavn\nIda,Holm\nBo,Berg")]);
    assert_eq!(names(&bytes, &[]).unwrap(), "Ida Holm|Bo Berg");
}

#[test]
fn refusals_name_their_cause() {
    let whole = xlsx(&[("Ark1", "Ida")]);
    for (bytes, error) in [
        (include_bytes!("../workbooks/password.xlsx").to_vec(), ReadError::Password),
        (whole[..whole.len() / 2].to_vec(), ReadError::DamagedWorkbook),
        (XLS[..XLS.len() / 2].to_vec(), ReadError::DamagedWorkbook),
        (repeated_ods(1_000_000, 1), ReadError::TooManyRows),
        (repeated_ods(5_000, 16_000), ReadError::TooManyCells),
        (zipped("word/document.xml", b"<w/>"), ReadError::Document),
        (zipped("xl/sharedStrings.xml", &vec![b' '; 21 << 20]), ReadError::TooLarge),
    ] {
        assert_eq!(names(&bytes, &[]), Err(error));
    }
}

#[test]
fn no_damaged_byte_in_an_xls_file_causes_a_panic() {
    let step = if std::env::var_os("LEGEGRUPPER_THOROUGH").is_some() { 7 } else { 35 };
    let refused = (0..XLS.len()).step_by(step).filter(|&index| {
        let mut bytes = XLS.to_vec();
        bytes[index] ^= 0xff;
        names(&bytes, &[]).is_err()
    });
    assert!(refused.count() > 0);
}
