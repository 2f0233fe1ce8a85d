//! A list that has been read, and the children that it gives with the user's corrections.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::cell::{classes, odd_names};
use crate::columns::SheetList;
use crate::layout::ListTable;
use crate::read::grid::CellGrid;
use crate::review::corrected;
use crate::review::selection::ClassSelection;
use crate::{
    Caution, Corrections, ImportRole, ListedChild, MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Question,
    ReadError, Review, judge, read,
};

/// A class list's tables. It holds every cell, private ones too, so it cannot be printed or saved.
pub struct Source {
    /// Never empty.
    lists: Vec<SheetList>,
    /// The class that the file's name tells of.
    class_of_file: Option<String>,
}

impl Source {
    /// Reads a file of any supported kind, whatever it is called.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        Ok(Self::read(file)?.named_after(path))
    }

    /// Takes the class's name from the file's, for a list that names no class.
    pub fn named_after(mut self, path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
        self.class_of_file = classes::in_title(&name).map(str::to_owned);
        self
    }

    /// Reads a file's bytes, no further than the size limit.
    pub fn read(reader: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len() as u64)?;
        let source = Self::from_grids(read::file(&bytes)?);
        let has_names = |source: &Self| source.lists[0].roles.has_names();
        match source {
            // A scan has no text but for a stamp or a title.
            Ok(source) if read::is_pdf(&bytes) && !has_names(&source) => Err(ReadError::Pdf),
            Err(ReadError::Empty) if read::is_pdf(&bytes) => Err(ReadError::Pdf),
            source => source,
        }
    }

    /// Reads what was pasted: by its cells if the clipboard's `html` has a table, else as `text`.
    pub fn paste(text: &str, html: Option<&str>) -> Result<Self, ReadError> {
        check_size(text.len() as u64)?;
        Self::from_grids(vec![read::pasted(text, html.filter(|html| html.len() <= MAX_BYTES))?])
    }

    fn from_grids(grids: Vec<CellGrid>) -> Result<Self, ReadError> {
        let mut lists: Vec<SheetList> = Vec::new();
        let mut children = 0;
        for grid in grids.into_iter().filter(|grid| !grid.rows.is_empty()) {
            let list = SheetList::new(ListTable::new(grid), lists.last());
            children += list.table.body().count();
            if children > MAX_ROWS {
                return Err(ReadError::TooManyRows);
            }
            lists.push(list);
        }
        if lists.iter().any(|list| list.roles.has_names()) {
            lists.retain(|list| list.roles.has_names());
        } else {
            lists.sort_by_key(|list| Reverse(list.table.body().count()));
            lists.truncate(1);
        }
        match lists.first().map(|list| &list.table) {
            None => Err(ReadError::Empty),
            Some(table) if table.has_only_headings() => Err(ReadError::OnlyHeadings),
            Some(_) => Ok(Self { lists, class_of_file: None }),
        }
    }

    /// What the list gives with these corrections.
    pub fn review(&self, corrections: &Corrections) -> Review {
        let choices = &corrections.choices;
        let readings: Vec<_> = self.lists.iter().map(|list| list.reading(choices)).collect();
        let (entries, cautions): (Vec<_>, Vec<_>) = readings.iter().map(judge::entries).unzip();
        let sheets: Vec<_> = (self.lists.iter().zip(entries))
            .map(|(list, entries)| (list.table.sheet.as_str(), list.is_surely_children(), entries))
            .collect();
        let selection = ClassSelection::new(&sheets, &choices.classes);
        let mut review = Review::default();
        for (index, (list, (.., entries))) in self.lists.iter().zip(sheets).enumerate() {
            if !selection.shows_sheet(index) {
                continue;
            }
            let reading = &readings[index];
            review.columns.extend(list.columns(choices, self.lists.len() > 1));
            review.questions.extend(list.question(choices));
            review.questions.extend(
                reading.unclear_genders().into_iter().map(|value| Question::Gender { value }),
            );
            review.cautions.extend(list.table.cautions.iter().copied().chain(cautions[index]));
            if choices.roles.is_empty() && list.roles.is_guess {
                review.cautions.push(Caution::GuessedColumns);
            }
            if choices.roles.is_empty() && list.roles.is_order_guessed && !corrections.turned {
                review.cautions.push(Caution::NameOrder);
            }
            let has = |role| reading.with_role(role).next().is_some();
            let lacks_first_names =
                has(ImportRole::Surname) && !has(ImportRole::FirstName) && !has(ImportRole::Name);
            review.cautions.extend(lacks_first_names.then_some(Caution::NoFirstNames));
            let class_of =
                |entry: &_| selection.takes(index, entry).then(|| selection.class_of(index, entry));
            corrected::add_sheet(&mut review, list, reading, entries, corrections, class_of);
        }
        corrected::finish(&mut review, corrections);
        if selection.is_open() && !review.questions.contains(&Question::NameColumn) {
            review.questions.insert(0, Question::Class);
        }
        if review.children.iter().any(|child| odd_names::is_garbled(&child.name)) {
            review.cautions.push(Caution::Garbled);
        }
        review.cautions.sort();
        review.cautions.dedup();
        review.other_sheets = selection.passed_over();
        review.classes = selection.classes();
        review.title = selection.title().or_else(|| self.class_of_file.clone());
        review.unknown_class = selection.unknown;
        review
    }
}

fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 { Err(ReadError::TooLarge) } else { Ok(()) }
}

impl Review {
    /// The children, unless a question is open or there are none.
    pub fn settled(&self) -> Result<&[ListedChild], ReadError> {
        let classes = self.classes.iter().map(|class| class.name.clone()).collect();
        let has_names = self.questions.first() != Some(&Question::NameColumn);
        if let Some(class) = self.unknown_class.clone().filter(|_| has_names) {
            return Err(ReadError::UnknownClass { class, classes });
        }
        match self.questions.first().cloned() {
            Some(Question::Class) => Err(ReadError::SeveralClasses { classes }),
            Some(Question::NameColumn) => Err(ReadError::NoNameColumn {
                headings: self.columns.iter().filter_map(|column| column.heading.clone()).collect(),
            }),
            Some(Question::NameOrCategory { column, .. }) => {
                Err(ReadError::NameOrCategory { column: column % MAX_COLUMNS + 1 })
            }
            Some(Question::Gender { value }) => Err(ReadError::UnclearGender { value }),
            None if self.children.is_empty() => Err(ReadError::NoChildren),
            None => Ok(&self.children),
        }
    }
}
