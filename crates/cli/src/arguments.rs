//! The commands and their flags; `docs/command-line.md` describes them.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use legegrupper_class::{Country, Hosting, Interval, MaxMeetings, PlanKind, Unit, When};
use legegrupper_export::{Format, HandoutScope, Paper};
use legegrupper_messages::Locale;
use legegrupper_planner::Search;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

/// Plans a school class's play groups.
#[derive(Parser)]
#[command(name = "legegrupper-cli", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: CommandFlags,
    /// Language of messages and hand-outs [default: the system's, else en]
    #[arg(long, global = true, value_parser = locale())]
    pub lang: Option<Locale>,
    /// Visits that ended before this day are over [default: only held visits are]
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    pub today: Option<Date>,
    /// Let --save or --output replace another class, or the input
    #[arg(long, global = true)]
    pub force: bool,
}

#[derive(Subcommand)]
pub(crate) enum CommandFlags {
    /// List the children found in a class list
    Roster(RosterFlags),
    /// Make a plan from a class list, or a further plan for a saved class
    Plan(Box<PlanFlags>),
    /// Plan the rounds that have not begun anew, or make the smallest change
    Replan(Box<ReplanFlags>),
    /// Show a saved plan or a link
    Show(ShowFlags),
    /// Make a hand-out for the families
    Export(ExportFlags),
}

#[derive(Args)]
pub(crate) struct ListFlags {
    /// A class list as text, CSV, a workbook, a Word document or a PDF; - for standard input
    #[arg(value_name = "LIST")]
    pub path: PathBuf,
    /// The class to take from a list with several; repeatable
    #[arg(long = "class", value_name = "NAME")]
    pub classes: Vec<String>,
    /// Keep the list's parents, phones, e-mail and addresses as a contact line for each child
    #[arg(long)]
    pub contacts: bool,
}

#[derive(Args)]
pub(crate) struct OutputFlags {
    /// Save the plan to this file
    #[arg(long, value_name = "PLAN")]
    pub save: Option<PathBuf>,
    /// Print one JSON object in place of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct EffortFlags {
    /// Search longer
    #[arg(long)]
    pub thorough: bool,
    /// Search afresh, using no stored design
    #[arg(long)]
    pub no_catalogue: bool,
}

impl EffortFlags {
    pub(crate) fn search(&self) -> Search {
        Search { thorough: self.thorough, no_catalogue: self.no_catalogue, another: false }
    }
}

#[derive(Args)]
pub(crate) struct RosterFlags {
    #[command(flatten)]
    pub list: ListFlags,
    /// Print one JSON object in place of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct PlanFlags {
    #[command(flatten)]
    pub list: ListFlags,
    /// The name of the class, for hand-outs [default: the classes picked]
    #[arg(long)]
    pub title: Option<String>,
    /// LIST is a saved class, which gets a further plan with this title
    #[arg(long = "as", value_name = "TITLE", conflicts_with_all = ["classes", "contacts"])]
    pub plan_title: Option<String>,
    /// What the groups are for, which decides the words of the hand-outs
    #[arg(long, default_value = "play", value_parser = one_of::<PlanKind>(&["play", "dinner", "table", "partners"]))]
    pub kind: PlanKind,
    /// A plan for each class in the list, or each --class; --save is then a folder
    #[arg(long, conflicts_with_all = ["plan_title", "title", "mix_classes", "earlier", "apart", "together", "siblings", "no_host", "away", "max_guests", "two_homes", "protect"])]
    pub each_class: bool,
    /// Children in a group
    #[arg(long, value_name = "K", default_value_t = 4)]
    pub size: usize,
    /// Where the size does not divide the class, make smaller groups, not larger ones
    #[arg(long)]
    pub prefer_smaller: bool,
    /// Groups in a round, in place of --size
    #[arg(long, value_name = "G", conflicts_with_all = ["size", "prefer_smaller"])]
    pub groups: Option<usize>,
    /// Exactly this many rounds [default: the fewest in which all meet]
    #[arg(long, value_name = "R")]
    pub rounds: Option<usize>,
    /// Earlier groups, from any table or text of groups; --rounds then counts new rounds
    #[arg(long, value_name = "FILE")]
    pub earlier: Option<PathBuf>,
    /// Most rounds that a pair may share [default: 3, raised if need be]
    #[arg(long, value_name = "M|any", value_parser = max_meetings)]
    pub max_meetings: Option<MaxMeetings>,
    /// The same seed and input give the same plan
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u32,
    #[command(flatten)]
    pub effort: EffortFlags,
    /// No child is the only one of its category in a group
    #[arg(long)]
    pub not_alone: bool,
    /// Every group holds more than one category
    #[arg(long)]
    pub mixed: bool,
    /// Each category has groups of its own
    #[arg(long, conflicts_with = "mixed")]
    pub separate: bool,
    /// Where --not-alone or --mixed cannot hold, make the fewest exceptions
    #[arg(long)]
    pub allow_exceptions: bool,
    /// Two children never share a group; repeatable
    #[arg(long, num_args = 2, value_names = ["A", "B"])]
    pub apart: Vec<String>,
    /// Let everyone meet but the pairs kept apart, although that shows who they are
    #[arg(long)]
    pub no_cover: bool,
    /// Two children always share a group; repeatable
    #[arg(long, num_args = 2, value_names = ["A", "B"])]
    pub together: Vec<String>,
    /// Two children share a home, which hosts for both; repeatable
    #[arg(long, num_args = 2, value_names = ["A", "B"])]
    pub siblings: Vec<String>,
    /// This child's family does not host; repeatable
    #[arg(long, value_name = "NAME")]
    pub no_host: Vec<String>,
    /// This child's home cannot host on these days; repeatable
    #[arg(long, num_args = 3, value_names = ["NAME", "FIRST", "LAST"])]
    pub away: Vec<String>,
    /// This child's home takes at most N guests; repeatable
    #[arg(long, num_args = 2, value_names = ["NAME", "N"])]
    pub max_guests: Vec<String>,
    /// Both of this child's homes take turns; repeatable
    #[arg(long, value_name = "NAME")]
    pub two_homes: Vec<String>,
    /// Outside the class's own file this child is only ALIAS, and has no contact line; repeatable
    #[arg(long, num_args = 2, value_names = ["NAME", "ALIAS"])]
    pub protect: Vec<String>,
    /// With several --class, every group mixes them
    #[arg(long)]
    pub mix_classes: bool,
    /// A text file with the message to the families
    #[arg(long, value_name = "FILE")]
    pub message: Option<PathBuf>,
    /// One visit a round, one at each member's home, or numbered groups with no hosts
    #[arg(long, default_value = "one", value_parser = one_of::<Hosting>(&["one", "each", "none"]))]
    pub hosting: Hosting,
    /// The date of the first visit
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub start: Option<Date>,
    /// Weeks or months between visits [default: 1m]
    #[arg(long, value_name = "2w|1m", value_parser = interval)]
    pub every: Option<Interval>,
    /// Plan as many visits as fit up to this day
    #[arg(long, value_name = "YYYY-MM-DD", requires = "start", conflicts_with = "rounds")]
    pub until: Option<Date>,
    /// A visit has a fixed day, or the host picks one in that week or month [default: day]
    #[arg(long, value_parser = one_of::<When>(&["day", "week", "month"]))]
    pub when: Option<When>,
    /// That country's usual school holidays
    #[arg(long, requires = "start", value_parser = country())]
    pub holidays: Option<Country>,
    /// Days without visits; repeatable
    #[arg(long, num_args = 2, value_names = ["FIRST", "LAST"], requires = "start")]
    pub holiday: Vec<Date>,
    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(Args)]
pub(crate) struct PlanChoice {
    /// Which of the class's plans [default: the first]
    #[arg(long = "plan", value_name = "TITLE")]
    pub title: Option<String>,
}

#[derive(Args)]
pub(crate) struct ReplanFlags {
    /// A saved plan, a link, or the class plan as a PDF or a page
    pub plan: PathBuf,
    #[command(flatten)]
    pub choice: PlanChoice,
    /// Take in the changes in this working copy, and change nothing else
    #[arg(long, value_name = "FILE", conflicts_with_all = ["keep", "until", "add", "remove", "forget", "away", "rounds", "seed", "no_cover", "allow_exceptions", "not_held_yet"])]
    pub take_in: Option<PathBuf>,
    /// Where both have changed the same thing, take the working copy's version [default: keep yours]
    #[arg(long, requires = "take_in")]
    pub theirs: bool,
    /// The first N rounds have been held and stay as they are; optional with --today or --in-place
    #[arg(long, value_name = "N")]
    pub keep: Option<usize>,
    /// Make the smallest change, and no new groups
    #[arg(long, conflicts_with_all = ["rounds", "until"])]
    pub in_place: bool,
    /// The visits that are under way have not taken place, so the change reaches them too
    #[arg(long)]
    pub not_held_yet: bool,
    /// Plan as many visits as fit up to this day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "rounds")]
    pub until: Option<Date>,
    /// A child who arrives, as "Ida Holm" or "Ida Holm, girl"; repeatable
    #[arg(long, value_name = "NAME")]
    pub add: Vec<String>,
    /// A child who leaves; repeatable
    #[arg(long, value_name = "NAME")]
    pub remove: Vec<String>,
    /// A child who has left, or leaves, and whose name is to be forgotten; repeatable
    #[arg(long, value_name = "NAME")]
    pub forget: Vec<String>,
    /// This child's home cannot host on these days; repeatable. Alone, it implies --in-place
    #[arg(long, num_args = 3, value_names = ["NAME", "FIRST", "LAST"])]
    pub away: Vec<String>,
    /// Let everyone meet but the pairs kept apart, although that shows who they are
    #[arg(long)]
    pub no_cover: bool,
    /// Exactly this many rounds in all [default: as the plan has it]
    #[arg(long, value_name = "R")]
    pub rounds: Option<usize>,
    /// Another seed than the plan's
    #[arg(long, value_name = "S")]
    pub seed: Option<u32>,
    /// Where the rules on categories can no longer hold, make the fewest exceptions
    #[arg(long)]
    pub allow_exceptions: bool,
    #[command(flatten)]
    pub effort: EffortFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(Args)]
pub(crate) struct ShowFlags {
    /// A saved plan, a link, or the class plan as a PDF or a page
    #[arg(value_name = "PLAN-OR-LINK")]
    pub plan: PathBuf,
    #[command(flatten)]
    pub choice: PlanChoice,
    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(Args)]
pub(crate) struct ExportFlags {
    /// A saved plan, a link, or the class plan as a PDF or a page
    pub plan: PathBuf,
    #[command(flatten)]
    pub choice: PlanChoice,
    /// What to make
    #[arg(long, value_parser = export_format())]
    pub format: ExportFormat,
    /// Show the class's other plans too, in family-pdf, html, text, ics or link
    #[arg(long)]
    pub all_plans: bool,
    /// Only this child's part of the plan
    #[arg(long, value_name = "NAME")]
    pub child: Option<String>,
    /// The file to write [default for text formats: standard output]
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The coming visits, those of this term, the whole school year, or earlier groups too
    /// [default: coming; year for ics and link]
    #[arg(long, value_parser = one_of::<HandoutScope>(&["coming", "term", "year", "all"]))]
    pub scope: Option<HandoutScope>,
    /// The first round to include
    #[arg(long, value_name = "N")]
    pub first_round: Option<usize>,
    /// The last round to include
    #[arg(long, value_name = "N")]
    pub last_round: Option<usize>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>(&["a4", "letter"]))]
    pub paper: Paper,
    /// Whole names in place of those that families use
    #[arg(long)]
    pub full_names: bool,
    /// The web address of a viewer, for links [default: legegrupper://]
    #[arg(long, value_name = "URL")]
    pub link_address: Option<String>,
    /// With --format text: what has changed since this saved plan, and for whom
    #[arg(long, value_name = "PLAN")]
    pub changes_since: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ExportFormat {
    WorkingCopy,
    #[serde(untagged)]
    Handout(Format),
}

fn export_format() -> impl TypedValueParser<Value = ExportFormat> {
    one_of(&[
        "pdf",
        "family-pdf",
        "html",
        "text",
        "reminder",
        "csv",
        "xlsx",
        "ics",
        "link",
        "viewer",
        "working-copy",
    ])
}

/// Reads a value by the name that it has in JSON.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names)
        .try_map(|name| T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)))
}

fn country() -> impl TypedValueParser<Value = Country> {
    PossibleValuesParser::new(Country::all().map(Country::code)).try_map(Country::try_from)
}

fn locale() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::all().map(Locale::code))
        .try_map(|code| Locale::from_code(&code).ok_or("unknown"))
}

fn max_meetings(text: &str) -> Result<MaxMeetings, &'static str> {
    match text {
        "any" => Ok(MaxMeetings::Any),
        _ => Ok(MaxMeetings::AtMost { times: text.parse().map_err(|_| "give a number or `any`")? }),
    }
}

fn interval(text: &str) -> Result<Interval, &'static str> {
    [('w', Unit::Weeks), ('m', Unit::Months)]
        .into_iter()
        .find_map(|(letter, unit)| {
            Some(Interval { count: text.strip_suffix(letter)?.parse().ok()?, unit })
        })
        .ok_or("give weeks or months, such as `2w` or `1m`")
}
