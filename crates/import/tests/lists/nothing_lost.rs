use std::collections::BTreeSet;

use legegrupper_import::{Corrections, Source};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

/// Real first names. Many are also words in a language that lists are read in, and most are
/// not among the importer's known first names.
const NAMES: &str = "Pere Given Mentor Mor Barna Ine Jente Koen Klas Antal Lien Edite Non Reg Page Boy \
    Til Per Min An Ta Van Ben Al Age Side Sida Gul Lilla Rose Blue August May April June Maj Juni Avril \
    Sunday Friday Chosen Precious Best Prince Bei Man Nor Ea My Bo Liv Åse Søren Þórdís \
    Aino Eino Väinö Oisín Siobhán Łucja Zdeněk Ioana Çağla Yiğit Nguyễn Thảo Xiu Jun Hye-jin Haruto \
    Aarav Saanvi Ifeoma Chukwuemeka Thandiwe Sipho Abdirahman Hodan Fatemeh Mohammed Noa Eitan Nuka \
    Aputsiaq Máret Tāne Keʻala D'Andre Jean-Luc Zoë Оксана Μαρία محمد 美玲 நிலா";

fn each(names: &[&str], line: impl Fn(usize, &str) -> String) -> String {
    names.iter().enumerate().map(|(index, name)| line(index, name) + "\n").collect()
}

fn in_fours(names: &[&str], line: impl Fn(usize, &[&str]) -> String) -> String {
    names.chunks(4).enumerate().map(|(index, group)| line(index + 1, group) + "\n").collect()
}

const LAYOUTS: &[fn(&[&str]) -> String] = &[
    |names| names.join("\n"),
    |names| names.join("\n\n"),
    |names| names.join(", "),
    |names| format!("Navn\n{}", names.join("\n")),
    |names| format!("Klasseliste 1.A\n\n{}\n\nI alt 12", names.join("\n")),
    |names| each(names, |index, name| format!("{}. {name}", index + 1)),
    |names| each(names, |_, name| format!("• {name} ✅")),
    |names| each(names, |index, name| format!("{name} {}/3", index + 1)),
    |names| each(names, |_, name| format!("{name} (Trine, Jens)")),
    |names| each(names, |index, name| format!("{name}, {}", ["pige", "dreng"][index % 2])),
    |names| {
        each(names, |index, name| format!("{name} Fyrrebo Lærkevej {}, 8000 Aarhus C", index + 1))
    },
    |names| {
        each(names, |index, name| format!("{name} {}", ["Fyrrebo", "Eskola", "Okafor"][index % 3]))
    },
    |names| {
        "Name,Phone\n".to_owned() + &each(names, |index, name| format!("{name},0770090000{index}"))
    },
    |names| "Vorname;Nachname\n".to_owned() + &each(names, |_, name| format!("{name};Farnwald")),
    |names| {
        "Navn\nFødselsdag\nForældre\n".to_owned()
            + &each(names, |_, name| format!("{name}\n3. maj\nTrine og Jens"))
    },
    |names| {
        each(names, |index, name| {
            format!("{name} - mor Trine 200000{index:02}, far Jens 200001{index:02}")
        })
    },
    |names| each(names, |index, name| format!("{name}\nMor: Trine, 200000{index:02}\nFar: Jens")),
    |names| format!("Piger:\n{}\nDrenge:\n{}", names[..6].join("\n"), names[6..].join("\n")),
    |names| {
        "Girls\tBoys\n".to_owned()
            + &each(&names[..6], |index, name| format!("{name}\t{}", names[6 + index]))
    },
    |names| format!("Pigerne er {} og {}.", names[..11].join(", "), names[11]),
    |names| in_fours(names, |number, group| format!("Gruppe {number}: {}", group.join(", "))),
    |names| in_fours(names, |number, group| format!("Group {number}\n{}\n", group.join("\n"))),
    |names| {
        "Grupp 1;Grupp 2;Grupp 3;Grupp 4\n".to_owned()
            + &in_fours(names, |_, group| group.join(";"))
    },
    |names| {
        "Gruppe;Vært;Gæst 1;Gæst 2;Gæst 3\n".to_owned()
            + &in_fours(names, |number, group| format!("{number};{}", group.join(";")))
    },
    |names| {
        "<table><tr><th>Elev<th>Mor".to_owned()
            + &each(names, |_, name| format!("<tr><td>{name}<td>Lene"))
    },
];

const LINES: &[&str] = &[
    "",
    "",
    "Navn;Køn",
    "Navn",
    "Fødselsdag",
    "Piger:",
    "Piger Drenge",
    "Lærere",
    "Mor",
    "Ida",
    "Bo Berg",
    "Alma;P",
    "Oskar og Viggo",
    "20000001",
    "Januar",
    "Marts",
    "Gruppe 1: Ida, Bo",
    "Gruppe 2",
    "Gruppe 1;Gruppe 2",
    "Ea;Liv",
    "Hos Ida: Bo",
    "Vært;Gæst 1",
    "Kh Lene",
    "I alt 3",
    "Noahs mor",
    ";Per",
    "Ida;Lene;20000001",
    "Skovvej 4",
];

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        cases: if std::env::var_os("LEGEGRUPPER_THOROUGH").is_some() { 60 } else { 5 },
        ..Config::default()
    })]

    #[test]
    fn no_layout_loses_a_child(names in subsequence(NAMES.split(' ').collect::<Vec<_>>(), 12).prop_shuffle()) {
        let wrong = LAYOUTS.iter().map(|layout| layout(&names)).filter_map(|list| {
            let review = Source::read(list.as_bytes()).expect(&list).review(&Corrections::default());
            let found = review.children.iter().flat_map(|child| child.name.split(' ').next());
            let (found, names): (BTreeSet<&str>, BTreeSet<&str>) = (found.collect(), names.iter().copied().collect());
            (found != names || review.children.len() != 12).then(|| format!("{list:?} gave {}", crate::children(&review)))
        });
        prop_assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_row_is_accounted_for(lists in prop::collection::vec(prop::collection::vec(select(LINES), 1..14), 10)) {
        for lines in lists {
            let Ok(source) = Source::paste(&lines.join("\n"), None) else { continue };
            let review = source.review(&Corrections::default());
            let rows = review.children.iter().map(|child| child.row).chain(review.left_out.iter().map(|row| row.row));
            let filled = (1..).zip(&lines).filter(|(_, line)| !line.is_empty()).map(|(number, _)| number);
            prop_assert_eq!(rows.collect::<BTreeSet<_>>(), filled.collect::<BTreeSet<_>>(), "{:?}", lines);
        }
    }
}
