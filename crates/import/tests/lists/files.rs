use std::io::{Cursor, Write};

use legegrupper_import::{Corrections, Doubt, ReadError, Review, Source};
use rust_xlsxwriter::Workbook;

use crate::children;

pub(crate) fn read(bytes: &[u8]) -> Result<Review, ReadError> {
    Ok(Source::read(bytes)?.review(&Corrections::default()))
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .expect("written to memory");
        archive.write_all(content.as_bytes()).expect("written to memory");
    }
    archive.finish().expect("written to memory").into_inner()
}

/// A PDF of one page with this content, which may draw itself as the form `/X`.
pub(crate) fn pdf(content: &[u8], filter: &str) -> Vec<u8> {
    let top = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</XObject<</X 4 0 R>>>>>>endobj\n\
         4 0 obj<</Subtype/Form/Length {}{filter}>>stream\n",
        content.len()
    );
    [top.as_bytes(), content, b"\nendstream endobj\ntrailer<</Root 1 0 R>>"].concat()
}

#[test]
fn a_pasted_table_is_read_by_its_cells() {
    let text = "Barn\nForældre\nAlma\nTrine\nJens\nOtto\nLise";
    let html = "<meta charset='utf-8'><table><tr><th>Barn</th><th>Forældre</th></tr>
        <tr><td><p>Alma</p></td><td>Trine<br>Jens</td></tr><tr><td>Otto</td><td>Lise</td></tr></table>";
    let pasted = |text, html| {
        children(&Source::paste(text, Some(html)).unwrap().review(&Corrections::default()))
    };
    assert_eq!(pasted(text, html), "Alma|Otto");
    assert_eq!(pasted("Ida\nBo", "<span>Ida</span> <span>Bo</span>"), "Ida|Bo");
}

#[test]
fn text_documents_are_read() {
    let content = "<office:text><text:h>Klasseliste</text:h><text:p>Ida<text:s/>Holm</text:p><text:p>Bo</text:p></office:text>";
    let odt = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.text"),
        ("content.xml", content),
    ]);
    assert_eq!(children(&read(&odt).unwrap()), "Ida Holm|Bo");
    let body = "<w:p><w:r><w:t>I</w:t></w:r><w:del><w:r><w:delText>x</w:delText></w:r></w:del><w:r><w:t>da</w:t><w:br/><w:t>Bo</w:t></w:r></w:p>";
    assert_eq!(children(&read(&zipped(&[("word/document.xml", body)])).unwrap()), "Ida|Bo");
    let lines = pdf(b"BT /F 12 Tf 14 TL 50 700 Td [(I)20(da)-300(Holm)]TJ (Bo)' ET", "");
    assert_eq!(children(&read(&lines).unwrap()), "Ida Holm|Bo");
}

#[test]
fn hidden_rows_are_pointed_out_and_an_unnamed_sheet_is_no_class() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Noter").unwrap().write(0, 0, "Husk").unwrap();
    let sheet = workbook.add_worksheet().set_name("Ark2").unwrap();
    sheet.write_row_matrix(0, 0, [["Navn", "Alder"], ["Ida", "7"], ["Bo", "7"]]).unwrap();
    sheet.set_row_hidden(2).unwrap();
    let review = read(&workbook.save_to_buffer().unwrap()).unwrap();
    let doubts: Vec<_> = review.children.iter().map(|child| child.doubt).collect();
    assert_eq!((doubts, review.title), (vec![None, Some(Doubt::Hidden)], None));
}

#[test]
fn refusals_name_their_cause() {
    let spaces = r#"<table:table-row><table:table-cell office:value-type="string"><text:s text:c="2000000000"/>"#;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 21 << 20], 1);
    let drawn_over = "/X Do ".repeat(200) + "%" + &"x".repeat(100_000);
    for (bytes, error) in [
        (include_bytes!("../workbooks/many-sheets.xlsx").to_vec(), ReadError::TooManySheets),
        (include_bytes!("../workbooks/repeated-cell.ods").to_vec(), ReadError::TooManyCells),
        (zipped(&[("content.xml", spaces)]), ReadError::TooLarge),
        (vec![b';'; 3_000_000], ReadError::TooManyCells),
        (pdf(&packed, "/Filter/FlateDecode"), ReadError::TooLarge),
        (pdf(drawn_over.as_bytes(), ""), ReadError::TooLarge),
        (pdf(b"", ""), ReadError::Pdf),
        (zipped(&[("Index/Document.iwa", "")]), ReadError::Apple),
        (b"{\n  \"format\": \"legegrupper\",\n  \"version\": 1".to_vec(), ReadError::SavedClass),
    ] {
        assert_eq!(read(&bytes).err(), Some(error));
    }
}

#[test]
fn what_is_not_shown_is_not_read() {
    let lines = pdf(b"BT /F 12 Tf 14 TL 50 700 Td (Ida)Tj (Bo)' ET", "");
    assert_eq!(children(&read(&[b"\r\n", &lines[..]].concat()).unwrap()), "Ida|Bo");
    let page = b"<html><noscript>Aktiver JavaScript</noscript><p>Ida<p>Bo";
    assert_eq!(children(&read(page).unwrap()), "Ida|Bo");
}

#[test]
fn a_list_from_excel_for_mac_has_its_letters() {
    for list in ["Søren\nLærke\nÅse", "Björn\nMärta\nIda", "Jürgen Müller\nIda Holm"] {
        for encoding in [encoding_rs::MACINTOSH, encoding_rs::WINDOWS_1252] {
            assert_eq!(children(&read(&encoding.encode(list).0).unwrap()), list.replace('\n', "|"));
        }
    }
}

#[test]
fn a_list_that_names_no_class_is_named_after_its_file() {
    let title = |text, file: &str| {
        Source::paste(text, None)
            .unwrap()
            .named_after(file.as_ref())
            .review(&Corrections::default())
            .title
    };
    assert_eq!(title("Ida\nBo", "lister/klasseliste_2B_2026.txt").as_deref(), Some("2B"));
    assert_eq!(title("Klasseliste 1.A\nIda\nBo", "2B.txt").as_deref(), Some("1.A"));
    assert_eq!(title("Ida\nBo", "export (3).txt"), None);
}
