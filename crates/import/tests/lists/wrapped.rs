//! Names with a line break in them, or with what another program left behind.

use crate::files::{pdf, read};
use crate::{check, children, review};

/// A table in 10-point type with 12 points from line to line, and `padding` more between rows.
/// A cell with fewer lines than its row stands that `share` of the way down.
fn table(rows: &[[&str; 2]], padding: f64, share: f64) -> Vec<u8> {
    let (mut content, mut top) = (String::new(), 800.0);
    for row in rows {
        let height = |cell: &str| 12.0 * cell.lines().count() as f64;
        let row_height = height(row[0]).max(height(row[1]));
        for (x, cell) in [50, 250].into_iter().zip(row) {
            let y = top - share * (row_height - height(cell));
            let lines: Vec<String> = cell.lines().map(|line| format!("({line})Tj T*")).collect();
            content += &format!("BT /F 10 Tf 12 TL {x} {y} Td {} ET\n", lines.join(" "));
        }
        top -= row_height + padding;
    }
    pdf(content.as_bytes(), "")
}

#[test]
fn a_name_that_wraps_in_a_pdf_is_one_child() {
    let rows = [
        ["Klasseliste", ""],
        ["Navn", "Mor"],
        ["Ida Holm", "Lene Holm"],
        ["Nora Lindegaard\nWinther", "Pia Winther"],
        ["Nuka Olsen", ""],
        ["Bo Berg", "Mette Kirkegaard\nBerg"],
        ["Otto Fyrrebo-\nRavn", "Tine Bak"],
        ["Alma Riis", "Eva Riis"],
        ["Ea Ry", "My Ry"],
        ["Karl Dam", "Gry Dam"],
        ["I alt 8", ""],
    ];
    for (padding, share) in [(0.0, 0.0), (0.5, 0.0), (6.0, 0.0), (6.0, 0.5), (2.0, 1.0)] {
        assert_eq!(
            children(&read(&table(&rows, padding, share)).unwrap()),
            "Ida Holm|Nora Lindegaard Winther|Nuka Olsen|Bo Berg|Otto Fyrrebo-Ravn|Alma Riis|Ea Ry|Karl Dam",
            "{padding} {share}"
        );
    }
}

#[test]
fn a_name_that_wraps_in_a_narrow_column_is_one_child() {
    let rows = ["Ida Holm", "Nora Lindegaard\nWinther", "Nuka Olsen", "Aputsiaq Berg", "Alma Riis"]
        .map(|name| [name, ""]);
    assert_eq!(
        children(&read(&table(&rows, 0.0, 0.0)).unwrap()),
        "Ida Holm|Nora Lindegaard Winther|Nuka Olsen|Aputsiaq Berg|Alma Riis"
    );
}

#[test]
fn names_below_each_other_in_a_pdf_cell_stay_apart() {
    let rows = [
        ["Gruppe 1", "Alma\nNuka\nOtto"],
        ["Gruppe 2", "Ida\nBo\nAputsiaq"],
        ["Gruppe 3", "Ea\nKarl\nLiv"],
    ];
    assert_eq!(
        children(&read(&table(&rows, 6.0, 0.0)).unwrap()),
        "Alma|Nuka|Otto|Ida|Bo|Aputsiaq|Ea|Karl|Liv"
    );
}

#[test]
fn a_second_line_in_a_cell_ends_the_name_or_is_set_aside() {
    let first = |cell: &str| {
        let review = review(&format!("Navn;Alder\n\"{cell}\";7\nBo Berg;7\nEa Ry;7\nKarl Dam;7"));
        let child = &review.children[0];
        format!(
            "{}/{}/{:?}",
            child.name,
            child.set_aside.as_deref().unwrap_or_default(),
            child.doubt
        )
    };
    check(
        first,
        &[
            ("Ida\nHolm", "Ida Holm//None"),
            ("Ida Holm\nJensen", "Ida Holm Jensen//None"),
            ("Ida Holm-\nRavn", "Ida Holm-Ravn//None"),
            ("Ida Holm\nNøddeallergi", "Ida Holm/Nøddeallergi/None"),
            ("Ida\ngår i SFO", "Ida/går i SFO/None"),
            ("Ida Holm\tny", "Ida Holm/ny/None"),
            ("Liva Bech\nLuna Bech", "Liva Bech/Luna Bech/Some(MoreNames)"),
            ("So\u{fb01}e Holm", "Sofie Holm//None"),
            ("_Ida_", "Ida//None"),
        ],
    );
    let page =
        "<table><tr><td>Navn<td>Alder<tr><td>Ida<br>nøddeallergi<td>7<tr><td>Bo Holm-<br>Ravn<td>7";
    assert_eq!(children(&read(page.as_bytes()).unwrap()), "Ida|Bo Holm-Ravn");
}

#[test]
fn tags_entities_and_colour_codes_are_no_part_of_a_name() {
    for name in [
        "<b>Søren</b>",
        "S&oslash;ren",
        "\u{1b}[1;32mSøren\u{1b}[0m",
        "<span class=\"a\">Søren</span>",
    ] {
        assert_eq!(children(&review(&format!("Navn;Alder\n{name};7\nBo;7"))), "Søren|Bo");
    }
}
