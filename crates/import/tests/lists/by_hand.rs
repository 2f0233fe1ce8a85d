use legegrupper_import::Caution;

use crate::{check, children, corrected, review};

#[test]
fn greetings_labels_and_shared_lines() {
    check(
        |text| children(&review(text)),
        &[
            ("Ida\nBo\nOskar & Viggo Storm (tvillinger)", "Ida|Bo|Oskar Storm|Viggo Storm"),
            ("Ida\nOskar - Viggo\nBo\nAlma", "Ida|Oskar|Viggo|Bo|Alma"),
            ("Ida\nOskar/Viggo\nBo", "Ida|Oskar|Viggo|Bo"),
            ("Ida - Lene\nBo - Pia\nAlma - Trine", "Ida|Bo|Alma"),
            ("Ida\nBo\nAlma\nKh Lene", "Ida|Bo|Alma"),
            ("Poppy\nRory\nIvy\n\nCheers", "Poppy|Rory|Ivy"),
            ("Drenge:\nBo\nNye i klassen:\nIda", "Bo=boy|Ida"),
            (
                "Piger Drenge\nAlma Otto\nAsta Viggo\nEllen",
                "Ellen|Alma=girl|Asta=girl|Otto=boy|Viggo=boy",
            ),
            ("Emma (nøddeallergi)\nEmma\nViggo (ADHD)", "Emma|Emma|Viggo"),
            ("Navn;Alder\nEmma, nøddeallergi;7\nBo;7", "Emma|Bo"),
            ("Alma 7 år\n3/1 Otto\nViggo f. 2019\nEllen May 3", "Alma|Otto|Viggo|Ellen"),
            ("Taylor,Olivia\nBrown,Noah\nGreen,Amelia", "Olivia Taylor|Noah Brown|Amelia Green"),
            ("Name,Status\nPoppy,7\nRory,2", "Poppy|Rory"),
            (
                "Your name,Favourite game\nPoppy Fernlow,tag\nRory Oak,chess",
                "Poppy Fernlow|Rory Oak",
            ),
        ],
    );
}

#[test]
fn guesses_about_the_whole_list_are_said() {
    for (text, caution) in [
        ("Fornavn;Efternavn\n;Holm\n;Berg", Caution::NoFirstNames),
        ("Holm Ida\nBerg Noah\nLund Alma", Caution::NameOrder),
        ("Xolv;Prane\nDrebo;Tulm", Caution::NameOrder),
        ("S¿ren\nIda", Caution::Garbled),
        ("SÃ¸ren\nIda", Caution::Garbled),
        ("Alma P\nOtto D\nBo D\nEa P", Caution::LettersAsGenders),
        ("Noahs mor\nAlmas far", Caution::NamedByParents),
    ] {
        let review = review(text);
        assert_eq!(review.cautions, [caution], "{text}");
    }
}

#[test]
fn titles_name_and_part_classes() {
    let list = "Klasseliste 1.A\nNavn;Køn\nIda;P\n\nKlasseliste for 1.B 2026/27\nNavn;Køn\nBo;D";
    let one = corrected(list, |c| c.choices.classes = vec!["1b".into()]);
    assert_eq!((children(&one).as_str(), one.title.as_deref()), ("Bo=boy", Some("1.B")));
    assert_eq!(one.children[0].school_class, None);
    let both = corrected(list, |c| c.choices.classes = vec!["1a".into(), "1b".into()]);
    let classes: Vec<_> = both.children.iter().flat_map(|child| &child.school_class).collect();
    assert_eq!((classes, &both.title), (vec![&"1.A".to_owned(), &"1.B".to_owned()], &None));
    assert_eq!(review("Navneliste for 0A\nIda\nBo").title.as_deref(), Some("0A"));
}

#[test]
fn the_first_name_is_told_where_the_list_shows_it() {
    check(
        |text| review(text).children[0].first_name.clone().unwrap_or_default(),
        &[
            ("Fornavn;Efternavn\nXia Lin;Holm", "Xia Lin"),
            ("Navn\nHolm, Xia Lin\nBerg, Bo", "Xia Lin"),
            ("HOLM Xia Lin\nBERG Bo", "Xia Lin"),
            ("Xia Lin Holm\nBo Berg", ""),
        ],
    );
}
