//! What is typed into the field for a new name.

use legegrupper_class::spelling::{self, category, tidy};

use crate::{ListedChild, contacts, names, splitting};

/// The children in what is typed into a field for one new name.
///
/// What follows a comma is a category only if it is a gender or one of `categories`.
pub(crate) fn typed_children(typed: &str, categories: &[&str]) -> Vec<ListedChild> {
    let known = |text: &str| {
        let in_use = categories.iter().find(|known| known.to_lowercase() == text.to_lowercase());
        let gender = category(text).filter(|found| found == "girl" || found == "boy");
        gender.or(in_use.map(|&known| known.to_owned()))
    };
    let typed = tidy(&typed.replace(['\n', '\t'], ", "));
    let is_inverted = typed.split_once(", ").is_some_and(|(last, first)| {
        spelling::ends_as_surname(last)
            && !spelling::opens_with_first_name(last)
            && spelling::is_name_shaped(first)
    });
    let parts = if is_inverted {
        vec![names::uninverted(&typed)]
    } else {
        splitting::pair(&typed).unwrap_or_else(|| splitting::parts(&typed))
    };
    let mut children: Vec<ListedChild> = Vec::new();
    for part in parts {
        let written = names::read(&part);
        let is_remark = spelling::is_common(&part)
            && typed.starts_with(char::is_uppercase)
            && !spelling::opens_with_first_name(&part);
        match children.last_mut() {
            Some(child) if known(&part).is_some() => child.category = known(&part),
            Some(child) if is_remark || !names::is_possible(written.name) => {
                child.set_aside = aside(&part);
            }
            _ => {
                let name = if written.name.is_empty() { &part } else { written.name };
                let category = known(written.remark);
                children.push(ListedChild {
                    id: children.len(),
                    name: tidy(&format!("{name} {}", written.rest)),
                    set_aside: aside(written.aside).filter(|_| category.is_none()),
                    category,
                    ..ListedChild::default()
                });
            }
        }
    }
    children
}

/// What followed a name, fit to be shown.
pub(crate) fn aside(text: &str) -> Option<String> {
    let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = inside.filter(|inside| !inside.contains('(')).unwrap_or(text);
    Some(contacts::without_identity(text, 0)).filter(|text| !text.is_empty())
}
