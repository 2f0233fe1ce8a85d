//! Measures the solver over several seeds, and prints Markdown.

mod baseline;
mod classes;
mod fixed;
mod measure;
mod starts;
mod whole;

use clap::{Parser, ValueEnum};

/// Measures the solver. Build it with --release.
#[derive(Parser)]
struct BenchmarkArguments {
    /// The sections to run [default: all]
    sections: Vec<BenchmarkSection>,
    /// Every plan is made with the seeds from 1 to this
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum BenchmarkSection {
    /// 120 and 300 children, with peak memory
    Large,
    /// From Stop until 300 children have their groups and hosts
    Stop,
    /// The shapes of the records, without rules
    Plain,
    /// The shapes for which a schedule without repeats is published
    Clean,
    /// Girls and boys with no other rule
    Girls,
    /// Classes with the rules that real ones have, until all have met
    Real,
    /// The same with cover
    Cover,
    /// The same for a year in turn
    InTurn,
    /// Planning two rounds at a time
    Years,
    /// Three to six rounds, beside plain annealing
    Short,
    /// What is lost without each kind of starting plan
    Starts,
}

fn main() {
    let BenchmarkArguments { sections, seeds } = BenchmarkArguments::parse();
    println!("# The solver's benchmark, row by row\n");
    println!(
        "Generated with seeds 1 to {seeds}; [benchmark.md](benchmark.md) gives the command and method."
    );
    for section in BenchmarkSection::value_variants() {
        if sections.is_empty() || sections.contains(section) {
            match section {
                BenchmarkSection::Large => whole::large(),
                BenchmarkSection::Stop => whole::stop(seeds),
                BenchmarkSection::Plain => whole::plain(seeds),
                BenchmarkSection::Clean => fixed::clean(seeds),
                BenchmarkSection::Girls => whole::girls(seeds),
                BenchmarkSection::Real => whole::real(seeds, false),
                BenchmarkSection::Cover => whole::real(seeds, true),
                BenchmarkSection::InTurn => fixed::in_turn(seeds),
                BenchmarkSection::Years => fixed::years(seeds),
                BenchmarkSection::Short => fixed::short(seeds),
                BenchmarkSection::Starts => starts::leaving_out(seeds),
            }
        }
    }
}
