//! What typed text says: tidy names, first names and categories.

mod text;

pub use self::text::{same_word, tidy, tidy_lines};
