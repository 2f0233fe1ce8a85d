//! A family's own sheet, for the fridge door: when they host, who is in the group and how to reach
//! them, when and where each visit is, the message, and a code that opens it all on a phone.

use legegrupper_messages::text;

use super::drawing::{Drawing, MarkShape, ReadingRole};
use super::pages::{Printer, fewest_pages};
use super::parts::house;
use super::pictures::{StreetPiece, street};
use super::qr::PrintedCode;
use super::style::{MUTED, Pen, WARM, WARM_LINE};
use super::table::{PrintCell, PrintRow, PrintTable};
use crate::contacts::MateContacts;
use crate::family::{FamilyRound, FamilyShare};
use crate::handout::HandoutVisit;
use crate::tidy::join;

/// Sizes of type, each with the room around a row in units of it, in order of preference.
const STYLES: [(f32, f32); 10] = [
    (13.0, 1.0),
    (13.0, 0.7),
    (12.0, 0.7),
    (12.0, 0.5),
    (11.0, 0.5),
    (10.5, 0.45),
    (10.0, 0.4),
    (9.5, 0.35),
    (9.0, 0.3),
    (8.5, 0.22),
];
/// A sheet with more visits than this takes several pages whatever the size.
const MANY_VISITS: usize = 60;

pub(super) fn lay_out(
    printer: &Printer<'_>,
    family: &FamilyShare<'_>,
    contacts: &MateContacts,
    link: Option<&str>,
) -> Vec<Drawing> {
    let selection = printer.selection;
    let code = link.and_then(PrintedCode::of);
    let n_visits: usize = family.rounds.iter().map(|own| own.visits.len()).sum();
    let styles: &[_] = if n_visits > MANY_VISITS { &[(10.0, 0.4)] } else { &STYLES };
    let pages = fewest_pages(styles, |(size, air), has_message| {
        let sheet = FamilySheet {
            printer,
            family,
            contacts,
            code: code.as_ref(),
            pen: Pen::new(size),
            padding: size * air,
        };
        let head = printer.masthead(&selection.heading(), family.name(), (size * 3.0).min(36.0));
        printer.paginate(head, sheet.blocks(has_message), 0.0)
    });
    printer.frame(pages, &format!("{} – {}", family.name(), selection.heading()), "")
}

struct FamilySheet<'a> {
    printer: &'a Printer<'a>,
    family: &'a FamilyShare<'a>,
    contacts: &'a MateContacts,
    /// Of the link to the family's page.
    code: Option<&'a PrintedCode>,
    pen: Pen,
    /// Above and below each visit.
    padding: f32,
}

impl<'a> FamilySheet<'a> {
    fn blocks(&self, has_message: bool) -> Vec<Drawing> {
        let mut sections = vec![Vec::from_iter(self.turns())];
        let is_period = |own: &FamilyRound<'_>| own.round.is_period;
        for alike in self.family.rounds.chunk_by(|it, next| is_period(it) == is_period(next)) {
            if is_period(&alike[0]) {
                sections.extend(alike.iter().map(|own| vec![self.period(own)]));
            } else {
                sections.push(self.rounds(alike));
            }
        }
        if !self.family.rounds.iter().all(is_period) {
            sections.push(self.contact_list());
        }
        if has_message {
            sections.push(Vec::from_iter(self.message_and_code()));
        }
        sections.retain(|section| !section.is_empty());
        for last in sections.iter_mut().rev().skip(1).filter_map(|section| section.last_mut()) {
            last.height += 0.5 * self.pen.size + self.padding;
        }
        sections.concat()
    }

    fn word(&self, id: &str) -> String {
        text!(self.printer.selection.locale, id)
    }

    fn message_and_code(&self) -> Option<Drawing> {
        /// A reader needs white around the code.
        const QUIET: f32 = 6.0;
        let (printer, size) = (self.printer, self.pen.size.min(11.5));
        let Some(code) = self.code else { return printer.message(size, printer.width()) };
        let x = printer.width() - code.side();
        let mut block = printer.message(size, x - 2.0 * QUIET).unwrap_or_default();
        block.add(x, 0.0, MarkShape::Code(code.clone()));
        let pen = Pen::new(8.0).coloured(MUTED);
        let caption = printer.typesetter.paragraph(&self.word("export-scan"), pen, code.side());
        block.place(x, code.side() + QUIET, caption.tagged(ReadingRole::Paragraph));
        Some(block)
    }

    /// The family's turns to host. A family that has none is not told so, since the sheet is seen
    /// by others and the reason is private.
    fn turns(&self) -> Option<Drawing> {
        let (printer, turns, size) = (self.printer, self.family.turns(), self.pen.size);
        let turns: Vec<&str> = turns.iter().map(|turn| turn.words.as_str()).collect();
        turns.first()?;
        let (padding, (cottage, cottage_width)) =
            (0.7 * size, street(&[(StreetPiece::Cottage(1), 1.0)], 2.9 * size));
        let x = cottage_width + 2.2 * padding;
        let width = printer.width() - x - padding;
        let mut text = printer.heading(&self.word("export-your-turns"), size * 1.2, width);
        let turns = printer.typesetter.list(&turns, "\u{2002}•\u{2002}", self.pen.bold(), width);
        text.append(0.0, turns.tagged(ReadingRole::Paragraph));

        let mut panel = Drawing::space(text.height + 2.0 * padding);
        panel.add(0.0, 0.0, MarkShape::panel(printer.width(), panel.height, WARM, WARM_LINE));
        panel.place(1.2 * padding, padding - 0.1 * size, cottage);
        panel.place(x, padding, text);
        Some(panel.tagged(ReadingRole::Section))
    }

    /// A group that stays together: its house beside its visits.
    fn period(&self, own: &FamilyRound<'a>) -> Drawing {
        let (printer, selection, size) = (self.printer, self.printer.selection, self.pen.size);
        let mut note = vec![selection.quote(&own.round.label)];
        if selection.round_months(own.round).is_empty() {
            note.push(selection.months(own.visits.iter().copied()));
        }
        let mut block = printer.round_heading(own.round, &join(note, " · "), size);
        let has_contacts = own.mates.iter().any(|&mate| !self.contacts.of(mate).is_empty());
        let width = printer.width() * if has_contacts { 0.36 } else { 0.25 };
        let (eaves, padding, top) = (0.4 * size, 0.7 * size, block.height + 0.2 * size);

        let mut rooms = Drawing::space(0.4 * size);
        for &member in [self.family.child].iter().chain(&own.mates) {
            rooms.append(padding, self.member(member, width - 2.0 * (eaves + padding)).item());
            rooms.height += 0.25 * self.padding;
        }
        rooms.height += 0.3 * size;

        let mut heads = vec![self.word("export-when"), self.word("export-where")];
        let has_lines = own.visits.iter().any(|visit| visit.lacks_day());
        heads.extend(has_lines.then(|| self.word("export-agreed-day")));
        let rows = own.visits.iter().map(|visit| {
            let time = PrintCell::Text(selection.time_and_note(own.round, visit));
            self.row(visit, vec![time, self.place(own, visit)], has_lines)
        });
        let rows: Vec<PrintRow<'_>> = rows.collect();
        let table = |padding| {
            let pen = if has_contacts { Pen::new(size.min(11.5)) } else { self.pen };
            let table = PrintTable { printer, pen, padding, width: printer.width() - width - size };
            let mut drawing = Drawing::default();
            table.draw(&heads, &rows).into_iter().for_each(|row| drawing.append(0.0, row));
            drawing
        };

        // The rows grow towards the house's height, which leaves more room to write in.
        let roof = printer.roof(own.round, own.number, width, (2.2 * size).min(width * 0.2));
        let spare = roof.height + rooms.height - table(self.padding).height;
        let table = table(self.padding + (spare / 2.0 / rows.len() as f32).clamp(0.0, 0.7 * size));
        rooms.height = rooms.height.max(table.height - roof.height);
        block.place(0.0, top, house(roof, rooms.tagged(ReadingRole::List), width, eaves));
        block.place(width + size, top, table);
        block.tagged(ReadingRole::Section)
    }

    /// Groups that meet once: a row for each visit.
    fn rounds(&self, rounds: &[FamilyRound<'a>]) -> Vec<Drawing> {
        let selection = self.printer.selection;
        let visits = rounds.iter().flat_map(|own| own.visits.iter().map(move |it| (own, *it)));
        let has_lines = selection.has_hosts() && visits.clone().any(|(_, it)| it.lacks_day());
        // Where each round goes by its month, the time of a visit is all the name that it needs.
        let are_months = rounds.iter().all(|own| !selection.round_months(own.round).is_empty());
        let has_times = !are_months
            && visits.clone().any(|(own, it)| !selection.time(own.round, it).is_empty());
        let place = if selection.has_hosts() { "export-where" } else { "export-column-group" };
        let mut heads = vec![if are_months { self.word("export-when") } else { String::new() }];
        heads.extend(has_times.then(|| self.word("export-when")));
        heads.extend([self.word(place), self.word("export-with-whom")]);
        heads.extend(has_lines.then(|| self.word("export-agreed-day")));
        let rows = visits.map(|(own, visit)| {
            let name = if are_months && visit.time.span.is_some() {
                selection.time_and_note(own.round, visit)[0].clone()
            } else if are_months {
                selection.occasion(own.round, visit)
            } else {
                selection.round_name(own.round)
            };
            let name = [name, selection.quote(&own.round.label)];
            let mates = own.group.others(visit, Some(self.family.child));
            let mates = mates.into_iter().map(|mate| selection.names[mate].as_str());
            let mut cells = vec![PrintCell::Round(own.round.number, name)];
            cells.extend(
                has_times.then(|| PrintCell::Text(selection.time_beside_round(own.round, visit))),
            );
            cells.extend([self.place(own, visit), PrintCell::Names(mates.collect())]);
            self.row(visit, cells, has_lines)
        });
        let Self { printer, pen, padding, .. } = *self;
        PrintTable { printer, pen, padding, width: printer.width() }
            .draw(&heads, &rows.collect::<Vec<_>>())
    }

    fn row(
        &self,
        visit: &HandoutVisit,
        mut cells: Vec<PrintCell<'a>>,
        has_lines: bool,
    ) -> PrintRow<'a> {
        let line =
            if visit.lacks_day() { PrintCell::Line } else { PrintCell::Text(Default::default()) };
        cells.extend(has_lines.then_some(line));
        PrintRow { cells, is_marked: self.family.hosts(visit) }
    }

    fn place(&self, own: &FamilyRound<'_>, visit: &HandoutVisit) -> PrintCell<'a> {
        let place = self.family.place(own, visit);
        if self.family.hosts(visit) {
            PrintCell::Home(place)
        } else {
            PrintCell::Text([place, String::new()])
        }
    }

    /// A name, and under it how to reach the child's homes.
    fn member(&self, child: usize, width: f32) -> Drawing {
        let (typesetter, name) = (&self.printer.typesetter, &self.printer.selection.names[child]);
        let pen = Pen::new((self.pen.size * 0.82).max(7.5)).coloured(MUTED);
        let mut member = typesetter.name(name, self.pen.bold(), width);
        for line in self.contacts.of(child) {
            member.append(0.0, typesetter.paragraph(line, pen, width));
        }
        member
    }

    /// All the year's mates who can be reached, in columns; a drawing for each row.
    fn contact_list(&self) -> Vec<Drawing> {
        let (printer, size) = (self.printer, self.pen.size);
        let n_columns = if size < 10.0 { 4 } else { 3 };
        let (step, list) =
            ((printer.width() + size) / n_columns as f32, std::rc::Rc::new(ReadingRole::List));
        let mut above = printer.heading(&self.word("export-contacts"), size * 1.2, printer.width());
        let mates = printer.selection.by_name(self.contacts.mates());
        let rows = mates.chunks(n_columns).map(|mates| {
            let mut row = std::mem::take(&mut above);
            let y = row.height + 0.3 * size;
            for (column, &mate) in mates.iter().enumerate() {
                let member = self.member(mate, step - size).item().tagged(list.clone());
                row.place(column as f32 * step, y, member);
            }
            row
        });
        rows.collect()
    }
}
