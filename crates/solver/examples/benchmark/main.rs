//! Measures the solver beside plain annealing, and prints Markdown.

mod fixed;
mod measure;
mod whole;

use clap::{Parser, ValueEnum};

/// Measures the solver. Build it with --release.
#[derive(Parser)]
struct BenchmarkArguments {
    /// The sections to run [default: all]
    sections: Vec<BenchmarkSection>,
    /// The seed of every search
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum BenchmarkSection {
    /// 120 and 300 children, with peak memory
    Large,
    /// Classes with the rules that real ones have
    Real,
    /// Planning two rounds at a time
    Years,
    /// Three to six rounds
    Short,
    /// The shapes of the records, without rules
    Plain,
}

fn main() {
    let BenchmarkArguments { sections, seed } = BenchmarkArguments::parse();
    println!("# The solver's benchmark, row by row\n");
    println!(
        "Generated with seed {seed}; [benchmark.md](benchmark.md) gives the command and method."
    );
    for section in BenchmarkSection::value_variants() {
        if sections.is_empty() || sections.contains(section) {
            match section {
                BenchmarkSection::Large => whole::large(seed),
                BenchmarkSection::Real => whole::real(seed),
                BenchmarkSection::Years => fixed::years(seed),
                BenchmarkSection::Short => fixed::short(seed),
                BenchmarkSection::Plain => whole::plain(seed),
            }
        }
    }
}
