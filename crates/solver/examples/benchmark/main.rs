//! Measures the solver against the records and its targets, and prints Markdown.

mod measure;
mod records;
mod rules;
mod sections;

use clap::{Parser, ValueEnum};
use legegrupper_solver::{Shape, workshop};

use crate::records::Record;

/// Measures the solver. Build it with --release, and run it on a quiet machine.
#[derive(Parser)]
struct Arguments {
    /// The sections to run [default: all]
    sections: Vec<Section>,
    /// Shapes of the records to keep to, such as 24/6,28/7 [default: all]
    #[arg(long, value_delimiter = ',', value_parser = workshop::parse_shape)]
    shapes: Vec<Shape>,
    /// Seeds for each shape
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// 120 and 300 children, with peak memory
    Large,
    /// The full solver
    Full,
    /// The solver without its catalogue, and plain annealing
    Search,
    /// As many rounds as the web tool needs
    Fixed,
    /// Shapes outside the records
    Other,
    /// Classes with rules and changes
    Rules,
}

fn main() {
    let Arguments { sections, shapes, seeds } = Arguments::parse();
    let mut records = Record::all();
    records.retain(|record| shapes.is_empty() || shapes.contains(&record.shape()));
    println!("{} threads, {seeds} seeds", rayon::current_num_threads());
    for section in Section::value_variants() {
        if sections.is_empty() || sections.contains(section) {
            match section {
                Section::Large => sections::large(),
                Section::Full => sections::full(&records, seeds),
                Section::Search => sections::search(&records, seeds),
                Section::Fixed => sections::fixed(&records, seeds),
                Section::Other => sections::other(),
                Section::Rules => rules::rules(seeds),
            }
        }
    }
}
