//! What the families answer, pasted in one go.

use legegrupper_class::ChildId;
use legegrupper_messages::Locale;
use serde_json::{Value, json};

use crate::app::{App, NAMES, items, list_of};
use crate::device::Device;

fn class_of_23() -> App {
    let app = Device::phone().start();
    app.take_list(&list_of(23));
    app
}

/// Returns what was not read.
fn paste(app: &App, text: &str) -> Vec<String> {
    let mut read = app.run_with("read_answers", json!({ "text": text }));
    let view =
        app.run_with("edit_all", json!({ "changes": read["changes"].take(), "isSeen": false }));
    app.follow_up(view).expect("the answers are taken");
    items(&read["unread"]).filter_map(Value::as_str).map(str::to_owned).collect()
}

fn months_away(app: &App, child: u32) -> Vec<i8> {
    app.class().homes(ChildId(child))[0].away.iter().map(|span| span.first.month()).collect()
}

#[test]
fn a_forms_table_with_23_families_goes_in_with_one_paste() {
    let answers: [(&str, &[i8]); 23] = [
        ("November", &[11]),
        ("nov", &[11]),
        ("Nov.", &[11]),
        ("december og januar", &[12, 1]),
        ("dec, jan, feb", &[12, 1, 2]),
        ("nov-jan", &[11, 12, 1]),
        ("fra marts til maj", &[3, 4, 5]),
        ("ikke i oktober", &[10]),
        ("Vi kan ikke i februar", &[2]),
        ("", &[]),
        ("ingen", &[]),
        ("-", &[]),
        ("Alle måneder passer", &[]),
        ("jul", &[12]),
        ("MAJ", &[5]),
        ("sept/okt", &[9, 10]),
        ("January & June", &[1, 6]),
        ("mars", &[3]),
        ("März und April", &[3, 4]),
        ("11, 12", &[11, 12]),
        ("januar 2027", &[1]),
        ("Helst ikke december", &[12]),
        ("April;Maj", &[4, 5]),
    ];
    let mut rows = vec!["Tidsstempel\tBarnets navn\tTelefon\tHvilke måneder passer ikke?\tHvor mange gæster har I plads til?".to_owned()];
    for (index, (name, (months, _))) in NAMES.iter().zip(answers).enumerate() {
        let guests = ["", "4", "max 5", "fire"][index % 4];
        rows.push(format!(
            "17/08/2026 20.{index:02}\t{name}\t203040{index:02}\t{months}\t{guests}"
        ));
    }
    let app = class_of_23();
    assert_eq!(paste(&app, &rows.join("\n")), [""; 0]);
    let class = app.class();
    for (index, (written, months)) in answers.into_iter().enumerate() {
        let child = index as u32 + 1;
        let home = &class.homes(ChildId(child))[0];
        assert_eq!(months_away(&app, child), months, "{written}");
        assert_eq!(home.contact, format!("203040{index:02}"));
        assert_eq!(
            (home.hosts, home.most_guests),
            (true, [None, Some(4), Some(5), Some(4)][index % 4])
        );
    }
    assert_eq!(app.run("view")["class"]["asking"]["unanswered"], "Every family has answered.");
    assert_eq!(app.run("undo")["class"]["asking"]["unanswered"], "No answer is filled in yet.");
}

#[test]
fn the_example_in_the_question_is_read_in_every_language() {
    for locale in Locale::all().filter(|locale| locale.is_for_app()) {
        let app = class_of_23();
        let view = app.run_with("set_locale", json!({ "locale": locale }));
        let example = view["class"]["asking"]["message"].as_str().unwrap().lines().last().unwrap();
        assert_eq!(paste(&app, example), [""; 0]);
        let class = app.class();
        let home = &class.homes(ChildId(1))[0];
        assert_eq!((months_away(&app, 1), home.most_guests), (vec![12], Some(4)), "{example}");
        assert_eq!(Some(home.contact.as_str()), example.split("; ").nth(1));
    }
}

#[test]
fn lines_as_families_send_them_need_not_look_alike() {
    let app = class_of_23();
    let unread = paste(
        &app,
        "Ida; Mette 20304050; ikke december; højst 4 gæster\nNoah, 20304051, ikke maj\n\nAlma: kan ikke i januar og februar\nOscar - 20304052 - not March\nEmil kan alle måneder undtagen marts, max 4 børn\nFreja; Jan 20304053; vi har plads til 3 gæster",
    );
    assert_eq!(unread, [""; 0]);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|child| months_away(&app, child)),
        [vec![12], vec![5], vec![1, 2], vec![3], vec![], vec![3]]
    );
    assert_eq!(app.class().homes(ChildId(4))[0].contact, "20304052");
    let class = app.class();
    let home = &class.homes(ChildId(5))[0];
    assert_eq!((home.contact.as_str(), home.most_guests), ("Jan 20304053", Some(3)));
    assert!(
        app.run("view")["class"]["asking"]["unanswered"].as_str().unwrap().contains("17 families")
    );
}

#[test]
fn what_could_be_taken_the_wrong_way_round_is_shown_and_not_guessed() {
    let phrases = [
        "kun i marts",
        "only May",
        "fra januar",
        "maj passer godt",
        "ikke maj, men juni er fint",
        "lige uger",
        "ring 20304059 december",
    ];
    for phrase in phrases {
        let app = class_of_23();
        let unread = paste(&app, &format!("Ida; 20304050; {phrase}\nHildur; 20304051; ikke maj"));
        assert!(
            unread.len() == 2 && unread[0].contains(phrase) && unread[1].contains("Hildur"),
            "{unread:?}"
        );
        assert_eq!(months_away(&app, 1), [0; 0], "{phrase}");
        assert_eq!(app.run("view")["class"]["asking"]["families"][0]["hasAnswered"], false);
    }
}

#[test]
fn an_answer_moves_a_turn_that_is_already_planned() {
    let app = class_of_23();
    app.plan().unwrap();
    app.run_with("mark_handed_out", json!({}));
    let host_in_november = |app: &App| {
        let class = app.class();
        let visits = class.plan.visits().map(|(_, visit)| visit);
        Vec::from_iter(
            visits
                .filter(|it| it.span.unwrap().first.month() == 11)
                .filter_map(|it| it.real_host()),
        )
    };
    let host = host_in_november(&app)[0];
    paste(&app, &format!("{}; not November", NAMES[host.0 as usize - 1]));
    assert!(!host_in_november(&app).contains(&host));
}
