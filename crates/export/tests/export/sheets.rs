use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use legegrupper_export::{Format, HandoutHosting, HandoutRequest};
use legegrupper_messages::Locale;

use crate::plans::{
    HOSTINGS, NotedVisit, awkward, danish, in_words, render, render_text, set_first_time, visits,
    whole_names,
};
use crate::samples::plan;

fn read_visits(rows: &[Vec<String>]) -> Vec<NotedVisit> {
    let visit = |row: &Vec<String>| NotedVisit {
        round: row[0].parse().expect("a number"),
        time: row[2].clone(),
        host: Some(row[5].clone()).filter(|host| !host.is_empty()),
        guests: row[6..].iter().filter(|guest| !guest.is_empty()).cloned().collect(),
    };
    let mut visits: Vec<NotedVisit> = rows[1..].iter().map(visit).collect();
    visits.sort();
    visits
}

/// RFC 4180, without the library that wrote it.
fn read_csv(text: &str, delimiter: char) -> Vec<Vec<String>> {
    let read_row = |line: &str| {
        let (mut cells, mut is_quoted, mut previous) = (vec![String::new()], false, ' ');
        for character in line.chars() {
            is_quoted ^= character == '"';
            if character == delimiter && !is_quoted {
                cells.push(String::new());
            } else if character != '"' || (is_quoted && previous == '"') {
                cells.last_mut().expect("a cell").push(character);
            }
            previous = character;
        }
        cells
    };
    text.split_terminator("\r\n").map(read_row).collect()
}

#[test]
fn csv_holds_every_visit_and_no_formula() {
    for (locale, delimiter) in [(danish(), ';'), (Locale::default(), ',')] {
        for hosting in HOSTINGS {
            let mut plan = awkward(hosting);
            set_first_time(&mut plan.rounds[2], &in_words("October"));
            let rendered = render(&plan, Format::Csv, &HandoutRequest { locale, ..whole_names() });
            let rendered = rendered.unwrap();
            let text = String::from_utf8(rendered.bytes).unwrap();
            let rows = read_csv(text.strip_prefix('\u{FEFF}').unwrap(), delimiter);
            assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            plan.children[1].name = "'=1+1".to_owned();
            assert_eq!(read_visits(&rows), visits(&plan));
            assert_eq!(rendered.warnings.len(), 1);
        }
    }
}

#[test]
fn csv_for_a_child_holds_only_that_childs_visits() {
    let request = HandoutRequest { child: Some(101), ..whole_names() };
    assert_eq!(
        render_text(&plan(4, 2, 2, HandoutHosting::Once), Format::Csv, &request),
        "\u{FEFF}\"Round\",\"Label\",\"Date\",\"Week\",\"Group\",\"Host\",\"Guest 1\"\r\n\
         1,\"\",\"2026-11-03\",45,2,\"Noah Østergaard Kristoffersen\",\"Oscar Wiśniewska-Brzęczyk\"\r\n\
         2,\"\",\"2026-11-17\",47,2,\"Ida Nguyễn\",\"Noah Østergaard Kristoffersen\"\r\n"
    );
}

#[test]
fn xlsx_holds_every_visit_with_real_dates_and_no_formula() {
    for hosting in HOSTINGS {
        let plan = awkward(hosting);
        let bytes = render(&plan, Format::Xlsx, &whole_names()).unwrap().bytes;
        let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
        let as_text = |cell: &Data| match cell {
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        let sheet = workbook.worksheet_range("Play groups").unwrap();
        let rows: Vec<Vec<String>> =
            sheet.rows().map(|row| row.iter().map(as_text).collect()).collect();
        assert_eq!(read_visits(&rows), visits(&plan));
        assert!(matches!(sheet.get((1, 2)), Some(Data::DateTime(_))));
        assert!(workbook.worksheet_formula("Play groups").unwrap().is_empty());
    }
}
