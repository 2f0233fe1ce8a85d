//! CSV and xlsx: one table, with a row for each visit.

use jiff::civil::Date;
use legegrupper_messages::{Language, text};
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use crate::selection::Selection;
use crate::{ExportError, When};

enum Cell<'a> {
    Text(&'a str),
    Number(usize),
    Date(Date),
}

pub(crate) fn header(plan: &Selection) -> Vec<String> {
    let language = plan.language;
    let fixed = [
        text!(language, "export-column-round"),
        text!(language, "export-column-label"),
        text!(language, "export-column-date"),
        text!(language, "export-column-week"),
        text!(language, "export-column-group"),
        text!(language, "export-column-host"),
    ];
    let guests = (1..=most_guests(plan))
        .map(|number| text!(language, "export-column-guest", number = number));
    fixed.into_iter().chain(guests).collect()
}

fn most_guests(plan: &Selection) -> usize {
    let groups = plan.rounds.iter().flat_map(|round| plan.groups(round));
    groups.map(|(_, group)| group.without(group.hosts.first().copied()).count()).max().unwrap_or(0)
}

/// In the order of time, and all as long as the header.
fn rows(plan: &Selection) -> Vec<Vec<Cell<'_>>> {
    let n_guests = most_guests(plan);
    let mut rows = Vec::new();
    for round in &plan.rounds {
        let mut visits = Vec::new();
        for (number, group) in plan.groups(round) {
            visits.extend(round.visits_of(group).map(|visit| (visit, number, group)));
        }
        visits.sort_by_key(|(visit, ..)| visit.index);
        for (visit, number, group) in visits {
            let (day, week) = match visit.when {
                When::Date(date) => {
                    let week = date.iso_week_date().week().unsigned_abs();
                    (Cell::Date(*date), Cell::Number(week.into()))
                }
                When::Label(label) => (Cell::Text(label), Cell::Text("")),
                When::Undated => (Cell::Text(""), Cell::Text("")),
            };
            let mut row = vec![
                Cell::Number(round.number),
                Cell::Text(&round.label),
                day,
                week,
                Cell::Number(number),
                Cell::Text(visit.host.map_or("", |host| &plan.names[host])),
            ];
            let length = row.len() + n_guests;
            row.extend(group.without(visit.host).map(|guest| Cell::Text(&plan.names[guest])));
            row.resize_with(length, || Cell::Text(""));
            rows.push(row);
        }
    }
    rows
}

pub(crate) fn text_rows(plan: &Selection) -> Vec<Vec<String>> {
    let as_text = |cell: &Cell<'_>| match cell {
        Cell::Text(text) => (*text).to_owned(),
        Cell::Number(number) => number.to_string(),
        Cell::Date(date) => date.to_string(),
    };
    rows(plan).iter().map(|row| row.iter().map(as_text).collect()).collect()
}

/// CSV cannot mark a cell as text, and quotes do not stop a formula; an apostrophe does.
pub(crate) fn csv_rows(plan: &Selection, warnings: &mut Vec<String>) -> Vec<Vec<String>> {
    let mut rows = text_rows(plan);
    let mut changed = false;
    for cell in rows.iter_mut().flatten().filter(|cell| cell.starts_with(['=', '+', '-', '@'])) {
        cell.insert(0, '\'');
        changed = true;
    }
    if changed {
        warnings.push(text!(plan.language, "export-warning-formula"));
    }
    rows
}

pub(crate) fn csv(plan: &Selection, warnings: &mut Vec<String>) -> Result<Vec<u8>, ExportError> {
    // Excel splits at the separator of its own language, and needs the mark to read UTF-8.
    let delimiter = match plan.language {
        Language::Danish => b';',
        Language::English => b',',
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    for row in [header(plan)].into_iter().chain(csv_rows(plan, warnings)) {
        writer.write_record(row).map_err(ExportError::writer)?;
    }
    writer.into_inner().map_err(ExportError::writer)
}

pub(crate) fn xlsx(plan: &Selection) -> Result<Vec<u8>, ExportError> {
    workbook(plan).map_err(ExportError::writer)
}

fn workbook(plan: &Selection) -> Result<Vec<u8>, XlsxError> {
    /// Excel shows this built-in format in the reader's own way of writing dates.
    const SHORT_DATE: u8 = 14;
    let heading = Format::new().set_bold().set_background_color("#E3EFE9");
    let number_format = Format::new().set_align(FormatAlign::Left);
    let date_format = number_format.clone().set_num_format_index(SHORT_DATE);

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_name(text!(plan.language, "export-play-groups"))?;
    sheet.write_row_with_format(0, 0, header(plan), &heading)?;
    let mut last = (0, 0);
    for (row, cells) in (1..).zip(rows(plan)) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(number) => {
                    sheet.write_number_with_format(row, column, number as f64, &number_format)?
                }
                Cell::Date(date) => {
                    let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
                    let date = ExcelDateTime::from_ymd(date.year().unsigned_abs(), month, day)?;
                    sheet.write_datetime_with_format(row, column, date, &date_format)?
                }
            };
            last = (row, column);
        }
    }
    sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, last.0, last.1)?.autofit();
    sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
    workbook.save_to_buffer()
}
