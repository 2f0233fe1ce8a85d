//! What to ask of the solver.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, MaxMeetings, Rule, require};
use legegrupper_solver::{Breach, Length, Problem, Rules, Shape, Split};

use crate::Obstacle;
use crate::cover::cover;
use crate::division::Division;
use crate::hosts::{HomeLimits, households};
use crate::numbering::Numbering;
use crate::schedule::wanted_rounds;

/// The rest of the plan for each part of the class, and a bound on the rounds until all have met,
/// unless counting shows that there is no solution.
pub(crate) fn problems_and_bound(
    class: &Class,
    today: Option<Date>,
) -> Result<(Vec<Problem>, usize), Obstacle> {
    let settings = class.plan.settings;
    require(!class.is_working_copy(), Obstacle::WorkingCopy)?;
    if settings.separate
        && let Some(child) = class.present().find(|it| it.category.is_none())
    {
        return Err(Obstacle::WithoutCategory { child: child.id });
    }
    let (mut problems, mut fewest) = (Vec::new(), 0);
    for part in Numbering::parts(class, today) {
        let problem = wanted_problem(&part)?;
        let bound = problem.rounds_bound().map_err(|refusal| part.obstacle(refusal))?;
        if let MaxMeetings::AtMost { times } = settings.max_meetings {
            require(!problem.limit_is_impossible(), Obstacle::LimitImpossible { times })?;
        }
        fewest = fewest.max(bound.fewest());
        problems.push(problem);
    }
    Ok((problems, fewest))
}

/// The rest of the plan, as the settings ask for it.
pub(crate) fn wanted_problem(numbering: &Numbering<'_>) -> Result<Problem, Obstacle> {
    numbering.shape()?;
    problem_for(numbering, wanted_rounds(numbering.class, numbering.today)?)
}

/// The rest of a plan of so many rounds in all, or of the fewest in which all meet.
pub(crate) fn problem_for(
    numbering: &Numbering<'_>,
    rounds: Option<usize>,
) -> Result<Problem, Obstacle> {
    let &Numbering { class, begun, .. } = numbering;
    let shape = numbering.shape()?;
    let locked = locked_groups(numbering);
    check_locks(numbering, &locked)?;
    let length = match rounds {
        None => Length::Fewest,
        Some(rounds) if rounds <= begun => return Err(Obstacle::AllRoundsHeld { held: begun }),
        Some(rounds) if rounds < begun + locked.len() => {
            return Err(Obstacle::LockBeyondPlan { round: begun + locked.len() - 1 });
        }
        Some(rounds) => Length::Exactly(rounds - begun),
    };
    let mut problem =
        problem_after(numbering, numbering.rounds(&class.plan.rounds[..begun]), shape);
    // What is held or locked of a good design can only be completed by the rest of it.
    if begun > 0 || !locked.is_empty() {
        problem.previous = numbering.open_members();
    }
    problem.length = length;
    problem.locked = locked;
    problem.even_sizes = class.plan.even_sizes;
    problem.households = households(numbering);
    // Most classes have no pair to hide, and are spared the work.
    if !problem.rules.apart.is_empty() {
        problem.cover = cover(numbering);
    }
    Ok(problem)
}

/// The fewest rounds after `history` in which all meet, with no locks.
pub(crate) fn problem_after(
    numbering: &Numbering<'_>,
    history: Vec<Split>,
    shape: Shape,
) -> Problem {
    let settings = numbering.class.plan.settings;
    let mut problem = with_every_rule(numbering, shape, history.len());
    problem.history = history;
    problem.max_meetings = settings.max_meetings.limit();
    problem.firm_limit = settings.max_meetings.is_hard();
    problem.seed = settings.seed;
    problem
}

/// Finds the breaches in groups of the whole class.
pub(crate) struct GroupRules {
    /// Its shape is of no account.
    pub problem: Problem,
    ids: Vec<ChildId>,
    division: Division,
}

impl GroupRules {
    pub(crate) fn of(numbering: &Numbering<'_>) -> Self {
        let children = numbering.ids.len().clamp(2, legegrupper_solver::MAX_CHILDREN);
        let shape = Shape::from_groups(children, 1).expect("one group always fits");
        let problem = with_every_rule(numbering, shape, 0);
        Self { problem, ids: numbering.ids.clone(), division: numbering.division.clone() }
    }

    /// In the round with this index. Children of different parts count as kept apart.
    pub(crate) fn breaches(&self, round: usize, groups: &Split) -> Vec<Breach> {
        let mut breaches = self.problem.breaches(round, groups);
        for (group, members) in groups.iter().enumerate().filter(|_| self.division.is_divided()) {
            for (at, &b) in members.iter().enumerate() {
                let is_parted = |&&a: &&usize| self.division.are_parted(self.ids[a], self.ids[b]);
                let parted = members[..at].iter().filter(is_parted);
                breaches.extend(parted.map(|&a| Breach::Apart { group, a, b }));
            }
        }
        breaches
    }
}

/// `first` is the index of the round that is the solver's first.
fn with_every_rule(numbering: &Numbering<'_>, shape: Shape, first: usize) -> Problem {
    let class = numbering.class;
    let mut problem = Problem::new(shape);
    problem.rules = lasting_rules(numbering);
    problem.mixed_classes = numbering.mixed_classes();
    let add_pair = |by_round: &mut Vec<Vec<(usize, usize)>>, pair: &[usize], rounds: &[usize]| {
        for in_year in rounds {
            let Some(round) = (class.plan.year_start() + in_year).checked_sub(first) else {
                continue;
            };
            by_round.resize(by_round.len().max(round + 1), Vec::new());
            by_round[round].push((pair[0], pair[1]));
        }
    };
    for rule in numbering.rules() {
        let Some(rule) = rule.among(|child| numbering.index(child).is_some()) else { continue };
        let children = numbering.indices(&rule.children());
        match rule {
            Rule::ApartIn { rounds, .. } => add_pair(&mut problem.apart_in, &children, &rounds),
            Rule::TogetherIn { rounds, .. } => {
                add_pair(&mut problem.together_in, &children, &rounds);
            }
            Rule::NotAll { .. } => problem.not_all.push(children),
            Rule::WithOneOf { .. } => {
                problem.with_one_of.push((children[0], children[1..].to_vec()));
            }
            Rule::Apart { .. } | Rule::Together { .. } | Rule::CannotHost { .. } => {}
        }
    }
    problem
}

/// The rules on categories and pairs that hold in every round, and who cannot host in each open one.
pub(crate) fn lasting_rules(numbering: &Numbering<'_>) -> Rules {
    let class = numbering.class;
    let settings = class.plan.settings;
    let limits = HomeLimits::of(class);
    let barred = |is_barred: &dyn Fn(ChildId) -> bool| -> Vec<usize> {
        let everyone = 0..numbering.ids.len();
        everyone
            .filter(|&child| class.plan.has_hosts() && is_barred(numbering.ids[child]))
            .collect()
    };
    let mut rules = Rules {
        categories: numbering.categories(),
        not_alone: settings.not_alone && !settings.separate,
        mixed: settings.mixed && !settings.separate,
        allow_exceptions: settings.allow_exceptions,
        never_host: barred(&|child| limits.never_hosts(child)),
        ..Rules::default()
    };
    let mut end_of_excuses = 0;
    for rule in numbering.rules() {
        match (&rule, &numbering.indices(&rule.children())[..]) {
            (Rule::Apart { .. }, &[a, b]) => rules.apart.push((a, b)),
            (Rule::Together { .. }, &[a, b]) => rules.together.push((a, b)),
            // Those who were together through a child who has left stay together.
            (Rule::Together { children }, &[stays]) => {
                let linked = numbering.indices(&class.kept_together_with(children[0]));
                if let Some(first) = linked.into_iter().min().filter(|&first| first != stays) {
                    rules.together.push((first, stays));
                }
            }
            (Rule::CannotHost { rounds, .. }, _) => {
                let ends = rounds.iter().map(|in_year| class.plan.year_start() + in_year + 1);
                end_of_excuses = ends.fold(end_of_excuses, usize::max);
            }
            _ => {}
        }
    }
    for round in numbering.begun..end_of_excuses {
        rules.cannot_host.push(barred(&|child| limits.is_excused(child, round)));
    }
    rules
}

/// The locked groups of the rounds that have not begun, up to the last round that has any.
pub(crate) fn locked_groups(numbering: &Numbering<'_>) -> Vec<Split> {
    let mut locked: Vec<Split> = Vec::new();
    for round in numbering.open() {
        let groups = round.groups.iter().filter(|group| group.locked);
        let groups = groups.map(|group| numbering.indices(&group.members));
        locked.push(groups.filter(|members| !members.is_empty()).collect());
    }
    while locked.last().is_some_and(Vec::is_empty) {
        locked.pop();
    }
    locked
}

fn check_locks(numbering: &Numbering<'_>, locked: &[Split]) -> Result<(), Obstacle> {
    for (round, groups) in (numbering.begun..).zip(locked) {
        let mut is_free = vec![true; numbering.ids.len()];
        groups.iter().flatten().for_each(|&child| is_free[child] = false);
        let free: Vec<usize> = (0..is_free.len()).filter(|&child| is_free[child]).collect();
        if let [alone] = free[..] {
            return Err(Obstacle::LockLeavesAlone { round, child: numbering.ids[alone] });
        }
    }
    Ok(())
}
