//! First names, with as much surname as tells them apart.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use crate::spelling::{first_names, tidy};
use crate::{Child, ChildId, Class};

/// The short name of each child of a class. No two are equal.
pub struct Names(HashMap<ChildId, String>);

/// Why a typed name means no one child.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    Unknown { name: String },
    Ambiguous { name: String, candidates: Vec<String> },
}

impl Names {
    /// Those who are off the list count too, since the families have yet to hear of it.
    pub fn of(class: &Class) -> Self {
        let children: Vec<&Child> = class.named_children().collect();
        let known: Vec<Option<&str>> = children.iter().map(|it| it.known_as.as_deref()).collect();
        let names = short_names(&class.name_forms(), &known);
        Self(children.iter().map(|child| child.id).zip(names).collect())
    }

    /// The names for telling what has changed since `earlier`: each child goes by the name that it
    /// had then, also one who has since been taken off the list, and no newcomer by any of those.
    pub fn since(class: &Class, earlier: &Class) -> Self {
        let mut both = class.clone();
        for child in &earlier.children {
            if class.named_children().all(|own| own.id != child.id) {
                both.removed.push(child.clone());
            }
        }
        both.pin_names(earlier);
        Self::of(&both)
    }

    /// Empty for a child of whom nothing is known any more.
    pub fn get(&self, child: ChildId) -> &str {
        self.0.get(&child).map_or("", String::as_str)
    }
}

impl Class {
    /// Follows every change. Once a plan is in use, a child's short name changes only with its
    /// own name, and not because a namesake comes or goes.
    pub fn keep_names(&mut self, before: &Self, today: Option<Date>) {
        if self.children == before.children && self.removed == before.removed {
            return;
        }
        let renamed = self.renamed_since(before);
        for child in self.children.iter_mut().chain(&mut self.removed) {
            if renamed.contains(&child.id) {
                child.known_as = None;
            }
        }
        if before.plans().any(|plan| plan.is_in_use(today)) {
            self.pin_names(before);
        }
    }

    fn pin_names(&mut self, before: &Self) {
        let renamed = self.renamed_since(before);
        let had = Names::of(before);
        let has = Names::of(self);
        for child in self.children.iter_mut().chain(&mut self.removed) {
            let Some(name) = had.0.get(&child.id) else { continue };
            if name != has.get(child.id) && !renamed.contains(&child.id) {
                child.known_as = Some(name.clone());
            }
        }
    }

    /// A shown name that only holds on to the first name that a child had is no new name.
    fn renamed_since(&self, before: &Self) -> HashSet<ChildId> {
        let mut renamed = HashSet::new();
        for (was, [first_name, ..]) in before.named_children().zip(before.name_forms()) {
            let Some(now) = self.named_children().find(|now| now.id == was.id) else { continue };
            let is_shown_alike = now.shown == was.shown || now.shown == Some(first_name);
            if now.name != was.name || now.alias != was.alias || !is_shown_alike {
                renamed.insert(now.id);
            }
        }
        renamed
    }

    fn named_children(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().chain(&self.removed)
    }

    /// Each child's whole name, or its short one where another has the same whole name.
    pub fn distinct_names(&self) -> BTreeMap<ChildId, String> {
        let short = Names::of(self);
        let name = |child: &Child| {
            let mut others = self.children.iter().filter(|other| other.id != child.id);
            let is_shared = others.any(|other| other.name == child.name);
            if is_shared { short.get(child.id) } else { &child.name }.to_owned()
        };
        self.children.iter().map(|child| (child.id, name(child))).collect()
    }

    /// The one child that a typed whole, short or first name means, in any letter case. Children
    /// now in the class go before those who have left.
    pub fn child_named(&self, name: &str) -> Result<ChildId, NameError> {
        let names = Names::of(self);
        let wanted = tidy(name).to_lowercase();
        // The lower the rank, the surer it is that this child is meant.
        let mut ranked = Vec::new();
        for (child, forms) in self.children.iter().zip(self.name_forms()) {
            let first_word = child.name.split(' ').next().unwrap_or_default();
            let spellings = [&child.name, names.get(child.id), &forms[0], first_word];
            if let Some(rank) = spellings.iter().position(|own| own.to_lowercase() == wanted) {
                ranked.push(((rank, child.left), child.id));
            }
        }
        let best = ranked.iter().map(|&(rank, _)| rank).min();
        ranked.retain(|&(rank, _)| Some(rank) == best);
        match ranked[..] {
            [] => Err(NameError::Unknown { name: name.to_owned() }),
            [(_, child)] => Ok(child),
            _ => {
                let candidates = ranked.iter().map(|&(_, id)| names.get(id).to_owned()).collect();
                Err(NameError::Ambiguous { name: name.to_owned(), candidates })
            }
        }
    }

    /// Each child's first name, judged by how the whole class is written.
    pub fn derived_first_names(&self) -> Vec<String> {
        let names: Vec<&str> = self.children.iter().map(|child| child.name.as_str()).collect();
        first_names(&names).into_iter().map(str::to_owned).collect()
    }

    /// For each of the [`named_children`](Self::named_children). The name that families use takes
    /// the place of the first name.
    fn name_forms(&self) -> Vec<[String; 4]> {
        let removed = self.removed.iter().map(|child| child.first_name().to_owned());
        let first_names = self.derived_first_names().into_iter().chain(removed);
        let children = self.named_children().zip(first_names);
        children
            .map(|(child, first)| forms(child.chosen_name().unwrap_or(&first), child.public_name()))
            .collect()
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

/// A child keeps the name that it is `known` by, and the others get the shortest that is free.
fn short_names(forms: &[[String; 4]], known: &[Option<&str>]) -> Vec<String> {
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
    let kept: Vec<Option<&str>> =
        known.iter().map(|name| name.filter(|name| taken.insert(name.to_lowercase()))).collect();
    let mut names = Vec::new();
    for (forms, kept) in forms.iter().zip(kept) {
        if let Some(name) = kept {
            names.push(name.to_owned());
            continue;
        }
        let own = forms.iter().enumerate();
        let own = own.filter(|(length, form)| users[&(*length, form.to_lowercase())] == 1);
        // One who is known by the bare name is the first of that name.
        let first_number = if taken.contains(&forms[3].to_lowercase()) { 2 } else { 1 };
        let numbered = (first_number..).map(|number| format!("{} ({number})", forms[3]));
        let mut candidates = own.map(|(_, form)| form.clone()).chain(numbered);
        let free = candidates.find(|name| taken.insert(name.to_lowercase()));
        names.push(free.expect("numbers never end"));
    }
    names
}

#[cfg(test)]
mod tests {
    fn short_names(names: &[&str]) -> Vec<String> {
        let mut class = crate::Class::new();
        names.iter().for_each(|name| _ = class.add_child(name, None));
        super::short_names(&class.name_forms(), &vec![None; names.len()])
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
