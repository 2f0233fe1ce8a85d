//! Changes to homes, and to who shares them.

use jiff::civil::Date;
use legegrupper_class::spelling::{tidy, tidy_lines};
use legegrupper_class::{
    Child, ChildId, Class, Family, Flaw, Home, Outdated, Place, Round, require,
};

pub(super) fn set_home(
    class: &mut Class,
    child: ChildId,
    second: bool,
    mut home: Home,
) -> Result<(), Flaw> {
    home.name = tidy(&home.name);
    home.contact = tidy_lines(&home.contact);
    home.note = tidy_lines(&home.note);
    home.away.sort();
    home.away.dedup();
    change_family(class, child, |family| {
        if !second && home.contact != family.homes[0].contact {
            family.has_listed_contact = false;
        }
        match family.homes.get_mut(usize::from(second)) {
            Some(own) => *own = home,
            None => family.homes.push(home),
        }
    })
}

/// A list's contact line replaces only one that an earlier list gave.
pub(super) fn take_listed_contact(
    class: &mut Class,
    child: ChildId,
    line: &str,
) -> Result<(), Flaw> {
    let listed = tidy_lines(line);
    change_family(class, child, |family| {
        let contact = &mut family.homes[0].contact;
        if contact.is_empty() || family.has_listed_contact || *contact == listed {
            *contact = listed;
            family.has_listed_contact = true;
        }
    })
}

pub(crate) fn remove_second_home(
    class: &mut Class,
    child: ChildId,
    today: Option<Date>,
) -> Result<(), Flaw> {
    give_up_second_home(class, child, today);
    let visits = class.plans().flat_map(|plan| &plan.rounds).flat_map(Round::visits);
    let places: Vec<Place> = visits.map(|visit| visit.place.clone()).collect();
    change_family(class, child, |family| {
        let has_hosted = |&child: &ChildId| places.contains(&Place::Home { child, second: true });
        if let Some(removed) = family.homes.split_off(1).pop()
            && family.children.iter().any(has_hosted)
        {
            family.former_home = removed.name;
        }
    })
}

/// Its coming turns go to the first home, unless that has one in the group already.
fn give_up_second_home(class: &mut Class, child: ChildId, today: Option<Date>) {
    let siblings = class.family(child).map_or(vec![child], |family| family.children.clone());
    let rounds = class.plans_mut().flat_map(|plan| &mut plan.rounds);
    for group in rounds.flat_map(|round| &mut round.groups) {
        for &child in &siblings {
            let [first, second] = [false, true].map(|second| Place::Home { child, second });
            let has_turn = group.meetings().any(|visit| visit.place == first);
            for visit in &mut group.visits {
                if visit.place == second && !visit.is_over(today) {
                    visit.place = if has_turn { Place::UNNAMED } else { first.clone() };
                    visit.cancelled |= has_turn;
                }
            }
        }
    }
}

pub(crate) fn add_sibling(class: &mut Class, child: ChildId, sibling: ChildId) -> Result<(), Flaw> {
    require(child != sibling, Flaw::SameChildTwice)?;
    class.child(sibling)?;
    if class.family(child).is_some_and(|family| family.children.contains(&sibling)) {
        return Ok(());
    }
    let other = take_family(class, sibling);
    change_family(class, child, |family| family.join(other))
}

pub(crate) fn part_from_siblings(class: &mut Class, child: ChildId, today: Option<Date>) {
    let mut rest = take_family(class, child);
    let Some(&staying) = rest.children.iter().find(|&&other| other != child) else {
        return put_family(class, rest);
    };
    let parted = rest.part(child);
    put_family(class, parted);
    put_family(class, rest);
    class.mark_outdated(Outdated::Rules);
    for child in [child, staying] {
        if class.homes(child).len() == 1 {
            give_up_second_home(class, child, today);
        }
    }
}

/// Nothing needs the contact line or the note of a home whose children have all left.
pub(crate) fn forget_contacts_of_leavers(class: &mut Class) {
    let has_left = |family: &&Family| !family.children.iter().any(|&child| class.is_present(child));
    let gone: Vec<ChildId> =
        class.families.iter().filter(has_left).map(|family| family.children[0]).collect();
    for child in gone {
        let mut family = take_family(class, child);
        for home in &mut family.homes {
            home.contact.clear();
            home.note.clear();
        }
        put_family(class, family);
    }
}

/// A sibling keeps the homes, and the turns that were taken for both.
pub(super) fn forget_homes(class: &mut Class, child: ChildId) {
    let mut family = take_family(class, child);
    family.brought.remove(&child);
    if family.children.iter().all(|&id| class.child(id).is_ok_and(Child::is_forgotten)) {
        family.homes.fill(Home::default());
        family.former_home.clear();
    }
    put_family(class, family);
}

pub(super) fn take_out(class: &mut Class, child: ChildId) {
    let mut family = take_family(class, child);
    family.children.retain(|&other| other != child);
    put_family(class, family);
}

/// Changes the child's family, and notes if that bears on who can host.
pub(crate) fn change_family(
    class: &mut Class,
    child: ChildId,
    change: impl FnOnce(&mut Family),
) -> Result<(), Flaw> {
    class.child(child)?;
    let before = take_family(class, child);
    let mut family = before.clone();
    change(&mut family);
    let same_limits =
        family.homes.iter().map(Home::limits).eq(before.homes.iter().map(Home::limits));
    if !same_limits || family.children != before.children {
        class.mark_outdated(Outdated::Rules);
    }
    put_family(class, family);
    Ok(())
}

fn take_family(class: &mut Class, child: ChildId) -> Family {
    let own = class.families.extract_if(.., |family| family.children.contains(&child)).next();
    own.unwrap_or_else(|| Family::plain(child))
}

fn put_family(class: &mut Class, mut family: Family) {
    family.forget_what_is_gone();
    if family.is_needed() {
        family.children.sort();
        let place = class.families.partition_point(|other| other.children < family.children);
        class.families.insert(place, family);
    }
}
