//! QR codes.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

/// The side of one square, about 0.4 mm, which an office printer and a phone both manage.
const MODULE: f32 = 1.15;
/// A larger code would take over the sheet.
const MOST_MODULES: i32 = 137;

#[derive(Clone)]
pub(super) struct PrintedCode(Rc<QrCode>);

impl PrintedCode {
    /// None if the text is too long.
    pub(super) fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        (code.size() <= MOST_MODULES).then(|| Self(Rc::new(code)))
    }

    pub(super) fn side(&self) -> f32 {
        self.0.size() as f32 * MODULE
    }

    /// The left, top, width and height of each run of dark squares.
    pub(super) fn bars(&self) -> Vec<[f32; 4]> {
        let mut bars: Vec<[f32; 4]> = Vec::new();
        for row in 0..self.0.size() {
            for column in (0..self.0.size()).filter(|&column| self.0.get_module(column, row)) {
                match bars.last_mut() {
                    Some([_, _, width, _]) if self.0.get_module(column - 1, row) => {
                        *width += MODULE;
                    }
                    _ => bars.push([column as f32 * MODULE, row as f32 * MODULE, MODULE, MODULE]),
                }
            }
        }
        bars
    }
}
