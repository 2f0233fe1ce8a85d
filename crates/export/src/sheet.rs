//! CSV and xlsx: one table, with a row for each visit.

use jiff::civil::Date;
use legegrupper_messages::text;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use crate::ExportError;
use crate::handout::{HandoutPlace, HandoutRound, HandoutVisit};
use crate::selection::{HandoutSelection, Warnings};
use crate::tidy::join;

#[derive(Clone, PartialEq)]
enum SheetCell {
    Text(String),
    Number(usize),
    Date(Date),
}

const EMPTY: SheetCell = SheetCell::Text(String::new());

struct SheetRow<'a> {
    round: &'a HandoutRound,
    group: usize,
    visit: &'a HandoutVisit,
    guests: Vec<usize>,
}

/// The header, and the rows in the order of time.
fn table(selection: &HandoutSelection) -> (Vec<String>, Vec<Vec<SheetCell>>) {
    let mut visits = Vec::new();
    for round in &selection.plan.rounds {
        let start = visits.len();
        for (number, group) in selection.groups(round) {
            visits.extend(selection.visits(group).map(|visit| SheetRow {
                round,
                group: number,
                visit,
                guests: group.others(visit, visit.host()),
            }));
        }
        let is_dated = round.visits().all(|visit| visit.time.span.is_some());
        visits[start..]
            .sort_by_key(|row| (row.visit.time.span.filter(|_| is_dated), row.visit.number));
    }

    let (mut header, mut rows) = (Vec::new(), vec![Vec::new(); visits.len()]);
    let mut add = |name: String, is_fixed: bool, cell: &dyn Fn(&SheetRow<'_>) -> SheetCell| {
        let cells: Vec<SheetCell> = visits.iter().map(cell).collect();
        if is_fixed || cells.iter().any(|cell| *cell != EMPTY) {
            header.push(name);
            rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
        }
    };
    let (locale, has_hosts) = (selection.locale, selection.has_hosts());
    let name = |child: Option<usize>| {
        child.map_or(EMPTY, |it| SheetCell::Text(selection.names[it].clone()))
    };
    add(text!(locale, "export-column-round"), true, &|row| SheetCell::Number(row.round.number));
    add(text!(locale, "export-column-label"), true, &|row| {
        SheetCell::Text(row.round.label.clone())
    });
    add(text!(locale, "export-column-date"), true, &|row| match row.visit.time.span {
        Some((first, _)) => SheetCell::Date(first),
        None => SheetCell::Text(row.visit.time.words.clone()),
    });
    add(text!(locale, "export-column-week"), true, &|row| week(row.visit));
    add(text!(locale, "export-column-group"), true, &|row| SheetCell::Number(row.group));
    add(text!(locale, "export-column-host"), has_hosts, &|row| name(row.visit.host()));
    let id = if has_hosts { "export-column-guest" } else { "export-column-child" };
    for index in 0..visits.iter().map(|row| row.guests.len()).max().unwrap_or(0) {
        add(text!(locale, id, number = index + 1), true, &|row| {
            name(row.guests.get(index).copied())
        });
    }
    // These come last, and only if needed, so that the others keep their places.
    add(text!(locale, "export-column-last-day"), false, &|row| match row.visit.time.span {
        Some((first, last)) if first < last => SheetCell::Date(last),
        _ => EMPTY,
    });
    add(text!(locale, "export-column-remark"), false, &|row| remark(selection, row.visit));
    (header, rows)
}

fn week(visit: &HandoutVisit) -> SheetCell {
    match visit.time.span.map(|span| [span.0, span.1].map(|date| date.iso_week_date().week())) {
        Some([first, last]) if first == last => SheetCell::Number(first.unsigned_abs().into()),
        _ => EMPTY,
    }
}

/// What the other columns have no room for.
fn remark(selection: &HandoutSelection, visit: &HandoutVisit) -> SheetCell {
    let place = match &visit.place {
        _ if visit.cancelled => selection.place(visit),
        HandoutPlace::Other(words) => words.clone(),
        HandoutPlace::Home { .. } => {
            selection.home(visit).map(|it| it.name.clone()).unwrap_or_default()
        }
    };
    let words = visit.time.span.map(|_| visit.time.words.clone()).unwrap_or_default();
    SheetCell::Text(join([place, words], " · "))
}

/// With the header first.
pub(crate) fn text_rows(selection: &HandoutSelection) -> Vec<Vec<String>> {
    let as_text = |cell: SheetCell| match cell {
        SheetCell::Text(text) => text,
        SheetCell::Number(number) => number.to_string(),
        SheetCell::Date(date) => date.to_string(),
    };
    let (header, rows) = table(selection);
    let rows = rows.into_iter().map(|row| row.into_iter().map(as_text).collect());
    [header].into_iter().chain(rows).collect()
}

/// CSV cannot mark a cell as text, and quotes do not stop a formula; an apostrophe does.
pub(crate) fn csv_rows(selection: &HandoutSelection, warnings: &mut Warnings) -> Vec<Vec<String>> {
    let mut rows = text_rows(selection);
    let mut changed = false;
    for cell in rows.iter_mut().flatten().filter(|cell| cell.starts_with(['=', '+', '-', '@'])) {
        cell.insert(0, '\'');
        changed = true;
    }
    if changed {
        warnings.texts.push(text!(warnings.locale, "export-warning-formula"));
    }
    rows
}

pub(crate) fn csv(
    selection: &HandoutSelection,
    warnings: &mut Warnings,
) -> Result<Vec<u8>, ExportError> {
    // Excel splits at the separator of its own language, and needs the mark to read UTF-8.
    let delimiter =
        if text!(selection.locale, "export-csv-separator") == ";" { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    for row in csv_rows(selection, warnings) {
        writer.write_record(row).map_err(ExportError::writer)?;
    }
    writer.into_inner().map_err(ExportError::writer)
}

pub(crate) fn xlsx(selection: &HandoutSelection) -> Result<Vec<u8>, ExportError> {
    workbook(selection).map_err(ExportError::writer)
}

fn workbook(selection: &HandoutSelection) -> Result<Vec<u8>, XlsxError> {
    /// Excel shows this built-in format in the reader's own way of writing dates.
    const SHORT_DATE: u8 = 14;
    let heading = Format::new().set_bold().set_background_color("#E3EFE9");
    let number_format = Format::new().set_align(FormatAlign::Left);
    let date_format = number_format.clone().set_num_format_index(SHORT_DATE);

    let mut workbook = Workbook::new();
    if let Some(made) = selection.plan.made {
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&excel_date(made)?));
    }
    let (header, rows) = table(selection);
    let sheet = workbook.add_worksheet();
    sheet.set_name(selection.usual_kind())?.set_right_to_left(selection.is_right_to_left);
    sheet.set_footer(format!("&R{}", selection.made()));
    sheet.write_row_with_format(0, 0, header, &heading)?;
    let mut last = (0, 0);
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                SheetCell::Text(text) => sheet.write_string(row, column, text)?,
                SheetCell::Number(number) => {
                    sheet.write_number_with_format(row, column, number as f64, &number_format)?
                }
                SheetCell::Date(date) => sheet.write_datetime_with_format(
                    row,
                    column,
                    excel_date(date)?,
                    &date_format,
                )?,
            };
            last = (row, column);
        }
    }
    sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, last.0, last.1)?.autofit();
    sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
    workbook.save_to_buffer()
}

fn excel_date(date: Date) -> Result<ExcelDateTime, XlsxError> {
    let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
    ExcelDateTime::from_ymd(date.year().unsigned_abs(), month, day)
}
