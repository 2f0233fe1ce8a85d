//! One HTML file for phones. Its markup says everything, since an iPhone opens a saved page with
//! no script. Where the script runs, it follows the calendar and remembers the chosen child.

mod markup;

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as escape};
use legegrupper_messages::{FluentArgs, Locale, text};
use serde_json::{Map, Value, json};

use crate::ExportError;
use crate::link::{self, MOST_BYTES};
use crate::selection::HandoutSelection;

const STYLE: &str = include_str!("../../page/phone.css");
const PAGE_SCRIPT: &str = include_str!("../../page/phone.js");
const VIEWER_SCRIPTS: [&str; 5] = [
    PAGE_SCRIPT,
    include_str!("../../page/direction.js"),
    include_str!("../../page/link.js"),
    include_str!("../../page/markup.js"),
    include_str!("../../page/viewer.js"),
];

/// The messages that the viewer needs.
const WORDS: &[&str] = &[
    "round",
    "group",
    "week",
    "export-direction",
    "export-period",
    "export-earlier",
    "export-play-groups",
    "export-groups",
    "export-made",
    "export-visit",
    "export-at",
    "export-at-home",
    "export-elsewhere",
    "export-cancelled",
    "export-with",
    "export-with-home",
    "export-turn-for",
    "export-host",
    "export-your-turns",
    "export-page-choose",
    "export-page-choose-again",
    "export-page-next",
    "export-page-first",
    "export-page-over",
    "export-page-whole-plan",
    "export-link-no-plan",
    "export-link-cut-short",
    "export-link-damaged",
    "export-page-old-browser",
    "export-page-now",
];

pub(crate) fn page(selection: &HandoutSelection) -> Result<String, ExportError> {
    let script = format!("{PAGE_SCRIPT}\nfollow(document.querySelector(\".page\"), true);");
    let data = json!({ "link": link::embedded(selection)? }).to_string();
    Ok(document(selection.locale, &selection.heading(), &markup::body(selection), &data, &script))
}

/// The page's body, as JSON.
pub(crate) fn preview(selection: &HandoutSelection) -> String {
    json!({ "markup": markup::body(selection) }).to_string()
}

/// The page without a plan, which shows the one in its link. It has every language, since a link
/// names its own.
pub fn viewer(locale: Locale) -> String {
    // The script fills these in.
    let mut arguments = FluentArgs::new();
    for name in ["number", "name", "names", "date", "words", "home", "time", "round"] {
        arguments.set(name, format!("{{{name}}}"));
    }
    let words = |locale: Locale| -> Map<String, Value> {
        WORDS.iter().map(|id| ((*id).to_owned(), locale.format(id, &arguments).into())).collect()
    };
    let words: Map<String, Value> =
        Locale::all().map(|it| (it.code().to_owned(), words(it).into())).collect();
    let data = json!({ "language": locale.code(), "words": words, "mostBytes": MOST_BYTES });
    // The modules become one, so they need not import each other.
    let lines = VIEWER_SCRIPTS.iter().flat_map(|script| script.lines());
    let script: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    let body = text!(locale, "export-page-needs-script");
    document(
        locale,
        &text!(locale, "export-play-groups"),
        &format!("<div class=\"page\"><noscript>{}</noscript></div>", escape(&body)),
        // Without a `<`, nothing can end the element that holds the JSON.
        &data.to_string().replace('<', "\\u003c"),
        &format!("{}\nstart();", script.join("\n")),
    )
}

fn document(locale: Locale, title: &str, body: &str, data: &str, script: &str) -> String {
    let (code, title) = (attribute(locale.code()), escape(title));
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
{STYLE}</style>
</head>
<body>
<main>{body}</main>
<script type="application/json" id="data">{data}</script>
<script type="module">
{script}
</script>
</body>
</html>
"#
    )
}
