//! Makes and improves `data/catalogue.txt` with the solver's own search.
//!
//! It starts from the entries so far and saves after each gain, so it can be stopped at any time
//! and run again.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use legegrupper_solver::tooling::{self, Catalogue, ClassKind};
use legegrupper_solver::{Length, Problem, Shape, Split};

/// A school class has a design for each length up to this. Beyond it, and for other classes, only
/// designs without a repeat are kept.
const LONGEST_YEAR: usize = 10;

type Failure = Box<dyn Error + Send + Sync>;

/// Improves the catalogue of designs, keeping each entry unless it finds a better one.
#[derive(Parser)]
struct CatalogueArguments {
    designs: Designs,
    /// Classes as CHILDREN/GROUPS or CHILDREN/GROUPS/GIRLS, such as 24/6/11 [default: all]
    #[arg(value_parser = parse_kind)]
    kinds: Vec<ClassKind>,
    /// Millions of steps for each search
    #[arg(long, default_value_t = 1000)]
    steps: u64,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many seeds to go through
    #[arg(long, default_value_t = 1)]
    passes: u32,
    /// Which entries to search for
    #[arg(long, default_value = "all")]
    only: Entries,
    /// Search under this limit on meetings; 1 seeks a design without a repeat
    #[arg(long, default_value_t = 3)]
    limit: usize,
    /// Search for short designs of this length only
    #[arg(long)]
    rounds: Option<usize>,
    /// Start from nothing, which finds other designs than the entries lead to
    #[arg(long)]
    afresh: bool,
    /// Insist on even places in the larger groups, which is kept where it costs no round
    #[arg(long)]
    even: bool,
    /// The catalogue
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/data/catalogue.txt"))]
    file: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Designs {
    /// Those in which all meet
    Whole,
    /// Those with the fewest repeats in fewer rounds
    Short,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Entries {
    All,
    /// Those that the catalogue lacks
    Missing,
    /// Those too that are longer than their bound or, if short, have a repeat
    Open,
}

fn parse_kind(text: &str) -> Result<ClassKind, Failure> {
    let numbers: Vec<usize> = text.split('/').map(str::parse).collect::<Result<_, _>>()?;
    let (children, groups, girls) = match numbers[..] {
        [children, groups] => (children, groups, 0),
        [children, groups, girls] if girls <= children => (children, groups, girls),
        _ => return Err("expected CHILDREN/GROUPS or CHILDREN/GROUPS/GIRLS".into()),
    };
    Ok(ClassKind {
        shape: Shape::from_groups(children, groups)?,
        minority: girls.min(children - girls),
    })
}

struct Generator {
    arguments: CatalogueArguments,
    catalogue: Catalogue,
    seed: u32,
}

impl Generator {
    fn whole(&mut self, kind: ClassKind) -> Result<(), Failure> {
        let problem = kind.problem(Length::Fewest);
        let is_proved = |design: &Vec<Split>| {
            let recount = problem.assess(design);
            let bound = recount.bounds.and_then(|bounds| match bounds.rounds_within_limit {
                Some(_) if recount.exceeds_limit => None,
                within_limit => within_limit.or(Some(bounds.rounds)),
            });
            bound == Some(design.len())
        };
        if self.is_wanted(self.catalogue.designs(kind, Length::Fewest).first(), is_proved) {
            let rounds = self.search(problem.clone());
            self.offer(kind, Length::Fewest, &rounds)?;
        }
        Ok(())
    }

    fn short(&mut self, kind: ClassKind) -> Result<(), Failure> {
        let whole = self.catalogue.designs(kind, Length::Fewest).first().map_or(0, Vec::len);
        let lengths = self.arguments.rounds.map_or(2..whole, |rounds| rounds..rounds + 1);
        for length in lengths {
            let problem = kind.problem(Length::Exactly(length));
            let is_clean = |design: &Vec<Split>| problem.assess(design).score.repeated == 0;
            if !self.is_wanted(self.catalogue.designs(kind, problem.length).first(), is_clean) {
                continue;
            }
            let is_in_year = length <= LONGEST_YEAR && ClassKind::school_classes().contains(&kind);
            let clean = Problem { max_meetings: Some(1), ..problem.clone() };
            if !is_in_year && clean.limit_is_impossible() {
                break;
            }
            let rounds = self.search(problem.clone());
            if !is_in_year && !is_clean(&rounds) {
                break;
            }
            self.offer(kind, problem.length, &rounds)?;
        }
        Ok(())
    }

    fn is_wanted(&self, entry: Option<&Vec<Split>>, is_best: impl Fn(&Vec<Split>) -> bool) -> bool {
        match self.arguments.only {
            Entries::All => true,
            Entries::Missing => entry.is_none(),
            Entries::Open => !entry.is_some_and(is_best),
        }
    }

    fn search(&self, mut problem: Problem) -> Vec<Split> {
        problem.seed = self.seed;
        problem.max_meetings = Some(self.arguments.limit);
        problem.even_sizes = self.arguments.even;
        let starts = if self.arguments.afresh { &Catalogue::default() } else { &self.catalogue };
        tooling::search(&problem, starts, self.arguments.steps * 1_000_000)
    }

    fn offer(&mut self, kind: ClassKind, length: Length, rounds: &[Split]) -> Result<(), Failure> {
        let figures = |rounds: &[Split]| {
            let score = kind.problem(length).assess(rounds).score;
            format!(
                "{} rounds, {} unmet, at most {} meetings, penalty {}",
                rounds.len(),
                score.unmet,
                score.most_meetings,
                score.penalty
            )
        };
        let before = self.catalogue.designs(kind, length).first().map(|design| figures(design));
        if self.catalogue.offer(kind, length, rounds) {
            let draft = self.arguments.file.with_extension("draft");
            fs::write(&draft, self.catalogue.to_string())?;
            fs::rename(draft, &self.arguments.file)?;
            let (children, groups) = (kind.shape.children(), kind.shape.groups());
            let before = before.as_deref().unwrap_or("none");
            println!(
                "{children}/{groups}/{}: {} (before: {before})",
                kind.minority,
                figures(rounds)
            );
        }
        Ok(())
    }
}

fn main() -> Result<(), Failure> {
    let arguments = CatalogueArguments::parse();
    let mut kinds = arguments.kinds.clone();
    if kinds.is_empty() {
        kinds = [ClassKind::without_rules(), ClassKind::school_classes()].concat();
        kinds.sort_unstable();
        kinds.dedup();
        // A design that loses a child is a better start than one that gains one.
        kinds.reverse();
    }
    let text = fs::read_to_string(&arguments.file)?;
    let catalogue = Catalogue::parse(&text).ok_or("the catalogue is damaged")?;
    let seeds = (arguments.seed..).take(arguments.passes as usize);
    let mut generator = Generator { arguments, catalogue, seed: 0 };
    for seed in seeds {
        generator.seed = seed;
        for &kind in &kinds {
            match generator.arguments.designs {
                Designs::Whole => generator.whole(kind)?,
                Designs::Short => generator.short(kind)?,
            }
        }
    }
    Ok(())
}
