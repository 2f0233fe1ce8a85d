//! Keeps protected names out of the organiser's own words.

use crate::spelling::{first_names, without_remark};
use crate::{Child, Class};

/// Each protected name with its alias, the longest first.
pub struct Aliases<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Aliases<'a> {
    /// A name that a classmate also goes by gives nobody away, and is left as it is.
    pub fn of(class: &'a Class) -> Self {
        let is_a_classmates = |name: &str| {
            let mut others = class.children.iter().filter(|child| child.alias.is_none());
            others.any(|child| names_of(child).contains(&name))
        };
        let mut pairs = Vec::new();
        for child in &class.children {
            let Some(alias) = &child.alias else { continue };
            for name in names_of(child) {
                if !name.is_empty() && !is_a_classmates(name) {
                    pairs.push((name, alias.as_str()));
                }
            }
        }
        pairs.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        Self(pairs)
    }

    /// Capitals count, since "Bo" and "Will" are also everyday words.
    pub fn put_in(&self, text: &str) -> String {
        let mut result = String::new();
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            let begins_word = !result.ends_with(char::is_alphanumeric);
            let found = self.0.iter().find(|(name, _)| begins_word && begins_with(rest, name));
            match found {
                Some((name, alias)) => {
                    result.push_str(alias);
                    rest = &rest[name.len()..];
                }
                None => {
                    result.push(next);
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        result
    }
}

/// The whole name, the first name and the one that families use.
fn names_of(child: &Child) -> [&str; 3] {
    let whole = without_remark(&child.name);
    [whole, first_names(&[whole])[0], child.shown.as_deref().unwrap_or_default()]
}

/// Whether the name comes first as a word of its own, or in the genitive.
fn begins_with(text: &str, name: &str) -> bool {
    let Some(after) = text.strip_prefix(name) else { return false };
    !after.strip_prefix('s').unwrap_or(after).starts_with(char::is_alphanumeric)
}
