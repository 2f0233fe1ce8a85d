//! Feeds damaged copies of the sample lists to each reader in turn, and keeps any that panics.
//!
//! `cargo run --release -p legegrupper-import --example fuzz -- SECONDS [SEED]`

use std::error::Error;
use std::io::{Cursor, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use legegrupper_class::Class;
use legegrupper_class::spelling::first_names;
use legegrupper_import::{Corrections, Source, typed_entries};

/// Set by any panic, also one that the importer catches, since a browser cannot.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
const READERS: [&str; 4] = ["text", "markup", "pdf", "archive"];
/// Unpacked, so that damage reaches the operators.
const PLAIN_PDF: &str = "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</XObject<</X 4 0 R>>
/Font<</F<</FirstChar 65/Widths[600 500]>>/G<</DescendantFonts[<</W[1[500]2 9 600]>>]>>>>>>>>endobj
4 0 obj<</Subtype/Form>>stream\nq 1 0 0 1 9 9 cm BT /F 12 Tf 14 TL 50 700 Td [(I)20(da)-900(Holm)]TJ
(Bo Berg)' /G 9 Tf 1 0 0 1 50 600 Tm <00010002>Tj ET Q /X Do\nendstream endobj\ntrailer<</Root 1 0 R>>";

struct Damager(u64);

impl Damager {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit.max(1)
    }

    /// Changes bytes, cuts pieces out, and splices in pieces of `other`.
    fn damage(&mut self, mut bytes: Vec<u8>, other: &[u8]) -> Vec<u8> {
        for _ in 0..=self.below(8) {
            let (at, from) = (self.below(bytes.len()), self.below(other.len()));
            let end = bytes.len().min(at + self.below(12));
            let piece = &other[from..other.len().min(from + self.below(60))];
            let new = match self.below(6) {
                0 => vec![self.below(256) as u8],
                1 => b"99999999999".to_vec(),
                2 => piece.repeat(self.below(50)),
                3 => vec![b"\n\t;, ():-/&"[self.below(11)]],
                _ => piece.to_vec(),
            };
            bytes.splice(at..end, new);
        }
        bytes
    }

    /// Damages the parts and packs them again, since the checksums would stop anything else.
    fn damage_parts(&mut self, bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
        let mut packed = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default();
        for index in 0..archive.len() {
            let (mut part, mut content) = (archive.by_index(index)?, Vec::new());
            part.read_to_end(&mut content)?;
            let name = String::from_utf8_lossy(part.name_raw()).into_owned();
            if ["document.xml", "content.xml", "sheet1.xml"].iter().any(|end| name.ends_with(end)) {
                content = self.damage(content.clone(), &content);
            }
            packed.start_file(name, options.compression_method(zip::CompressionMethod::Stored))?;
            packed.write_all(&content)?;
        }
        Ok(packed.finish()?.into_inner())
    }
}

fn read(bytes: &[u8]) {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let typed = typed_entries(&Class::new(), &text, "", Default::default());
    first_names(&typed.iter().map(|child| child.name.as_str()).collect::<Vec<_>>());
    let turned = bytes.len().is_multiple_of(2);
    let corrections = Corrections { contacts: true, turned, ..Corrections::default() };
    if let Ok(source) = Source::read(bytes) {
        source.review(&corrections).warnings(Default::default());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index| env::args().nth(index).map_or(Ok(1), |text| text.parse::<u64>());
    let (time, mut damager) = (Duration::from_secs(argument(1)?), Damager(argument(2)?));
    let mut samples = [vec![], vec![], vec![PLAIN_PDF.as_bytes().to_vec()], vec![]];
    samples[3].push(include_bytes!("../tests/workbooks/class.ods").to_vec());
    for folder in ["", "by-hand", "by-hand-2", "misread", "fresh-1", "fresh-2", "fresh-3"] {
        let folder = format!("{}/../../tests/rosters/{folder}", env!("CARGO_MANIFEST_DIR"));
        for bytes in fs::read_dir(folder)?.flatten().flat_map(|entry| fs::read(entry.path())) {
            let kind = [b'<', b'%', b'P'].iter().position(|first| bytes.first() == Some(first));
            let kind = kind.filter(|&kind| kind < 2 || bytes.starts_with(b"PK"));
            samples[kind.map_or(0, |kind| kind + 1)]
                .extend((bytes.len() < 20_000).then_some(bytes));
        }
    }
    panic::set_hook(Box::new(|panic| {
        HAS_PANICKED.store(true, Ordering::Relaxed);
        eprintln!("{panic}");
    }));
    let (start, mut spent, mut runs) = (Instant::now(), [Duration::ZERO; 4], [0; 4]);
    while start.elapsed() < time {
        let reader = (0..4).min_by_key(|&reader| spent[reader]).unwrap_or(0);
        let [sample, other] =
            [(); 2].map(|()| &samples[reader][damager.below(samples[reader].len())]);
        let before = Instant::now();
        let bytes = match READERS[reader] {
            "archive" => damager.damage_parts(sample)?,
            _ => damager.damage(sample.clone(), other),
        };
        panic::catch_unwind(|| read(&bytes)).ok();
        if HAS_PANICKED.swap(false, Ordering::Relaxed) {
            let path = env::temp_dir().join(format!("fuzz-{}-{}", READERS[reader], runs[reader]));
            fs::write(&path, bytes)?;
            eprintln!("kept as {}", path.display());
        }
        spent[reader] += before.elapsed();
        runs[reader] += 1;
    }
    READERS.iter().zip(runs).for_each(|(reader, runs)| println!("{reader}: {runs} files"));
    Ok(())
}
