//! What the houses of the class plan hold: hosts, other places and the rest of each group.

use legegrupper_messages::text;

use super::drawing::{Drawing, MarkShape, ReadingRole};
use super::pages::Printer;
use super::pictures::host_sign;
use super::style::{LINE, MUTED, Pen, RUST};
use super::timetable::{Timetable, row_key};
use crate::handout::{HandoutGroup, HandoutRound, HandoutVisit};
use crate::tidy::join;

// In units of the size of type.
pub(super) const PADDING: f32 = 0.4;
pub(super) const SIGN: f32 = 1.05;
/// More guests than this always run on.
const MOST_STACKED: usize = 12;

/// How a house shows those who do not host.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guests {
    Stacked,
    RunOn,
}

pub(super) struct Rooms<'a> {
    printer: &'a Printer<'a>,
    round: &'a HandoutRound,
    timetable: &'a Timetable<'a>,
    guests: Guests,
    pen: Pen,
    /// Within the padding.
    width: f32,
    /// Where the hosts are not just the members of a group, every house of the round starts with its members.
    /// Naming only those who are missing would point at the family that cannot host.
    lists_members: bool,
}

impl<'a> Rooms<'a> {
    pub(super) fn new(
        printer: &'a Printer<'a>,
        round: &'a HandoutRound,
        timetable: &'a Timetable<'a>,
        (size, guests): (f32, Guests),
        width: f32,
    ) -> Self {
        let all_host = round.groups.iter().all(|group| {
            let hosts = |member| group.visits.iter().any(|visit| visit.host() == Some(member));
            group.members.iter().copied().all(hosts) && round.members_now(group) == group.members
        });
        let lists_members = !all_host && !matches!(timetable, Timetable::Once(_));
        let (pen, width) = (Pen::new(size), width - 2.0 * PADDING * size);
        Self { printer, round, timetable, guests, pen, width, lists_members }
    }

    /// For houses that stand side by side: the times in the margin, and what each holds.
    pub(super) fn of(
        &self,
        groups: &[HandoutGroup],
        time: impl Fn(&HandoutVisit) -> Drawing,
    ) -> (Drawing, Vec<Drawing>) {
        let (x, rim) = (PADDING * self.pen.size, self.pen.size * 0.25);
        let (mut times, mut houses) = (Drawing::default(), vec![Drawing::space(rim); groups.len()]);
        let bottom = |houses: &[Drawing]| houses.iter().map(|it| it.height).fold(0.0, f32::max);
        if self.lists_members {
            for (group, house) in groups.iter().zip(&mut houses) {
                house.append(
                    x,
                    self.names(
                        &self.round.members_now(group),
                        Guests::RunOn,
                        self.pen.bold(),
                        self.width,
                    ),
                );
            }
            let y = bottom(&houses) + rim;
            for house in &mut houses {
                house.add(x, y, MarkShape::rule(self.width, 0.6, LINE));
                house.height = y + rim;
            }
        }
        match self.timetable {
            Timetable::Rows(rows) => {
                for row in rows {
                    let visits = groups.iter().map(|group| {
                        group.visits.iter().find(|visit| row_key(visit) == row_key(row))
                    });
                    let y = bottom(&houses).max(times.height);
                    if visits.clone().any(|visit| visit.is_some()) {
                        times.place(0.0, y, time(row));
                    }
                    for (visit, house) in
                        visits.zip(&mut houses).filter_map(|it| Some((it.0?, it.1)))
                    {
                        house.place(x, y, self.visit(visit, "", self.pen));
                    }
                }
            }
            Timetable::Own => {
                for (group, house) in groups.iter().zip(&mut houses) {
                    for visit in &group.visits {
                        let [time, _] = self.printer.selection.time_and_note(self.round, visit);
                        house.append(x, self.visit(visit, &time, self.pen));
                    }
                }
            }
            Timetable::Once(usual) => {
                for (group, house) in groups.iter().zip(&mut houses) {
                    house.append(x, self.only_visit(group, *usual));
                }
            }
        }
        for (group, house) in groups.iter().zip(&mut houses) {
            if group.visits.is_empty() {
                let words = text!(self.printer.selection.locale, "export-no-more-visits");
                let note = self.printer.typesetter.paragraph(&words, self.pen.note(), self.width);
                house.append(x, note.tagged(ReadingRole::Paragraph));
            }
            house.height += rim;
        }
        (times, houses)
    }

    fn only_visit(&self, group: &HandoutGroup, usual: Option<&HandoutVisit>) -> Drawing {
        let selection = self.printer.selection;
        let (mut drawing, mut guests) = (Drawing::default(), group.members.clone());
        if let Some((visit, usual)) = group.visits.first().zip(usual) {
            let time = selection.own_time(self.round, visit, usual);
            drawing = self.visit(visit, &time, self.pen.bold());
            guests = group.others(visit, visit.host());
        }
        let is_indented = selection.has_hosts() && self.guests == Guests::Stacked;
        let indent = self.pen.size * if is_indented { SIGN } else { 0.1 };
        drawing.append(indent, self.names(&guests, self.guests, self.pen, self.width - indent));
        drawing
    }

    /// The host or other place, under `time` if that is not empty.
    fn visit(&self, visit: &HandoutVisit, time: &str, pen: Pen) -> Drawing {
        let (selection, typesetter) = (self.printer.selection, &self.printer.typesetter);
        let time_pen = self.pen.note().bold().coloured(RUST);
        let mut drawing = typesetter.paragraph(time, time_pen, self.width);
        let (place, indent) = (selection.host_or_place(visit), SIGN * pen.size);
        if visit.host().is_some() {
            drawing.add(0.0, drawing.height, host_sign(pen));
            drawing.append(indent, typesetter.name(&place, pen, self.width - indent));
        } else {
            drawing.append(0.0, typesetter.name(&place, self.pen.coloured(MUTED), self.width));
        }
        let words = join([selection.time(self.round, visit), selection.place(visit)], " – ");
        drawing.tagged(ReadingRole::Described(words))
    }

    fn names(&self, children: &[usize], guests: Guests, pen: Pen, width: f32) -> Drawing {
        let (selection, typesetter) = (self.printer.selection, &self.printer.typesetter);
        let names: Vec<&str> = children.iter().map(|&child| &*selection.names[child]).collect();
        if guests == Guests::RunOn || names.len() > MOST_STACKED {
            return typesetter
                .list(&names, &self.printer.comma, pen, width)
                .tagged(ReadingRole::Paragraph);
        }
        let mut lines = Drawing::default();
        for name in names {
            lines.append(0.0, typesetter.name(name, pen, width).item());
        }
        lines.tagged(ReadingRole::List)
    }
}
