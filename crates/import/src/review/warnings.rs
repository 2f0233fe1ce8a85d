//! A review's doubts in words.

use std::collections::BTreeMap;

use legegrupper_messages::{Describe, Locale, text};

use crate::{Cause, Caution, Doubt, Review};

/// Keeps the warnings about a whole school's file readable.
const MOST_LISTED: usize = 12;

impl Review {
    /// The cautions, the rows left out, and the names in doubt. No cell but a name is quoted.
    pub fn warnings(&self, locale: Locale) -> Vec<String> {
        let mut warnings = self.cautions_in_words(locale);
        let rows = self.left_out.iter().filter(|row| !row.is_unsure);
        let rows = rows.filter(|row| !matches!(row.cause, Cause::Heading | Cause::Detail));
        warnings.extend(left_out(rows.map(|row| (row.cause, row.row)), locale));
        let asides = self.children.iter().filter(|child| child.set_aside.is_some());
        if let Some((count, rows)) = listed(asides.map(|child| child.row).collect(), locale) {
            warnings.push(text!(locale, "import-set-aside", count = count, rows = rows));
        }
        let doubts = self.children.iter().filter_map(|child| {
            let doubt = child.doubt?.describe(locale);
            Some(text!(locale, "import-doubt", name = &child.name, doubt = doubt))
        });
        let mut doubts: Vec<String> = doubts.collect();
        doubts.dedup();
        warnings.extend(doubts.into_iter().take(MOST_LISTED));
        let maybe = self.maybe().take(MOST_LISTED);
        warnings.extend(maybe.map(|name| text!(locale, "import-maybe", name = name)));
        warnings
    }

    /// The guesses that concern the whole list.
    pub fn cautions_in_words(&self, locale: Locale) -> Vec<String> {
        let mut cautions: Vec<_> = self.cautions.iter().map(|it| it.describe(locale)).collect();
        if !self.other_sheets.is_empty() {
            cautions.push(text!(
                locale,
                "import-other-sheets",
                sheets = locale.list(&self.other_sheets)
            ));
        }
        cautions
    }

    /// The texts that were left out but could be children.
    pub fn maybe(&self) -> impl Iterator<Item = &str> {
        self.left_out.iter().filter(|row| row.is_unsure).filter_map(|row| row.name.as_deref())
    }
}

impl Describe for Doubt {
    fn describe(&self, locale: Locale) -> String {
        let id = match self {
            Self::Garbled => "import-doubt-garbled",
            Self::Word => "import-doubt-word",
            Self::Edge => "import-doubt-edge",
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
            Self::GuessedColumns => "import-guessed-columns",
        };
        text!(locale, id)
    }
}

fn left_out(
    rows: impl Iterator<Item = (Cause, usize)>,
    locale: Locale,
) -> impl Iterator<Item = String> {
    let mut by_cause: BTreeMap<Cause, Vec<usize>> = BTreeMap::new();
    rows.for_each(|(cause, row)| by_cause.entry(cause).or_default().push(row));
    by_cause.into_iter().filter_map(move |(cause, rows)| {
        let reason = match cause {
            Cause::Text | Cause::Detail | Cause::Heading | Cause::Unticked => "text",
            Cause::NoName => "noName",
            Cause::Adult => "adult",
            Cause::Inactive => "inactive",
            Cause::Repeat => "repeat",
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
