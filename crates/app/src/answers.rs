//! The families' pasted answers, as changes to their homes.

use legegrupper_class::{Class, Names, Span};
use legegrupper_import::{FamilyAnswer, Unclear, UnreadAnswer, read_answers};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Change, apply_all, months_ahead};
use serde::Serialize;
use ts_rs::TS;

use crate::error::AppError;
use crate::state::Core;

#[derive(Debug, Serialize, TS)]
pub(crate) struct AnswersRead {
    /// To be made as one step.
    changes: Vec<Change>,

    /// A sentence on each thing that they leave out.
    unread: Vec<String>,
}

impl Core {
    /// Changes nothing. `html` is the clipboard's.
    pub(crate) fn read_answers(
        &self,
        text: String,
        html: Option<String>,
    ) -> Result<AnswersRead, AppError> {
        let (mut class, locale) = (self.class(), self.locale());
        let answers = read_answers(&class, &text, html.as_deref())?;
        let (names, months) = (Names::of(&class), months_ahead(&class, self.today()));
        let mut unread: Vec<String> =
            answers.unread.iter().map(|it| unread_text(it, &names, locale)).collect();
        let mut changes = Vec::new();
        for answer in &answers.read {
            let own = changes_for(&class, answer, &months);
            // Two answers can be for one family, and the second builds on the first.
            class = apply_all(&class, own.clone(), None)?;
            changes.extend(own);
            let is_planned = |&&number: &&u8| months.iter().any(|month| is_month(*month, number));
            let outside = answer.months.iter().filter(|number| !is_planned(number));
            let outside = locale.list(outside.map(|&it| text!(locale, "month-name", number = it)));
            if !outside.is_empty() {
                unread.push(text!(
                    locale,
                    "answer-outside",
                    name = names.get(answer.child),
                    months = outside
                ));
            }
        }
        Ok(AnswersRead { changes, unread })
    }
}

fn is_month(month: Span, number: u8) -> bool {
    month.first.month().unsigned_abs() == number
}

/// An answer adds to what is known. It names no home, so its limits go for both.
fn changes_for(class: &Class, answer: &FamilyAnswer, months: &[Span]) -> Vec<Change> {
    let child = answer.child;
    let homes = class.homes(child);
    // What is left to enter must not be forgotten, so the family stays among those who lack.
    let mut changes =
        Vec::from_iter(answer.is_whole.then_some(Change::SetAnswered { child, answered: true }));
    for (mut home, second) in homes.iter().cloned().zip([false, true]) {
        if !second && homes.iter().all(|home| !home.contact.contains(&answer.contact)) {
            home.add_contact(&answer.contact);
        }
        home.away.extend(
            months.iter().filter(|&&month| answer.months.iter().any(|&it| is_month(month, it))),
        );
        home.hosts &= !answer.never_hosts;
        home.most_guests = answer.most_guests.or(home.most_guests);
        changes.push(Change::SetHome { child, second, home });
    }
    changes
}

fn unread_text(
    UnreadAnswer { text, unclear }: &UnreadAnswer,
    names: &Names,
    locale: Locale,
) -> String {
    match unclear {
        Unclear::NoChild => text!(locale, "answer-no-child", text = text),
        Unclear::WhichChild(children) => {
            let names = locale.list(children.iter().map(|&child| names.get(child)));
            text!(locale, "answer-which-child", text = text, names = names)
        }
        Unclear::Meaning(child) => {
            text!(locale, "answer-unclear", text = text, name = names.get(*child))
        }
    }
}
