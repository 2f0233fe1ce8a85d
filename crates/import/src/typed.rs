//! Names as they are typed: on the class screen, in the preview of a list, and after `--add`.

use legegrupper_class::spelling::{self, category, is_lower, tidy};
use legegrupper_class::{Class, ListEntry};
use legegrupper_messages::Locale;

use crate::ListedChild;
use crate::cell::wording::Wording;
use crate::cell::{categories, contacts, names, splitting};
use crate::lexicon::{evidence, words};
use crate::majority::most;

/// The newcomers in `text`. Those who are typed without a category get `usual_category`, and a
/// remark, which is no part of a name, becomes the home's private note.
///
/// ```
/// let class = legegrupper_class::Class::new();
/// let text = "Karla pige, Konrad og Lauge (ny)";
/// let entries = legegrupper_import::typed_entries(&class, text, "", Default::default());
/// let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
/// assert_eq!(names, ["Karla", "Konrad", "Lauge"]);
/// assert_eq!(entries[0].category.as_deref(), Some("girl"));
/// assert_eq!(entries[2].note.as_deref(), Some("ny"));
/// ```
pub fn typed_entries(
    class: &Class,
    text: &str,
    usual_category: &str,
    locale: Locale,
) -> Vec<ListEntry> {
    let others =
        class.children.iter().map(|child| (child.name.as_str(), child.category.as_deref()));
    let entries = Typing::among(others, locale).children(text).into_iter().map(|child| ListEntry {
        name: child.name,
        category: child.category.or_else(|| category(usual_category)),
        note: child.set_aside,
        ..ListEntry::default()
    });
    entries.collect()
}

/// What the other children and the user's language say about a typed name.
pub(crate) struct Typing {
    categories: Vec<String>,
    has_surnames: bool,
    locale: Locale,
}

impl Typing {
    /// `others` are names with their categories.
    pub(crate) fn among<'a>(
        others: impl Iterator<Item = (&'a str, Option<&'a str>)> + Clone,
        locale: Locale,
    ) -> Self {
        Self {
            categories: others
                .clone()
                .filter_map(|(_, category)| category.map(str::to_owned))
                .collect(),
            has_surnames: most(others, |(name, _)| name.contains(' ')),
            locale,
        }
    }

    pub(crate) fn children(&self, typed: &str) -> Vec<ListedChild> {
        let mut children: Vec<ListedChild> = Vec::new();
        for line in typed.lines() {
            let line = tidy(&line.replace('\t', ", "));
            let start = children.len();
            for part in self.parts(&line) {
                let is_remark = spelling::is_common(&part)
                    && line.starts_with(char::is_uppercase)
                    && !evidence::opens_with_first_name(&part)
                    || !names::is_possible(names::read(&part).name);
                match (children[start..].last_mut(), self.category(&part)) {
                    (Some(child), Some(category)) => child.category = Some(category),
                    (Some(child), None) if is_remark => child.set_aside = aside(&part),
                    _ => children.push(self.child(&part)),
                }
            }
        }
        children
    }

    fn parts(&self, line: &str) -> Vec<String> {
        let mut parts = Vec::new();
        let mut items = splitting::between(line, &[",", ";"]).into_iter().peekable();
        let count = items.clone().filter(|(item, _)| self.category(item).is_none()).count();
        while let Some((item, sign)) = items.next() {
            // In a class with surnames, "Kildevang, Ida" is hardly two children without.
            let is_first_name = |(next, _): &(&str, &str)| {
                let could_be = self.has_surnames
                    && Wording::of(item) == Wording::Unknown
                    && !item.contains(' ');
                sign == ","
                    && (splitting::is_inverted(item, next)
                        || count == 2 && could_be && evidence::is_first_name(next))
            };
            if let Some((first, _)) =
                items.next_if(|next| self.category(next.0).is_none() && is_first_name(next))
            {
                let first = names::read(first);
                parts.push(tidy(&format!("{} {item} {}", first.name, first.aside)));
            } else {
                let siblings =
                    splitting::siblings(item).filter(|_| count == 1 || self.has_surnames);
                parts.extend(siblings.unwrap_or_else(|| splitting::at_and(item)));
            }
        }
        parts
    }

    fn child(&self, part: &str) -> ListedChild {
        let written = names::read(part);
        let name = if written.name.is_empty() { part } else { written.name };
        let mut child = ListedChild {
            name: tidy(&format!("{name} {}", written.rest)),
            ..ListedChild::default()
        };
        child.category = self.category(written.remark);
        if child.category.is_none() {
            child.set_aside = aside(written.aside);
        }
        // "Ida pige", but not "Ida P" or "Ida Mann".
        if let Some((name, last)) = name.rsplit_once(' ')
            && let Some(gender) = categories::gender(words::meaning(last))
            && (is_lower(last) || !evidence::is_surname(last))
        {
            child.name = name.to_owned();
            child.category = Some(gender.to_owned());
        }
        child
    }

    /// A category that is in use, a gender, or a single letter, which is no child's name.
    fn category(&self, text: &str) -> Option<String> {
        let in_use = self.categories.iter().find(|known| spelling::same_word(known, text));
        if let Some(known) = in_use {
            return Some(known.clone());
        } else if !spelling::is_initial(text) || !text.is_ascii() {
            return categories::gender(words::meaning(text)).map(str::to_owned);
        }
        Some(categories::gender_of_letter(text, self.locale.code()).unwrap_or(text).to_owned())
    }
}

/// What followed a name, fit to be shown.
pub(crate) fn aside(text: &str) -> Option<String> {
    let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = inside.filter(|inside| !inside.contains('(')).unwrap_or(text);
    Some(contacts::without_identity(text, 0)).filter(|text| !text.is_empty())
}
