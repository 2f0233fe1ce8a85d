//! What the page shows, and what the desktop shows around it.

use std::mem;

use jiff::civil::Date;
use legegrupper_messages::{Describe, Locale};
use legegrupper_present::{self as present, ClassView};
use serde::Serialize;
use ts_rs::TS;

use crate::error::AppError;
use crate::kept::Recent;
use crate::notice::Notice;
use crate::planning::Proposal;
use crate::preferences::{Preferences, Theme};
use crate::state::{AppState, Core};

const NAME: &str = "Legegrupper";

/// All that the page shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The open class.
    class: ClassView,
    /// The command has changed nothing yet, and needs this. No later view repeats it.
    proposal: Option<Proposal>,
    file: FileView,
    can_undo: bool,
    can_redo: bool,
    /// The other classes, the last used first.
    recent: Vec<Recent>,
    /// How many classes have no plan, if the open one is such a class.
    unplanned_classes: usize,
    preferences: Preferences,
    /// Names the open class among the app's classes. A blank one is not kept, and has no name.
    class_key: Option<String>,
    /// The language in use.
    locale: Locale,
    /// None follows the system.
    chosen_locale: Option<Locale>,
    today: Date,
    /// The title of the window or tab.
    title: String,
    /// The app's own copy of the class is up to date.
    kept: bool,
    /// The app's own copies cannot be read just now.
    storage_unread: bool,
    /// The class's file can be read and written again, so it is more than a copy.
    follows_file: bool,
    /// Another version of the class, which was changed later than this one.
    newer_version: Option<Recent>,
    /// Something to tell the user. No later view repeats it.
    notice: Option<String>,
    /// The notice is true only as long as this is.
    notice_while: Option<Condition>,
    /// The web address that links are made under: the user's own, or else the site's.
    link_address: Option<String>,
}

/// The open class's file.
#[derive(Debug, Serialize, TS)]
pub(crate) struct FileView {
    /// None if the class was never saved to a file.
    name: Option<String>,
    /// The class holds something that no file does.
    unsaved: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Condition {
    /// The class has changes that its file lacks.
    Unsaved,
    /// The app's own copy is behind.
    NotKept,
}

/// What the window shows outside the page.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub title: String,
    /// The language of the menus.
    pub locale: Locale,
    pub theme: Theme,
    /// The other classes, the last used first.
    pub recent: Vec<Recent>,
}

impl Core {
    /// What the window shows. A storage that could not be read is tried again.
    pub(crate) fn view(&self) -> Result<View, AppError> {
        self.change(|state| {
            if state.is_unread {
                state.read_storage();
            }
            Ok(())
        })
    }

    /// Changes the state under the lock, and returns the view after it.
    pub(crate) fn change(
        &self,
        change: impl FnOnce(&mut AppState) -> Result<(), AppError>,
    ) -> Result<View, AppError> {
        let mut state = self.lock();
        change(&mut state)?;
        Ok(state.view())
    }

    /// What the window shows outside the page.
    pub fn frame(&self) -> Frame {
        let state = self.lock();
        let theme = state.preferences.common.theme;
        Frame { title: state.title(), locale: state.locale(), theme, recent: state.recent() }
    }
}

impl AppState {
    pub(crate) fn view(&mut self) -> View {
        self.renew_untouched_class();
        let locale = self.locale();
        let notices = mem::take(&mut self.notices);
        let words: Vec<_> = notices.iter().map(|notice| notice.describe(locale)).collect();
        let preferences = self.preferences.common.clone();
        let class_key = if self.current.is_blank() { None } else { Some(self.current.key.clone()) };
        View {
            class: present::view(self.class(), Some(self.today()), locale),
            proposal: self.proposal.take(),
            file: FileView { name: self.current.file_name(), unsaved: self.current.is_unsaved() },
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            recent: self.recent(),
            unplanned_classes: self.unplanned_classes().len(),
            class_key,
            locale,
            chosen_locale: self.chosen_locale(),
            today: self.today(),
            title: self.title(),
            kept: self.current.kept,
            storage_unread: self.is_unread,
            follows_file: self.followed_path().is_some(),
            newer_version: self
                .newer_version()
                .map(|kept| kept.summary(locale, self.shell.now().time_zone())),
            notice: (!words.is_empty()).then(|| words.join(" ")),
            notice_while: notices.iter().find_map(condition),
            link_address: preferences.link_address.clone().or_else(|| self.shell.link_address()),
            preferences,
        }
    }

    fn recent(&self) -> Vec<Recent> {
        let (locale, now) = (self.locale(), self.shell.now());
        self.others.iter().map(|kept| kept.summary(locale, now.time_zone())).collect()
    }

    fn title(&self) -> String {
        match (self.current.file_name(), self.class().title.as_str()) {
            (Some(file), _) if self.current.is_unsaved() => format!("• {file} – {NAME}"),
            (Some(file), _) => format!("{file} – {NAME}"),
            (None, "") => NAME.to_owned(),
            (None, title) => format!("{title} – {NAME}"),
        }
    }
}

fn condition(notice: &Notice) -> Option<Condition> {
    match notice {
        Notice::AheadOfFile(_) | Notice::BothChanged(_) => Some(Condition::Unsaved),
        Notice::NotKept(_) => Some(Condition::NotKept),
        _ => None,
    }
}
