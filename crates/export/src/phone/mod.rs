//! One HTML file for phones. Its markup says everything, since an iPhone opens a saved page with
//! no script. Where the script runs, it follows the calendar and remembers the chosen child.

mod markup;
mod vocabulary;

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as escape};
use legegrupper_messages::{Locale, text};
use serde_json::{Map, Value, json};

use crate::ExportError;
use crate::link::{self, MOST_BYTES};
use crate::selection::HandoutSelection;

const STYLE: &str = include_str!("../../page/phone.css");
const PAGE_SCRIPT: &str = include_str!("../../page/phone.js");
const VIEWER_SCRIPTS: [&str; 9] = [
    PAGE_SCRIPT,
    include_str!("../../page/direction.js"),
    include_str!("../../page/link.js"),
    include_str!("../../page/plan.js"),
    include_str!("../../page/words.js"),
    include_str!("../../page/family.js"),
    include_str!("../../page/markup.js"),
    include_str!("../../page/calendar.js"),
    include_str!("../../page/viewer.js"),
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
    let words: Map<String, Value> =
        Locale::all().map(|it| (it.code().to_owned(), vocabulary::of(it).into())).collect();
    let data = json!({ "language": locale.code(), "words": words, "mostBytes": MOST_BYTES });
    let script = VIEWER_SCRIPTS.map(without_imports);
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

/// The modules become one, so they need not import each other.
fn without_imports(module: &str) -> String {
    let mut script = String::new();
    for statement in module.split_inclusive(';') {
        match statement.split_once("\nimport ") {
            Some((before, _)) => script += before,
            None => script += statement,
        }
    }
    script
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
