//! Each kind of list, in its smallest form.

use legegrupper_class::spelling::{category, tidy};
use legegrupper_import::{
    Cause, Corrections, Doubt, ImportChoices, ImportRole, Question, ReadError, Review, Source,
};
use legegrupper_messages::Locale;

fn review(text: &str, choices: &ImportChoices) -> Result<Review, ReadError> {
    let corrections = Corrections { choices: choices.clone(), ..Corrections::default() };
    Ok(Source::paste(text, None)?.review(&corrections))
}

/// The children as "name=category|name", or the error.
fn read(text: &str, choices: &ImportChoices) -> String {
    match review(text, choices).and_then(|review| Ok(review.settled()?.to_vec())) {
        Ok(children) => {
            let shown = children.into_iter().map(|child| match child.category {
                Some(category) => format!("{}={category}", child.name),
                None => child.name,
            });
            shown.collect::<Vec<_>>().join("|")
        }
        Err(error) => format!("{error:?}"),
    }
}

#[track_caller]
fn check_with(choices: &ImportChoices, cases: &[(&str, &str)]) {
    let faults: Vec<String> = (cases.iter())
        .map(|&(text, expected)| (text, expected, read(text, choices)))
        .filter(|(_, expected, found)| expected != found)
        .map(|(text, expected, found)| format!("{text:?}\n  gave {found}\n  not  {expected}"))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(&ImportChoices::default(), cases);
}

#[track_caller]
fn check_all(expected: &str, lists: &[&str]) {
    check(&lists.iter().map(|&list| (list, expected)).collect::<Vec<_>>());
}

fn classes(names: &[&str]) -> ImportChoices {
    ImportChoices {
        classes: names.iter().map(|&name| name.to_owned()).collect(),
        ..ImportChoices::default()
    }
}

#[test]
fn one_name_a_line_is_taken_as_it_stands() {
    let numbered =
        |stem: &str| (1..=300).map(|n| format!("{stem}{n:02}")).collect::<Vec<_>>().join("\n");
    let lists =
        ["Child ", "Barn ", "C", "Elev ", "Name", "Student_", "Pige ", "P", "Kid"].map(numbered);
    let typed = [
        "Ida",
        "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\nN\nO\nP",
        "F\nM",
        "Child A\nChild B\nChild N",
        "Ida\nIda",
        "Emma (H)\nEmma (lille)\nNoah\nAlma\nKarl",
        "Til\nBoy\nPer\nMin\nAn\nMads\nBen\nAl\nTa\nMor Levi\nPage\nHans Jongen\nAJ Holm\nIda List\nKim Barnes\nEa Kilde\nJo Kinder\nJan Klassen",
        "ida marie holm\nnoah berg",
        "李明\nمحمد علي\nOlga Иванова\nNguyễn Thị An",
        "<x>Ida</x>\n=1+1\n=SUM(A1)\n@Bo\n+Ea\n-2+3\nO'Brien\nAnna \"Bob\" Lee\n<script>alert(1)</script>",
    ];
    for list in lists.iter().map(String::as_str).chain(typed) {
        check(&[(list, &list.replace('\n', "|"))]);
    }
}

#[test]
fn a_name_and_a_category() {
    check(&[
        ("Ida, A", "Ida=A"),
        ("Ida,girl", "Ida=girl"),
        ("Ida, A\nNoah, B\nAlma", "Ida=A|Noah=B|Alma"),
        ("Ida\nNoah\nAlma, B", "Ida|Noah|Alma=B"),
        ("Ida, pige\nNoah, Dreng", "Ida=girl|Noah=boy"),
        ("Ida, 1\nNoah, 2", "Ida=1|Noah=2"),
        ("A,x\nB,y\nC,x", "A=x|B=y|C=x"),
        ("Ida, SFO\nBo, Klub\nEa, SFO\nMy, SFO", "Ida=SFO|Bo=Klub|Ea=SFO|My=SFO"),
        ("Ida Holm, Ugle\nBo Ask, Ræv\nEa Eg, Ugle", "Ida Holm=Ugle|Bo Ask=Ræv|Ea Eg=Ugle"),
        ("C1,A\nC2,B", "C1=A|C2=B"),
        ("Child 1,Red\nChild 2,Oak", "Child 1=Red|Child 2=Oak"),
        ("Ida, Rød\nNoah, Blå", "Ida=Rød|Noah=Blå"),
        ("Ida, Nord\nNoah, Syd\nBo, Syd\nEa, Nord", "Ida=Nord|Noah=Syd|Bo=Syd|Ea=Nord"),
        ("IDA, NORD\nNOAH, SYD\nBO, SYD\nEA, NORD", "IDA=NORD|NOAH=SYD|BO=SYD|EA=NORD"),
        ("Ida, Gruppe 1\nNoah, Gruppe 2", "Ida=Gruppe 1|Noah=Gruppe 2"),
        ("name,category\nIda,A\nNoah,boy\nBo,", "Ida=A|Noah=boy|Bo"),
        ("Navn;Gruppe\nIda;Sol\nNoah;Måne", "Ida=Sol|Noah=Måne"),
        ("Navn\nIda, A\nNoah, B", "Ida=A|Noah=B"),
        ("\"Ida, A\"\n\"Noah, B\"", "Ida=A|Noah=B"),
        ("Ida (P)\nNoah (D)", "Ida=girl|Noah=boy"),
        ("Ida - pige\nNoah dreng\nBo: dreng", "Ida=girl|Noah=boy|Bo=boy"),
        ("Ida (pige)\nNoah\nBo", "Ida=girl|Noah|Bo"),
        ("pige;Ida\ndreng;Noah", "Ida=girl|Noah=boy"),
    ]);
}

#[test]
fn names_in_parts_and_in_either_order() {
    check_all(
        "Ida Holm|Noah Berg",
        &[
            "Holm, Ida\nBerg, Noah",
            "Navn\nHolm, Ida\nBerg, Noah",
            "IH\nIda Holm\nElev\nNB\nNoah Berg\nElev",
            "Fornavn og mellemnavn;Efternavn\nIda;Holm\nNoah;Berg",
            "Ida Holm, Lene Holm, Per Holm\nNoah Berg, Pia Berg",
            "Ida Holm, Lene Ask\nNoah Berg, Pia Eg",
            "Ida,Holm\nNoah,Berg",
            "Holm\tIda\nBerg\tNoah",
            "1;Ida;Holm\n2;Noah;Berg",
            "Ida;;Holm\nNoah;;Berg",
            "Name;Vorname\nHolm;Ida\nBerg;Noah",
            "Name (last),Name (first)\nHolm,Ida\nBerg,Noah",
            "Fornavn;Efternavn\nDate;\nIda;Holm\nNoah;Berg\nPiger;1\nDrenge;1\nI alt;2",
            "Nom;Prénom\nHolm;Ida\nBerg;Noah",
            "Navn;Efternavn\nIda;Holm\nNoah;Berg",
            "Navn;Fornavn\nIda Holm;Ida\nNoah Berg;Noah",
            "Navn;Kaldenavn\nIda Holm;Ide\nNoah Berg;Nox",
            "Fornavn;Mellemnavn;Efternavn\nIda;Marie;Holm\nNoah;;Berg",
            "Efternavn, Fornavn\nHolm, Ida\nBerg, Noah",
            "LastFirst\tStudent_Number\nHolm, Ida\t1\nBerg, Noah\t2",
            "Legal Forename,Legal Surname,Preferred Forename\nIdalia,Holm,Ida\nNoah,Berg,",
            "Familienname;Vornamen;Rufname\nHolm;Ida Marie;Ida\nBerg;Karl Noah;Noah",
            "Navn forelder 1;Etternavn;Fornavn\nLene Ask;Holm;Ida\nPer Ask;Berg;Noah",
            "Parent first name,Parent last name,Student First Name,Student Last Name\nA,B,Ida,Holm\nC,D,Noah,Berg",
            "Elev;;Mor;\nFornavn;Efternavn;Fornavn;Efternavn\nIda;Holm;Lene;Ask\nNoah;Berg;Pia;Eg",
            "Timestamp,What is your child's name?\n2026-01-02,Ida Holm\n2026-01-03,Noah Berg",
            "Hvem;Telefon;Adresse\nIda Holm;12345678;Vej 1\nNoah Berg;87654321;Vej 2",
            "Navn        Telefon\nIda Holm    12345678\nNoah Berg   87654321",
            "| Navn | Alder |\n|---|---|\n| Ida Holm | 7 |\n| Noah Berg | 7 |",
            "Nr, Navn\n1, \"Holm, Ida\"\n2, \"Berg, Noah\"",
            "Navn,Alder\nHolm, Ida,7\nBerg, Noah,7",
            "Solskolan;Ugglan;20180101-0000;Ida;Holm;\nSolskolan;Ugglan;20180202-0000;Noah;Berg;1",
        ],
    );
    check(&[
        ("DE LA COUR Anne\nMARTIN Léo", "Anne DE LA COUR|Léo MARTIN"),
        ("NOM Prénom;Sexe\nMARTIN Léo;M", "Léo MARTIN=boy"),
        ("Ugglan;1;Ida\nUgglan;2;Bo\nRäven;3;Ea\nRäven;4;My\nRäven;5;Liv", "Ida|Bo|Ea|My|Liv"),
        ("Jan;van der;Berg\nSaar;;Smit", "Jan van der Berg|Saar Smit"),
        ("Berg, Jan van der\nSmit, Saar", "Jan van der Berg|Saar Smit"),
        ("Holm, Ida, pige\nBerg, Noah, dreng", "Ida Holm=girl|Noah Berg=boy"),
        (
            "Ida,Jensen\nBo,Jensen\nEa,Hansen\nKarl,Hansen",
            "Ida Jensen|Bo Jensen|Ea Hansen|Karl Hansen",
        ),
    ]);
}

#[test]
fn typed_and_pasted_lists() {
    check_all(
        "Ida|Noah|Alma",
        &[
            "1) Ida\n2) Noah\n3) Alma",
            "a) Ida\nb) Noah\nc) Alma",
            "Ida • Noah • Alma",
            "[3.11.26, 10:15] Lene: Ida, Noah og Alma",
            "Gruppe 1;Gruppe 2\nIda;Alma\nNoah;",
            "Solsikkerne 2025/26\nIda\nNoah\nAlma\n\nLærer\nPer",
            "Ida (1.A)\nNoah (1.A)\nAlma 1.A",
            "Ida\nBakken 12\n8000 Aarhus C\nTlf: 12345678\nNoah\nAlma",
            "1.Ida\n2.Noah\n3 Alma",
            "1.\tIda\n2.\tNoah\n3.\tAlma",
            "* Ida\n-Noah\n☐ Alma",
            "\tIda\nNoah\t\nAlma,",
            "Ida, Noah, and Alma.",
            "Ida; Noah; Alma",
            "Ida\tNoah\tAlma",
            "Ida, Noah & Alma",
            "Ida og Noah\nAlma",
            "Ida,\nNoah und Alma",
            "Gruppe 1: Ida, Noah\nGruppe 2: Alma",
            "Gruppe 1\nIda\nNoah\nGruppe 2\nAlma",
            "Hej alle\nHer er børnene: Ida, Noah og Alma\nMvh Lene",
            "Solsikkerne\n- Ida\n- Noah\n- Alma\nLene",
            "Navneliste for 0A\n\nIda\nNoah\nAlma\n\nI alt 3",
            "1.A\nIda\nNoah\nAlma\n3 elever\nSide 1 af 1",
            "Klasselærer: Morten\nIda\nNoah\nAlma\nPia (pædagog)\nMrs Holm\nKarl (udmeldt)",
            "Lærere\nMorten\nElever\nIda\nNoah\nAlma\nForældre:\nLene",
            "Ida\nLene Holm\nMor\n12 34 56 78\nNoah\nAlma\nPer Ask\nFar",
            "Ida (mor Lene)\nNoah - far: Per\nAlma\nLene (mor til Ida)",
            "Ida 120118-0000\nNoah tlf. 12 34 56 78\nAlma Skovvej 4",
            "Ida <a@example.com>; Noah <b@example.com>; Alma <c@example.com>",
            "Elever (3)\nIda, 2bx 01 (2bx)\nNoah, 2bx 02 (2bx)\nAlma, 2bx 03 (2bx)",
        ],
    );
}

#[test]
fn names_that_run_on_over_several_lines() {
    check_all(
        "Ida|Bo|Liv|Ole|Ea|My",
        &["Ida, Bo, Liv,\nOle, Ea, My", "Ida, Bo, Liv, Ole\nEa, My", "Ida\tBo\tLiv\tOle\nEa\tMy"],
    );
}

#[test]
fn genders_by_word_letter_label_or_column() {
    let pairs =
        ["P D", "K M", "f m", "w m", "V M", "M J", "J G", "F P", "G B", "F G", "2 1", "Tjej Kille"];
    for (girl, boy) in pairs.iter().filter_map(|pair| pair.split_once(' ')) {
        check(&[(&format!("Name;Gender\nIda;{girl}\nBo;{boy}"), "Ida=girl|Bo=boy")]);
    }
    check_all(
        "Ida=girl|Bo=boy",
        &[
            "Piger: Ida\nDrenge: Bo",
            "**Mädchen (1)**\nIda\n\nJungen (1)\nBo",
            "Nr;Piger;Nr;Drenge\n1;Ida;1;Bo",
            "Pigerne i 1.A:\nIda\nDrenge 1A\nBo",
            "Girls - Ida\nBoys - Bo",
            "Navn;Køn\nIda;♀\nBo;Ｄｒｅｎｇ",
            "Piger;Drenge\nIda;Bo",
            "Pige;Dreng\nIda;Bo",
            "Navn;Pige;Dreng\nIda;x;\nBo;;x",
            "Navn;Køn;;Navn;Køn\nIda;P;;Bo;D",
            "Navn;M/K\nIda;K\nBo;M",
            "Naam;Geslacht (j/m)\nIda;meisje\nBo;j",
            "Ida;F\nBo;M",
        ],
    );
    check(&[
        ("Name;Geschlecht\nIda;w\nBo;m\nKim;d", "Ida=girl|Bo=boy|Kim=d"),
        ("Navn;Køn\nIda;P\nEa;ukendt", "Ida=girl|Ea"),
        ("Elev navn;Elev køn\nIda;K", "Ida=girl"),
        ("Piger;Ida;Ea\nDrenge;Bo;Ole", "Ida=girl|Ea=girl|Bo=boy|Ole=boy"),
        ("Namn;Kön\nBo;P", "Bo=boy"),
        ("Name,Gender\nIda,G", "Ida=girl"),
        ("Prénom;Sexe\nBo;G", "Bo=boy"),
        ("Ida, K\nBo, L\nEa, M", "Ida=K|Bo=L|Ea=M"),
        ("Navn;CPR\nIda;120118-0002", "Ida"),
    ]);
}

#[test]
fn adults_leavers_and_repeats_are_left_out_and_namesakes_kept() {
    check_all(
        "Ida|Bo",
        &[
            "Navn;Rolle\nIda;Elev\nPer;Lærer\nBo;Elev\nLene;Forælder",
            "Name,Role\nIda,Student\nPer,Student Teacher\nPia,Librarian\nBo,Student",
            "Name,Status\nIda,Active\nPer,Not active\nBo,On roll",
            "Navn;Note\nIda;ring til mor\nPer;lærer\nBo;\nEa;udmeldt",
            "Elev;Ida\nLærer;Per\nElev;Bo",
            "Navn;Relation\nIda;Barn\nLene;Mor\nPer;Far\nBo;Barn",
            "Name,Active\nIda,yes\nPer,no\nBo,",
            "Vorname;Status\nIda;2\nPer;8\nBo;2",
            "Navn;Udmeldt\nIda;\nPer;01-10-2026\nBo;",
            "Barn;Forælder\nIda;Lene\nIda;Per\nBo;Pia",
            "Barn;Forælder\nIda;Lene\n;Per\nBo;Pia",
            "Navn;Elevnr\nIda;1\nBo;2\nIda;1",
            "Navn;Telefon\nIda;12345678\nIda;12345678\nBo;",
            "Navn;Alder\nIda;7\nNavn;Alder\nBo;7\nTotal;2",
        ],
    );
    check(&[
        ("Navn;Køn\nIda;Pige\nIda;Pige", "Ida=girl|Ida=girl"),
        (
            "Barn;Mor\nIda;Lene\nBo;Pia\nEa;Eva\nKarl;My\nLiv;Gry\nIda;Tove",
            "Ida|Bo|Ea|Karl|Liv|Ida",
        ),
    ]);
}

#[test]
fn classes_are_asked_for_and_chosen() {
    let lists = [
        "Navn;Klasse\nIda;1.A\nBo;1.B\nEa;1b\nKarl;10.A",
        "Navn;Klassetrin;Spor\nIda;1;A\nBo;1;B\nEa;1;B\nKarl;10;A",
        "Klasse;Navn\n1A;Ida\n;Liv\n1B;Bo\n;Ea",
        "1.A\nIda\n\nKlasse 1.B:\nBo\nEa",
        "1A: Ida, Liv\n1B: Bo og Ea",
        "1A;1B\nIda;Bo\n;Ea",
        "1A\nNavn;Alder\nIda;7\n1B\nNavn;Alder\nBo;7\nEa;7",
        "Ida;1A\nBo;1B\nEa;1B",
    ];
    for list in lists {
        check_with(&classes(&["1 b"]), &[(list, "Bo|Ea")]);
        assert!(read(list, &ImportChoices::default()).starts_with("SeveralClasses"), "{list}");
    }
    check_with(&classes(&["10A", "1A"]), &[(lists[0], "Ida|Karl")]);
    let unknown = r#"UnknownClass { class: "2A", classes: ["1.A", "1.B", "10.A"] }"#;
    check_with(&classes(&["1A", "2A"]), &[(lists[0], unknown)]);
}

#[test]
fn what_is_ambiguous_is_asked_and_can_be_answered() {
    let list = "Ida, Nord\nNoah, Vest\nBo, Nord";
    let question = Question::NameOrCategory { column: 1, name_role: ImportRole::Surname };
    assert_eq!(review(list, &ImportChoices::default()).unwrap().questions, [question]);
    check(&[(list, "NameOrCategory { column: 2 }")]);
    let choices =
        ImportChoices { roles: [(1, ImportRole::Category)].into(), ..ImportChoices::default() };
    check_with(&choices, &[(list, "Ida=Nord|Noah=Vest|Bo=Nord")]);

    let list = "Naam;Geslacht\nSam;M\nKim;m";
    check(&[(list, r#"UnclearGender { value: "M" }"#)]);
    let choices =
        ImportChoices { genders: [("M".into(), "girl".into())].into(), ..ImportChoices::default() };
    check_with(&choices, &[(list, "Sam=girl|Kim=girl")]);
}

#[test]
fn rows_are_explained_restored_and_left_out() {
    let list = "Klasseliste\n\nNavn;Rolle\nIda;Elev\nPer;Lærer\nNavne Beskyttet;Elev";
    let review = review(list, &ImportChoices::default()).unwrap();
    let left_out: Vec<_> = review.left_out.iter().map(|row| (row.row, row.cause)).collect();
    assert_eq!(left_out, [(1, Cause::Text), (3, Cause::Heading), (5, Cause::Adult)]);
    assert_eq!(review.children[1].doubt, Some(Doubt::StandIn));
    assert_eq!(
        review.warnings(Locale::from_code("da").unwrap())[1],
        "Række 5 er udeladt: en lærer, en forælder eller en anden voksen."
    );
    let marks = [(review.left_out[2].id, true), (review.children[0].id, false)].into();
    check_with(
        &ImportChoices { marks, ..ImportChoices::default() },
        &[(list, "Per|Navne Beskyttet")],
    );
}

#[test]
fn a_restored_row_without_a_class_joins_the_chosen_ones() {
    let list = "Klasse;Navn\n1A;Ida\n1B;Bo\nPersonale;Mrs Holm";
    let left_out = review(list, &classes(&["1B"])).unwrap().left_out;
    let adult = left_out.iter().find(|row| row.cause == Cause::Adult).unwrap();
    let choices = ImportChoices { marks: [(adult.id, true)].into(), ..classes(&["1B"]) };
    check_with(&choices, &[(list, "Bo|Mrs Holm")]);
}

#[test]
fn private_cells_stay_out_whatever_role_they_are_given() {
    let list = "Navn;CPR;Adresse\nIda;120118-0000;Skovvej 4";
    for role in [ImportRole::Name, ImportRole::Surname, ImportRole::Category, ImportRole::Class] {
        let choices =
            ImportChoices { roles: [(1, role), (2, role)].into(), ..ImportChoices::default() };
        let review = review(list, &choices).unwrap();
        assert!(!format!("{:?}", review.given).contains("120118"));
        let shown = format!("{:?}", Review { given: Vec::new(), ..review });
        assert!(!shown.contains("120118") && !shown.contains("Skovvej"), "{shown}");
    }
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    check(&[
        (" \n;;\n", "Empty"),
        ("Navn", "OnlyHeadings"),
        ("Ida\n\"Noah\nAlma\n", "OpenQuote { row: 2 }"),
        ("<html><table><tr><td>Ida", "Document"),
        ("I\0d\0a\0\n\0B\0o\0", "NotText"),
        ("120118-0000\n130118-0000", "NoChildren"),
    ]);
}

#[test]
fn the_limits_are_exact() {
    let list = |rows| format!("Navn;Alder\n{}", "Ida;7\n".repeat(rows));
    assert!(Source::paste(&list(50_000), None).is_ok());
    assert_eq!(Source::paste(&list(50_001), None).err(), Some(ReadError::TooManyRows));
    assert_eq!(Source::read(std::io::repeat(b'a')).err(), Some(ReadError::TooLarge));
}

#[test]
fn typed_words_are_tidied() {
    assert_eq!(tidy(" A\u{30a}se \u{a0}\u{200b} Ho\u{7}lm\n"), "Åse Holm");
    let typed = [" Pige", "dreng", "P", " "].map(category);
    assert_eq!(typed, [Some("girl".into()), Some("boy".into()), Some("P".into()), None]);
}
