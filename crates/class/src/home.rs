use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Span;

/// Where a child lives, and what it takes to host there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Home {
    /// Tells two homes apart, such as "at Dad's"; may be empty.
    pub name: String,
    /// For the families of the child's group mates.
    pub contact: String,
    /// For the organiser alone.
    pub note: String,
    /// Whether it takes turns at all.
    pub hosts: bool,
    /// The days when it cannot host.
    pub away: Vec<Span>,
    /// The most children that it takes besides its own.
    pub most_guests: Option<usize>,
}

impl Home {
    pub(crate) const PLAIN: Self = Self {
        name: String::new(),
        contact: String::new(),
        note: String::new(),
        hosts: true,
        away: Vec::new(),
        most_guests: None,
    };

    /// What decides when it can host.
    pub fn limits(&self) -> (bool, &[Span], Option<usize>) {
        (self.hosts, &self.away, self.most_guests)
    }

    /// Adds the lines that its contact details lack.
    pub fn add_contact(&mut self, lines: &str) {
        for line in lines.lines() {
            if !self.contact.contains(line) {
                self.contact = format!("{}\n{line}", self.contact).trim_start().to_owned();
            }
        }
    }

    /// Takes in all that is known of `other`, and keeps the limits of both.
    pub(crate) fn merge(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        for (own, added) in [(&mut self.contact, other.contact), (&mut self.note, other.note)] {
            if added.contains(own.as_str()) {
                *own = added;
            } else if !own.contains(&added) {
                *own = format!("{own}\n{added}");
            }
        }
        self.hosts &= other.hosts;
        self.away.extend(other.away);
        self.away.sort();
        self.away.dedup();
        self.most_guests = self.most_guests.into_iter().chain(other.most_guests).min();
    }

    /// Undoes a merge with `theirs`, as far as `ours` did not say the same.
    pub(crate) fn give_up(&mut self, theirs: &Self, ours: &Self) {
        if !theirs.name.is_empty() && self.name == theirs.name {
            self.name.clone_from(&ours.name);
        }
        self.contact = without_their_lines(&self.contact, &theirs.contact, &ours.contact);
        self.note = without_their_lines(&self.note, &theirs.note, &ours.note);
        if !theirs.hosts {
            self.hosts = ours.hosts;
        }
        self.away.retain(|span| !theirs.away.contains(span) || ours.away.contains(span));
        if theirs.most_guests.is_some() && self.most_guests == theirs.most_guests {
            self.most_guests = ours.most_guests;
        }
    }

    /// Drops what `shared`, which it was merged into, no longer says.
    pub(crate) fn keep_within(&mut self, shared: &Self) {
        if shared.name.is_empty() {
            self.name.clear();
        }
        self.contact = lines_where(&self.contact, |line| shared.contact.contains(line));
        self.note = lines_where(&self.note, |line| shared.note.contains(line));
        self.hosts |= shared.hosts;
        self.away.retain(|span| shared.away.contains(span));
        if shared.most_guests.is_none() {
            self.most_guests = None;
        }
    }
}

impl Default for Home {
    fn default() -> Self {
        Self::PLAIN
    }
}

fn without_their_lines(shared: &str, theirs: &str, ours: &str) -> String {
    let has = |text: &str, line: &str| text.lines().any(|own| own == line);
    let kept = lines_where(shared, |line| !has(theirs, line) || has(ours, line));
    // A merge keeps only the longer of two texts where one holds the other.
    let swallowed = lines_where(ours, |line| !kept.contains(line));
    format!("{swallowed}\n{kept}").trim_matches('\n').to_owned()
}

fn lines_where(text: &str, is_kept: impl Fn(&str) -> bool) -> String {
    text.lines().filter(|line| is_kept(line)).collect::<Vec<_>>().join("\n")
}
