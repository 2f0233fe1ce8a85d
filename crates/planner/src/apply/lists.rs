//! Brings a class list into the class, keeping the rules and history of those who are in both.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Flaw, Home, ListEntry};

use super::{children, families};

pub(super) fn take(
    class: &mut Class,
    entries: &[ListEntry],
    left: &[ChildId],
    today: Option<Date>,
) -> Result<(), Flaw> {
    if !left.is_empty() {
        children::remove(class, left, today)?;
    }
    let mut ids = Vec::new();
    for entry in entries {
        ids.push(take_entry(class, entry)?);
    }
    // Where the list tells the first name better than the whole name does, families see that.
    let derived = class.derived_first_names();
    for (entry, id) in entries.iter().zip(ids) {
        let position = class.position(id).ok_or(Flaw::UnknownChild)?;
        let child = &mut class.children[position];
        if child.shown.is_none() {
            child.shown = entry.first_name.clone().filter(|first| *first != derived[position]);
        }
    }
    Ok(())
}

fn take_entry(class: &mut Class, entry: &ListEntry) -> Result<ChildId, Flaw> {
    let id = entry.child.unwrap_or_else(|| children::add(class, &entry.name, None));
    children::bring_back(class, id)?;
    children::rename(class, id, &entry.name)?;
    if entry.category.is_some() {
        children::set_category(class, id, entry.category.clone())?;
    }
    if entry.school_class.is_some() {
        children::set_school_class(class, id, entry.school_class.clone())?;
    }
    if let Some(contact) = &entry.contact {
        families::take_listed_contact(class, id, contact)?;
    }
    if let Some(note) = entry.note.clone() {
        let home = Home { note, ..class.homes(id)[0].clone() };
        families::set_home(class, id, false, home)?;
    }
    Ok(id)
}
