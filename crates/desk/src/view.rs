//! What the page shows, and what the desktop shows around it.

use std::mem;

use jiff::civil::Date;
use legegrupper_messages::{Describe, Locale};
use legegrupper_planner::overview::Overview;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Error, Notice};
use crate::state::{Core, State};
use crate::types::{AppView, FileView, Recent, Theme};

const NAME: &str = "Legegrupper";

/// All that the page shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    #[serde(flatten)]
    pub(crate) app: AppView,
    overview: Overview,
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
    /// The notice is true only as long as this is.
    notice_while: Option<Condition>,
    /// The web address that links are made under: the user's own, or else the site's.
    link_address: Option<String>,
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
#[non_exhaustive]
pub struct Frame {
    /// The window's title.
    pub title: String,
    /// The language of the menus.
    pub locale: Locale,
    /// Light or dark.
    pub theme: Theme,
    /// The other classes, the last used first.
    pub recent: Vec<Recent>,
}

impl Core {
    /// What the window shows. A storage that could not be read is tried again.
    pub(crate) fn view(&self) -> Result<View, Error> {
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
        change: impl FnOnce(&mut State) -> Result<(), Error>,
    ) -> Result<View, Error> {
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

impl State {
    pub(crate) fn view(&mut self) -> View {
        let (locale, notices) = (self.locale(), mem::take(&mut self.notices));
        let words: Vec<_> = notices.iter().map(|notice| notice.describe_in(locale)).collect();
        let preferences = self.preferences.common.clone();
        let (class, overview) = self.document().view_and_overview(locale);
        let class_key = if self.class.is_blank() { None } else { Some(self.class.key.clone()) };
        View {
            overview,
            class_key,
            locale,
            chosen_locale: self.chosen_locale(),
            today: self.today(),
            title: self.title(),
            kept: self.class.kept,
            storage_unread: self.is_unread,
            follows_file: self.followed_path().is_some(),
            newer_version: self
                .newer_version()
                .map(|class| class.summary(locale, self.shell.now().time_zone())),
            notice_while: notices.iter().find_map(condition),
            link_address: preferences.link_address.clone().or_else(|| self.shell.link_address()),
            app: AppView {
                language: locale.language(),
                preferences,
                class,
                file: FileView { name: self.class.file_name(), unsaved: self.class.is_unsaved() },
                can_undo: !self.undo.is_empty(),
                can_redo: !self.redo.is_empty(),
                recent: self.recent(),
                notice: (!words.is_empty()).then(|| words.join(" ")),
            },
        }
    }

    fn recent(&self) -> Vec<Recent> {
        let (locale, now) = (self.locale(), self.shell.now());
        self.others.iter().map(|class| class.summary(locale, now.time_zone())).collect()
    }

    fn title(&self) -> String {
        match (self.class.file_name(), self.class.document.title()) {
            (Some(file), _) if self.class.is_unsaved() => format!("• {file} – {NAME}"),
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
