//! The sample lists give their expected children, however they are saved.

use std::fs;
use std::path::PathBuf;

use legegrupper_import::{Corrections, ImportChoices, ListRule, ReadError, Source};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// What `expected.json` says of a child.
#[derive(Clone, Debug, PartialEq)]
struct Child {
    name: String,
    category: Option<String>,
}

fn children_in(source: &Source, corrections: &Corrections) -> Result<Vec<Child>, ReadError> {
    let review = source.review(corrections);
    let listed = review.settled()?.iter().cloned();
    Ok(listed.map(|child| Child { name: child.name, category: child.category }).collect())
}

#[derive(Clone, Debug)]
struct Sample {
    file: String,
    corrections: Corrections,
    children: Vec<Child>,
}

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../tests/rosters", file].iter().collect()
}

fn bytes(file: &str) -> Vec<u8> {
    fs::read(path(file)).expect("the sample exists")
}

fn samples() -> Vec<Sample> {
    let expected: serde_json::Map<String, Value> =
        serde_json::from_slice(&bytes("expected.json")).expect("valid JSON");
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let child = |child: &Value| Child {
        name: text(&child["name"]).expect("a name"),
        category: text(&child["gender"]),
    };
    let sample = |(file, entry): (String, Value)| {
        let children = entry["children"].as_array()?.iter().map(child).collect();
        let classes = text(&entry["class"]).into_iter().collect();
        let choices = ImportChoices { classes, ..ImportChoices::default() };
        Some(Sample {
            file,
            corrections: Corrections { choices, ..Corrections::default() },
            children,
        })
    };
    expected.into_iter().filter_map(sample).collect()
}

#[test]
fn each_list_gives_its_children() {
    assert_eq!(samples().len(), 23);
    for Sample { file, corrections, children } in samples() {
        let source = Source::open(&path(&file)).unwrap();
        assert_eq!(children_in(&source, &corrections), Ok(children), "{file}");
        if let Some(class) = corrections.choices.classes.first() {
            let unasked = children_in(&source, &Corrections::default()).unwrap_err();
            assert!(matches!(unasked, ReadError::SeveralClasses { .. }), "{file}");
            assert!(unasked.to_string().contains(class), "{file}");
        }
    }
}

#[test]
fn each_bad_file_gets_its_cause() {
    let headings = ["Elevnr.", "Klasse", "Køn", "Fødselsdato"].map(str::to_owned).to_vec();
    for (file, error) in [
        ("bad-empty.csv", ReadError::Empty),
        ("bad-header-only.csv", ReadError::OnlyHeadings),
        ("bad-png-renamed.csv", ReadError::Picture),
        ("bad-pdf-renamed.csv", ReadError::Pdf),
        ("bad-no-name-column.csv", ReadError::NoNameColumn { headings }),
    ] {
        let source = Source::open(&path(file));
        assert_eq!(
            source.and_then(|source| children_in(&source, &Corrections::default())),
            Err(error)
        );
    }
}

#[test]
fn only_the_list_as_given_holds_an_address_or_a_telephone_number() {
    for Sample { file, corrections, .. } in samples() {
        let mut review = Source::open(&path(&file)).unwrap().review(&corrections);
        review.given.clear();
        review.left_out.retain(|row| row.rule != ListRule::InText);
        let shown = serde_json::to_string(&review).unwrap();
        let longest_number = shown.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
        assert!(longest_number < Some(5), "{file}: {shown}");
        for private in ["Eksempelvej", "Probeweg", "rue de", "@", "SEN Support"] {
            assert!(!shown.contains(private), "{file}: {shown}");
        }
    }
}

/// One way to save a list again.
#[derive(Clone, Debug)]
struct Saving {
    separator: u8,
    quotes_all: bool,
    encoding: &'static str,
    line_end: &'static str,
    case: fn(&str) -> String,
    titles: usize,
    blank_every: usize,
    padding: &'static str,
}

fn saving() -> impl Strategy<Value = Saving> {
    let cases: [fn(&str) -> String; 3] = [str::to_owned, str::to_uppercase, str::to_lowercase];
    (
        (select(b",;\t|".to_vec()), any::<bool>()),
        select(vec!["utf-8", "utf-8 with mark", "utf-16le", "utf-16be", "windows-1252"]),
        select(vec!["\n", "\r\n", "\r"]),
        select(cases.to_vec()),
        (0..=3usize, 1..30usize, select(vec!["", " ", "\u{a0}"])),
    )
        .prop_map(
            |(
                (separator, quotes_all),
                encoding,
                line_end,
                case,
                (titles, blank_every, padding),
            )| {
                Saving {
                    separator,
                    quotes_all,
                    encoding,
                    line_end,
                    case,
                    titles,
                    blank_every,
                    padding,
                }
            },
        )
}

fn cells(file: &str) -> Vec<Vec<String>> {
    let bytes = bytes(file);
    let encoding =
        if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let text =
        encoding.decode(&bytes).0.replace('¤', ";").replace("sep=;", "").replace("•\t", "• ");
    let separator =
        *b"\t;,".iter().find(|&&byte| text.matches(char::from(byte)).count() > 5).unwrap_or(&b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    let records = reader.from_reader(text.as_bytes()).into_records();
    records.map(|record| record.expect("a record").iter().map(str::to_owned).collect()).collect()
}

fn save(rows: Vec<Vec<String>>, saving: &Saving) -> Vec<u8> {
    let titles = ["Prøveby Skole", "Class list, autumn 2026", "Udskrevet 03-11-2026"];
    let titles = titles[..saving.titles].iter().map(|&title| vec![title.to_owned()]);
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(saving.separator)
        .quote_style(if saving.quotes_all {
            csv::QuoteStyle::Always
        } else {
            csv::QuoteStyle::Necessary
        })
        .from_writer(Vec::new());
    for (index, row) in titles.chain(rows).enumerate() {
        let cells =
            row.iter().map(|cell| format!("{0}{1}{0}", saving.padding, (saving.case)(cell)));
        writer.write_record(cells).expect("written to memory");
        if index % saving.blank_every == 0 {
            writer.write_record(vec![""; row.len()]).expect("written to memory");
        }
    }
    let text = String::from_utf8(writer.into_inner().expect("flushed")).expect("text");
    let text = text.replace('\n', saving.line_end);
    let marked = format!("\u{feff}{text}");
    match (saving.encoding, encoding_rs::WINDOWS_1252.encode(&text)) {
        ("windows-1252", (bytes, _, false)) => bytes.into_owned(),
        ("utf-16le", _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ("utf-16be", _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ("utf-8 with mark", _) => marked.into_bytes(),
        _ => text.as_bytes().to_vec(),
    }
}

fn text_samples() -> Vec<Sample> {
    samples().into_iter().filter(|sample| !sample.file.ends_with(".xlsx")).collect()
}

/// Goes all the way from bytes to words, and checks what must hold of any outcome.
fn read_anything(bytes: &[u8]) {
    let Ok(source) = Source::read(bytes) else { return };
    let review = source.review(&Corrections::default());
    review.warnings(Default::default());
    assert!(review.children.iter().all(|child| !child.name.is_empty()));
    let is_ready = review.questions.is_empty() && !review.children.is_empty();
    assert_eq!(children_in(&source, &Corrections::default()).is_ok(), is_ready);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        cases: if std::env::var_os("LEGEGRUPPER_THOROUGH").is_some() { 256 } else { 32 },
        ..Config::default()
    })]

    #[test]
    fn a_list_saved_another_way_gives_the_same_children(sample in select(text_samples()), saving in saving()) {
        // Only its capitals show where a surname ends in "SURNAME First".
        prop_assume!(!sample.file.starts_with("pronote") || (saving.case)("Aa") == "Aa");
        let saved = save(cells(&sample.file), &saving);
        let expected = sample.children.iter().map(|child| Child {
            name: (saving.case)(&child.name),
            category: child.category.clone(),
        });
        let children = Source::read(&saved[..]).and_then(|source| children_in(&source, &sample.corrections));
        prop_assert_eq!(children, Ok(expected.collect()));
    }

    #[test]
    fn arbitrary_bytes_cause_no_panic(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        read_anything(&bytes);
    }

    #[test]
    fn a_jumble_of_list_parts_causes_no_panic(parts in prop::collection::vec(select(vec![
        "\n", "\n", "\n", ";", ",", ", ", "\t", "¤", "\"", " ", "  ", ": ", " (", ")", " - ", "•", "1.", "Navn",
        "Fornavn", "Køn", "Klasse", "Piger", "Lærer", "mor", "og", "Åse", "Ida", "HOLM", "van", "1A", "M", "J",
        "120118-0000", "sep=", "=", "é", "\u{301}", "²",
    ]), 0..60)) {
        read_anything(parts.concat().as_bytes());
    }

    #[test]
    fn a_damaged_sample_causes_no_panic(
        sample in select(samples()),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        let mut bytes = bytes(&sample.file);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        read_anything(&bytes);
    }
}
