//! One sheet's table, with the roles of its columns.

mod profile;
pub(crate) mod roles;
mod shared_cells;

use self::roles::Roles;
use crate::cell::{classes, names};
use crate::judge::Reading;
use crate::layout::ListTable;
use crate::lexicon::words::{self, Tag};
use crate::{ImportChoices, ImportColumn, ImportRole, MAX_COLUMNS, Question};

pub(crate) struct SheetList {
    pub(crate) table: ListTable,
    pub(crate) roles: Roles,
    first_column_id: usize,
    pub(crate) first_line_id: usize,
    /// How many rows the earlier sheets have.
    pub(crate) first_row: usize,
}

impl SheetList {
    pub(crate) fn new(mut table: ListTable, before: Option<&Self>) -> Self {
        let mut roles = Roles::new(&table);
        let is_first = |role| matches!(role, ImportRole::Name | ImportRole::FirstName);
        if let Some(column) = roles.columns.iter().position(|column| is_first(column.role)) {
            shared_cells::split(&mut table, column);
            if table.cautions.contains(&crate::Caution::NamedByParents) {
                roles = Roles::new(&table);
            }
        }
        Self {
            table,
            roles,
            first_column_id: before.map_or(0, |list| list.first_column_id + MAX_COLUMNS),
            first_line_id: before.map_or(0, |list| list.first_line_id + list.table.lines.len()),
            first_row: before.map_or(0, |list| list.first_row + list.table.given.len()),
        }
    }

    fn role(&self, column: usize, choices: &ImportChoices) -> ImportRole {
        let chosen = |column| choices.roles.get(&(self.first_column_id + column)).copied();
        let found = self.roles.columns[column].role;
        // If what seemed the rest of the name is not, the other column is all of it.
        let answer = self.roles.doubt.and_then(|(doubtful, _)| chosen(doubtful));
        let stands_alone = found.is_name() && answer.is_some_and(|role| !role.is_name());
        chosen(column).unwrap_or(if stands_alone { ImportRole::Name } else { found })
    }

    pub(crate) fn reading<'a>(&'a self, choices: &'a ImportChoices) -> Reading<'a> {
        let columns = self.roles.columns.iter().enumerate();
        let columns = columns.map(|(index, column)| (index, self.role(index, choices), column));
        Reading::new(&self.table, columns.collect(), choices)
    }

    /// Unlike a sheet of notes or of parents.
    pub(crate) fn is_surely_children(&self) -> bool {
        let sheet = words::mentions(&self.table.sheet);
        let is_aside = sheet.is_adult() || sheet.is(Tag::Other);
        !is_aside && (self.table.header.is_some() || classes::is_label(&self.table.sheet))
    }

    pub(crate) fn question(&self, choices: &ImportChoices) -> Option<Question> {
        if !(0..self.roles.columns.len()).any(|column| self.role(column, choices).is_name()) {
            return (!self.roles.columns.is_empty()).then_some(Question::NameColumn);
        }
        let (column, name_role) = self.roles.doubt?;
        let column = self.first_column_id + column;
        (!choices.roles.contains_key(&column))
            .then_some(Question::NameOrCategory { column, name_role })
    }

    pub(crate) fn columns(&self, choices: &ImportChoices, names_sheet: bool) -> Vec<ImportColumn> {
        let is_fit_to_show =
            |cell: &&str| !cell.is_empty() && cell.len() <= 80 && !names::is_private(cell);
        let columns = self.roles.columns.iter().enumerate().filter(|(_, column)| !column.is_empty);
        columns
            .map(|(index, column)| {
                let role = self.role(index, choices);
                let shows_cells = column.may_be_shown
                    || column.role != ImportRole::Ignored && column.role != ImportRole::Status;
                let mut samples: Vec<String> = Vec::new();
                for row in self.table.body().take(if shows_cells { 20 } else { 0 }) {
                    let cell = if role.is_name() {
                        names::read(row.cell(index)).name
                    } else {
                        row.cell(index)
                    };
                    if samples.len() < 3
                        && is_fit_to_show(&cell)
                        && !samples.iter().any(|shown| shown == cell)
                    {
                        samples.push(cell.to_owned());
                    }
                }
                let heading = self.table.header.as_ref().map(|header| header.cell(index));
                ImportColumn {
                    id: self.first_column_id + index,
                    sheet: names_sheet.then(|| self.table.sheet.clone()),
                    number: index + 1,
                    heading: heading.filter(is_fit_to_show).map(str::to_owned),
                    samples,
                    role,
                    other_use: column.other_use(),
                }
            })
            .collect()
    }
}
