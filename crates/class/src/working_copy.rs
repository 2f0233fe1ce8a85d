//! What a teacher's class and a contact parent's working copy remember of each other.
//!
//! To tell who has changed what, they keep fingerprints of the facts as they were. The facts
//! themselves could hold a name or a number that has since been deleted.

use std::collections::BTreeMap;

use crate::Class;

/// A hash of each fact, by the fact's name. A fact with nothing to say has none.
pub type Fingerprints = BTreeMap<String, u32>;

/// Marks a class as a working copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkingCopy {
    /// Tells apart parents who were sent the same copy. It is 0 until an app has opened it.
    pub holder: u32,
    /// The revision of the teacher's class that it was last made from.
    pub issued: u32,
    /// The facts as they were then.
    pub facts: Fingerprints,
}

/// The working copy that the teacher last took in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Returned {
    pub holder: u32,
    pub revision: u32,
    /// The facts in which it differed from what was issued.
    pub changes: BTreeMap<String, Option<u32>>,
}

impl Class {
    pub fn is_working_copy(&self) -> bool {
        self.working_copy.is_some()
    }

    /// Whether it is a working copy just as the teacher sent it.
    pub fn is_as_issued(&self) -> bool {
        self.working_copy.as_ref().is_some_and(|copy| copy.issued == self.revision)
    }
}
