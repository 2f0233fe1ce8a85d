//! Text at a place on a page.

/// A word, or a cell of several. `y` grows downwards.
pub(super) struct Word {
    pub(super) text: String,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) y: f64,
    /// Where its last line stands, if it wraps.
    pub(super) last_y: f64,
    pub(super) size: f64,
}
