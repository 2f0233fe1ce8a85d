//! Danish and English wording, from the Fluent files in `locales/` that the UI reads too.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[doc(hidden)]
pub use fluent_bundle::FluentArgs;

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Language {
    /// Danish.
    #[serde(rename = "da")]
    Danish,
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
}

/// Data, such as an error, that can be put into words for the user.
pub trait Describe {
    /// Whole sentences in `language`.
    fn describe(&self, language: Language) -> String;
}

/// Words a message: `text!(language, "round-heading", number = 3)`.
#[macro_export]
macro_rules! text {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $language.format($id, &arguments)
    }};
}

macro_rules! bundle {
    ($code:literal) => {
        bundle!($code: "common", "import", "export", "planner", "desk", "cli")
    };
    ($code:literal: $($file:literal),*) => {
        LazyLock::new(|| {
            load($code, &[$(include_str!(concat!("../../../locales/", $code, "/", $file, ".ftl"))),*])
        })
    };
}

static DANISH: LazyLock<FluentBundle<FluentResource>> = bundle!("da");
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = bundle!("en");

fn load(code: &str, sources: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // Isolation marks would end up in files and terminals.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new((*source).to_owned()).expect("valid Fluent");
        bundle.add_resource(resource).expect("each message is defined once");
    }
    bundle
}

impl Language {
    /// The system's language, else English.
    pub fn of_system() -> Self {
        sys_locale::get_locale()
            .and_then(|locale| Self::from_code(locale.split(['-', '_']).next()?))
            .unwrap_or_default()
    }

    /// Reads `da` or `en`.
    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Danish, Self::English].into_iter().find(|language| language.code() == code)
    }

    /// `da` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Danish => "da",
            Self::English => "en",
        }
    }

    /// "Ida, Noah and Alma".
    pub fn list(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        match items.as_slice() {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => text!(self, "list", most = most.join(", "), last = last),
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

    /// "week 45", by ISO 8601.
    pub fn week(self, date: Date) -> String {
        text!(self, "week", number = date.iso_week_date().week())
    }

    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = match self {
            Self::Danish => &DANISH,
            Self::English => &ENGLISH,
        };
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}
