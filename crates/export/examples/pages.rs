//! Writes each printed layout and the page for phones, to look at after a change:
//! `cargo run -p legegrupper-export --example pages -- FOLDER [LANGUAGE]`.

#[path = "../tests/export/year/sample.rs"]
mod sample;
#[path = "../tests/export/samples.rs"]
mod samples;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use legegrupper_export::{Format, HandoutHosting, HandoutMessage, HandoutRequest};
use legegrupper_messages::Locale;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("name a folder")?);
    let locale = env::args().nth(2).and_then(|code| Locale::from_code(&code)).unwrap_or_default();
    let link_address = Some("https://example.org/legegrupper/plan.html".to_owned());
    let mut request = HandoutRequest { locale, link_address, ..HandoutRequest::default() };
    fs::create_dir_all(&folder)?;

    let mut plans = vec![("november".to_owned(), sample::november())];
    for hosting in [HandoutHosting::InTurn, HandoutHosting::Once, HandoutHosting::None] {
        plans.extend([12, 22, 45].map(|n| (format!("{hosting:?}-{n}"), sample::year(n, hosting))));
    }
    for (name, mut plan) in plans {
        for length in ["short", "long"] {
            request.full_names = length == "long";
            if request.full_names {
                plan.message =
                    HandoutMessage::Own(sample::MESSAGE.chars().cycle().take(2000).collect());
            }
            let files = [
                ("class.pdf", Format::Pdf, None),
                ("family.pdf", Format::Pdf, Some(plan.children[0].id)),
                ("page.html", Format::Html, None),
            ];
            for (ending, format, child) in files {
                request.child = child;
                let rendered = plan.render(&sample::contacts(&plan), format, &request)?;
                fs::write(folder.join(format!("{name}-{length}-{ending}")), rendered.bytes)?;
            }
        }
    }
    Ok(())
}
