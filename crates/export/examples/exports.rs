//! Times each export of an ordinary class, and prints a Markdown table:
//! `cargo run --release -p legegrupper-export --example exports`.

#[path = "../tests/export/samples.rs"]
mod samples;

use std::time::Instant;

use legegrupper_export::{Contacts, ExportError, Format, HandoutHosting, HandoutRequest};

const RUNS: usize = 9;

fn main() -> Result<(), ExportError> {
    use Format::{Csv, FamilyPdf, Html, Ics, Link, Pdf, Text, Xlsx};
    println!("24 children in 6 groups over 8 rounds, with dates; {RUNS} runs of each.\n");
    println!("| Format | Hosting | Median, ms | Slowest, ms | Size, kB |");
    println!("|---|---|--:|--:|--:|");
    for (hosting, way) in
        [(HandoutHosting::Once, "one visit"), (HandoutHosting::InTurn, "each in turn")]
    {
        let plan = samples::plan(24, 6, 8, hosting);
        for format in [Pdf, FamilyPdf, Html, Text, Csv, Xlsx, Ics, Link] {
            let (mut times, mut size) = ([0.0; RUNS], 0);
            for time in &mut times {
                let start = Instant::now();
                size = plan
                    .render(&Contacts::default(), format, &HandoutRequest::default())?
                    .bytes
                    .len();
                *time = start.elapsed().as_secs_f64() * 1000.0;
            }
            times.sort_by(f64::total_cmp);
            let (median, slowest, size) = (times[RUNS / 2], times[RUNS - 1], size as f64 / 1000.0);
            println!("| {format:?} | {way} | {median:.1} | {slowest:.1} | {size:.1} |");
        }
    }
    Ok(())
}
