//! Finds the languages in `locales/`, so that neither a folder nor a file needs listing.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    println!("cargo::rerun-if-changed=../../locales");
    let mut entries = String::new();
    for folder in contents(&variable("CARGO_MANIFEST_DIR").join("../../locales"))? {
        if folder.is_dir() {
            entries += &entry(&folder)?;
        }
    }
    fs::write(variable("OUT_DIR").join("folders.rs"), format!("[{entries}]"))
}

/// The source of a `LocaleFolder`.
fn entry(folder: &Path) -> io::Result<String> {
    let code = name_of(folder);
    // Read here, so that choosing a language does not parse every one.
    let common = fs::read_to_string(folder.join("common.ftl"))?;
    let setting = |id: &str| {
        let value = common.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        value.ok_or_else(|| io::Error::other(format!("locales/{code}/common.ftl lacks {id}")))
    };
    let (name, tags) = (setting("language-name")?, setting("language-tags")?);
    let is_for_app = folder.join("ui.ftl").exists();
    let sources: String = contents(folder)?
        .iter()
        .filter(|file| name_of(file).ends_with(".ftl") && !name_of(file).starts_with("ui"))
        .map(|file| format!("include_str!({file:?}),"))
        .collect();
    Ok(format!(
        "LocaleFolder {{ code: {code:?}, name: {name:?}, tags: {tags:?}, is_for_app: {is_for_app}, \
         sources: &[{sources}] }},\n"
    ))
}

/// In order, and without the hidden files that editors and file managers leave.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
