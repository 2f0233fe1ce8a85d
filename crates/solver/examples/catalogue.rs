//! Improves `data/catalogue.txt` with the solver's own search.
//!
//! It searches each shape under the usual limit on meetings and without, starting from the entries
//! so far. It saves after each gain, so it can be stopped at any time and run again with a new seed.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use legegrupper_solver::tooling::{self, Catalogue};
use legegrupper_solver::{Meetings, Problem, Rules, Shape};

/// Improves the catalogue of designs, keeping each entry unless it finds a better one.
#[derive(Parser)]
struct CatalogueArguments {
    /// Shapes as CHILDREN/GROUPS, such as 24/6 [default: all that the catalogue should hold]
    #[arg(value_parser = tooling::parse_shape)]
    shapes: Vec<Shape>,
    /// Millions of steps for each search
    #[arg(long, default_value_t = 1000)]
    steps: u64,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many seeds to go through
    #[arg(long, default_value_t = 1)]
    passes: u32,
    /// Search only under the usual limit on meetings
    #[arg(long)]
    limited: bool,
    /// Start from nothing, which finds other designs than the entries lead to
    #[arg(long)]
    afresh: bool,
    /// Insist on even places in the larger groups, which is kept where it costs nothing
    #[arg(long)]
    even: bool,
    /// The catalogue
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/data/catalogue.txt"))]
    file: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = CatalogueArguments::parse();
    let shapes = if arguments.shapes.is_empty() { Catalogue::shapes() } else { arguments.shapes };
    let read = || -> Result<_, Box<dyn Error>> {
        Ok(Catalogue::parse(&fs::read_to_string(&arguments.file)?)
            .ok_or("the catalogue is damaged")?)
    };
    for seed in (arguments.seed..).take(arguments.passes as usize) {
        for &shape in &shapes {
            let limited = Problem { seed, even_sizes: arguments.even, ..Problem::new(shape) };
            let lifted = Problem { max_meetings: None, ..limited.clone() };
            let problems = if arguments.limited { vec![limited] } else { vec![limited, lifted] };
            for problem in problems {
                let starts = if arguments.afresh { Catalogue::default() } else { read()? };
                let rounds = tooling::search(&problem, &starts, arguments.steps * 1_000_000);
                let score = Meetings::count(shape.children(), &Rules::default(), &rounds).score();
                let (length, mut catalogue) = (rounds.len(), read()?);
                if catalogue.offer(shape, rounds) {
                    let draft = arguments.file.with_extension(std::process::id().to_string());
                    fs::write(&draft, catalogue.to_string())?;
                    fs::rename(draft, &arguments.file)?;
                    println!(
                        "{}/{}: {length} rounds, penalty {}, at most {} meetings",
                        shape.children(),
                        shape.groups(),
                        score.penalty,
                        score.most_meetings
                    );
                }
            }
        }
    }
    Ok(())
}
