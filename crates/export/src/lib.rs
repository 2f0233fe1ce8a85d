//! Renders a plan for the families.
//!
//! [`render`] and [`preview`] cut a [`Handout`] down to what was asked for and hand that to one
//! module for each format. Nothing here writes files.

mod calendar;
mod error;
mod handout;
mod link;
mod message;
mod options;
mod phone;
mod preview;
mod print;
mod selection;
mod sheet;

pub use error::ExportError;
pub use handout::{Child, Group, Handout, Round, When};
pub use link::{LinkError, LinkedChild, LinkedPlan, is_link, read_link};
pub use options::{Format, Options, Paper};
pub use preview::{Preview, PreviewContent, preview};

use legegrupper_messages::text;

use crate::selection::Selection;

/// A finished hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rendered {
    /// The contents of the file.
    pub bytes: Vec<u8>,
    /// A name for it that every system accepts.
    pub file_name: String,
    /// What the user should know before handing it out.
    pub warnings: Vec<String>,
}

/// Makes a hand-out.
pub fn render(
    handout: &Handout,
    format: Format,
    options: &Options,
) -> Result<Rendered, ExportError> {
    let mut warnings = Vec::new();
    if format == Format::Viewer {
        let bytes = phone::viewer(options.language).into_bytes();
        return Ok(Rendered { bytes, file_name: "legegrupper.html".to_owned(), warnings });
    }
    let plan = Selection::new(handout, format, options)?;
    let bytes = match format {
        Format::Pdf | Format::FamilyPdf => print::pdf(&plan, format, options.paper, &mut warnings)?,
        Format::Html | Format::Viewer => phone::page(&plan).into_bytes(),
        Format::Text => message::write(&plan).into_bytes(),
        Format::Csv => sheet::csv(&plan, &mut warnings)?,
        Format::Xlsx => sheet::xlsx(&plan)?,
        Format::Ics => calendar::write(&plan, &mut warnings)?.into_bytes(),
        Format::Link => format!("{}\n", link::write(&plan, options, &mut warnings)?).into_bytes(),
    };
    Ok(Rendered { bytes, file_name: file_name(&plan, format), warnings })
}

/// It starts with a word of ours, so it is never a hidden file or a name that Windows reserves.
fn file_name(plan: &Selection, format: Format) -> String {
    // Two such parts stay well within the 255 bytes of a file name.
    const MOST_BYTES: usize = 80;
    let language = plan.language;
    let ending = match (plan.child, format) {
        (Some(child), _) => plan.names[child].clone(),
        (None, Format::FamilyPdf) => text!(language, "export-file-family-sheets"),
        (None, Format::Link) => text!(language, "export-file-link"),
        (None, _) => String::new(),
    };
    let safe = |character: char| character.is_alphanumeric() || ".-".contains(character);
    let parts = [&text!(language, "export-play-groups"), &plan.title, &ending]
        .map(|part| part[..part.floor_char_boundary(MOST_BYTES)].to_owned());
    let words = parts.iter().flat_map(|part| part.split(|character| !safe(character)));
    let words: Vec<&str> =
        words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()).collect();
    format!("{}.{}", words.join(" "), format.extension())
}
