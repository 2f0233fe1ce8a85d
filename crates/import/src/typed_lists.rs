//! Typed lists, in which a line may have a label, several names or a category after the name.

use std::collections::HashSet;

use legegrupper_class::spelling::{self, is_lower};

use crate::characters::has_digit;
use crate::grid::{GridRow, TOP_ROWS};
use crate::majority::most;
use crate::section::ListSection;
use crate::side_by_side::MOST_MADE_ROWS;
use crate::words::{self, Tag};
use crate::{Caution, MAX_COLUMNS, categories, classes, names, splitting};

/// Gives each name in a typed list, which has no headings, a row of its own.
pub(crate) fn one_name_a_row(
    rows: Vec<GridRow>,
    typed_commas: bool,
    cautions: &mut Vec<Caution>,
) -> Vec<GridRow> {
    let mut has_run_in_label = false;
    let mut labelled = Vec::new();
    // Among "Ida - Lene" and "Bo - Pia", "Boy - Eva" is one more child.
    let openings = rows.iter().take(4 * TOP_ROWS).filter_map(|row| set_off(row.first()));
    let are_labels_usual =
        most(openings, |(label, _)| opens_names(label) || words::meaning(label).is_adult());
    let is_label = |(label, _): &(&str, &str)| {
        let meaning = words::meaning(label);
        are_labels_usual || meaning.is(Tag::Plural) || categories::gender(meaning).is_none()
    };
    let are_hosts = named_groups(&rows);
    for row in rows.into_iter().flat_map(sentences) {
        let known = run_in_label(&row).filter(is_label);
        let Some((label, rest)) = known.or_else(|| are_hosts.and(name_before_names(&row))) else {
            labelled.push(row);
            continue;
        };
        let cells = [rest].into_iter().chain(row.filled().skip(1)).filter(|cell| !cell.is_empty());
        // "The twins:" says nothing of the lines below it.
        if words::mentions(label).is(Tag::Twins) {
            labelled.push(GridRow::new(row.number, [cells.collect::<Vec<_>>().join(" & ")]));
        } else {
            has_run_in_label = true;
            let colon = if known.is_none() && are_hosts == Some(true) { "" } else { ":" };
            labelled.push(GridRow::new(
                row.number,
                [format!("{}{colon}", label.trim_end_matches(':'))],
            ));
            labelled.push(GridRow::new(row.number, cells));
        }
    }
    let is_list = |row: &GridRow| {
        let is_long =
            row.filled().count() > 4 && row.filled().take(4).all(spelling::is_name_shaped);
        is_long || !names::is_text(row.first()) && ListSection::read(row.first()).is_none()
    };
    let lists: Vec<&GridRow> =
        labelled.iter().take(4 * TOP_ROWS).filter(|row| is_list(row)).collect();
    let runs_on = runs_on(&lists, typed_commas, has_run_in_label);
    let are_first_names = !runs_on && are_first_names(&lists);
    let has_letters = have_gender_letters(&lists);
    cautions.extend(are_first_names.then_some(Caution::SeveralInARow));
    cautions.extend(has_letters.then_some(Caution::LettersAsGenders));
    let has_categories = has_letters
        || most(&lists, |row| {
            row.lone_cell().is_some_and(|cell| split_category(cell, false).is_some())
        });
    let mut single = Vec::new();
    for row in labelled {
        let number = row.number;
        let last = row
            .lone_cell()
            .filter(|_| has_categories)
            .and_then(|cell| split_category(cell, has_letters));
        let is_names = || row.filled().count() > 2 && row.filled().all(spelling::is_name_shaped);
        if let Some((name, last)) = last {
            single.push(GridRow::new(number, [name, last]));
        } else if (runs_on || are_first_names) && (is_list(&row) || is_names()) {
            let names = row.filled().flat_map(|cell| {
                splitting::pair(cell)
                    .filter(|_| row.lone_cell().is_some())
                    .unwrap_or_else(|| splitting::parts(cell))
            });
            let names = names.take(MOST_MADE_ROWS.saturating_sub(single.len()));
            single.extend(names.map(|name| GridRow::new(number, [name])));
        } else {
            single.push(row);
        }
    }
    single
}

/// "… and Ivy. The boys are Archie, …" as two rows.
fn sentences(row: GridRow) -> Vec<GridRow> {
    if !row.filled().any(|cell| cell.contains(". ")) {
        return vec![row];
    }
    let mut rows = vec![Vec::new()];
    for cell in row.cells() {
        let ends = cell.match_indices(". ").take(8).map(|(at, _)| at + 1).find(|&at| {
            at > 3 && leading_words(&cell[at + 1..]).is_some_and(|(label, _)| opens_names(label))
        });
        let (end, next) = cell.split_at(ends.unwrap_or(cell.len()));
        rows.last_mut().into_iter().for_each(|cells| cells.push(end));
        rows.extend(ends.map(|_| vec![next]));
    }
    rows.into_iter().map(|cells| GridRow::new(row.number, cells)).collect()
}

/// What stands before a colon or a dash, and what stands after.
fn set_off(cell: &str) -> Option<(&str, &str)> {
    [": ", " - ", " – "].iter().find_map(|mark| cell.split_once(mark))
}

/// A group's own name or its host, and the rest of the cell: "Ugler: Ida, Bo, Alma".
fn name_before_names(row: &GridRow) -> Option<(&str, &str)> {
    let (opening, rest) = row.first().split_once(": ")?;
    (spelling::is_name_shaped(opening) && !words::mentions(opening).is_adult())
        .then_some((opening, rest))
}

/// Whether such lines have more names after the colon than a child has parents, and if so,
/// whether the names before it are children's.
fn named_groups(rows: &[GridRow]) -> Option<bool> {
    let lines: Vec<_> = rows
        .iter()
        .take(4 * TOP_ROWS)
        .filter_map(|row| Some((row, name_before_names(row)?)))
        .collect();
    let is_group = |&(row, (_, rest)): &(&GridRow, (&str, &str))| {
        let cells = [rest].into_iter().chain(row.filled().skip(1).take(MAX_COLUMNS));
        let names: Vec<String> = cells.flat_map(splitting::parts).collect();
        names.len() > 2
            && names.iter().all(|name| spelling::is_name_shaped(spelling::without_remark(name)))
    };
    (lines.len() > 1 && most(&lines, is_group))
        .then(|| most(&lines, |(_, (opening, _))| spelling::opens_with_first_name(opening)))
}

/// A label at the start of a row of names, and the rest of its cell.
fn run_in_label(row: &GridRow) -> Option<(&str, &str)> {
    let first = row.first();

    let goes_on = row.lone_cell().is_none() || splitting::has_and(first);
    let in_line = set_off(first).or_else(|| leading_words(first).filter(|_| goes_on));
    let has_own_cell = words::meaning(first).is(Tag::Plural)
        && opens_names(first)
        && row.filled().count() > if first.ends_with(':') { 1 } else { 2 };
    let is_name = |rest: &str| names::is_name(rest) || goes_on && spelling::is_name_shaped(rest);
    let in_line = in_line.filter(|&(label, rest)| opens_names(label) && is_name(rest));
    in_line.or(has_own_cell.then_some((first, "")))
}

/// "The girls are Poppy" as "The girls are" and "Poppy".
fn leading_words(cell: &str) -> Option<(&str, &str)> {
    let mut start = 0;
    let mut label = None;
    for word in cell.split(' ').take(30) {
        start += word.len() + 1;
        let is_and = words::spelt(word).is(Tag::And);
        if is_and && label.is_some() || word.contains('(') {
            break;
        }
        label = if spelling::is_common(word) && !is_and { Some(start) } else { label };
    }
    let (label, rest) = cell.split_at_checked(label?)?;
    rest.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
        .then_some((label.trim_end(), rest))
}

/// "Girls: …", "Group 1: …" or "Here is the class: …", but not "Teacher: …" or "School: …".
fn opens_names(label: &str) -> bool {
    let mentioned = words::mentions(label);
    !mentioned.is_adult()
        && (ListSection::read(label).is_some_and(|section| !matches!(section, ListSection::Other))
            || categories::gender(words::meaning(label)).is_some()
            || mentioned.is_any(&[Tag::Plural, Tag::Group, Tag::Twins])
                && !spelling::opens_with_first_name(label)
            || mentioned.is(Tag::Prose)
                && label.split(' ').count() > 2
                && !mentioned.is(Tag::Title)
                && !spelling::opens_with_first_name(label))
}

/// Whether the cells of a row are so many children, and not facts about one.
fn runs_on(rows: &[&GridRow], typed_commas: bool, has_run_in_label: bool) -> bool {
    let is_child = |row: &GridRow, cell: &str| {
        let first = names::without_marker(row.first());
        let meaning = words::meaning(cell);
        names::is_possible(names::read(cell).name)
            && (!has_digit(names::without_marker(names::read(cell).name))
                || has_digit(first)
                || is_numbered_namesake(cell))
            && !classes::is_label(cell)
            && (!meaning.is_any(&[Tag::Girl, Tag::Boy, Tag::Colour, Tag::Staff])
                || row.filled().count() > 4 && spelling::is_name_shaped(cell) && rows.len() == 1)
            && (cell.chars().count() > 1 || first.chars().count() == 1)
            && (!is_lower(cell) || is_lower(first) || splitting::has_and(cell))
    };
    if !rows.iter().all(|row| row.filled().take(MAX_COLUMNS).all(|cell| is_child(row, cell))) {
        return false;
    }
    let widths = || rows.iter().map(|row| row.filled().count());
    let widest = widths().max().unwrap_or(0);
    if rows.len() == 1 || has_run_in_label {
        return widest > 1 || has_run_in_label;
    }
    let is_ragged = widths().any(|width| width < widest);
    let is_wrapped = rows.iter().any(|row| row.cells().last() == Some(""));
    let is_sentence = rows.iter().any(|row| row.filled().skip(1).any(splitting::has_and));
    // A child's row has parents with the same surname, and a town that others have too.
    let cells = rows.iter().flat_map(|row| row.filled());
    let last_words: HashSet<_> = cells.map(|cell| cell.rsplit(' ').next()).collect();
    let is_varied = last_words.len() * 4 > widths().sum::<usize>() * 3;
    is_varied
        && if typed_commas {
            widest > 3 || widest > 2 && (is_ragged || is_wrapped) || is_sentence
        } else {
            widest > 3 && is_ragged
        }
}

/// "Emil 2", unlike "Gruppe 2" or "Skovbrynet 7".
fn is_numbered_namesake(cell: &str) -> bool {
    splitting::parts(cell).iter().all(|part| match part.rsplit_once(' ') {
        Some((name, "1" | "2" | "3" | "4")) => {
            words::meaning(name).languages == 0 && !words::ends_as(name, Tag::Street)
        }
        _ => !has_digit(part),
    })
}

/// Whether the later columns hold first names as the first does, and so no surnames.
fn are_first_names(rows: &[&GridRow]) -> bool {
    let is_name = |cell: &str| {
        spelling::is_name_shaped(names::read(cell).name) && words::meaning(cell).languages == 0
            || spelling::opens_with_first_name(cell)
            || is_numbered_namesake(cell) && has_digit(cell)
    };
    let width = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_first_names = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.filled().nth(column));
        let (count, weight) = cells.fold((0, 0), |(count, weight), cell| {
            (count + 1, weight + spelling::opening_weight(cell))
        });
        if width > 2 { 2 * weight >= count } else { weight > count }
    };
    let all = || rows.iter().flat_map(|row| row.filled());
    let distinct: HashSet<&str> = all().collect();
    (2..=MAX_COLUMNS).contains(&width)
        && most(rows, |row| row.lone_cell().is_none())
        && all().count() > 5
        && all().all(is_name)
        && distinct.len() * 4 > all().count() * if width > 2 { 1 } else { 3 }
        && most(all(), |cell| !cell.contains(' '))
        && all().map(spelling::opening_weight).sum::<usize>() > all().count()
        && (0..width).all(is_first_names)
}

/// Whether every name ends in one of the two letters that some language has for girl and boy.
fn have_gender_letters(rows: &[&GridRow]) -> bool {
    let letter = |row: &&GridRow| {
        let (name, last) = row.lone_cell()?.rsplit_once(' ')?;
        (last.len() == 1 && words::meaning(name).languages == 0).then(|| last.to_ascii_lowercase())
    };
    let letters: Vec<String> = rows.iter().filter_map(letter).collect();
    let distinct: HashSet<char> =
        letters.iter().flat_map(|letter| letter.chars()).filter(|&letter| letter != 'x').collect();
    letters.len() > 3
        && letters.len() * 10 >= rows.len() * 8
        && words::gender_letters().iter().any(|pair| distinct == [pair.girl, pair.boy].into())
}

/// "Ida (P)", "Ida - A", "Ida: pige" or "Ida pige", as a name and a category; or a class likewise.
fn split_category(line: &str, has_letters: bool) -> Option<(&str, &str)> {
    let (name, last) = line.rsplit_once(' ')?;
    let bare_name = name.trim_end_matches([' ', '-', '–', ':', '=', '/']);
    let bare_last = last.trim_matches(['(', ')', '[', ']']);
    let is_set_off = has_letters || bare_name.len() < name.len() || bare_last.len() < last.len();
    let meaning = words::meaning(bare_last);
    let is_category = categories::gender(meaning).is_some()
        || classes::is_label(bare_last)
        || is_set_off && (bare_last.chars().count() == 1 || meaning.is(Tag::Colour));
    (is_category && names::is_possible(names::without_marker(bare_name)))
        .then_some((bare_name, bare_last))
}
