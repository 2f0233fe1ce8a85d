use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;
use unic_langid::LanguageIdentifier;

use crate::folder::{self, FOLDERS, LocaleFolder};
use crate::text;

/// Any language that the product speaks. In JSON it is its code, such as `"da"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Locale(#[ts(type = "string")] &'static str);

impl Default for Locale {
    fn default() -> Self {
        Self("en")
    }
}

impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::from_code(&code).ok_or_else(|| de::Error::custom(format!("unknown language {code}")))
    }
}

impl Locale {
    /// Every language, in the order of their codes. A hand-out can be in any of them.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(|folder| Self(folder.code))
    }

    /// The first of the system's languages that the app speaks, else English.
    pub fn of_system() -> Self {
        // A script sets `LC_ALL=C` to overrule the variables that come after it.
        Self::matching(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
    }

    /// The app's language for someone who reads these, such as `no-NO`, best first. Else English.
    pub fn matching(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let wanted: Vec<LanguageIdentifier> =
            tags.into_iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        let (offered, locales): (Vec<LanguageIdentifier>, Vec<Self>) = Self::all()
            .filter(|locale| locale.is_for_app())
            .flat_map(|locale| locale.folder().tags.split(' ').map(move |tag| (tag, locale)))
            .filter_map(|(tag, locale)| Some((tag.parse::<LanguageIdentifier>().ok()?, locale)))
            .unzip();
        let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        offered.iter().position(|tag| best.contains(&tag)).map(|at| locales[at]).unwrap_or_default()
    }

    /// Reads a code such as `da`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|locale| locale.0 == code)
    }

    /// Such as `da`.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// What the language calls itself, such as "Dansk".
    pub fn name(self) -> &'static str {
        self.folder().name
    }

    /// Whether the whole app speaks it, and not only the hand-outs.
    pub fn is_for_app(self) -> bool {
        self.folder().is_for_app
    }

    /// "Ida, Noah and Alma".
    pub fn list(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        match items.as_slice() {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => {
                text!(self, "list", most = most.join(&text!(self, "list-separator")), last = last)
            }
        }
    }

    /// "Tue 3 Nov 2026".
    pub fn date(self, date: Date) -> String {
        text!(
            self,
            "date",
            weekday = text!(self, "weekday", number = date.weekday().to_monday_one_offset()),
            day = date.day(),
            month = text!(self, "month", number = date.month()),
            year = date.year().to_string(),
        )
    }

    /// "3 November".
    pub fn day_and_month(self, date: Date) -> String {
        text!(
            self,
            "day-and-month",
            day = date.day(),
            month = self.month(date),
            number = date.month()
        )
    }

    /// "November", as inside a sentence.
    pub fn month(self, date: Date) -> String {
        text!(self, "month-name", number = date.month())
    }

    /// "November 2026", as inside a sentence.
    pub fn month_and_year(self, date: Date) -> String {
        text!(self, "month-and-year", month = self.month(date), year = date.year().to_string())
    }

    /// "week 45", by ISO 8601.
    pub fn week(self, date: Date) -> String {
        text!(self, "week", number = date.iso_week_date().week())
    }

    /// A run of days and a note on it, which may be empty: a day and its week, a whole month, or
    /// a week and its `days`. Any other run is just its `days`.
    pub fn span(self, first: Date, last: Date, days: impl FnOnce() -> String) -> [String; 2] {
        let week = |date: Date| (date.iso_week_date().year(), date.iso_week_date().week());
        if first == last {
            [self.date(first), self.week(first)]
        } else if (first, last) == (first.first_of_month(), first.last_of_month()) {
            [self.month_and_year(first), String::new()]
        } else if week(first) == week(last) {
            [self.week(first), days()]
        } else {
            [days(), String::new()]
        }
    }

    /// In English if this language lacks the message.
    pub fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let found = [self, Self::default()].into_iter().find_map(|locale| {
            let bundle = folder::bundle(locale.0);
            Some((bundle, bundle.get_message(id)?.value()?))
        });
        let Some((bundle, pattern)) = found else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let mut text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        // A name such as "Ida M." brings its own full stop to the end of a sentence.
        for (_, value) in arguments.iter() {
            if let FluentValue::String(words) = value
                && words.ends_with('.')
            {
                text = text.replace(&format!("{words}."), words);
            }
        }
        text
    }

    fn folder(self) -> &'static LocaleFolder {
        &FOLDERS[folder::index(self.0)]
    }
}
