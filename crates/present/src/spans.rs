//! Runs of days in words.

use jiff::ToSpan;
use legegrupper_class::{Span, Visit};
use legegrupper_messages::{Locale, text};

/// "Tue 3 Nov 2026 · week 45", "week 45 · 2 November to 8 November" or "November 2026".
pub(crate) fn long(span: Span, locale: Locale) -> String {
    match locale.span(span.first, span.last, || days(span, locale)) {
        [time, note] if note.is_empty() => time,
        parts => parts.join(" · "),
    }
}

/// "3 November", "week 45" or "November".
pub(crate) fn short(span: Span, locale: Locale) -> String {
    if span == Span::month_of(span.first) {
        locale.month(span.first)
    } else if span == Span::week_of(span.first) {
        locale.week(span.first)
    } else {
        days(span, locale)
    }
}

/// "3 November" or "2 November to 8 November".
pub(crate) fn days(span: Span, locale: Locale) -> String {
    from_to(locale.day_and_month(span.first), locale.day_and_month(span.last), locale)
}

/// "September to June", with the years if a month would come twice.
pub(crate) fn months(span: Span, locale: Locale) -> String {
    if span.last >= span.first.first_of_month().saturating_add(1.year()) {
        return months_and_years(span, locale);
    }
    from_to(locale.month(span.first), locale.month(span.last), locale)
}

pub(crate) fn months_and_years(span: Span, locale: Locale) -> String {
    from_to(locale.month_and_year(span.first), locale.month_and_year(span.last), locale)
}

/// The visit's own words, or else its span in this form; may be empty.
pub(crate) fn of_visit(visit: &Visit, form: fn(Span, Locale) -> String, locale: Locale) -> String {
    match visit.span {
        Some(span) if visit.words.is_empty() => form(span, locale),
        _ => visit.words.clone(),
    }
}

fn from_to(first: String, last: String, locale: Locale) -> String {
    if first == last { first } else { text!(locale, "from-to", first = first, last = last) }
}
