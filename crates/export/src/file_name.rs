//! Names for files that every system accepts.

use legegrupper_messages::text;

use crate::Format;
use crate::selection::HandoutSelection;

/// Two such parts stay well within the 255 bytes of a file name.
const MOST_BYTES_IN_PART: usize = 80;

pub(crate) fn of_handout(selection: &HandoutSelection, format: Format) -> String {
    let locale = selection.locale;
    let ending = match (selection.child, format) {
        (Some(child), _) => selection.names[child].clone(),
        (None, Format::FamilyPdf) => text!(locale, "export-file-for-printing"),
        (None, Format::FamilyArchive) => text!(locale, "export-file-family-sheets"),
        (None, Format::Link) => text!(locale, "export-file-link"),
        (None, _) => String::new(),
    };
    // A table has no other place that shows when it was made.
    let made = match (selection.plan.made, format) {
        (Some(made), Format::Csv | Format::Xlsx) => format!(" {made}"),
        _ => String::new(),
    };
    format!("{}{made}.{}", stem(selection, &ending), format.extension())
}

/// It starts with a word of ours, so it is never a hidden file or a name that Windows reserves.
pub(crate) fn stem(selection: &HandoutSelection, ending: &str) -> String {
    let class = format!("{} {}", selection.plan.title, selection.plan.heading);
    let is_safe = |character: char| character.is_alphanumeric() || ".-".contains(character);
    let mut words = Vec::new();
    for part in [&selection.usual_kind(), &class, ending] {
        let part = &part[..part.floor_char_boundary(MOST_BYTES_IN_PART)];
        for word in part.split(|character| !is_safe(character)) {
            words.push(word.trim_matches('.').to_owned());
        }
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}
