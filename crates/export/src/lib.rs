//! Renders a plan for the families.
//!
//! [`Plan::render`] and [`Plan::preview`] cut a plan down to what was asked for and hand that to
//! one module for each format. Nothing here writes files.
//!
//! ```
//! use legegrupper_export::plan::{Child, Group, Place, Plan, Round, Time, Visit};
//! use legegrupper_export::{Contacts, Format, Request};
//!
//! let visit = Visit::new(1, 1, Place::Home { host: 0, home: 0 }, Time::default());
//! let mut plan = Plan::default();
//! plan.children = vec![Child::new(1, "Ida Holm", "Ida"), Child::new(2, "Bo Lund", "Bo")];
//! plan.rounds = vec![Round::new(1, vec![Group::new(vec![0, 1], vec![visit])])];
//!
//! let text = plan.render(&Contacts::default(), Format::Text, &Request::default())?;
//! assert_eq!(String::from_utf8(text.bytes)?, "Play groups\n\nRound 1\n• Hosted by Ida: Bo\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod calendar;
mod compat;
mod contacts;
mod direction;
mod error;
mod family;
mod file_name;
mod format;
mod link;
mod order;
mod phone;
pub mod plan;
mod preview;
mod print;
mod request;
mod selection;
mod sheet;
mod text;
mod tidy;
mod words;

pub use compat::{
    Child, Group, Handout, LinkedChild, LinkedPlan, Options, Round, When, preview, read_link,
    render,
};
pub use contacts::Contacts;
pub use error::ExportError;
pub use format::{Format, Paper};
pub use link::{Link, LinkError, is_link};
pub use preview::{Preview, PreviewContent};
pub use request::{Request, Scope};

use crate::plan::Plan;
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

impl Plan {
    /// Makes a hand-out.
    pub fn render(
        &self,
        contacts: &Contacts,
        format: Format,
        request: &Request,
    ) -> Result<Rendered, ExportError> {
        if format == Format::Viewer {
            let (bytes, warnings) = (phone::viewer(request.locale).into_bytes(), Vec::new());
            return Ok(Rendered { bytes, file_name: "legegrupper.html".to_owned(), warnings });
        }
        let (selection, mut warnings) = Selection::new(self, format, request)?;
        let bytes = match format {
            Format::Pdf | Format::FamilyPdf => {
                print::Job::new(&selection, contacts, format, request, &mut warnings).pdf()?
            }
            Format::FamilyArchive => {
                let job = print::Job::new(&selection, contacts, format, request, &mut warnings);
                archive::write(&selection, &job)?
            }
            Format::Html | Format::Viewer => phone::page(&selection)?.into_bytes(),
            Format::Text => text::write(&selection, contacts).into_bytes(),
            Format::Csv => sheet::csv(&selection, &mut warnings)?,
            Format::Xlsx => sheet::xlsx(&selection)?,
            Format::Ics => {
                let events = calendar::events(&selection, contacts, &mut warnings)?;
                calendar::write(&selection, &events)?.into_bytes()
            }
            Format::Link => (link::write(&selection, request, &mut warnings)? + "\n").into_bytes(),
        };
        let file_name = file_name::of_handout(&selection, format);
        Ok(Rendered { bytes, file_name, warnings: warnings.texts })
    }
}
