//! What the text of one cell says, whatever stands round it.

pub(crate) mod categories;
pub(crate) mod characters;
pub(crate) mod classes;
pub(crate) mod contacts;
pub(crate) mod details;
pub(crate) mod names;
pub(crate) mod odd_names;
pub(crate) mod splitting;
pub(crate) mod wording;
