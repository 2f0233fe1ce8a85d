use legegrupper_import::Review;

use crate::{check, children, review};

/// Rounds parted by " / " and groups by ", ", with a star for each turn as host.
pub(crate) fn rounds(review: &Review) -> String {
    let rounds = review.rounds.iter().map(|round| {
        let groups = round.groups.iter().map(|group| {
            let turns = |name: &String| group.hosts.iter().filter(|host| *host == name).count();
            let members = group.members.iter().map(|name| name.clone() + &"*".repeat(turns(name)));
            members.collect::<Vec<_>>().join(" ")
        });
        groups.collect::<Vec<_>>().join(", ")
    });
    rounds.collect::<Vec<_>>().join(" / ")
}

#[track_caller]
fn check_all(expected: &str, lists: &[&str]) {
    let cases: Vec<_> = lists.iter().map(|&list| (list, expected)).collect();
    let read = |text: &str| {
        let review = review(text);
        let mut names: Vec<_> = review.children.iter().map(|child| child.name.as_str()).collect();
        names.sort_unstable();
        let wrong =
            (names != ["Alma", "August", "Karl", "Nor", "Otto", "Saga"]).then(|| children(&review));
        rounds(&review) + &wrong.unwrap_or_default()
    };
    check(read, &cases);
}

#[test]
fn one_round_in_any_layout() {
    check_all(
        "Alma Otto August, Saga Karl Nor",
        &[
            "Gruppe 1\tAlma\tOtto\tAugust\nGruppe 2\tSaga\tKarl\tNor",
            "Solsikkerne\nGroup A - Alma, Otto and August\nGroup B - Saga, Karl & Nor\n\nSee you there!",
            "Hold 1;Hold 2\nAlma;Saga\nOtto;Karl\nAugust;Nor",
            "Rød gruppe\nAlma\nOtto\nAugust\n\nBlå gruppe\nSaga\nKarl\nNor",
            "Gruppe 1:\nAlma, Otto, August\nGruppe 2:\nSaga, Karl, Nor",
            "Gruppe 1\nAlma;Trine;20000001\nOtto;Lise;20000002\nAugust;Ane;20000003\nGruppe 2\nSaga;Pia;20000004\nKarl;Eva;20000005\nNor;Bo;20000006",
            "Gruppe;Barn 1;Barn 2;Barn 3\n1;Alma;Otto;August\n2;Saga;Karl;Nor",
            "Navn;Legegruppe\nAlma;1\nSaga;2\nOtto;1\nKarl;2\nAugust;1\nNor;2",
            "Navn;Har været sammen med\nAlma;Otto, August\nOtto;Alma og August\nAugust;\nSaga;Karl, Nor\nKarl;Nor\nNor;",
            "Alma\tOtto\tAugust\nSaga\tKarl\tNor",
            "Alma, Otto og August\nSaga, Karl og Nor",
            "Alma\nOtto\nAugust\n\nSaga\nKarl\nNor",
            "Alma\nOtto\nAugust\nSaga\nKarl\nNor\n\nGruppe 1: Alma, Otto, August\nGruppe 2: Saga, Karl, Nor",
        ],
    );
}

#[test]
fn several_rounds_with_their_hosts() {
    check_all(
        "Alma* Otto August, Saga* Karl Nor / Otto* Saga Nor, Karl* Alma August",
        &[
            "August\nGruppe 1: Alma (vært), Otto, August\nGruppe 2: Saga (vært), Karl, Nor\nApril\nGruppe 1: Otto (vært), Saga, Nor\nGruppe 2: Karl (vært), Alma, August",
            "Play groups – 1.B\n\nRound 1 · Tue 3 Nov 2026\n• Hosted by Alma: Otto and August\n• Hosted by Saga: Karl and Nor\n\nRound 2 · Tue 1 Dec 2026\n• Hosted by Otto: Saga and Nor\n• Hosted by Karl: Alma and August",
            "Runde;Betegnelse;Dato;Uge;Gruppe;Vært;Gæst 1;Gæst 2\n1;;2026-11-03;45;1;Alma;Otto;August\n1;;2026-11-03;45;2;Saga;Karl;Nor\n2;;2026-12-01;49;1;Otto;Saga;Nor\n2;;2026-12-01;49;2;Karl;Alma;August",
            "Month;Host;Guests\nMay;Alma;Otto, August\n;Saga;Karl, Nor\nJune;Otto;Saga, Nor\n;Karl;Alma, August",
            "Måned;Gruppe 1;Gruppe 2\nMaj;Alma (vært), Otto, August;Saga (vært), Karl, Nor\nJuni;Otto (vært), Saga, Nor;Karl (vært), Alma, August",
            ";Marts;Oktober\nGruppe 1;Alma (vært), Otto, August;Otto (vært), Saga, Nor\nGruppe 2;Saga (vært), Karl, Nor;Karl (vært), Alma, August",
            "Runde 1\n;Gruppe 1;Gruppe 2\nVært;Alma;Saga\n;Otto;Karl\n;August;Nor\n\nRunde 2\n;Gruppe 1;Gruppe 2\nVært;Otto;Karl\n;Saga;Alma\n;Nor;August",
        ],
    );
}

#[test]
fn a_group_that_meets_in_each_home_is_one_group() {
    check_all(
        "Alma* Otto* August, Saga* Karl* Nor",
        &[
            "Round,Group,Host,Guest 1,Guest 2\n1,1,Alma,Otto,August\n1,2,Saga,Karl,Nor\n1,1,Otto,Alma,August\n1,2,Karl,Saga,Nor",
            "Runde 1\n\nGruppe 1: Alma, Otto og August\n• tirs. 3. nov. 2026 – Hos Alma\n• tirs. 1. dec. 2026 – Hos Otto\n\nGruppe 2: Saga, Karl og Nor\n• 1. besøg – Hos Saga\n• 2. besøg – Hos Karl\n• 3. besøg – Mødes et andet sted",
            "Periode 1\n\nGruppe 1: Alma, Otto og August\n• 1. sep. 2026 · uge 36 – Hos Alma\n• 1. okt. 2026 · uge 40 – Hos Otto\n\nGruppe 2: Saga, Karl og Nor\n• 1. sep. 2026 · uge 36 – Hos Saga\n• 1. okt. 2026 · uge 40 – Hos Karl\n\nLavet 25. august 2026",
            "Marts\nHos Alma: Otto, August\nHos Saga: Karl, Nor\nOktober\nHos Otto: Alma, August\nHos Karl: Saga, Nor",
        ],
    );
}

#[test]
fn namesakes_in_one_round_stay_two() {
    let review = review(
        "Gruppe 1: Emma, Otto, Bo\nGruppe 2: Emma, Karl, Nor\nGruppe 1: Emma, Karl, Bo\nGruppe 2: Emma, Otto, Nor",
    );
    assert_eq!(
        (children(&review).as_str(), review.rounds.len()),
        ("Emma|Otto|Bo|Emma|Karl|Nor", 2)
    );
}

#[test]
fn mates_make_rounds_in_which_just_they_meet() {
    let list = "Name;Has been with\nIvy Oak;Rory, Kofi\nRory Fern;Ivy\nKofi Wren;Ivy, Zed";
    assert_eq!(rounds(&review(list)), "Ivy Oak Rory Fern, Kofi Wren Zed / Ivy Oak Kofi Wren");
    assert_eq!(rounds(&review("Name;Would like to be with\nIvy;Rory\nRory;Ivy")), "");
}
