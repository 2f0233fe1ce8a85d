//! Children, homes, rules, visits, history and the saved file.
//!
//! A [`Document`] is an immutable value: each change returns a new one, or an [`Error`] and
//! leaves the old one as it was. The solver sees only the indices of the children now in the class.
//!
//! ```
//! use legegrupper_messages::Language;
//! use legegrupper_planner::{Control, Document, Edit, Search};
//!
//! let class = Document::new().edit(Edit::AddExampleClass)?;
//! let planned = class.plan(Search::default(), &Control::default())?;
//! let plan = planned.view(Language::English).plan.expect("it has been planned");
//! assert_eq!((plan.rounds.len(), plan.verdict.unmet), (8, 0));
//! # Ok::<(), legegrupper_planner::Error>(())
//! ```

mod alternatives;
mod atomic;
mod change;
mod check;
mod child;
mod class_list;
mod cover;
mod dates;
mod document;
mod edit;
mod error;
mod family;
mod file;
mod handout;
mod hosts;
mod intent;
mod judgement;
mod link;
mod loose_rule;
mod mend;
mod names;
#[doc(hidden)]
pub mod overview;
mod past;
mod plan;
mod problem;
mod refusal;
mod request;
mod round;
mod schedule;
mod settings;
mod span;
mod told;
mod versions;
mod view;

#[doc(hidden)]
pub use alternatives::Bar;
pub use atomic::{remove_unfinished_writes, write_atomically};
pub use change::Change;
pub use child::ChildId;
pub use class_list::{
    EarlierMatch, EarlierRound, ListDecisions, ListMatch, MatchedChild, UnsureName,
};
pub use dates::{Adjustment, Country, Dates, HolidayName, When};
pub use document::{Absence, Document};
pub use error::{Error, ErrorKind};
pub use family::Home;
pub use file::EXTENSION;
pub use intent::{EarlierGroup, Edit};
pub use legegrupper_solver::Control;
pub use loose_rule::LooseRule;
pub use plan::Search;
pub use round::{Place, VisitId};
pub use schedule::{Holiday, Interval, Schedule, Unit, VisitTime};
pub use settings::{Grouping, Hosting, HostingWay, MaxMeetings, Rule, Settings};
pub use span::Span;
pub use view::types::*;
