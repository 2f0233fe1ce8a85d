//! Renders a plan for the families.

mod error;
mod handout;
mod link;
mod options;
mod preview;

pub use error::ExportError;
pub use handout::{Child, Group, Handout, Round, When};
pub use link::{LinkError, LinkedChild, LinkedPlan, is_link, read_link};
pub use options::{Format, Options, Paper};
pub use preview::{Preview, PreviewContent};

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
pub fn render(_: &Handout, _: Format, _: &Options) -> Result<Rendered, ExportError> {
    Err(ExportError::NoRounds)
}

/// Shows what [`render`] would make.
pub fn preview(_: &Handout, _: Format, _: &Options) -> Result<Preview, ExportError> {
    Err(ExportError::NoRounds)
}
