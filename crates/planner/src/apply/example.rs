//! A class to try the app with.

use legegrupper_class::Class;

use super::children;

/// Reads alike in every language.
const TITLE: &str = "1.B (demo)";
/// Invented children, a girl and a boy in turn.
const CHILDREN: [&str; 24] = [
    "Agnes Holm",
    "Aksel Berg",
    "Alma Lund",
    "Alfred Dahl",
    "Amina Yusuf",
    "Carl Friis",
    "Clara Bach",
    "Elias Krog",
    "Ella Vang",
    "Emil Skov",
    "Freja Toft",
    "Hugo Bjerre",
    "Ida Mørk",
    "Ibrahim Kaya",
    "Ida Søgaard",
    "Konrad Juhl",
    "Karla Ravn",
    "Lauge Bech",
    "Lærke Høj",
    "Malthe Kjær",
    "Naja Lyberth",
    "Noah Winther",
    "Zofia Nowak",
    "Viggo Storm",
];

pub(super) fn add(class: &mut Class) {
    if class.title.is_empty() {
        class.title = TITLE.to_owned();
    }
    for (name, category) in CHILDREN.into_iter().zip(["girl", "boy"].into_iter().cycle()) {
        children::add(class, name, Some(category.to_owned()));
    }
}
