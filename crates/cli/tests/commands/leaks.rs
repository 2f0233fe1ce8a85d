//! Every hand-out, unpacked to the bottom, holds no more than it shows.

use std::fs;
use std::io::{Cursor, Read};
use std::process::Command;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::{DeflateDecoder, ZlibDecoder};
use legegrupper_app::open_class;
use legegrupper_class::Home;
use legegrupper_planner::{Change, apply_all};
use zip::ZipArchive;

use crate::Folder;

const LIST: &str = "name,gender
Ida Holmgaard,girl
Noah Bergstrom,boy
Zerafina Quistorp,girl
Viggo Quistorp,boy
Alma Lindqvist,girl
Oscar Dalsgaard,boy
Freja Ravnholt,girl
Emil Skovbakke,boy
Leopold Forlader,boy
";
/// Of the children who are not protected, nor share a home with one who is.
const SURNAMES: [&str; 6] =
    ["Holmgaard", "Bergstrom", "Lindqvist", "Dalsgaard", "Ravnholt", "Skovbakke"];
/// The protected child and her home, a child who has left, notes, and a category.
const SECRETS: [&str; 8] = [
    "Zerafina",
    "Quistorp",
    "Safehouse",
    "Phone-Viggo",
    "Leopold",
    "Forlader",
    "Peanuts",
    "Bluebells",
];
/// How the saved file spells the rules and categories.
const RULES: [&str; 3] = ["\"apart\"", "\"rules\"", "\"girl\""];
const CONTACT: &str = "Phone-";
const MESSAGE: &str = "Lunchboxes";
const ORGANISER: &str = "Gunhild";
const ON_THE_WEB: &str = "--link-address https://example.org/plan.html";

/// The flags, the file's ending, and whether it has contact lines and the message.
const HANDOUTS: [(&str, &str, bool, bool); 14] = [
    ("pdf", "pdf", false, true),
    ("pdf --child Ida", "pdf", true, true),
    ("family-pdf", "pdf", true, true),
    ("family-pdf", "zip", true, true),
    ("html", "html", false, true),
    ("text", "txt", false, true),
    ("text --child Ida", "txt", true, true),
    ("csv", "csv", false, false),
    ("csv --child Ida", "csv", false, false),
    ("xlsx", "xlsx", false, false),
    ("ics", "ics", false, false),
    ("ics --child Ida", "ics", true, false),
    ("link", "txt", false, true),
    ("link --scope all", "txt", false, true),
];

/// Everyone meets Ida. Zerafina is protected, and Viggo is her brother.
fn class() -> Folder {
    let folder = Folder::with_class(0);
    fs::write(folder.path("class.csv"), LIST).expect("it is written");
    folder.text(
        "plan class.csv --size 3 --start 2026-09-01 --protect Zerafina Robin --apart Noah Oscar \
         --siblings Zerafina Viggo --no-host Freja --no-cover --save class.legegrupper",
    );
    let path = folder.path("class.legegrupper");
    let class = open_class(&path).expect("it opens");
    let child = |name| class.child_named(name).expect("a child");
    let mut changes = vec![
        Change::SetMessage { message: MESSAGE.to_owned() },
        Change::SetOrganiser { organiser: format!("{ORGANISER}, Zerafinas mor") },
        Change::SetSchoolClass { child: child("Alma"), name: "Bluebells".to_owned() },
    ];
    for name in ["Noah", "Viggo", "Alma", "Oscar", "Emil"] {
        let mut home = Home {
            contact: format!("{CONTACT}{name}"),
            note: "Peanuts".to_owned(),
            ..Home::default()
        };
        if name == "Viggo" {
            home.name = "Safehouse".to_owned();
        }
        changes.push(Change::SetHome { child: child(name), second: false, home });
    }
    changes.extend([Change::MarkLeft { child: child("Leopold") }, Change::Mend]);
    let changed = apply_all(&class, changes, None).expect("sound changes");
    fs::write(path, changed.to_bytes()).expect("it is saved");
    folder
}

fn export(folder: &Folder, flags: &str, ending: &str) -> Vec<u8> {
    let output = format!("out.{ending}");
    folder.text(&format!(
        "export class.legegrupper --today 2026-08-20 --output {output} --format {flags}"
    ));
    let bytes = fs::read(folder.path(&output)).expect("it was written");
    fs::remove_file(folder.path(&output)).expect("it is removed");
    bytes
}

/// The bytes as text, followed by all that is packed in them, and in that.
fn unpacked(bytes: &[u8]) -> String {
    // A calendar folds its lines, and a PDF can have its texts in UTF-16.
    let mut text = String::from_utf8_lossy(bytes).replace("\r\n ", "").replace('\0', "");
    let inner = if bytes.starts_with(b"PK") {
        files_in(bytes)
    } else if bytes.starts_with(b"%PDF") {
        text += &pages_of(bytes);
        [streams_in(bytes), links_in(&text)].concat()
    } else {
        links_in(&text)
    };
    for bytes in inner {
        text += &unpacked(&bytes);
    }
    text
}

fn files_in(archive: &[u8]) -> Vec<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).expect("an archive");
    (0..archive.len()).filter_map(|index| read(archive.by_index(index).expect("a file"))).collect()
}

fn streams_in(pdf: &[u8]) -> Vec<Vec<u8>> {
    const START: &[u8] = b"\nstream\n";
    let starts = (0..pdf.len()).filter_map(|index| pdf[index..].strip_prefix(START));
    let streams: Vec<Vec<u8>> = starts.filter_map(|rest| read(ZlibDecoder::new(rest))).collect();
    assert!(!streams.is_empty());
    streams
}

fn links_in(text: &str) -> Vec<Vec<u8>> {
    let unpack = |rest: &str| {
        let code = rest.split(['&', '"', '\n']).next().expect("a code");
        let packed = URL_SAFE_NO_PAD.decode(code).expect("base64");
        read(DeflateDecoder::new(&packed[..])).expect("it inflates")
    };
    text.split("#v=").skip(1).map(unpack).collect()
}

/// A page holds glyphs, which only a reader of PDF turns back into letters.
fn pages_of(pdf: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    fs::write(&file, pdf).expect("it is written");
    let output = Command::new("pdftotext").arg("-raw").arg(file.path()).arg("-").output();
    String::from_utf8(output.expect("poppler-utils is installed").stdout).expect("text")
}

fn read(mut reader: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn found<'a>(text: &str, words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|word| text.contains(word)).collect()
}

#[test]
fn no_hand_out_holds_more_than_it_shows() {
    let folder = class();
    let saved = unpacked(&fs::read(folder.path("class.legegrupper")).unwrap());
    let private = [&SECRETS[..], &RULES].concat();
    assert_eq!(found(&saved, &private), private);

    for (flags, ending, has_contacts, has_message) in HANDOUTS {
        for (names, surnames) in [("", &[][..]), (" --full-names", &SURNAMES)] {
            let flags = format!("{flags}{names} {ON_THE_WEB}");
            let text = unpacked(&export(&folder, &flags, ending));
            assert_eq!(found(&text, &private), [""; 0], "{flags}");
            assert_eq!(found(&text, &SURNAMES), surnames, "{flags}");
            assert_eq!(found(&text, &["Robin", "Viggo"]).len(), 2, "{flags}");
            assert_eq!(text.contains(CONTACT), has_contacts, "{flags}");
            assert_eq!(text.contains(MESSAGE), has_message, "{flags}");
            assert_eq!(text.contains(ORGANISER), has_message, "{flags}");
        }
    }
    let viewer = unpacked(&export(&folder, "viewer", "html"));
    assert_eq!(found(&viewer, &["Robin", "Viggo", CONTACT, MESSAGE, ORGANISER]), [""; 0]);
}

/// A sheet's QR code is this same link.
#[test]
fn a_familys_link_holds_none_of_the_contacts_beside_it() {
    let text = export(&class(), &format!("text --child Ida {ON_THE_WEB}"), "txt");
    let [link] = &links_in(str::from_utf8(&text).unwrap())[..] else { panic!("it has one link") };
    let link = unpacked(link);
    assert_eq!(found(&link, &["Ida", "Robin", CONTACT, MESSAGE, ORGANISER]), ["Ida", "Robin"]);
}

#[test]
fn a_reminder_holds_no_more_than_it_shows() {
    let text = unpacked(&export(&class(), "reminder", "txt"));
    assert_eq!(found(&text, &["Robin", "Viggo"]).len(), 2);
    assert_eq!(found(&text, &[&SECRETS[..], &SURNAMES, &[CONTACT]].concat()), [""; 0]);
}

#[test]
fn only_what_shows_the_whole_plan_carries_it() {
    let folder = class();
    for (flags, ending, _, _) in HANDOUTS {
        let has_plan = unpacked(&export(&folder, flags, ending)).contains("{\"checksum\"");
        assert_eq!(has_plan, ["pdf", "html"].contains(&flags) || flags.starts_with("link"));
    }
}

#[test]
fn a_working_copy_has_the_contacts_and_no_secret() {
    let text = unpacked(&export(&class(), "working-copy", "legegrupper"));
    let private = ["Zerafina", "Quistorp", "Safehouse", "Phone-Viggo", "Peanuts", "apart", "girl"];
    assert_eq!(found(&text, &private), [""; 0]);
    assert_eq!(found(&text, &["Robin", "Phone-Noah", MESSAGE]).len(), 3);
}

#[test]
fn several_plans_together_hold_no_more_than_one() {
    let folder = class();
    folder.text("plan class.legegrupper --as Zerafinas --size 2 --start 2026-09-01 --save class.legegrupper");
    for (flags, ending, has_contacts, _) in HANDOUTS {
        let text = unpacked(&export(&folder, &format!("{flags} --all-plans {ON_THE_WEB}"), ending));
        assert_eq!(found(&text, &[&SECRETS[..], &RULES].concat()), [""; 0], "{flags}");
        assert_eq!(text.contains(CONTACT), has_contacts, "{flags}");
    }
}
