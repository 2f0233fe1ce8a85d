//! How much a class may hold; `docs/limits.md` lists the same.

use std::ops::RangeInclusive;

pub const MAX_CHILDREN: usize = 300;
/// Children in the class and those who have left it.
pub const MAX_CHILDREN_EVER: usize = 1000;
pub const MAX_PLANS: usize = 12;
pub const MAX_ROUNDS: usize = 400;
/// Of one group in one round.
pub const MAX_VISITS: usize = 1000;
pub const MAX_RULES: usize = 2000;
/// Characters in a name, category, title or label.
pub const MAX_TEXT_LENGTH: usize = 200;
pub const MAX_CONTACT_LENGTH: usize = 500;
/// Characters in a note, and in the message to the families.
pub const MAX_NOTE_LENGTH: usize = 2000;
/// Weeks or months from one visit to the next.
pub const MAX_INTERVAL: u8 = 52;
/// A school's own days off, and the spells in which a home is away.
pub const MAX_HOLIDAYS: usize = 200;
pub const YEARS: RangeInclusive<i16> = 2000..=2200;
/// Room for the largest plan.
pub const MAX_FILE_BYTES: usize = 64 << 20;
