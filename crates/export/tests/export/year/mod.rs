//! Hand-outs of a school year, with homes, contacts and visits that have dates of their own.

mod archives;
mod calendars;
mod contacts;
mod directions;
mod groups_now;
mod links;
mod messages;
mod pages;
mod pages_in_links;
mod reminders;
mod sample;
mod scope;

use std::io::{Cursor, Read};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use calamine::{Reader, Xlsx};
use flate2::read::DeflateDecoder;
use legegrupper_export::{Format, Handout, HandoutRequest, Rendered};

use crate::calendars::events_in;
use crate::pages::page_texts;

const ADDRESS: &str = "https://example.org/legegrupper/plan.html";

fn for_child(plan: &Handout, child: usize) -> HandoutRequest {
    HandoutRequest { child: Some(plan.children[child].id), ..HandoutRequest::default() }
}

fn render(plan: &Handout, format: Format, request: &HandoutRequest) -> Rendered {
    plan.render(&sample::contacts(plan), format, request).expect("it renders")
}

fn text(plan: &Handout, format: Format, request: &HandoutRequest) -> String {
    String::from_utf8(render(plan, format, request).bytes).expect("UTF-8")
}

/// All the words in a hand-out, unpacked.
fn words(plan: &Handout, format: Format, request: &HandoutRequest) -> String {
    match format {
        Format::Pdf | Format::FamilyPdf => {
            page_texts(&render(plan, format, request).bytes).join("\n")
        }
        Format::Ics => format!("{:?}", events_in(&text(plan, format, request))),
        Format::Xlsx => {
            let mut workbook =
                Xlsx::new(Cursor::new(render(plan, format, request).bytes)).expect("xlsx");
            let sheets = workbook.worksheets();
            sheets
                .iter()
                .flat_map(|sheet| sheet.1.cells())
                .map(|cell| format!("{} ", cell.2))
                .collect()
        }
        Format::Link => json_in(&text(plan, format, request)),
        _ => text(plan, format, request),
    }
}

fn json_in(link: &str) -> String {
    let packed = URL_SAFE_NO_PAD.decode(link.split(['=', '&']).nth(1).expect("a code"));
    let mut json = String::new();
    DeflateDecoder::new(&packed.expect("base64")[..]).read_to_string(&mut json).expect("JSON");
    json
}
