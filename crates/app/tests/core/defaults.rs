//! What an organiser gets who accepts every default.

use std::ops::RangeInclusive;
use std::process::Command;

use jiff::civil::{Date, date};
use legegrupper_class::{Class, Country, Span};
use serde_json::{Value, json};

use crate::app::{App, items};
use crate::device::Device;
use crate::home::Home;

const GIRLS: &str = "Agnes Alma Amina Clara Ella Freja Ida Karla Lærke Naja Olivia Petra Sofie Thea \
                     Vilma Zofia Maja Nora Ronja Signe Tilde Yrsa";
const BOYS: &str = "Aksel Carl Elias Emil Hugo Ibrahim Konrad Lauge Malthe Noah Oscar Rasmus Storm \
                    Theo Viggo William Jonas Magnus Peter Silas Tobias Villads";
const MONTHS: &str =
    "januar februar marts april maj juni juli august september oktober november december";

/// A Danish class from a pasted list with genders, under the name 1.B.
fn pasted_class(today: &str, girls: usize, boys: usize) -> App {
    let device = Device::phone();
    device.set_date(today);
    let app = device.start();
    app.run_with("set_locale", json!({ "locale": "da" }));
    let girls = GIRLS.split(' ').take(girls).map(|name| format!("{name}\tpige\n"));
    let boys = BOYS.split(' ').take(boys).map(|name| format!("{name}\tdreng\n"));
    let rows: String = girls.chain(boys).collect();
    app.run_with("import_text", json!({ "text": format!("Navn\tKøn\n{rows}") }));
    app.run_with("apply_import", json!({ "request": {} }));
    app.rename("1.B");
    app
}

fn class(app: &App) -> Value {
    app.run("view")["class"].take()
}

fn planned(app: &App) -> Value {
    app.plan().expect("a plan")["class"].take()
}

/// Picks one of the view's choices by its label.
#[track_caller]
fn choose(app: &App, choices: &str, label: &str) -> Value {
    let class = class(app);
    let choice = items(&class[choices]).find(|choice| choice["label"] == label).expect("a choice");
    app.edit(choice["change"].clone())["class"].take()
}

fn groups(class: &Value) -> impl Iterator<Item = &Value> {
    items(&class["rounds"]).flat_map(|round| items(&round["groups"]))
}

fn visits(class: &Value) -> impl Iterator<Item = &Value> {
    groups(class).flat_map(|group| items(&group["visits"]))
}

/// The months that have visits, in order, each by its first day.
fn months(class: &Value) -> Vec<Date> {
    let mut months = Vec::new();
    for visit in visits(class) {
        let span: Span = serde_json::from_value(visit["span"].clone()).expect("a span");
        assert_eq!(span, Span::month_of(span.first));
        months.push(span.first);
    }
    months.sort();
    months.dedup();
    months
}

fn alone_in(size: usize, girls: usize) -> usize {
    usize::from(girls == 1) + usize::from(size - girls == 1)
}

/// Tries every way to share the girls among groups of these sizes.
fn fewest_alone(sizes: &[usize], girls: usize) -> Option<usize> {
    let Some((&size, rest)) = sizes.split_first() else { return (girls == 0).then_some(0) };
    let ways = 0..=size.min(girls);
    ways.filter_map(|own| Some(alone_in(size, own) + fewest_alone(rest, girls - own)?)).min()
}

fn assert_few_are_alone(class: &Value, girls: usize) {
    let is_girl = |id: &&Value| {
        items(&class["children"]).any(|child| child["id"] == **id && child["category"] == "girl")
    };
    for round in items(&class["rounds"]) {
        let mut sizes = Vec::new();
        let mut alone = 0;
        for group in items(&round["groups"]) {
            let size = items(&group["members"]).count();
            sizes.push(size);
            alone += alone_in(size, items(&group["members"]).filter(is_girl).count());
        }
        assert_eq!(Some(alone), fewest_alone(&sizes, girls), "{girls} girls in {sizes:?}");
    }
}

fn handout(app: &App, format: &str) -> Vec<u8> {
    app.run_with("save_export", json!({ "format": format, "request": { "locale": "da" } }));
    let parts = app.device.parts();
    parts.files[&parts.last_written].clone()
}

fn text_of_pdf(pdf: &[u8]) -> String {
    let home = Home::new();
    let path = home.path("sheets.pdf");
    std::fs::write(&path, pdf).expect("a file");
    let output = Command::new("pdftotext").arg(&path).arg("-").output().expect("Poppler");
    String::from_utf8(output.stdout).expect("text")
}

fn assert_defaults_serve(today: &str, first_month: Date, sizes: RangeInclusive<usize>) {
    for children in sizes {
        let girls = children / 2 + children % 3 - 1;
        let app = pasted_class(today, girls, children - girls);
        let class = planned(&app);
        assert_eq!(class["inUse"], false);
        assert_few_are_alone(&class, girls);
        assert!(visits(&class).all(|visit| visit["warnings"] == json!([])), "{children} children");

        let months = months(&class);
        let last = months[months.len() - 1];
        assert_eq!(months[0], first_month);
        assert_eq!(months.len(), items(&class["rounds"]).count());
        let has_ended_early = last < date(2027, 6, 1) && class["verdict"]["unmet"] == 0;
        assert!(has_ended_early || last == date(2027, 6, 1), "{children} children: {last}");

        let text = String::from_utf8(handout(&app, "text")).expect("text");
        let sheets = text_of_pdf(&handout(&app, "family-pdf"));
        let sheets: Vec<&str> = sheets.split_terminator('\u{c}').collect();
        assert_eq!(sheets.len(), children);
        for page in sheets.into_iter().chain([text.as_str()]) {
            let page = page.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
            assert!(page.contains("1.b"), "{page}");
            assert!(page.contains("værten vælger dagen og inviterer de andre"), "{page}");
            for month in &months {
                let name = MONTHS.split(' ').nth(month.month() as usize - 1).expect("a month");
                assert!(page.contains(name), "{name} in {page}");
            }
        }
    }
}

#[test]
fn the_defaults_serve_every_usual_class_in_august() {
    assert_defaults_serve("2026-08-17", date(2026, 9, 1), 17..=30);
}

#[test]
fn the_defaults_serve_every_usual_class_in_december() {
    assert_defaults_serve("2026-12-02", date(2027, 1, 1), 17..=30);
}

#[test]
fn groups_that_stay_together_meet_until_the_spring() {
    for today in ["2026-08-17", "2026-09-02", "2026-10-30"] {
        for children in [19, 23, 24, 27] {
            let app = pasted_class(today, children / 2, children - children / 2);
            choose(&app, "hostingChoices", "Samme gruppe et halvt år");
            let last = months(&planned(&app)).pop().unwrap();
            let spring = date(2027, 4, 1)..=date(2027, 6, 1);
            assert!(spring.contains(&last), "{children} children on {today}: {last}");
        }
    }
}

#[test]
fn a_new_class_begins_with_a_month_that_has_not() {
    for (today, start, until) in [
        ("2026-09-01", "2026-10-01", "2027-06-30"),
        ("2026-12-31", "2027-01-01", "2027-06-30"),
        ("2027-04-30", "2027-05-01", "2027-06-30"),
        ("2027-05-01", "2027-09-01", "2028-06-30"),
        ("2027-07-31", "2027-09-01", "2028-06-30"),
    ] {
        let dates = &class(&pasted_class(today, 2, 2))["dates"];
        assert_eq!([&dates["start"], &dates["until"]], [start, until], "{today}");
    }
}

#[test]
fn a_further_plan_begins_with_a_month_that_has_not() {
    let app = pasted_class("2026-08-17", 2, 2);
    app.device.set_date("2026-11-09");
    let view = app.edit(json!({ "kind": "addPlan", "plan": "dinner" }));
    let dates = &view["class"]["dates"];
    assert_eq!([&dates["start"], &dates["until"]], ["2026-12-01", "2027-06-30"]);
}

#[test]
fn the_holidays_follow_the_language_until_work_has_begun() {
    let app = Device::phone().start();
    let country = |locale| {
        app.run_with("set_locale", json!({ "locale": locale }))["class"]["dates"]["country"].take()
    };
    assert_eq!(["en", "da", "nb", "sv", "de"].map(country), ["england", "dk", "no", "se", "de"]);
    app.add("Ida");
    assert_eq!(country("da"), "de");
    assert_eq!(app.run("new_class")["class"]["dates"]["country"], "dk");
}

#[test]
fn german_holidays_say_when_they_are_not_known() {
    let app = pasted_class("2026-08-17", 4, 4);
    let caution = |country: &str, until: &str| {
        let mut dates = class(&app)["dates"].take();
        dates["country"] = country.into();
        dates["until"] = until.into();
        app.edit(json!({ "kind": "setDates", "dates": dates }))["class"]["holidayCaution"].take()
    };
    assert!(caution("de", "2027-06-30").as_str().unwrap().starts_with("Vælg delstaten"));
    assert_eq!(caution("de-by", "2027-06-30"), Value::Null);
    assert!(caution("de-by", "2029-06-30").as_str().unwrap().contains("til sommeren 2028"));

    let path = app.save();
    let saved = Class::from_bytes(&app.device.parts().files[&path]).unwrap();
    let dates = saved.plan.dates.unwrap();
    assert_eq!(dates.country, Country::from_code("de-by"));
    assert!(dates.ends_when_all_met);
}

#[test]
fn each_card_shows_its_result() {
    let cards = |today| {
        let class = class(&pasted_class(today, 12, 11));
        let card =
            |card: &Value| ["label", "result"].map(|key| card[key].as_str().unwrap().to_owned());
        items(&class["hostingChoices"]).map(card).collect::<Vec<_>>()
    };
    let [monthly, in_turn] = &cards("2026-09-15")[..] else { panic!("two cards") };
    assert_eq!(monthly[0], "Nye grupper hver måned");
    assert!(monthly[1].starts_with("Fra oktober, til alle har leget med alle (tidligst i "));
    assert_eq!(
        in_turn[1],
        "Oktober til februar, og så nye grupper marts til juni. Hver familie er vært 1 eller 2 gange."
    );
    assert_eq!(
        cards("2026-12-15")[0][1],
        "Januar til juni: 6 besøg til hvert barn. Hver familie er vært 1 eller 2 gange."
    );
}

#[test]
fn each_size_gives_the_groups_that_it_names() {
    let app = pasted_class("2026-08-17", 12, 11);
    let class = class(&app);
    let chosen = items(&class["sizeChoices"]).find(|choice| choice["chosen"] == true).unwrap();
    assert_eq!(chosen["label"], "3 grupper på 5 og 2 på 4");
    assert_eq!(items(&class["sizeChoices"]).count(), 11);
    for choice in items(&class["sizeChoices"]) {
        assert_eq!(app.edit(choice["change"].clone())["class"]["groups"], choice["label"]);
    }
}

#[test]
fn a_month_is_left_out_and_taken_back() {
    let app = pasted_class("2026-10-15", 4, 5);
    let before = class(&app);
    choose(&app, "months", "dec.");
    assert_eq!(choose(&app, "months", "dec.")["dates"], before["dates"]);
    choose(&app, "months", "dec.");
    assert_eq!(months(&planned(&app))[..2], [date(2026, 11, 1), date(2027, 1, 1)]);
}

#[test]
fn several_years_are_one_choice_away() {
    let app = pasted_class("2027-03-15", 8, 8);
    choose(&app, "lengthChoices", "Til alle har leget med alle, også over flere år");
    let class = planned(&app);
    assert_eq!(class["verdict"]["unmet"], 0);
    assert!(months(&class).pop() > Some(date(2027, 8, 1)));
}

#[test]
fn a_costly_rule_says_so_and_is_dropped_in_one_step() {
    assert_eq!(class(&pasted_class("2026-08-17", 12, 12))["mixingCost"], Value::Null);
    for (girls, words) in [(2, "er Agnes og Alma sammen hver gang"), (4, "mindst 10 grupper")] {
        let app = pasted_class("2026-08-17", girls, 24 - girls);
        let cost = &class(&app)["mixingCost"];
        assert!(cost["message"].as_str().is_some_and(|it| it.contains(words)), "{cost}");
        let dropped = &app.edit(cost["waysOut"][0]["change"].clone())["class"];
        assert_eq!(dropped["mixingCost"], Value::Null);
        assert_eq!(dropped["settings"]["notAlone"], false);
    }
}

#[test]
fn those_who_are_not_marked_as_girls_are_boys() {
    let app = Device::phone().start();
    for name in ["Ida", "Noah", "Alma"] {
        app.add(name);
    }
    app.edit(json!({ "kind": "addChild", "name": "Kim", "category": "other" }));
    let mark = |girls: &[u32]| {
        let view = app.edit(json!({ "kind": "markGirls", "girls": girls }));
        items(&view["class"]["children"]).map(|it| it["category"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(mark(&[1, 2]), ["girl", "girl", "boy", "other"]);
    assert_eq!(mark(&[1, 3]), ["girl", "boy", "girl", "other"]);
}
