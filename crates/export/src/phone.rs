//! One HTML file for phones. Its markup is the whole plan, for the previews in mail programs,
//! which run no scripts. Where the script runs, it puts a family's own visits first.

use html_escape::encode_text as escape;
use legegrupper_messages::{Language, text};
use serde_json::{Map, Value, json};

use crate::link::{MOST_BYTES, Payload};
use crate::selection::Selection;
use crate::{Group, Round};

const STYLE: &str = include_str!("../page/phone.css");
const SCRIPT: &str = include_str!("../page/phone.js");

/// The messages that the script needs.
const WORDS: [&str; 20] = [
    "round",
    "week",
    "export-play-groups",
    "export-visit",
    "export-at",
    "export-at-home",
    "export-elsewhere",
    "export-with",
    "export-host",
    "export-your-turns",
    "export-page-choose",
    "export-page-whole-class",
    "export-page-next",
    "export-page-first",
    "export-page-over",
    "export-page-all-visits",
    "export-page-whole-plan",
    "export-link-no-plan",
    "export-link-damaged",
    "export-page-old-browser",
];

pub(crate) fn page(plan: &Selection) -> String {
    let language = plan.language;
    let mut style = String::new();
    let mut choices = format!("<option>{}</option>", text!(language, "export-page-whole-class"));
    for (child, name) in plan.names.iter().enumerate() {
        choices += &format!("<option id=\"c{child}\">{}</option>", escape(name));
        // Choosing a child works without the script, too.
        style += &format!("main:has(#c{child}:checked) .group:not(.c{child}){{display:none}}\n");
    }
    let play_groups = text!(language, "export-play-groups");
    let header = match escape(&plan.title) {
        title if title.is_empty() => format!("<h1>{play_groups}</h1>"),
        title => format!("<p>{play_groups}</p><h1>{title}</h1>"),
    };
    let body = format!(
        "<header>{header}</header>\n<label>{}<select>{choices}</select></label>\n{}",
        text!(language, "export-page-choose"),
        plan.rounds.iter().map(|round| round_markup(plan, round)).collect::<String>(),
    );
    document(language, &plan.heading(), &style, &body, &data(language, Some(plan)))
}

/// The page without a plan, which shows the one in its link.
pub(crate) fn viewer(language: Language) -> String {
    let body = format!("<noscript>{}</noscript>", text!(language, "export-page-needs-script"));
    document(language, &text!(language, "export-play-groups"), "", &body, &data(language, None))
}

/// All that the script needs, as JSON. It has both languages, since a link names its own.
pub(crate) fn data(language: Language, plan: Option<&Selection>) -> String {
    let words = |language: Language| -> Map<String, Value> {
        let word = |id: &str| text!(language, id, number = "{}", name = "{}", names = "{}");
        WORDS.iter().map(|id| ((*id).to_owned(), word(id).into())).collect()
    };
    let data = json!({
        "language": language,
        "words": { "da": words(Language::Danish), "en": words(Language::English) },
        "mostBytes": MOST_BYTES,
        "plan": plan.map(Payload::of),
    });
    // Without a `<`, no name can end the element that holds the JSON.
    data.to_string().replace('<', "\\u003c")
}

fn document(language: Language, title: &str, style: &str, body: &str, data: &str) -> String {
    let (code, title) = (language.code(), escape(title));
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}{style}</style>
</head>
<body>
<main class="page">
{body}</main>
<script type="application/json" id="data">{data}</script>
<script type="module">
{SCRIPT}
start();
</script>
</body>
</html>
"#
    )
}

fn round_markup(plan: &Selection, round: &Round) -> String {
    let (kind, time) = if round.has_several_visits() {
        ("in-turn", String::new())
    } else {
        ("once", plan.time(round, 0))
    };
    format!(
        "<section class=\"round\"><h3>{} <small>{}</small></h3><div class=\"groups {kind}\">\n{}</div></section>\n",
        escape(&plan.round_heading(round)),
        escape(&time),
        round.groups.iter().map(|group| group_markup(plan, round, group)).collect::<String>(),
    )
}

fn group_markup(plan: &Selection, round: &Round, group: &Group) -> String {
    let classes: String = group.members.iter().map(|child| format!(" c{child}")).collect();
    let hosts = round.visits_of(group).map(|visit| {
        let (class, name) = match visit.host {
            Some(host) => ("host", plan.names[host].clone()),
            None => ("elsewhere", plan.place(None)),
        };
        let note = match visit.host {
            _ if round.has_several_visits() => plan.time(round, visit.index),
            Some(_) => text!(plan.language, "export-host"),
            None => String::new(),
        };
        format!("<li class=\"{class}\">{} <small>{}</small></li>", escape(&name), escape(&note))
    });
    let guests = group.guests().map(|guest| format!("<li>{}</li>", escape(&plan.names[guest])));
    format!("<ul class=\"group{classes}\">{}</ul>\n", hosts.chain(guests).collect::<String>())
}
