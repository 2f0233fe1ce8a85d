//! Made-up plans for the tests and the benchmark.

use jiff::ToSpan;
use jiff::civil::date;
use legegrupper_export::{Child, Group, Handout, Round, When};

const FIRST_NAMES: [&str; 36] = [
    "Alma",
    "Noah",
    "Ida",
    "Oscar",
    "Freja",
    "Christoffer",
    "Åse",
    "Valdemar",
    "Karla",
    "Emil",
    "Josephine",
    "Bjørn",
    "Łucja",
    "Çağrı",
    "Thảo",
    "Марія",
    "Σοφία",
    "Mohammed",
    "Anne-Sofie",
    "Villads",
    "Ellie",
    "Sebastian",
    "Mathilde",
    "Aksel",
    "Liva",
    "Storm",
    "Frederikke",
    "Hugo",
    "Nora",
    "Maximilian",
    "Esther",
    "Malthe",
    "Vilma",
    "August",
    "Lærke",
    "Theodor",
];
const SURNAMES: [&str; 5] =
    ["Holm", "Østergaard Kristoffersen", "Nguyễn", "Wiśniewska-Brzęczyk", "Vestergaard"];

/// Where each group meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hosting {
    Once,
    InTurn,
}

/// A plan with a visit every other Tuesday from 3 November 2026.
pub(crate) fn plan(
    n_children: usize,
    n_groups: usize,
    n_rounds: usize,
    hosting: Hosting,
) -> Handout {
    let child = |index: usize| {
        let short_name = match (FIRST_NAMES[index % FIRST_NAMES.len()], index / FIRST_NAMES.len()) {
            (name, 0) => name.to_owned(),
            (name, count) => format!("{name} {count}"),
        };
        let name = format!("{short_name} {}", SURNAMES[index % SURNAMES.len()]);
        Child { id: 100 + index as u32, name, short_name }
    };
    let n_visits = if hosting == Hosting::Once { 1 } else { n_children.div_ceil(n_groups) };
    let mut dates = date(2026, 11, 3).series(2.weeks());
    let round = |round: usize| {
        let group = |group: usize| {
            let is_member = |child: &usize| (child + child / n_groups * round) % n_groups == group;
            let members: Vec<usize> = (0..n_children).filter(is_member).collect();
            let hosts = members.iter().cycle().skip(round % members.len());
            Group { hosts: hosts.take(n_visits.min(members.len())).copied().collect(), members }
        };
        Round {
            number: round + 1,
            label: String::new(),
            visits: dates.by_ref().take(n_visits).map(When::Date).collect(),
            groups: (0..n_groups).map(group).collect(),
        }
    };
    Handout {
        id: "sample".to_owned(),
        revision: 3,
        title: "1.B".to_owned(),
        children: (0..n_children).map(child).collect(),
        rounds: (0..n_rounds).map(round).collect(),
    }
}
