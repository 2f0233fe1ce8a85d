//! The phrases that all formats share.

use jiff::civil::Date;
use legegrupper_messages::text;

use crate::direction::{isolated, standing_alone};
use crate::handout::{HandoutGroup, HandoutKind, HandoutPlace, HandoutRound, HandoutVisit};
use crate::selection::HandoutSelection;
use crate::tidy::join;

impl HandoutSelection {
    /// "Play groups", or the user's own words.
    pub(crate) fn kind(&self) -> String {
        match self.plan.heading.as_str() {
            "" => self.usual_kind(),
            own => self.quote(own),
        }
    }

    pub(crate) fn usual_kind(&self) -> String {
        self.plan.kind.words(self.plan.hosting, self.locale)
    }

    /// Which plan the round is of; empty unless the hand-out has several.
    pub(crate) fn plan_of(&self, round: &HandoutRound) -> String {
        if self.plan.kind == HandoutKind::Several {
            self.quote(&round.label)
        } else {
            String::new()
        }
    }

    /// Whether a visit can be called a play group.
    pub(crate) fn is_for_play(&self) -> bool {
        self.plan.kind == HandoutKind::Play && self.has_hosts() && self.plan.heading.is_empty()
    }

    /// "Play groups – 1.B".
    pub(crate) fn heading(&self) -> String {
        join([self.kind(), self.quote(&self.plan.title)], " – ")
    }

    /// The same with only the round's own plan, where the hand-out has several.
    pub(crate) fn heading_for(&self, round: &HandoutRound) -> String {
        let plan = Some(self.plan_of(round)).filter(|plan| !plan.is_empty());
        join([plan.unwrap_or_else(|| self.kind()), self.quote(&self.plan.title)], " – ")
    }

    /// The name of the class, for a line of its own.
    pub(crate) fn title(&self) -> String {
        standing_alone(&self.plan.title, self.is_right_to_left)
    }

    /// The message to the families and whom they can ask, for lines of their own.
    pub(crate) fn message(&self) -> String {
        let message = self.plan.message.text(self.plan.kind, self.plan.hosting, self.locale);
        let organiser = match self.quote(&self.plan.organiser) {
            name if name.is_empty() => name,
            name => text!(self.locale, "export-organiser", name = name),
        };
        join([standing_alone(&message, self.is_right_to_left), organiser], "\n")
    }

    /// "Made on 25 August 2026"; empty if that is not known.
    pub(crate) fn made(&self) -> String {
        let made = |date| text!(self.locale, "export-made", date = self.long_date(date));
        self.plan.made.map(made).unwrap_or_default()
    }

    /// "25 August 2026".
    pub(crate) fn long_date(&self, date: Date) -> String {
        let (day, year) = (self.locale.day_and_month(date), date.year().to_string());
        text!(self.locale, "export-long-date", day = day, year = year)
    }

    /// The month or months that the round is planned in, or else "Round 2" or "Period 2".
    pub(crate) fn round_name(&self, round: &HandoutRound) -> String {
        let mut name = self.round_months(round);
        if name.is_empty() {
            let id = if round.is_period { "period" } else { "round" };
            name = text!(self.locale, id, number = round.number);
        }
        if round.earlier { text!(self.locale, "export-earlier", round = name) } else { name }
    }

    /// Empty unless the round is planned in whole months.
    pub(crate) fn round_months(&self, round: &HandoutRound) -> String {
        self.months(round.usual_by_number().into_iter().filter(|visit| visit.time.is_month()))
    }

    /// "Round 2 · Autumn".
    pub(crate) fn round_heading(&self, round: &HandoutRound) -> String {
        join([self.round_name(round), self.quote(&round.label)], " · ")
    }

    /// "Group 2".
    pub(crate) fn group_name(&self, number: usize) -> String {
        text!(self.locale, "group", number = number)
    }

    /// When a visit is, and a note on that, such as its week. Either may be empty.
    pub(crate) fn time_and_note(&self, round: &HandoutRound, visit: &HandoutVisit) -> [String; 2] {
        if !visit.time.words.is_empty() {
            return [self.quote(&visit.time.words), String::new()];
        }
        match visit.time.span {
            Some(span) => self.span(span),
            None if round.is_period || round.has_several_visits() => {
                [text!(self.locale, "export-visit", number = visit.number), String::new()]
            }
            None => Default::default(),
        }
    }

    /// As [`Self::time_and_note`], but empty where the round's name says it all.
    pub(crate) fn time_beside_round(
        &self,
        round: &HandoutRound,
        visit: &HandoutVisit,
    ) -> [String; 2] {
        let time = self.time_and_note(round, visit);
        if time[0] == self.round_months(round) { Default::default() } else { time }
    }

    fn span(&self, (first, last): (Date, Date)) -> [String; 2] {
        let locale = self.locale;
        let days = || {
            let (first, last) = (locale.day_and_month(first), self.long_date(last));
            text!(locale, "export-span", first = first, last = last)
        };
        let [time, note] = locale.span(first, last, days);
        [if first == last { time } else { capitalised(&time) }, note]
    }

    /// "Tue 3 Nov 2026 · week 45"; empty for a round's only visit if it has no time.
    pub(crate) fn time(&self, round: &HandoutRound, visit: &HandoutVisit) -> String {
        join(self.time_and_note(round, visit), " · ")
    }

    /// What tells a visit from all others: its days or the words for them, or else its round.
    pub(crate) fn occasion(&self, round: &HandoutRound, visit: &HandoutVisit) -> String {
        let [time, note] = self.time_and_note(round, visit);
        match visit.time.span {
            Some((first, last)) if first == last => join([self.plan_of(round), time], " · "),
            Some(_) => join([self.plan_of(round), time, note], " · "),
            None => join([self.round_heading(round), time], " · "),
        }
    }

    /// "September 2026 – June 2027"; empty without dates.
    pub(crate) fn months<'a>(
        &self,
        visits: impl Iterator<Item = &'a HandoutVisit> + Clone,
    ) -> String {
        let spans = visits.filter_map(|visit| visit.time.span);
        let ends = spans.clone().map(|span| span.0).min().zip(spans.map(|span| span.1).max());
        let Some((first, last)) = ends else { return String::new() };
        let locale = self.locale;
        let end = locale.month_and_year(last);
        if first.first_of_month() == last.first_of_month() {
            return capitalised(&end);
        }
        let is_one_year = first.year() == last.year();
        let start = if is_one_year { locale.month(first) } else { locale.month_and_year(first) };
        capitalised(&text!(locale, "export-span", first = start, last = end))
    }

    /// "Hosted by Ida", another place, or that it is cancelled. It is empty where there is no place
    /// to name: without hosts, and for groups from before the app was used.
    pub(crate) fn place(&self, visit: &HandoutVisit) -> String {
        match &visit.place {
            _ if visit.cancelled => text!(self.locale, "export-cancelled"),
            &HandoutPlace::Home { host, .. } => {
                self.with_home(text!(self.locale, "export-at", name = &self.names[host]), visit)
            }
            HandoutPlace::Other(words) if words.is_empty() && self.has_hosts() && !visit.over => {
                text!(self.locale, "export-elsewhere")
            }
            HandoutPlace::Other(words) => self.quote(words),
        }
    }

    /// The host's name alone, or else the place.
    pub(crate) fn host_or_place(&self, visit: &HandoutVisit) -> String {
        match visit.host() {
            Some(host) => self.with_home(self.names[host].clone(), visit),
            None => self.place(visit),
        }
    }

    /// Adds which of two homes it is.
    pub(crate) fn with_home(&self, words: String, visit: &HandoutVisit) -> String {
        match self.home(visit).filter(|home| !home.name.is_empty()) {
            Some(home) => {
                text!(self.locale, "export-with-home", words = words, home = self.quote(&home.name))
            }
            None => words,
        }
    }

    /// "Hosted by Ida: Noah and Alma", with the visit's time if it is not that of `usual`.
    pub(crate) fn visit_line(
        &self,
        round: &HandoutRound,
        (number, group): (usize, &HandoutGroup),
        visit: &HandoutVisit,
        usual: &HandoutVisit,
    ) -> String {
        let name = if self.has_hosts() { String::new() } else { self.group_name(number) };
        let what = join([name, self.place(visit), self.own_time(round, visit, usual)], " · ");
        join([what, self.list(group.others(visit, visit.host()))], ": ")
    }

    /// The time of `visit`; empty if it is that of `usual`.
    pub(crate) fn own_time(
        &self,
        round: &HandoutRound,
        visit: &HandoutVisit,
        usual: &HandoutVisit,
    ) -> String {
        match self.time(round, visit) {
            _ if visit.cancelled || visit.time == usual.time => String::new(),
            time if time.is_empty() => text!(self.locale, "export-no-date"),
            time => time,
        }
    }

    /// "Ida, Noah and Alma".
    pub(crate) fn list(&self, children: impl IntoIterator<Item = usize>) -> String {
        self.locale.list(children.into_iter().map(|child| &self.names[child]))
    }

    /// "With Noah and Alma"; empty for nobody.
    pub(crate) fn with(&self, mates: impl IntoIterator<Item = usize>) -> String {
        match self.list(mates) {
            names if names.is_empty() => names,
            names => text!(self.locale, "export-with", names = names),
        }
    }

    /// The user's own words, fit to stand among ours.
    pub(crate) fn quote(&self, words: &str) -> String {
        isolated(words, self.is_right_to_left)
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
