//! What a class has until its organiser chooses otherwise.

use jiff::civil::Date;
use legegrupper_class::{Class, Country, Dates};
use legegrupper_messages::Locale;

/// An empty class that is planned for the school year, with nobody the only girl or boy in a group.
pub fn new_class(today: Date, locale: Locale) -> Class {
    let mut class = Class::new();
    class.plan.dates = Some(school_year(today, locale));
    class.plan.settings.not_alone = true;
    class.plan.settings.allow_exceptions = true;
    class
}

/// With the holidays of those who use the app in this language.
pub(crate) fn school_year(today: Date, locale: Locale) -> Dates {
    let country = match locale.code() {
        "da" => Some(Country::Denmark),
        "nb" => Some(Country::Norway),
        "sv" => Some(Country::Sweden),
        "en" => Some(Country::England),
        "de" => Some(Country::Germany(None)),
        _ => None,
    };
    Dates::of_school_year(today, country)
}
