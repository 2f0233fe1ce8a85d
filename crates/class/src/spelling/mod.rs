//! What typed text says: tidy names, first names and categories.

mod category;
mod first_names;
mod known_names;
mod remarks;
mod shape;
mod text;
mod words;

pub use self::category::{BOY, GIRL, category};
pub use self::first_names::{first_name_in, first_names};
pub use self::known_names::{
    first_name_weight, is_first_name, opening_weight, opens_with_first_name,
};
pub use self::remarks::{MOST_NAME_WORDS, split_remark, without_remark};
pub use self::shape::{is_common, is_initial, is_lower, is_name_shaped};
pub use self::text::{same_word, tidy, tidy_lines};
pub use self::words::{
    LONGEST_WORD, NameWords, ends_as_surname, is_particle, key, month_number, name_words,
    unbracketed,
};
