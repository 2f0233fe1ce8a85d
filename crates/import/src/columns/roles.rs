//! Giving each column its role: by its heading where that tells, and else by what it holds.

use std::cmp::Reverse;

use legegrupper_class::spelling::{self, is_lower};

use super::profile::Profile;
use crate::cell::characters::{digits, has_digit, is_capitals};
use crate::cell::{contacts, details, names};
use crate::layout::ListTable;
use crate::layout::headings::{ColumnHeading, ColumnTopic};
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;
use crate::{ImportRole, OtherUse};

/// What the importer makes of a table's columns, before the user has a say.
pub(crate) struct Roles {
    pub(crate) columns: Vec<ColumnRole>,
    /// A column that may be this part of the name, or a category.
    pub(crate) doubt: Option<(usize, ImportRole)>,
    /// Other columns could as well have been the names.
    pub(crate) is_guess: bool,
    /// Nothing shows which of two columns has the surnames.
    pub(crate) is_order_guessed: bool,
}

pub(crate) struct ColumnRole {
    pub(crate) role: ImportRole,
    pub(crate) heading: ColumnHeading,
    pub(crate) is_empty: bool,
    /// Its cells may be shown even if it is not read.
    pub(crate) may_be_shown: bool,
    /// It holds parents or ways to reach them.
    pub(crate) is_contact: bool,
}

impl ColumnRole {
    pub(crate) fn other_use(&self) -> Option<OtherUse> {
        let is_group = self.heading.meaning.is_any(&[Tag::Group, Tag::Round, Tag::Month]);
        match self.heading.topic {
            _ if self.is_contact => Some(OtherUse::Contacts),
            ColumnTopic::Identity => Some(OtherUse::Namesakes),
            topic => (is_group || topic == ColumnTopic::Mates).then_some(OtherUse::Groups),
        }
    }
}

impl Roles {
    pub(crate) fn new(table: &ListTable) -> Self {
        let sample = table.sample();
        let all: Vec<Profile<'_>> =
            (0..table.width()).map(|index| Profile::new(table, &sample, index)).collect();
        let columns = all.iter().map(|column| {
            let mut heading = column.heading;
            if column.holds_relations() {
                heading.topic = ColumnTopic::Relation;
            } else if column.holds_roles() && !heading.is_name() {
                heading.topic = ColumnTopic::Role;
            }
            let may_be_shown = table.header.is_none()
                && (column.holds_classes()
                    || column.holds_plain_names()
                        && column.is_varied()
                        && !column.mostly(is_lower));
            let is_empty = table.body().all(|row| row.cell(column.index).is_empty());
            let is_contact = match (&table.header, heading.topic) {
                (Some(_), ColumnTopic::Unknown) => column.mostly(contacts::is_reachable),
                (Some(_), _) => {
                    heading.is_contact() && column.mostly(|cell| !words::meaning(cell).is(Tag::No))
                }
                (None, _) => column.mostly(contacts::is_contact),
            };
            ColumnRole { role: ImportRole::Ignored, heading, is_empty, may_be_shown, is_contact }
        });
        let mut roles = Self {
            columns: columns.collect(),
            doubt: None,
            is_guess: false,
            is_order_guessed: false,
        };
        let used: Vec<&Profile<'_>> =
            all.iter().filter(|column| !roles.columns[column.index].is_empty).collect();

        roles.find_named_names(&used, &sample);
        roles.find_statuses(&used);
        roles.find_class(&used, table.header.is_some());
        roles.find_category(&used);
        if !roles.has_names() {
            // With no other name in a form, the children have filled it in themselves.
            for column in roles.columns.iter_mut().filter(|column| column.heading.is_own_name()) {
                column.heading.topic = ColumnTopic::Unknown;
            }
            roles.find_unnamed_names(&used, table);
        }
        roles
    }

    pub(crate) fn has_names(&self) -> bool {
        self.columns.iter().any(|column| column.role.is_name())
    }

    fn set(&mut self, column: &Profile<'_>, role: ImportRole) {
        self.columns[column.index].role = role;
    }

    /// The columns that have no role yet and this topic.
    fn free<'p, 'a>(&self, used: &[&'p Profile<'a>], topic: ColumnTopic) -> Vec<&'p Profile<'a>> {
        let is_free = |column: &ColumnRole| {
            column.role == ImportRole::Ignored && column.heading.topic == topic
        };
        used.iter().copied().filter(|column| is_free(&self.columns[column.index])).collect()
    }

    fn find_named_names(&mut self, used: &[&Profile<'_>], sample: &[&GridRow]) {
        let is_childs = |column: &Profile<'_>| column.heading.meaning.is(Tag::Child);
        // The best column, and before it one with a preferred name, which is often left empty.
        let [whole, first, last] =
            [ColumnTopic::Name, ColumnTopic::FirstName, ColumnTopic::Surname].map(|topic| {
                let mut columns = self.free(used, topic);
                columns.retain(|column| {
                    column.holds_names() && column.mostly(|cell| !words::meaning(cell).is(Tag::No))
                });
                columns
                    .sort_by_key(|column| Reverse((column.holds_plain_names(), is_childs(column))));
                let best = |preferred| {
                    columns
                        .iter()
                        .copied()
                        .find(|c| c.heading.meaning.is(Tag::Preferred) == preferred)
                };
                [best(true), best(false)].into_iter().flatten().collect::<Vec<_>>()
            });
        let includes = |whole: &Profile<'_>, part: &Profile<'_>| {
            most(sample, |row| {
                let part = spelling::key(row.cell(part.index));
                !part.is_empty() && spelling::key(row.cell(whole.index)).contains(&part)
            })
        };
        // "Name" is whatever part the other columns lack.
        let parts = match (whole.last(), first.last(), last.last()) {
            (Some(name), Some(part), Some(_))
                if !is_childs(name)
                    || is_childs(part)
                    || !name.holds_plain_names()
                    || includes(name, part) =>
            {
                Some((&first, &last))
            }
            (Some(name), Some(part), None)
                if !includes(name, part)
                    && !(name.holds_full_names()
                        && (part.heading.meaning.is(Tag::Preferred)
                            || is_childs(name) && !is_childs(part))) =>
            {
                Some((&first, &whole))
            }
            (Some(name), None, Some(part)) if !includes(name, part) => Some((&whole, &last)),
            (Some(_), ..) => None,
            (None, ..) => Some((&first, &last)),
        };
        let Some((first, last)) = parts else {
            // Beside a whole name, a preferred one is a nickname.
            whole.last().into_iter().for_each(|column| self.set(column, ImportRole::Name));
            return;
        };
        first.iter().for_each(|column| self.set(column, ImportRole::FirstName));
        last.iter().for_each(|column| self.set(column, ImportRole::Surname));
        if let Some(column) =
            self.free(used, ColumnTopic::Prefix).first().filter(|_| !last.is_empty())
        {
            self.set(column, ImportRole::Prefix);
        }
    }

    fn find_statuses(&mut self, used: &[&Profile<'_>]) {
        for column in used {
            let is_status = match self.columns[column.index].heading.topic {
                ColumnTopic::Status | ColumnTopic::Role | ColumnTopic::Active => true,
                // A date that everyone has is the planned end of school.
                ColumnTopic::Left => !column.is_full || !column.mostly(has_digit),

                ColumnTopic::Other => column.holds_status_remarks(),
                _ => false,
            };
            if is_status {
                self.set(column, ImportRole::Status);
            }
        }
    }

    fn find_class(&mut self, used: &[&Profile<'_>], has_header: bool) {
        let first = |topic| self.free(used, topic).first().copied();
        let by_look = |topic| {
            let mut columns = self.free(used, topic).into_iter();
            columns.find(|column| column.holds_classes() && (column.is_full || has_header))
        };
        let is_letter = |cell: &str| cell.chars().count() == 1 && !has_digit(cell);
        let class = first(ColumnTopic::Class).or(by_look(ColumnTopic::Group));
        let parts = match (first(ColumnTopic::Level), class) {
            (Some(level), Some(track)) if track.mostly(is_letter) => [Some(level), Some(track)],
            (_, Some(class)) => {
                [Some(class), first(ColumnTopic::Track).filter(|_| !class.holds_classes())]
            }
            (Some(level), None) => [Some(level), first(ColumnTopic::Track)],
            (None, None) => [by_look(ColumnTopic::Unknown), None],
        };
        for column in parts.into_iter().flatten() {
            self.set(column, ImportRole::Class);
        }
    }

    fn find_category(&mut self, used: &[&Profile<'_>]) {
        let free = |topic| self.free(used, topic).into_iter();
        let ticks: Vec<_> = free(ColumnTopic::Tick).filter(|column| column.distinct <= 3).collect();
        let column = (free(ColumnTopic::Gender).next())
            .or_else(|| free(ColumnTopic::Category).find(|column| column.holds_labels()))
            .or_else(|| {
                free(ColumnTopic::Unknown).find(|column| column.holds_genders() && used.len() > 1)
            })
            .or_else(|| {
                free(ColumnTopic::Group).find(|column| {
                    column.holds_labels()
                        && ticks.is_empty()
                        && !column.heading.meaning.is(Tag::Playgroup)
                })
            });
        for column in column.map_or(ticks, |column| vec![column]) {
            self.set(column, ImportRole::Category);
        }
    }

    fn find_unnamed_names(&mut self, used: &[&Profile<'_>], table: &ListTable) {
        let mut free = self.free(used, ColumnTopic::Unknown);
        free.retain(|column| {
            !column.holds_row_numbers() || column.holds_names() || column.index > 0
        });
        let is_code = |cell: &str| !cell.contains(' ') && digits(cell) > 2;
        let rank = |column: &Profile<'_>| {
            let is_name_like = column.holds_plain_names()
                || column.mostly(|cell| has_digit(cell) && !is_code(cell));
            (column.is_full, column.is_varied() && is_name_like, column.is_varied())
        };
        // Under a heading, only what plainly is names will do.
        let fits = |column: &Profile<'_>| match table.header {
            Some(_) => column.holds_plain_names() && column.is_varied(),
            None => column.holds_names(),
        };
        let candidates = (0..free.len()).filter(|&at| fits(free[at]));
        let Some(at) = candidates.min_by_key(|&at| Reverse(rank(free[at]))) else { return };
        let name = free.remove(at);
        self.set(name, ImportRole::Name);

        let prefix = free.get(at).copied().filter(|column| column.holds_prefixes());
        // Middle names, which few have, lie between first names and surnames.
        let has_middle = free.get(at).is_some_and(|column| !column.is_full)
            && free.get(at + 1).is_some_and(|column| column.is_full && column.holds_plain_names());
        let next_at = at + usize::from(prefix.is_some() || has_middle);
        let next = free.get(next_at).copied().filter(|next| next.index <= name.index + 3);
        let is_alone = free.len() == 1
            && self.columns.iter().all(|column| column.role != ImportRole::Category);
        let is_typed = table.typed_commas && used.len() <= 3;
        if let Some(next) = next.filter(|next| is_part_of_name(name, next, is_alone)) {
            let is_sure = next.is_full
                && next.distinct * 4 > next.cells.len() * 3
                && !name.holds_full_names();
            let is_in_doubt =
                is_alone && !is_sure && next.distinct < 12 && next.surname_endings() <= 30;
            // A column that may be a category is not known to be a name of either kind.
            let signs = |column: &Profile<'_>, other: &Profile<'_>| {
                column.surname_signs() + if is_in_doubt { 0 } else { other.first_name_signs() }
            };
            let lead = signs(name, next).abs_diff(signs(next, name));
            let surname_leads =
                if lead > 30 { signs(name, next) > signs(next, name) } else { is_typed };
            let (name_role, next_role) = if surname_leads {
                (ImportRole::Surname, ImportRole::FirstName)
            } else {
                (ImportRole::FirstName, ImportRole::Surname)
            };
            self.doubt = is_in_doubt.then_some((next.index, next_role));
            self.set(name, name_role);
            self.set(next, next_role);
            prefix.into_iter().for_each(|column| self.set(column, ImportRole::Prefix));
            self.is_order_guessed = lead <= 30;
            self.is_guess = !is_typed && next.holds_full_names();
        } else if is_alone && table.header.is_none() && is_category(free[0]) {
            self.set(free[0], ImportRole::Category);
        } else {
            self.is_guess = free.iter().any(|column| {
                (column.is_full || column.first_name_signs() > 50)
                    && column.holds_plain_names()
                    && column.is_varied()
                    && !column.mostly(contacts::is_reachable)
            });
        }
    }
}

/// Whether the column after the names holds the rest of them: "Holm, Ida", but not "Ida, A".
fn is_part_of_name(name: &Profile<'_>, next: &Profile<'_>, may_be_category: bool) -> bool {
    let are_capitalised = !name.mostly(|cell| is_lower(cell) || is_capitals(cell));
    let is_common_word = |cell: &str| {
        words::meaning(cell).is_any(&[Tag::Colour, Tag::No, Tag::Staff, Tag::Inactive])
            || is_lower(names::read(cell).name) && are_capitalised
            || is_capitals(cell) && cell.len() <= 3 && are_capitalised
    };
    // After a whole name, few repeats are enough to make a category.
    let quarters = if name.holds_full_names() { 3 } else { 2 };
    let repeats = next.distinct * 4 <= next.cells.len() * quarters && next.distinct < 12;
    // "Ida, Lene 20000001", unlike "Holm, Ida 20000001".
    let is_parent = name.first_name_signs().min(next.first_name_signs())
        > name.surname_signs().max(20)
        && next.mostly(|cell| contacts::is_reachable(names::read(cell).aside));
    name.holds_plain_names()
        && next.holds_plain_names()
        && !is_parent
        && next.cells.len() * 4 >= name.cells.len()
        && !next.mostly(is_common_word)
        && (next.cells.len() < 3 || name.first_name_signs().min(next.first_name_signs()) <= 50)
        && !(name.holds_full_names()
            && (next.holds_full_names() || !may_be_category && !next.is_varied()))
        && (!repeats || next.surname_endings() > 30 || !may_be_category && next.is_varied())
}

fn is_category(column: &Profile<'_>) -> bool {
    let are_people = column.holds_plain_names()
        && column.holds_full_names()
        && column.distinct * 4 > column.cells.len() * 3;
    // What few have is a remark, unless it is a code.
    let is_code = |cell: &str| cell.chars().count() <= 3 || words::meaning(cell).is(Tag::Colour);
    column.holds_labels()
        && (column.is_full || column.mostly(is_code))
        && !column.mostly(details::is_town)
        && !are_people
        && column.distinct < 12.max(column.cells.len() / 2)
}
