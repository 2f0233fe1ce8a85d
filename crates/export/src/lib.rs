//! Renders a plan for the families.
//!
//! [`Handout::render`] and [`Handout::preview`] cut a plan down to what was asked for and hand that
//! to one module for each format. Nothing here writes files.
//!
//! ```
//! use legegrupper_export::{
//!     Contacts, Format, Handout, HandoutChild, HandoutGroup, HandoutPlace, HandoutRequest,
//!     HandoutRound, HandoutVisit,
//! };
//!
//! let child = |id, name: &str| HandoutChild { id, shown: name.to_owned(), ..Default::default() };
//! let place = HandoutPlace::Home { host: 0, home: 0 };
//! let visit = HandoutVisit { id: 1, number: 1, place, ..Default::default() };
//! let group = HandoutGroup { members: vec![0, 1], visits: vec![visit] };
//! let handout = Handout {
//!     children: vec![child(1, "Ida"), child(2, "Bo")],
//!     rounds: vec![HandoutRound::new(1, vec![group])],
//!     ..Default::default()
//! };
//!
//! let text = handout.render(&Contacts::default(), Format::Text, &HandoutRequest::default())?;
//! assert_eq!(String::from_utf8(text.bytes)?, "Play groups\n\nRound 1\n• Hosted by Ida: Bo\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod calendar;
mod contacts;
mod direction;
mod error;
mod family;
mod file_name;
mod format;
mod handout;
mod joined;
mod link;
mod message;
mod order;
mod phone;
mod preview;
mod print;
mod reminder;
mod request;
mod scope;
mod selection;
mod sheet;
mod text;
mod tidy;
mod words;

pub use archive::archive;
pub use contacts::Contacts;
pub use direction::quoted;
pub use error::ExportError;
pub use format::{Format, Paper};
pub use handout::{
    Dropped, Handout, HandoutChild, HandoutGroup, HandoutHome, HandoutHosting, HandoutKind,
    HandoutPlace, HandoutRound, HandoutTime, HandoutVisit,
};
pub use link::{Link, LinkError, is_link};
pub use message::{DayPicker, HandoutMessage};
pub use phone::viewer;
pub use preview::{HandoutPreview, PreviewContent};
pub use request::{HandoutRequest, HandoutScope};

use crate::selection::HandoutSelection;

/// A finished hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rendered {
    pub bytes: Vec<u8>,
    /// Every system accepts it.
    pub file_name: String,
    /// What the user should know before handing it out.
    pub warnings: Vec<String>,
}

impl Handout {
    /// Makes the file. Only a family's own sheet, text and calendar show any of `contacts`.
    pub fn render(
        &self,
        contacts: &Contacts,
        format: Format,
        request: &HandoutRequest,
    ) -> Result<Rendered, ExportError> {
        if format == Format::Viewer {
            return Ok(Rendered {
                bytes: viewer(request.locale).into_bytes(),
                file_name: "legegrupper.html".to_owned(),
                warnings: Vec::new(),
            });
        }
        let (selection, mut warnings) = HandoutSelection::new(self, format, request)?;
        let bytes = match format {
            Format::Pdf | Format::FamilyPdf => {
                print::PrintJob::new(&selection, contacts, format, request, &mut warnings)?.pdf()?
            }
            Format::FamilyArchive => {
                let job =
                    print::PrintJob::new(&selection, contacts, format, request, &mut warnings)?;
                archive::write(&selection, &job)?
            }
            Format::Html | Format::Viewer => phone::page(&selection)?.into_bytes(),
            Format::Text => {
                let link = link::to_page(self, &selection, request, &mut warnings)?;
                text::write(&selection, contacts, link).into_bytes()
            }
            Format::Reminder => reminder::write(&selection)?.into_bytes(),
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
