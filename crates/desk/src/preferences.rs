//! The choices that apply to every class.

use legegrupper_messages::Locale;

use crate::error::{Error, Notice};
use crate::state::{Core, State};
use crate::types::Preferences;
use crate::view::View;

/// The zoom levels, in percent.
const ZOOMS: [u16; 9] = [67, 80, 90, 100, 110, 125, 150, 175, 200];

impl Core {
    /// The language in use.
    pub fn locale(&self) -> Locale {
        self.lock().locale()
    }

    pub(crate) fn set_preferences(&self, preferences: Preferences) -> Result<View, Error> {
        self.change(|state| {
            if preferences.language != state.preferences.common.language {
                state.preferences.locale = None;
            }
            state.preferences.common = preferences;
            state.keep_preferences();
            Ok(())
        })
    }

    /// None follows the system.
    pub(crate) fn set_locale(&self, locale: Option<Locale>) -> Result<View, Error> {
        self.change(|state| {
            state.preferences.locale = locale.map(|locale| locale.code().to_owned());
            state.preferences.common.language = locale.map(Locale::language);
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

impl State {
    pub(crate) fn locale(&self) -> Locale {
        self.chosen_locale().unwrap_or_else(|| self.shell.locale())
    }

    pub(crate) fn chosen_locale(&self) -> Option<Locale> {
        let chosen = self.preferences.locale.as_deref().and_then(Locale::from_code);
        let chosen = chosen.filter(|locale| locale.is_for_app());
        chosen.or(self.preferences.common.language.map(Locale::from))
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
