//! A list that has been read, and the children that it gives with the user's choices.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::grid::Grid;
use crate::reading::{Entry, Reading};
use crate::roles::Roles;
use crate::selection::Selection;
use crate::table::Table;
use crate::words::{self, Tag};
use crate::{
    Child, Choices, Column, Found, ImportError, LeftOut, MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Note,
    Preview, Question, Reason, Role, file, names,
};

/// A class list's tables. It holds every cell, private ones too, so it cannot be printed or saved.
pub struct Source {
    /// Never empty.
    lists: Vec<List>,
}

/// One sheet's table.
struct List {
    table: Table,
    roles: Roles,
    first_column_id: usize,
    first_row_id: usize,
}

impl Source {
    /// Reads a file of any supported kind, whatever it is called.
    pub fn from_path(path: &Path) -> Result<Self, ImportError> {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        Self::from_reader(file)
    }

    /// Reads a stream, no further than the size limit.
    pub fn from_reader(reader: impl Read) -> Result<Self, ImportError> {
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len() as u64)?;
        Self::from_grids(file::read(&bytes)?)
    }

    /// Reads pasted text.
    pub fn from_text(text: &str) -> Result<Self, ImportError> {
        check_size(text.len() as u64)?;
        Self::from_grids(vec![file::read_text(text)?])
    }

    fn from_grids(grids: Vec<Grid>) -> Result<Self, ImportError> {
        let mut lists = Vec::new();
        let (mut first_row_id, mut rows) = (0, 0);
        for grid in grids.into_iter().filter(|grid| !grid.rows.is_empty()) {
            let table = Table::new(grid)?;
            rows += table.body().count();
            if rows > MAX_ROWS {
                return Err(ImportError::TooManyRows);
            }
            let (roles, lines) = (Roles::new(&table), table.lines.len());
            lists.push(List {
                table,
                roles,
                first_column_id: lists.len() * MAX_COLUMNS,
                first_row_id,
            });
            first_row_id += lines;
        }
        if lists.iter().any(|list| list.roles.has_names()) {
            lists.retain(|list| list.roles.has_names());
        } else {
            lists.sort_by_key(|list| std::cmp::Reverse(list.table.body().count()));
            lists.truncate(1);
        }
        match lists.first().map(|list| &list.table) {
            None => Err(ImportError::Empty),
            Some(table)
                if table.body().next().is_none() && table.header.is_some()
                    || table.lines.is_empty() =>
            {
                Err(ImportError::OnlyHeadings)
            }
            Some(_) => Ok(Self { lists }),
        }
    }

    /// What the list gives with these choices.
    pub fn preview(&self, choices: &Choices) -> Preview {
        self.read(choices).0
    }

    /// The children, unless a question is open or there are none.
    pub fn children(&self, choices: &Choices) -> Result<Vec<Child>, ImportError> {
        let (preview, unknown_class) = self.read(choices);
        let classes = preview.classes.into_iter().map(|class| class.name).collect();
        let has_names = preview.questions.first() != Some(&Question::NameColumn);
        if let Some(class) = unknown_class.filter(|_| has_names) {
            return Err(ImportError::UnknownClass { class, classes });
        }
        match preview.questions.into_iter().next() {
            Some(Question::Class) => Err(ImportError::SeveralClasses { classes }),
            Some(Question::NameColumn) => Err(ImportError::NoNameColumn {
                headings: preview.columns.into_iter().filter_map(|column| column.heading).collect(),
            }),
            Some(Question::NameOrCategory { column, .. }) => {
                Err(ImportError::NameOrCategory { column: column % MAX_COLUMNS + 1 })
            }
            Some(Question::Gender { value }) => Err(ImportError::UnclearGender { value }),
            None if preview.children.is_empty() => Err(ImportError::NoChildren),
            None => Ok((preview.children.into_iter())
                .map(|Found { name, category, .. }| Child { name, category })
                .collect()),
        }
    }

    /// The preview, and any chosen class that the list does not have.
    fn read(&self, choices: &Choices) -> (Preview, Option<String>) {
        let readings: Vec<_> = self.lists.iter().map(|list| list.reading(choices)).collect();
        let sheets: Vec<_> = (self.lists.iter().zip(&readings))
            .map(|(list, reading)| {
                (list.table.sheet.as_str(), list.is_surely_children(), reading.entries())
            })
            .collect();
        let selection = Selection::new(&sheets, &choices.classes);
        let mut preview = Preview::default();
        for (index, (list, (.., entries))) in self.lists.iter().zip(sheets).enumerate() {
            if !selection.shows_sheet(index) {
                continue;
            }
            preview.columns.extend(list.columns(choices, self.lists.len() > 1));
            preview.questions.extend(list.question(choices));
            let unclear = readings[index].unclear_genders().into_iter();
            preview.questions.extend(unclear.map(|value| Question::Gender { value }));
            if list.roles.is_guess && choices.roles.is_empty() && preview.notes.is_empty() {
                preview.notes.push(Note::GuessedColumns);
            }
            for (id, entry) in (list.first_row_id..).zip(entries) {
                if !selection.takes(index, &entry) {
                    continue;
                }
                let Entry { row, name, category, reason, .. } = entry;
                let reason = match choices.rows.get(&id) {
                    Some(true) if name.is_some() => None,
                    Some(false) => reason.or(Some(Reason::Unticked)),
                    _ => reason,
                };
                match (reason, name) {
                    (None, Some(name)) => preview.children.push(Found { id, name, category }),
                    (reason, name) => {
                        let reason = reason.unwrap_or(Reason::NoName);
                        preview.left_out.push(LeftOut { id, row, name, reason });
                    }
                }
            }
        }
        if selection.is_open() && !preview.questions.contains(&Question::NameColumn) {
            preview.questions.insert(0, Question::Class);
        }
        preview.notes.extend(selection.note());
        preview.notes.extend(notes_on(&preview.children));
        preview.classes = selection.classes();
        (preview, selection.unknown)
    }
}

fn check_size(bytes: u64) -> Result<(), ImportError> {
    if bytes > MAX_BYTES as u64 { Err(ImportError::TooLarge) } else { Ok(()) }
}

fn notes_on(children: &[Found]) -> Vec<Note> {
    let mut counts = BTreeMap::new();
    for child in children {
        *counts.entry(&child.name).or_insert(0) += 1;
    }
    let note = |(name, count): (&String, usize)| match count {
        _ if names::is_odd(name) => Some(Note::OddName { name: name.clone() }),
        1 => None,
        _ => Some(Note::Namesakes { name: name.clone() }),
    };
    counts.into_iter().filter_map(note).collect()
}

impl List {
    fn role(&self, column: usize, choices: &Choices) -> Role {
        let chosen = |column| choices.roles.get(&(self.first_column_id + column)).copied();
        let found = self.roles.columns[column].role;
        // If what seemed the rest of the name is not, the other column is all of it.
        let answer = self.roles.doubt.and_then(|(doubtful, _)| chosen(doubtful));
        let stands_alone = found.is_name() && answer.is_some_and(|role| !role.is_name());
        chosen(column).unwrap_or(if stands_alone { Role::Name } else { found })
    }

    fn reading<'a>(&'a self, choices: &'a Choices) -> Reading<'a> {
        let columns = self.roles.columns.iter().enumerate();
        let columns =
            columns.map(|(index, column)| (index, self.role(index, choices), column.heading));
        Reading::new(&self.table, columns.collect(), choices)
    }

    /// Unlike a sheet of notes or of parents.
    fn is_surely_children(&self) -> bool {
        let sheet = words::mentions(&self.table.sheet);
        let is_aside = sheet.is_adult() || sheet.is(Tag::Other);
        !is_aside && (self.table.header.is_some() || crate::classes::is_label(&self.table.sheet))
    }

    fn question(&self, choices: &Choices) -> Option<Question> {
        if !(0..self.roles.columns.len()).any(|column| self.role(column, choices).is_name()) {
            return (!self.roles.columns.is_empty()).then_some(Question::NameColumn);
        }
        let (column, name_role) = self.roles.doubt?;
        let column = self.first_column_id + column;
        (!choices.roles.contains_key(&column))
            .then_some(Question::NameOrCategory { column, name_role })
    }

    fn columns(&self, choices: &Choices, names_sheet: bool) -> Vec<Column> {
        let is_fit_to_show =
            |cell: &&str| !cell.is_empty() && cell.len() <= 80 && !names::is_private(cell);
        let columns = self.roles.columns.iter().enumerate().filter(|(_, column)| !column.is_empty);
        columns
            .map(|(index, column)| {
                let role = self.role(index, choices);
                let shows_cells = column.is_harmless
                    || column.role != Role::Ignored && column.role != Role::Status;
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
                Column {
                    id: self.first_column_id + index,
                    sheet: names_sheet.then(|| self.table.sheet.clone()),
                    number: index + 1,
                    heading: heading.filter(is_fit_to_show).map(str::to_owned),
                    samples,
                    role,
                }
            })
            .collect()
    }
}
