//! A class as people see it: the one view tree, the words for verdicts, errors and news, and the
//! way to and from a hand-out. The planner works out what is true; this crate only says it.
//!
//! ```
//! use legegrupper_class::Class;
//! use legegrupper_messages::Locale;
//! use legegrupper_planner::{Change, apply};
//! use legegrupper_present::view;
//!
//! let class = apply(&Class::new(), Change::AddExampleClass, None).expect("a sound change");
//! assert_eq!(view(&class, None, Locale::default()).groups, "6 groups of 4");
//! ```

mod answers;
mod chart;
mod defaults;
mod errors;
mod handout;
mod host_choices;
mod news;
mod obstacles;
mod plans;
mod preview;
mod recover;
mod spans;
mod times;
mod verdict;
mod view;
mod wording;
mod working_copy;

pub use answers::AskingView;
pub use chart::{ChartBar, chart_bar};
pub use defaults::new_class;
pub use errors::{file_error_text, name_error_text};
pub use handout::{contacts, exposure, handed_plans, handout, requested_handout};
pub use host_choices::{HostChoice, Inquiry, host_choices};
pub use news::{News, changes_since, untold_message};
pub use obstacles::ObstacleView;
pub use plans::{PlanState, PlanTab, plan_named, plan_state, plan_title};
pub use preview::{ChangePreview, OtherPlanPreview, preview_amended, preview_change, preview_plan};
pub use recover::{RecoveryError, class_from_handout, class_from_link};
pub use verdict::{Cure, Finding, Tone, Topic, Verdict};
pub use view::agenda::{Agenda, DueVisits, PassedVisits};
pub use view::types::*;
pub use view::view;
pub use wording::Wording;
pub use working_copy::{ConflictView, conflict_views, copy_error_text, preview_taken_in};
