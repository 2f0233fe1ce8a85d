//! A class and its plans as data: the invariants, names, dates and the saved file.
//!
//! Nothing here searches, words a message or touches a disk. What depends on the day takes
//! `today` as an argument; without one, only the visits that are marked as held are over.
//!
//! ```
//! use legegrupper_class::{Class, Names};
//!
//! let mut class = Class::new();
//! let children = ["Ida Holm", "Ida Berg", "Noah Dahl"].map(|name| class.add_child(name, None));
//! let names = Names::of(&class);
//! assert_eq!(children.map(|child| names.get(child)), ["Ida H.", "Ida B.", "Noah"]);
//! assert_eq!(Class::from_bytes(&class.to_bytes()), Ok(class));
//! ```

mod aliases;
mod check;
mod child;
mod class;
mod dates;
mod family;
mod file;
mod flaw;
mod home;
pub mod limits;
mod listed;
mod names;
mod plan;
mod plans;
mod round;
mod rule;
mod settings;
mod span;
pub mod spelling;
mod visit;
mod working_copy;

pub use aliases::Aliases;
pub use child::{Child, ChildId, FORGOTTEN_NAME};
pub use class::Class;
pub use dates::{Adjustment, Country, Dates, GermanState, HolidayName, Interval, Unit, When};
pub use family::Family;
pub use file::{EXTENSION, FileError};
pub use flaw::{Flaw, require};
pub use home::Home;
pub use listed::{EarlierGroup, EarlierRound, ListEntry};
pub use names::{NameError, Names};
pub use plan::{EarlierYear, Outdated, Plan, Told, Withdrawn};
pub use plans::{PlanId, PlanKind};
pub use round::{Group, Round, RoundId, VisitTime};
pub use rule::Rule;
pub use settings::{Grouping, Hosting, MaxMeetings, Settings};
pub use span::Span;
pub use visit::{Place, Visit, VisitId, look_alike};
pub use working_copy::{Fingerprints, Returned, WorkingCopy};
