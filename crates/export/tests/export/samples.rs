//! Made-up plans for the tests and the benchmark.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use legegrupper_export::{
    Handout, HandoutChild, HandoutGroup, HandoutHosting, HandoutPlace, HandoutRound, HandoutTime,
    HandoutVisit,
};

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

/// A plan with a visit every other Tuesday from 3 November 2026.
pub(crate) fn plan(
    n_children: usize,
    n_groups: usize,
    n_rounds: usize,
    hosting: HandoutHosting,
) -> Handout {
    let n_visits =
        if hosting == HandoutHosting::InTurn { n_children.div_ceil(n_groups) } else { 1 };
    let mut dates = date(2026, 11, 3).series(2.weeks());
    let mut visit_ids = 1..;
    let mut rounds = Vec::new();
    for round in 0..n_rounds {
        let days: Vec<Date> = dates.by_ref().take(n_visits).collect();
        let mut groups = Vec::new();
        for group in 0..n_groups {
            let is_member = |child: &usize| (child + child / n_groups * round) % n_groups == group;
            let members: Vec<usize> = (0..n_children).filter(is_member).collect();
            let mut visits = Vec::new();
            for (index, &day) in days.iter().take(members.len()).enumerate() {
                visits.push(HandoutVisit {
                    id: visit_ids.next().expect("they never end"),
                    number: index as u32 + 1,
                    place: HandoutPlace::Home {
                        host: members[(round + index) % members.len()],
                        home: 0,
                    },
                    time: between(day, day),
                    ..HandoutVisit::default()
                });
            }
            groups.push(HandoutGroup { members, visits });
        }
        rounds.push(HandoutRound::new(round + 1, groups));
    }
    Handout {
        id: "sample".to_owned(),
        revision: 3,
        title: "1.B".to_owned(),
        hosting,
        children: (0..n_children).map(child).collect(),
        rounds,
        ..Handout::default()
    }
}

pub(crate) fn between(first: Date, last: Date) -> HandoutTime {
    HandoutTime { span: Some((first, last)), words: String::new() }
}

fn child(index: usize) -> HandoutChild {
    let shown = match (FIRST_NAMES[index % FIRST_NAMES.len()], index / FIRST_NAMES.len()) {
        (name, 0) => name.to_owned(),
        (name, count) => format!("{name} {count}"),
    };
    let name = format!("{shown} {}", SURNAMES[index % SURNAMES.len()]);
    HandoutChild { id: 100 + index as u32, name, shown, ..HandoutChild::default() }
}
