//! A preview's doubts in words, for the command line.

use std::collections::BTreeMap;

use legegrupper_messages::{Language, text};

use crate::{Note, Preview, Reason};

/// Keeps the warnings about a whole school's file readable.
const MOST_LISTED: usize = 12;

impl Preview {
    /// The rows left out, by number and reason, and then the notes.
    pub fn warnings(&self, language: Language) -> Vec<String> {
        let mut rows: BTreeMap<Reason, Vec<usize>> = BTreeMap::new();
        for left_out in &self.left_out {
            rows.entry(left_out.reason).or_default().push(left_out.row);
        }
        let left_out = rows.into_iter().map(|(reason, rows)| word_rows(language, reason, &rows));
        let notes = self.notes.iter().take(MOST_LISTED).map(|note| match note {
            Note::Namesakes { name } => text!(language, "import-namesakes", name = name),
            Note::OddName { name } => text!(language, "import-odd-name", name = name),
            Note::GuessedColumns => text!(language, "import-guessed-columns"),
            Note::OtherSheets { sheets } => {
                text!(language, "import-other-sheets", sheets = language.list(sheets))
            }
        });
        left_out.chain(notes).collect()
    }
}

fn word_rows(language: Language, reason: Reason, rows: &[usize]) -> String {
    let mut listed: Vec<String> = rows.iter().take(MOST_LISTED).map(usize::to_string).collect();
    if rows.len() > MOST_LISTED {
        listed.push(text!(language, "import-more-rows", count = rows.len() - MOST_LISTED));
    }
    let reason = match reason {
        Reason::Text => "text",
        Reason::NoName => "noName",
        Reason::Adult => "adult",
        Reason::Inactive => "inactive",
        Reason::Repeat => "repeat",
        Reason::Unticked => "unticked",
    };
    let (count, rows) = (rows.len(), language.list(listed));
    text!(language, "import-left-out", count = count, rows = rows, reason = reason)
}
