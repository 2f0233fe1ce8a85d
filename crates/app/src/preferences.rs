//! The choices that apply to every class.

use legegrupper_export::Paper;
use legegrupper_messages::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::AppError;
use crate::notice::Notice;
use crate::state::{AppState, Core};
use crate::view::View;

/// The zoom levels, in percent.
const ZOOMS: [u16; 9] = [67, 80, 90, 100, 110, 125, 150, 175, 200];

/// Those that the page sets as a whole. The language and the zoom are set by themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    pub theme: Theme,
    /// The size of printed pages.
    pub paper: Paper,
    /// The web address that links are made under.
    pub link_address: Option<String>,
}

/// The window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Core {
    /// The language in use.
    pub fn locale(&self) -> Locale {
        self.lock().locale()
    }

    pub(crate) fn set_preferences(&self, preferences: Preferences) -> Result<View, AppError> {
        self.change(|state| {
            state.preferences.common = preferences;
            state.keep_preferences();
            Ok(())
        })
    }

    /// None follows the system.
    pub(crate) fn set_locale(&self, locale: Option<Locale>) -> Result<View, AppError> {
        self.change(|state| {
            state.preferences.locale = locale.map(|locale| locale.code().to_owned());
            state.preferences.language = None;
            state.keep_preferences();
            Ok(())
        })
    }

    /// The window's zoom factor.
    pub fn zoom(&self) -> f64 {
        f64::from(ZOOMS[self.lock().zoom_level()]) / 100.0
    }

    /// Zooms in or out by so many levels; 0 returns to the normal size.
    pub fn step_zoom(&self, levels: isize) {
        let mut state = self.lock();
        let level = state.zoom_level().saturating_add_signed(levels).min(ZOOMS.len() - 1);
        state.preferences.zoom = (levels != 0).then_some(ZOOMS[level]);
        state.keep_preferences();
    }
}

impl AppState {
    pub(crate) fn locale(&self) -> Locale {
        self.chosen_locale().unwrap_or_else(|| self.shell.locale())
    }

    pub(crate) fn chosen_locale(&self) -> Option<Locale> {
        let codes = [&self.preferences.locale, &self.preferences.language].into_iter().flatten();
        codes.filter_map(|code| Locale::from_code(code)).find(|locale| locale.is_for_app())
    }

    fn zoom_level(&self) -> usize {
        let zoom = self.preferences.zoom.unwrap_or(100);
        ZOOMS.partition_point(|&level| level < zoom).min(ZOOMS.len() - 1)
    }

    fn keep_preferences(&mut self) {
        if self.is_unread {
            // They would replace the kept ones unseen.
            return;
        }
        if let Err(error) = self.store.keep_preferences(&self.preferences) {
            self.notices.push(Notice::PreferencesNotKept(error));
        }
    }
}
