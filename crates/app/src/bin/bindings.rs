//! Writes the TypeScript types of the commands to `ui/src/bindings`, or to the folder given.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use legegrupper_app::{Command, Failure, Replies, ShellEvent};
use legegrupper_present::ChartBar;
use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn Error>> {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/bindings");
    let folder = match env::args_os().nth(1) {
        Some(folder) => PathBuf::from(folder),
        None => {
            // Types that are gone must not linger.
            fs::remove_dir_all(&committed).ok();
            committed
        }
    };
    let config = Config::new().with_out_dir(&folder);
    // Each brings along the types that it holds.
    for export in [
        Command::export_all,
        Replies::export_all,
        Failure::export_all,
        ShellEvent::export_all,
        ChartBar::export_all,
    ] {
        export(&config)?;
    }

    let mut lines = Vec::new();
    for entry in fs::read_dir(&folder)? {
        let name = entry?.file_name().to_string_lossy().replace(".ts", "");
        lines.push(format!("export type {{ {name} }} from \"./{name}\";\n"));
    }
    lines.sort();
    let heading = "// WriteOutcome by `cargo run --bin bindings`. Do not edit.\n";
    Ok(fs::write(folder.join("index.ts"), heading.to_owned() + &lines.concat())?)
}
