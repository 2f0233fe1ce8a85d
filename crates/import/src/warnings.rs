//! A review's doubts in words.

use std::collections::BTreeMap;

use legegrupper_messages::{Describe, Locale, text};

use crate::{Cause, Caution, Doubt, ImportNote, Review, odd_names};

/// Keeps the warnings about a whole school's file readable.
const MOST_LISTED: usize = 12;

impl Review {
    /// The cautions, the rows left out, and the names in doubt. No cell but a name is quoted.
    pub fn warnings(&self, locale: Locale) -> Vec<String> {
        // A heading is worth a word only if it could be a child.
        let rows = self.left_out.iter().filter(|row| match row.cause {
            Cause::Heading => row.name.is_some(),
            cause => cause != Cause::Detail,
        });
        let mut warnings: Vec<_> = self.cautions.iter().map(|c| c.describe(locale)).collect();
        warnings.extend(left_out(rows.map(|row| (row.cause, row.row)), locale));
        let asides = self.children.iter().filter(|child| child.set_aside.is_some());
        if let Some((count, rows)) = listed(asides.map(|child| child.row).collect(), locale) {
            warnings.push(text!(locale, "import-set-aside", count = count, rows = rows));
        }
        let doubts = self.children.iter().filter_map(|child| {
            let doubt =
                child.doubt.filter(|doubt| !is_noted(*doubt, &child.name))?.describe(locale);
            Some(text!(locale, "import-doubt", name = &child.name, doubt = doubt))
        });
        warnings.extend(doubts.take(MOST_LISTED).chain(notes(&self.notes, locale)));
        warnings
    }
}

/// Whether a [`ImportNote`] says the same.
fn is_noted(doubt: Doubt, name: &str) -> bool {
    matches!(doubt, Doubt::StandIn | Doubt::Namesake) || odd_names::is_garbled(name)
}

impl Describe for Doubt {
    fn describe(&self, locale: Locale) -> String {
        let id = match self {
            Self::Garbled => "import-doubt-garbled",
            Self::Word => "import-doubt-word",
            Self::MoreNames => "import-doubt-more-names",
            Self::SharedRow => "import-doubt-shared-row",
            Self::Status => "import-doubt-status",
            Self::Remark => "import-doubt-remark",
            Self::BareRow => "import-doubt-bare-row",
            Self::Hidden => "import-doubt-hidden",
            Self::StandIn => "import-doubt-stand-in",
            Self::Namesake => "import-doubt-namesake",
        };
        text!(locale, id)
    }
}

impl Describe for Caution {
    fn describe(&self, locale: Locale) -> String {
        let id = match self {
            Self::Garbled => "import-caution-garbled",
            Self::NameOrder => "import-caution-name-order",
            Self::NoFirstNames => "import-caution-no-first-names",
            Self::LettersAsGenders => "import-caution-letters",
            Self::NamedByParents => "import-caution-parents",
            Self::SeveralInARow => "import-caution-several-in-a-row",
            Self::UnevenCells => "import-caution-uneven-cells",
        };
        text!(locale, id)
    }
}

fn notes(notes: &[ImportNote], locale: Locale) -> impl Iterator<Item = String> {
    notes.iter().take(MOST_LISTED).map(move |note| match note {
        ImportNote::Namesakes { name } => text!(locale, "import-namesakes", name = name),
        ImportNote::OddName { name } => text!(locale, "import-odd-name", name = name),
        ImportNote::GuessedColumns => text!(locale, "import-guessed-columns"),
        ImportNote::OtherSheets { sheets } => {
            text!(locale, "import-other-sheets", sheets = locale.list(sheets))
        }
    })
}

fn left_out(
    rows: impl Iterator<Item = (Cause, usize)>,
    locale: Locale,
) -> impl Iterator<Item = String> {
    let mut by_cause: BTreeMap<Cause, Vec<usize>> = BTreeMap::new();
    rows.for_each(|(cause, row)| by_cause.entry(cause).or_default().push(row));
    by_cause.into_iter().filter_map(move |(cause, rows)| {
        let reason = match cause {
            Cause::Text | Cause::Detail => "text",
            Cause::NoName => "noName",
            Cause::Adult => "adult",
            Cause::Inactive => "inactive",
            Cause::Repeat => "repeat",
            Cause::Unticked => "unticked",
            Cause::Heading => "heading",
        };
        let (count, rows) = listed(rows, locale)?;
        Some(text!(locale, "import-left-out", count = count, rows = rows, reason = reason))
    })
}

/// How many rows there are, and their numbers in words.
fn listed(mut rows: Vec<usize>, locale: Locale) -> Option<(usize, String)> {
    rows.dedup();
    let mut listed: Vec<String> = rows.iter().take(MOST_LISTED).map(usize::to_string).collect();
    if rows.len() > MOST_LISTED {
        listed.push(text!(locale, "import-more-rows", count = rows.len() - MOST_LISTED));
    }
    (!rows.is_empty()).then(|| (rows.len(), locale.list(listed)))
}
