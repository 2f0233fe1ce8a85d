//! Changes to the length, the dates and the way of hosting.

use crate::document::{Class, Outdated};
use crate::error::require;
use crate::hosts::Limits;
use crate::{Dates, Error, Hosting, HostingWay, Schedule, Settings, Unit, When};

impl Class {
    pub(super) fn set_settings(&mut self, settings: Settings) -> Result<(), Error> {
        settings.check()?;
        let before = self.settings;
        self.settings = Settings { hosting: before.hosting, ..settings };
        self.even_sizes &= before.grouping == settings.grouping;
        if before.rounds != settings.rounds {
            self.dates.iter_mut().for_each(|dates| dates.until = None);
        }
        let rules = |s: Settings| (s.not_alone, s.mixed, s.allow_exceptions, s.cover);
        if rules(before) != rules(settings) {
            self.mark_outdated(Outdated::Rules);
        } else if before != self.settings {
            self.mark_outdated(Outdated::Settings);
        }
        match settings.hosting {
            same if same == before.hosting => {}
            Hosting::One => self.set_hosting(HostingWay::One),
            Hosting::Each => self.set_hosting(HostingWay::Each),
        }
        Ok(())
    }

    pub(super) fn set_rounds(&mut self, rounds: Option<usize>) -> Result<(), Error> {
        require(rounds != Some(0), Error::NoRounds)?;
        let rounds = rounds.map(|rounds| rounds.saturating_add(self.year_start()));
        if self.school_year().is_some() && rounds != Some(self.rounds.len()) {
            self.mark_outdated(Outdated::Settings);
        }
        self.dates.iter_mut().for_each(|dates| dates.until = None);
        self.set_settings(Settings { rounds, ..self.settings })
    }

    /// Each group sets its visits aside and takes up those that it set aside before, if they still
    /// fit, so that trying the other way and going back changes nothing.
    pub(super) fn set_hosting(&mut self, hosting: HostingWay) {
        let before = self.hosting();
        if before == hosting {
            return;
        }
        self.no_hosts = hosting == HostingWay::None;
        self.settings.hosting =
            if hosting == HostingWay::Each { Hosting::Each } else { Hosting::One };
        self.take_out_leavers();
        let (first, limits, today) = (self.begun_rounds(), Limits::of(self), self.today());
        for (index, round) in self.rounds.iter_mut().enumerate().skip(first) {
            round.before_leaving = None;
            for group in &mut round.groups {
                let mut taken_up = std::mem::take(&mut group.set_aside);
                taken_up.iter_mut().filter(|v| !v.own_time).for_each(|visit| visit.span = None);
                let hosts = taken_up.iter().filter(|visit| visit.place.host().is_some()).count();
                let is_that_way = match hosting {
                    HostingWay::One => hosts == 1 && taken_up.len() == 1,
                    HostingWay::Each => taken_up.len() > 1,
                    HostingWay::None => false,
                };
                let still_fits = taken_up.iter().all(|visit| {
                    let is_possible = limits.hindrance_at(&visit.place, index, visit).is_none();
                    visit.children == group.members
                        && !visit.is_over(today)
                        && (is_possible || group.locked)
                });
                if !(is_that_way && still_fits) {
                    taken_up.clear();
                }
                group.set_aside = std::mem::replace(&mut group.visits, taken_up);
            }
        }
        self.make_times(first);
        self.share_hosting(first, |group| group.visits.is_empty());
        self.compare_with_school_year();
    }

    /// More times are made only where a family that can now host needs one.
    pub(super) fn share_hosting_afresh(&mut self) {
        self.take_out_leavers();
        let first = self.begun_rounds();
        self.rounds[first..].iter_mut().for_each(|round| round.before_leaving = None);
        if self.school_year().is_none() {
            self.make_times(first);
        }
        self.share_hosting(first, |group| !group.locked);
    }

    pub(super) fn set_schedule(&mut self, schedule: Option<Schedule>) -> Result<(), Error> {
        let dates = match (schedule, self.dates.clone()) {
            (None, None) => return Ok(()),
            (None, Some(dates)) => Dates { on: false, ..dates },
            (Some(Schedule { start, every, holidays }), dates) => {
                let dates = dates.unwrap_or_else(|| Dates::new(start));
                let by_weeks = every.unit == Unit::Weeks && dates.when == When::Month;
                let when = if by_weeks { When::Week } else { dates.when };
                let until = dates.until.filter(|&until| start <= until);
                Dates { on: true, start, until, every, when, days_off: holidays, ..dates }
            }
        };
        self.set_dates(dates)
    }

    pub(super) fn set_dates(&mut self, mut dates: Dates) -> Result<(), Error> {
        if self.dates.as_ref().is_some_and(|before| before.country != dates.country) {
            dates.adjustments.clear();
        }
        dates.check()?;
        if self.dates.as_ref() == Some(&dates) {
            return Ok(());
        }
        let was_year = self.school_year().is_some();
        self.dates = Some(dates);
        // Without its last day, the year goes on as the number of rounds that it has.
        if was_year && self.school_year().is_none() && !self.this_year().is_empty() {
            self.settings.rounds = Some(self.rounds.len());
        }
        self.schedule_what_is_left();
        self.compare_with_school_year();
        Ok(())
    }
}
