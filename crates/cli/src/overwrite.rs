//! Which existing files a command may replace without `--force`.

use std::fs;
use std::path::Path;

use legegrupper_app::open_class;
use legegrupper_class::{Class, EXTENSION};
use legegrupper_import::{Corrections, ListDecisions, ReadError, Source, match_list};
use legegrupper_messages::text;
use legegrupper_present::class_from_handout;

use crate::arguments::{ExportFlags, ExportFormat};
use crate::invocation::Invocation;
use crate::stop::Stop;

impl Invocation {
    /// A class replaces only a file of its own, and one from a hand-out never the whole class.
    pub(crate) fn check_save(self, class: &Class, path: Option<&Path>) -> Result<(), Stop> {
        let Some(path) = self.at_risk(path) else { return Ok(()) };
        match open_class(path) {
            // A hand-out opens as a class too, but is not the class's file.
            Ok(_) if is_handout(path) => self.refuse("cli-holds-something-else", path),
            Ok(saved) if saved.id != class.id => self.refuse("cli-holds-other-class", path),
            Ok(saved) if class.is_partial && !saved.is_partial => {
                self.refuse("cli-holds-whole-class", path)
            }
            Ok(_) => Ok(()),
            Err(_) => self.refuse("cli-holds-something-else", path),
        }
    }

    /// A hand-out replaces an earlier one, but never a class, its list or the input.
    pub(crate) fn check_output(self, class: &Class, flags: &ExportFlags) -> Result<(), Stop> {
        let Some(path) = self.at_risk(flags.output.as_deref()) else { return Ok(()) };
        let mut inputs = [&flags.plan].into_iter().chain(&flags.changes_since);
        if inputs.any(|input| fs::canonicalize(input).ok() == fs::canonicalize(path).ok()) {
            return self.refuse("cli-is-input", path);
        }
        // A copy that nobody has worked in can be replaced by a newer one.
        let is_unused_copy = |saved: Class| saved.id == class.id && saved.is_as_issued();
        if flags.format == ExportFormat::WorkingCopy && open_class(path).is_ok_and(is_unused_copy) {
            return Ok(());
        }
        let has_class_ending =
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION));
        match Source::open(path) {
            _ if has_class_ending => self.refuse("cli-holds-class", path),
            Err(ReadError::SavedClass) => self.refuse("cli-holds-class", path),
            Ok(source) if !is_handout(path) && is_list_of(class, &source) => {
                self.refuse("cli-holds-list", path)
            }
            _ => Ok(()),
        }
    }

    /// The path, if writing to it would destroy something.
    fn at_risk(self, path: Option<&Path>) -> Option<&Path> {
        let has_content =
            |path: &&Path| fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0);
        path.filter(|_| !self.force).filter(has_content)
    }

    fn refuse(self, cause: &str, path: &Path) -> Result<(), Stop> {
        let cause = text!(self.locale, cause, path = path.display().to_string());
        Err(Stop::worded(text!(self.locale, "cli-not-replaced", cause = cause)))
    }
}

fn is_handout(path: &Path) -> bool {
    fs::read(path).is_ok_and(|bytes| class_from_handout(&bytes).is_some())
}

/// A class list has a row for each child, by the name that the class has. A hand-out has groups.
fn is_list_of(class: &Class, source: &Source) -> bool {
    let review = source.review(&Corrections::default());
    let Ok(matched) = match_list(class, &review.children, &ListDecisions::default()) else {
        return false;
    };
    let known = matched.children.iter().filter(|listed| listed.is_sure).count();
    review.rounds.is_empty() && known > matched.missing.len()
}
