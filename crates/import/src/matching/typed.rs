//! What is typed into the field for a new name.

use legegrupper_class::spelling::category;
use legegrupper_class::{Class, ListEntry};

use crate::typed::typed_children;

/// The newcomers in `text`. Those who are typed without a category get `usual_category`, and a
/// remark, which is no part of a name, becomes the home's private note.
///
/// ```
/// let class = legegrupper_class::Class::new();
/// let entries = legegrupper_import::typed_entries(&class, "Karla, pige, Konrad og Lauge (ny)", "");
/// let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
/// assert_eq!(names, ["Karla", "Konrad", "Lauge"]);
/// assert_eq!(entries[0].category.as_deref(), Some("girl"));
/// assert_eq!(entries[2].note.as_deref(), Some("ny"));
/// ```
pub fn typed_entries(class: &Class, text: &str, usual_category: &str) -> Vec<ListEntry> {
    let in_use: Vec<&str> =
        class.children.iter().filter_map(|child| child.category.as_deref()).collect();
    let entries = typed_children(text, &in_use).into_iter().map(|child| ListEntry {
        name: child.name,
        category: child.category.or_else(|| category(usual_category)),
        note: child.set_aside,
        ..ListEntry::default()
    });
    entries.collect()
}
