//! First names, with as much surname as tells them apart.

use std::collections::{BTreeMap, HashMap, HashSet};

use legegrupper_import::{first_names, tidy, without_remark};

use crate::child::Child;
use crate::document::Class;
use crate::{ChildId, Document, Error};

/// The short name of each child of a class.
pub(crate) struct Names(HashMap<ChildId, String>);

impl Names {
    pub(crate) fn of(class: &Class) -> Self {
        Self(class.children.iter().map(|child| child.id).zip(short_names(&class.forms())).collect())
    }

    pub(crate) fn get(&self, child: ChildId) -> &str {
        &self.0[&child]
    }
}

impl Document {
    /// Each child's whole name, or its short one where another has the same whole name.
    #[doc(hidden)]
    pub fn distinct_names(&self) -> BTreeMap<ChildId, String> {
        let (short, children) = (Names::of(&self.0), &self.0.children);
        let name = |child: &Child| {
            let is_shared =
                children.iter().any(|other| other.id != child.id && other.name == child.name);
            if is_shared { short.get(child.id) } else { &child.name }.to_owned()
        };
        children.iter().map(|child| (child.id, name(child))).collect()
    }

    /// The one child that a typed whole, short or first name means, in any letter case. Children
    /// now in the class go before those who have left.
    pub fn child_named(&self, name: &str) -> Result<ChildId, Error> {
        let (names, wanted) = (Names::of(&self.0), tidy(name).to_lowercase());
        let firsts: HashMap<ChildId, [String; 4]> =
            self.0.children.iter().map(|child| child.id).zip(self.0.forms()).collect();
        let spellings: [&dyn Fn(&Child) -> String; 4] = [
            &|child| child.name.clone(),
            &|child| names.get(child.id).to_owned(),
            &|child| firsts[&child.id][0].clone(),
            &|child| child.name.split(' ').next().unwrap_or_default().to_owned(),
        ];
        for (spelling, left) in spellings.into_iter().flat_map(|s| [(s, false), (s, true)]) {
            let children = self.0.children.iter().filter(|child| child.left == left);
            let found: Vec<&Child> =
                children.filter(|child| spelling(child).to_lowercase() == wanted).collect();
            match found[..] {
                [] => {}
                [child] => return Ok(child.id),
                _ => {
                    let candidates =
                        found.iter().map(|child| names.get(child.id).to_owned()).collect();
                    return Err(Error::AmbiguousName { name: name.to_owned(), candidates });
                }
            }
        }
        Err(Error::NoSuchName { name: name.to_owned() })
    }
}

impl Child {
    /// What families call a child who is on no list to be told apart in.
    pub(crate) fn first_name(&self) -> &str {
        self.chosen_name().unwrap_or_else(|| first_names(&[&self.name])[0])
    }

    /// The most that others may learn: the alias, or else the whole name without any remark.
    pub(crate) fn public_name(&self) -> &str {
        self.alias.as_deref().unwrap_or_else(|| without_remark(&self.name))
    }

    fn chosen_name(&self) -> Option<&str> {
        self.alias.as_deref().or(self.shown.as_deref())
    }
}

impl Class {
    /// The name that families use takes the place of the first name.
    fn forms(&self) -> Vec<[String; 4]> {
        let children = self.children.iter().zip(self.derived_first_names());
        children
            .map(|(child, first)| forms(child.chosen_name().unwrap_or(first), child.public_name()))
            .collect()
    }

    pub(crate) fn derived_first_names(&self) -> Vec<&str> {
        let names: Vec<&str> = self.children.iter().map(|child| child.name.as_str()).collect();
        first_names(&names)
    }

    /// Where a first name ends is judged by how the whole class is written. A child keeps the
    /// first name that it had `before`, however the others change.
    pub(crate) fn keep_first_names(&mut self, before: &Self) {
        let names_now = self.children.iter().map(|child| &child.name);
        if names_now.eq(before.children.iter().map(|child| &child.name)) {
            return;
        }
        let had = before.derived_first_names();
        let has: Vec<String> = self.derived_first_names().into_iter().map(str::to_owned).collect();
        for (child, first_name) in self.children.iter_mut().zip(has) {
            let Some(position) = before.position(child.id) else { continue };
            let earlier = &before.children[position];
            let is_derived = child.shown.is_none() && earlier.shown.is_none();
            if is_derived && child.name == earlier.name && first_name != had[position] {
                child.shown = Some(had[position].to_owned());
            }
        }
    }
}

/// "Ida", "Ida H.", "Ida Holm", "Ida Marie Holm".
fn forms(first: &str, name: &str) -> [String; 4] {
    let last = name.rsplit_once(' ').map(|(_, last)| last);
    let Some(last) = last.filter(|last| first.split(' ').all(|word| word != *last)) else {
        return [first, first, first, name].map(str::to_owned);
    };
    let initial = last.chars().next().filter(|c| c.is_alphabetic() && last.chars().count() > 2);
    let with_surname = format!("{first} {last}");
    let with_initial = initial.map_or_else(|| with_surname.clone(), |c| format!("{first} {c}."));
    [first.to_owned(), with_initial, with_surname, name.to_owned()]
}

fn short_names(forms: &[[String; 4]]) -> Vec<String> {
    let mut users: HashMap<(usize, String), usize> = HashMap::new();
    for own in forms {
        // "Emma" and "Emma H." could mean Emma Holm too, although she is shown whole.
        let first_word = own[0].split(' ').next().unwrap_or_default();
        let is_whole = own[0] == own[3];
        let shorter = if is_whole { self::forms(first_word, &own[3]) } else { own.clone() };
        for length in 0..own.len() {
            let meant = HashSet::from([own[length].to_lowercase(), shorter[length].to_lowercase()]);
            for form in meant {
                *users.entry((length, form)).or_default() += 1;
            }
        }
    }
    let mut taken = HashSet::new();
    forms
        .iter()
        .map(|forms| {
            let own = forms.iter().enumerate();
            let own = own.filter(|(length, form)| users[&(*length, form.to_lowercase())] == 1);
            let numbered = (1..).map(|number| format!("{} ({number})", forms[3]));
            let mut candidates = own.map(|(_, form)| form.clone()).chain(numbered);
            candidates.find(|name| taken.insert(name.to_lowercase())).expect("numbers never end")
        })
        .collect()
}

#[cfg(test)]
mod tests {
    fn short_names(names: &[&str]) -> Vec<String> {
        let mut class = crate::Document::new().0;
        names.iter().for_each(|name| _ = class.add_child(name, None));
        super::short_names(&class.forms())
    }

    #[test]
    fn each_name_gets_as_much_surname_as_it_needs() {
        assert_eq!(
            short_names(&["Noah Berg", "Ida Holm", "Ida Hansen", "ida Lund", "Ida"]),
            ["Noah", "Ida Holm", "Ida Hansen", "ida L.", "Ida"]
        );
        assert_eq!(
            short_names(&["Ella Marie Holm", "Ella Sofie Holm", "Child 12", "Child 130"]),
            ["Ella Marie", "Ella Sofie", "Child 12", "Child 130"]
        );
    }

    #[test]
    fn double_first_names_stay_whole_and_remarks_stay_out() {
        let names = ["Anna Sofie", "Anna Liva", "Carl Emil", "Store Emma"];
        assert_eq!(short_names(&names), names);
        assert_eq!(
            short_names(&["Carl Emil Holm", "Carl Emil Berg", "Emma (nøddeallergi)", "Emma"]),
            ["Carl Emil H.", "Carl Emil B.", "Emma (1)", "Emma (2)"]
        );
    }

    #[test]
    fn namesakes_among_first_names_both_keep_their_surnames() {
        let names = ["Emma Hansen", "Emma Holm", "Freja", "Noah", "Liv", "Alma"];
        assert_eq!(short_names(&names), names);
    }

    #[test]
    fn namesakes_are_numbered() {
        assert_eq!(short_names(&["Ida Holm", "Ida Holm"]), ["Ida Holm (1)", "Ida Holm (2)"]);
        assert_eq!(short_names(&["Bo (1)", "Bo", "Bo"]), ["Bo (1)", "Bo (2)", "Bo (3)"]);
    }
}
