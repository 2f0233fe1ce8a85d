//! Times the way from a whole school's file to the preview of one class.
//!
//! `cargo run --release -p legegrupper-import --example imports`

use std::error::Error;
use std::time::{Duration, Instant};

use legegrupper_import::{Corrections, ImportChoices, Source};
use rust_xlsxwriter::Workbook;

const RUNS: usize = 5;
const CLASS_SIZE: usize = 25;

fn school(children: usize) -> Vec<[String; 6]> {
    let first_names = ["Åse", "Bjørn", "Ella Marie", "Carl-Emil", "Ida", "André", "Lærke"];
    let syllables = ["ugle", "måge", "ræve", "pære", "humle", "odder", "snegle", "kløver"];
    let headings = ["Klasse", "CPR-nr.", "Fornavn", "Efternavn", "Køn", "Adresse"];
    let rows = (0..children).map(|n| {
        [
            format!("{}.{}", n / CLASS_SIZE % 10, n / CLASS_SIZE / 10),
            format!("010118-{n:05}"),
            first_names[n % 7].to_owned(),
            format!("Sø{}{}", syllables[n % 8], syllables[n / 8 % 8]),
            ["K", "M"][n % 2].to_owned(),
            format!("Eksempelvej {}, 9999 Prøveby", n % 99),
        ]
    });
    [headings.map(str::to_owned)].into_iter().chain(rows).collect()
}

/// The median run: its time and its result.
fn time<T>(job: impl Fn() -> T) -> (Duration, T) {
    let mut runs: Vec<_> = (0..RUNS)
        .map(|_| {
            let start = Instant::now();
            let result = job();
            (start.elapsed(), result)
        })
        .collect();
    runs.sort_by_key(|run| run.0);
    runs.swap_remove(RUNS / 2)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Format | Rows | Size | First preview | After a correction |");
    println!("|---|--:|--:|--:|--:|");
    let choices = ImportChoices { classes: vec!["1.0".to_owned()], ..ImportChoices::default() };
    let corrections = Corrections { choices, ..Corrections::default() };
    for children in [5_000, 50_000] {
        let rows = school(children);
        let csv: String = rows.iter().map(|row| row.join(";") + "\r\n").collect();
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_row_matrix(0, 0, &rows)?;
        for (format, bytes) in [("CSV", csv.into_bytes()), ("xlsx", workbook.save_to_buffer()?)] {
            let (reading, source) = time(|| Source::read(&bytes[..]));
            let source = source?;
            let (reviewing, review) = time(|| source.review(&corrections));
            assert_eq!(review.children.len(), CLASS_SIZE);
            let (size, first) = (bytes.len() / 1000, (reading + reviewing).as_millis());
            println!(
                "| {format} | {children} | {size} kB | {first} ms | {} ms |",
                reviewing.as_millis()
            );
        }
    }
    Ok(())
}
