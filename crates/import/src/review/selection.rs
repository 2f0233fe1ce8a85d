//! Which classes a list has, and which are chosen. A workbook's sheets count as classes.

use std::collections::{BTreeMap, BTreeSet};

use crate::ListedClass;
use crate::cell::classes;
use crate::judge::ReadEntry;

/// The class of children for whom a list with several classes names none.
const NO_CLASS: &str = "?";

pub(crate) struct ClassSelection {
    /// By sheet and by the key of the class; the key is empty for a sheet that is one class.
    classes: BTreeMap<(usize, String), FoundClass>,
    sheets: Vec<SheetClasses>,
    is_default: bool,
    /// A class that was chosen and is not there.
    pub(crate) unknown: Option<String>,
}

struct SheetClasses {
    is_divided: bool,
    is_chosen: bool,
}

struct FoundClass {
    listed: ListedClass,
    /// As the list calls it, which an unnamed sheet does not.
    title: String,
    /// What it can also be chosen by: its class alone, or its sheet alone.
    other_keys: [String; 2],
}

impl ClassSelection {
    /// Each sheet comes with its name, whether it surely lists children, and its entries.
    pub(crate) fn new(sheets: &[(&str, bool, Vec<ReadEntry>)], chosen: &[String]) -> Self {
        let mut selection = Self {
            classes: BTreeMap::new(),
            sheets: Vec::new(),
            is_default: chosen.is_empty(),
            unknown: None,
        };
        for (name, _, entries) in sheets {
            selection.add_sheet(name, entries, sheets.len() > 1);
        }
        for name in chosen {
            selection.choose(name);
        }
        if chosen.is_empty() {
            let mut likely = selection
                .classes
                .iter_mut()
                .filter(|((sheet, _), _)| sheets.len() == 1 || sheets[*sheet].1);
            if let (Some((_, only)), None) = (likely.next(), likely.next()) {
                only.listed.chosen = true;
            }
        }
        for ((sheet, _), class) in &selection.classes {
            selection.sheets[*sheet].is_chosen |= class.listed.chosen;
        }
        selection
    }

    fn add_sheet(&mut self, sheet: &str, entries: &[ReadEntry], is_one_of_several: bool) {
        let children = || entries.iter().filter(|entry| entry.is_child());
        let labels: BTreeSet<&str> = children().map(|entry| entry.class.as_str()).collect();
        let keys: BTreeSet<String> = labels.iter().map(|label| classes::key(label)).collect();
        let is_divided = keys.iter().filter(|key| !key.is_empty()).count() > 1;
        let index = self.sheets.len();
        self.sheets.push(SheetClasses { is_divided, is_chosen: false });
        let new_class = |label: &str| {
            let shown = if is_divided && label.is_empty() { NO_CLASS } else { label };
            let name = match (is_one_of_several, is_divided) {
                (false, _) => shown.to_owned(),
                (true, false) if !label.is_empty() && classes::is_unnamed_sheet(sheet) => {
                    label.to_owned()
                }
                (true, false) => sheet.to_owned(),
                (true, true) => format!("{sheet}: {shown}"),
            };
            let listed = ListedClass { name, children: 0, chosen: false };
            let is_named =
                classes::is_label(sheet) || is_one_of_several && !classes::is_unnamed_sheet(sheet);
            let title =
                if label.is_empty() && is_named && !is_divided { sheet } else { label }.to_owned();
            FoundClass { listed, title, other_keys: [classes::key(label), classes::key(sheet)] }
        };
        if !is_divided {
            let mut class = new_class(labels.last().unwrap_or(&""));
            class.listed.children = children().count();
            self.classes.insert((index, String::new()), class);
            return;
        }
        for ReadEntry { class, .. } in children() {
            let known = self.classes.entry((index, classes::key(class)));
            known.or_insert_with(|| new_class(class)).listed.children += 1;
        }
    }

    /// Chooses by the closest kind of match that there is.
    fn choose(&mut self, name: &str) {
        let key = classes::key(name);
        let tests: [&dyn Fn(&FoundClass) -> bool; 4] = [
            &|class| class.listed.name == name,
            &|class| classes::key(&class.listed.name) == key,
            &|class| class.other_keys[0] == key,
            &|class| class.other_keys[1] == key && !key.is_empty(),
        ];
        match tests.into_iter().find(|test| self.classes.values().any(test)) {
            Some(test) => {
                for class in self.classes.values_mut().filter(|class| test(class)) {
                    class.listed.chosen = true;
                }
            }
            None => self.unknown = Some(name.to_owned()),
        }
    }

    /// Whether a class has yet to be chosen.
    pub(crate) fn is_open(&self) -> bool {
        !self.sheets.iter().any(|sheet| sheet.is_chosen)
    }

    /// The columns of a list's only sheet can be corrected before a class is chosen.
    pub(crate) fn shows_sheet(&self, sheet: usize) -> bool {
        self.sheets.len() == 1 || self.sheets[sheet].is_chosen
    }

    /// Whether the entry belongs in the review. A row that is in no class concerns them all.
    pub(crate) fn takes(&self, sheet: usize, entry: &ReadEntry) -> bool {
        let SheetClasses { is_divided, is_chosen } = self.sheets[sheet];
        if !is_chosen || !is_divided {
            return is_chosen;
        }
        self.classes
            .get(&(sheet, classes::key(&entry.class)))
            .is_none_or(|class| class.listed.chosen)
    }

    fn chosen(&self) -> impl Iterator<Item = &FoundClass> {
        self.classes.values().filter(|class| class.listed.chosen)
    }

    /// The name of the one class that is chosen.
    pub(crate) fn title(&self) -> Option<String> {
        let only = self.chosen().next().filter(|_| self.chosen().nth(1).is_none());
        only.map(|class| class.title.clone()).filter(|title| !title.is_empty())
    }

    /// The entry's class, if several are chosen.
    pub(crate) fn class_of(&self, sheet: usize, entry: &ReadEntry) -> Option<String> {
        self.chosen().nth(1)?;
        let key =
            if self.sheets[sheet].is_divided { classes::key(&entry.class) } else { String::new() };
        let class = self.classes.get(&(sheet, key))?;
        let name = if class.title.is_empty() { &class.listed.name } else { &class.title };
        (name != NO_CLASS).then(|| name.clone())
    }

    pub(crate) fn classes(&self) -> Vec<ListedClass> {
        let listed = self.classes.values().map(|class| class.listed.clone());
        listed.filter(|class| !class.name.is_empty()).collect()
    }

    /// The sheets that were passed over without asking.
    pub(crate) fn passed_over(&self) -> Vec<String> {
        let is_unasked = self.is_default && !self.is_open();
        let others = self.classes().into_iter().filter(|class| is_unasked && !class.chosen);
        others.map(|class| class.name).collect()
    }
}
