use std::path::Path;

use legegrupper_class::Class;
use legegrupper_class::spelling::first_names;
use legegrupper_import::{Caution, Corrections, Doubt, Source, typed_entries};
use legegrupper_messages::Locale;
use serde_json::{Map, Value, json};

use crate::{check, children, corrected, review};

/// What is wrong with the reading of one file.
fn fault(path: &Path, expected: &Value) -> Option<String> {
    let says =
        |message: &str| expected["or_says"].as_str().is_some_and(|word| message.contains(word));
    let review = match Source::open(path) {
        Ok(source) => source.review(&Corrections::default()),
        Err(error) => return Some(error.to_string()).filter(|message| !says(message)),
    };
    let names: Vec<&str> = review.children.iter().map(|child| child.name.as_str()).collect();
    let listed =
        review.children.iter().map(|child| json!({ "name": child.name, "gender": child.category }));
    let sizes = review
        .rounds
        .iter()
        .map(|round| round.groups.iter().map(|group| group.members.len()).collect::<Value>());
    let is_right = review.questions.is_empty()
        && listed.collect::<Value>() == expected["children"]
        && expected.get("shown").is_none_or(|shown| *shown == json!(first_names(&names)))
        && expected.get("rounds").is_none_or(|rounds| *rounds == sizes.collect::<Value>());
    let is_said = says(&review.warnings(Locale::default()).concat());
    (!is_right && !is_said)
        .then(|| format!("{} {:?} {:?}", children(&review), review.questions, review.rounds))
}

#[test]
fn each_kind_of_list_gives_its_children_in_two_languages_and_layouts() {
    let mut faults = Vec::new();
    for folder in ["by-hand", "by-hand-2"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/rosters").join(folder);
        let expected = std::fs::read(folder.join("expected.json")).unwrap();
        let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
        assert_eq!(expected.len(), 29);
        for (path, expected) in expected.iter().map(|(file, entry)| (folder.join(file), entry)) {
            faults
                .extend(fault(&path, expected).map(|fault| format!("{}: {fault}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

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
fn a_word_casts_doubt_only_in_the_language_of_the_list() {
    let doubts =
        |text| review(text).children.into_iter().map(|child| child.doubt).collect::<Vec<_>>();
    assert_eq!(doubts("Navn;Køn\nIda;\nVikar;\nBo;"), [None, Some(Doubt::Word), None]);
    assert_eq!(doubts("Forename;Gender\nIda;\nVikar;\nBo;"), [None, None, None]);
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
        assert_eq!((review.cautions, review.notes.len() < 2), (vec![caution], true), "{text}");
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

#[test]
fn the_field_for_a_new_name_takes_categories_and_several_names() {
    let mut class = Class::new();
    class.add_child("Liv", Some("SFO".to_owned()));
    let read = |text: &str| {
        let typed = typed_entries(&class, text, "").into_iter();
        let parts = typed.map(|child| {
            [Some(child.name), child.category, child.note].map(Option::unwrap_or_default).join("/")
        });
        parts.collect::<Vec<_>>().join("|")
    };
    check(
        read,
        &[
            ("Olivia Brown, girl", "Olivia Brown/girl/"),
            ("Karla, Konrad og Lauge", "Karla//|Konrad//|Lauge//"),
            ("Ida, sfo, Bo (dreng)", "Ida/SFO/|Bo/boy/"),
            ("Emma (nøddeallergi, epipen)", "Emma//nøddeallergi, epipen"),
            ("Emma, nøddeallergi", "Emma//nøddeallergi"),
            ("Oskar & Viggo Storm", "Oskar Storm//|Viggo Storm//"),
            ("Hansen, Ida", "Ida Hansen//"),
            ("Wei En Tan", "Wei En Tan//"),
            ("ida og bo", "ida//|bo//"),
            ("Emil 2", "Emil 2//"),
            (" ", ""),
        ],
    );
}
