//! Functions from a class to another class, or to what is true of it. They return data, never words.
//!
//! A change gives a new class or an error, and leaves the old one as it was. The solver sees only
//! the indices of the children now in the class.
//!
//! ```
//! use legegrupper_class::Class;
//! use legegrupper_planner::{Change, Control, Search, apply, assess, search};
//!
//! let class = apply(&Class::new(), Change::AddExampleClass, None).expect("a sound change");
//! let planned = search(&class, Search::default(), None, &Control::default()).expect("a plan");
//! assert_eq!(planned.plan.rounds.len(), 8);
//! assert!(assess(&planned, None).pairs.unmet.is_empty());
//! ```

mod alternatives;
mod amend;
mod apply;
mod assess;
mod change;
mod cover;
mod diff;
mod division;
mod error;
mod forecast;
mod handover;
mod host_options;
mod hosts;
mod last_day;
mod leavers;
mod mend;
mod mixing;
mod numbering;
mod occasions;
mod outlook;
mod problem;
mod revise;
mod schedule;
mod search;
mod succession;
mod told;
mod under_way;
mod ways_out;
mod working_copy;

pub use alternatives::{Alternative, Merit, alternatives};
pub use amend::{Amended, Wanting, add_rounds, amend};
pub use apply::{apply, apply_all};
pub use assess::{
    Assessment, Broken, BrokenRule, ChildShare, Drawback, Exceptions, HostShares, LengthClaim,
    LimitClaim, Pair, Pairs, Provisos, RuleCost, RuleKind, UnevenSizes, assess, child_shares,
    drawbacks,
};
pub use change::Change;
pub use diff::{
    Diff, Difference, VisitChange, VisitDifference, affected, diff, needs_asking, untold_news,
};
pub use error::{ChangeError, Obstacle};
pub use forecast::{
    ExpectedTurns, Forecast, PlanLength, fewest_open_rounds, forecast, whole_school_year,
};
pub use handover::{Belongings, handed_over};
pub use host_options::{Exchange, HostOption, host_options};
pub use hosts::{Hindrance, Shortfall, shortfall};
pub use legegrupper_solver::{Clash, Control, Refusal, Shape, ShapeError};
pub use mend::{ToMend, to_mend};
pub use mixing::{MixingCost, mixing_cost};
pub use numbering::{group_sizes, shape_of, sizes_with};
pub use occasions::{MissingOut, Occasion, due_occasion, missing_out, unconfirmed_occasion};
pub use outlook::{Outlook, RoundAhead, changed_since_planned, outlook, rounds_ahead};
pub use revise::restore;
pub use schedule::{ends_early, months_ahead};
pub use search::{Search, search};
pub use told::{handed_out, withdrawn};
pub use ways_out::{Remedy, WayOut, ways_out};
pub use working_copy::{
    Answers, CopyError, Fact, HomeFact, PlanFact, Side, TakenIn, claim, take_in, waiting_children,
    working_copy,
};

// Neither crate knows the other, so each states these limits.
const _: () = assert!(
    legegrupper_class::limits::MAX_CHILDREN == legegrupper_solver::MAX_CHILDREN
        && legegrupper_class::limits::MAX_ROUNDS == legegrupper_solver::MAX_ROUNDS
);
