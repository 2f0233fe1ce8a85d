//! Writes a file whole or not at all: to a hidden file beside it, which is then renamed.

use std::ffi::OsStr;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

const HIDDEN_ENDING: &str = ".saving";
/// Leaves room for the rest of the hidden file's name within the 255 bytes that systems allow.
const MOST_NAME_BYTES: usize = 200;
/// OneDrive and virus scanners hold a file for a moment after it has changed.
const PAUSES_IN_MILLISECONDS: [u64; 6] = [20, 50, 100, 250, 500, 1000];

/// Writes a file so that any failure, a crash too, leaves an existing one whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over the path would replace a symbolic link, a read-only file or a device.
    let target = resolved(path);
    match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(old) if !old.is_file() => fs::write(&target, bytes),
        old => replace(&target, old.ok(), bytes),
    }
}

/// Removes the hidden files that a crash has left while writing to `path`.
pub(crate) fn remove_unfinished_writes(path: &Path) {
    let target = resolved(path);
    let start = hidden_start(&target);
    for entry in fs::read_dir(folder_of(&target)).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let middle =
            name.to_str().and_then(|it| it.strip_prefix(&start)?.strip_suffix(HIDDEN_ENDING));
        if middle.is_some_and(|middle| u64::from_str_radix(middle, 16).is_ok()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn replace(target: &Path, old: Option<Metadata>, bytes: &[u8]) -> io::Result<()> {
    remove_unfinished_writes(target);
    let number = getrandom::u64().expect("the system has random numbers");
    let hidden =
        folder_of(target).join(format!("{}{number:x}{HIDDEN_ENDING}", hidden_start(target)));
    let file = File::create_new(&hidden)?;
    if let Some(old) = old {
        copy_rights(&old, &file);
    }
    let result = fill(file, bytes).and_then(|()| patiently(|| fs::rename(&hidden, target)));
    if result.is_ok() {
        // This makes the rename outlast a power cut, where the system allows it.
        File::open(folder_of(target)).and_then(|folder| folder.sync_all()).ok();
    } else {
        patiently(|| fs::remove_file(&hidden)).ok();
    }
    result
}

fn fill(mut file: File, bytes: &[u8]) -> io::Result<()> {
    const INPUT_OUTPUT_ERROR: i32 = 5;
    file.write_all(bytes)?;
    // A network share may report a full or broken disk only now. Any other refusal says just that
    // it cannot sync, as most shares do under macOS.
    file.sync_all().or_else(|error| {
        let is_lost = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            || (cfg!(unix) && error.raw_os_error() == Some(INPUT_OUTPUT_ERROR));
        if is_lost { Err(error) } else { Ok(()) }
    })
}

/// Tries again while another program holds the file, and then fails as `ResourceBusy`.
fn patiently(step: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    // The folder has just been written to, so a denial is not about that.
    let is_held = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
            || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    let mut pauses = PAUSES_IN_MILLISECONDS.into_iter();
    loop {
        match (step(), pauses.next()) {
            (Err(error), Some(pause)) if is_held(&error) => {
                thread::sleep(Duration::from_millis(pause));
            }
            (Err(error), None) if is_held(&error) => {
                return Err(io::Error::new(ErrorKind::ResourceBusy, error));
            }
            (result, _) => return result,
        }
    }
}

/// As far as the disk and the user's rights allow.
fn copy_rights(old: &Metadata, file: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file, None, Some(old.gid())).and(fchown(file, Some(old.uid()), None)).ok();
    }
    file.set_permissions(old.permissions()).ok();
}

fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn hidden_start(target: &Path) -> String {
    let name = target.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
    format!(".{}.", &name[..name.floor_char_boundary(MOST_NAME_BYTES)])
}
