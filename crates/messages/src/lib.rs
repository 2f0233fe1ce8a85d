//! The product's wording, from the Fluent files in `locales/` that the UI reads too.
//!
//! ```
//! use legegrupper_messages::{Locale, text};
//!
//! let locale = Locale::matching(["fi-FI", "sv-FI"]);
//! assert_eq!(locale.name(), "Svenska");
//! assert_eq!(text!(locale, "group", number = 3), "Grupp 3");
//! assert_eq!(locale.list(["Ida", "Noah", "Alma"]), "Ida, Noah och Alma");
//! ```

mod folder;
mod locale;

pub use fluent_bundle::FluentArgs;
pub use locale::Locale;

/// Data, such as an error, that can be put into words for the user.
pub trait Describe {
    /// Whole sentences.
    fn describe(&self, locale: Locale) -> String;
}

/// Words a message: `text!(locale, "round-heading", number = 3)`.
#[macro_export]
macro_rules! text {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $locale.format($id, &arguments)
    }};
}
