//! Work too long to do under the lock. A job holds a copy of the class and is plain data, so a
//! shell can do it on a thread or send it to a worker. Its result is dropped if the class has
//! changed by the time it ends.

use std::sync::Arc;

use jiff::civil::Date;
use legegrupper_class::Class;
use legegrupper_messages::Locale;
use legegrupper_planner::{Control, Obstacle, Search, add_rounds, alternatives, search};
use legegrupper_present::{ChartBar, ObstacleView, Wording, chart_bar};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use crate::error::{Failure, FailureKind};

/// Names a job that has been begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ticket(u32);

/// A search, with all that it needs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    ticket: Ticket,
    /// One, but for a school.
    classes: Vec<Portable>,
    today: Date,
    locale: Locale,
    task: Task,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Task {
    Plan(Search),
    MoreRounds,
    Alternatives,
    /// A first plan for each of several classes.
    School,
}

/// What a job has for the page: a bar for each alternative, and nothing for a plan.
pub type Answer = Result<Vec<ChartBar>, Failure>;

/// What a job has for the core.
#[derive(Serialize, Deserialize)]
pub struct JobResult {
    ticket: Ticket,
    plans: Vec<Portable>,
}

impl Job {
    /// Blocks until the job is done or stopped.
    pub fn work(&self, control: &Control) -> (JobResult, Answer) {
        let today = Some(self.today);
        let (mut plans, mut bars, mut failure) = (Vec::new(), Vec::new(), None);
        for (index, Portable(class)) in self.classes.iter().enumerate() {
            if index > 0 && control.is_cancelled() {
                break;
            }
            let found = control.during_part(index, self.classes.len(), || match self.task {
                Task::Plan(how) => search(class, how, today, control).map(|it| vec![it]),
                Task::School => search(class, Search::default(), today, control).map(|it| vec![it]),
                Task::MoreRounds => add_rounds(class, today, control).map(|it| vec![it]),
                Task::Alternatives => {
                    let found = alternatives(class, today, control);
                    bars.extend(found.iter().map(|it| chart_bar(class, it, today, self.locale)));
                    Ok(found.into_iter().map(|alternative| alternative.class).collect())
                }
            });
            match found {
                Ok(found) => plans.extend(found.into_iter().map(Portable)),
                Err(obstacle) => _ = failure.get_or_insert_with(|| self.failure(class, &obstacle)),
            }
        }
        // One class of a school that gets no plan does not keep the others from theirs.
        let answer = failure.filter(|_| plans.is_empty()).map_or(Ok(bars), Err);
        (JobResult { ticket: self.ticket, plans }, answer)
    }

    fn failure(&self, class: &Class, obstacle: &Obstacle) -> Failure {
        let ObstacleView { message, mut ways_out } =
            Wording::new(class, Some(self.today), self.locale).obstacle_view(obstacle);
        // They are changes to that class, which need not be the open one.
        ways_out.retain(|_| !matches!(self.task, Task::School));
        Failure { kind: FailureKind::of_obstacle(obstacle), message, ways_out }
    }
}

/// Jobs and their results, all for the class exactly as it now is.
#[derive(Default)]
pub(crate) struct Jobs {
    last_ticket: Ticket,
    /// Those whose results are still wanted.
    running: Vec<(Job, Arc<Control>)>,
    /// The plan that awaits an answer.
    pub found: Option<Class>,
    /// The last search gave new groups, and did not only add rounds.
    pub has_regrouped: bool,
    pub alternatives: Vec<Class>,
    /// The classes that a school's search has planned.
    pub school: Vec<Class>,
    /// The working copy that is being taken in.
    pub copy: Option<Class>,
}

impl Jobs {
    /// A plan ends every other job; alternatives end only earlier alternatives.
    pub(crate) fn begin(
        &mut self,
        task: Task,
        classes: Vec<Class>,
        today: Date,
        locale: Locale,
    ) -> Ticket {
        self.end(|other| is_plan(task) || !is_plan(other));
        if is_plan(task) {
            self.found = None;
            self.school.clear();
        }
        self.last_ticket.0 += 1;
        let classes = classes.into_iter().map(Portable).collect();
        let job = Job { ticket: self.last_ticket, classes, today, locale, task };
        self.running.push((job, Arc::default()));
        self.last_ticket
    }

    pub(crate) fn get(&self, ticket: Ticket) -> Option<&(Job, Arc<Control>)> {
        self.running.iter().find(|(job, _)| job.ticket == ticket)
    }

    /// Takes in a result, and says whether it was still wanted.
    pub(crate) fn finish(&mut self, result: JobResult) -> bool {
        let place = self.running.iter().position(|(job, _)| job.ticket == result.ticket);
        let Some((job, _)) = place.map(|place| self.running.remove(place)) else { return false };
        let mut plans = result.plans.into_iter().map(|plan| plan.0);
        match job.task {
            Task::Plan(_) | Task::MoreRounds => {
                self.found = plans.next();
                self.has_regrouped = matches!(job.task, Task::Plan(_));
            }
            Task::Alternatives => self.alternatives = plans.collect(),
            Task::School => self.school = plans.collect(),
        }
        true
    }

    /// The search for a plan is to return the best that it has.
    pub(crate) fn stop_search(&self) {
        for (job, control) in &self.running {
            if is_plan(job.task) {
                control.cancel();
            }
        }
    }

    pub(crate) fn end_search(&mut self) {
        self.end(is_plan);
    }

    /// The class has changed, so nothing that was made for it holds.
    pub(crate) fn abandon(&mut self) {
        self.end(|_| true);
        self.found = None;
        self.alternatives.clear();
        self.school.clear();
        self.copy = None;
    }

    fn end(&mut self, which: impl Fn(Task) -> bool) {
        for (_, control) in self.running.extract_if(.., |(job, _)| which(job.task)) {
            control.cancel();
        }
    }
}

fn is_plan(task: Task) -> bool {
    !matches!(task, Task::Alternatives)
}

/// A class that crosses to another worker as the text of its file.
#[derive(Clone)]
struct Portable(Class);

impl Serialize for Portable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_compact_text())
    }
}

impl<'de> Deserialize<'de> for Portable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Class::from_bytes(text.as_bytes())
            .map(Self)
            .map_err(|error| D::Error::custom(format!("{error:?}")))
    }
}
