//! The app's own folder. Each class has a folder in it, so that deleting a class also removes
//! whatever a crash left half written.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::atomic::write_atomically;
use crate::disk::file_name;
use crate::shell::{Storage, StoredClasses};

const CLASSES: &str = "classes";
const DAMAGED: &str = "damaged";
const COPY: &str = "copy.json";
const PREFERENCES: &str = "preferences.json";

/// [`Storage`] on a disk.
pub struct Folder(PathBuf);

impl Folder {
    /// The folder is made when it is first written to.
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    fn of_class(&self, key: &str) -> PathBuf {
        self.0.join(CLASSES).join(key)
    }

    fn write(&self, folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        restrict(&self.0, 0o700)?;
        let path = folder.join(name);
        write_atomically(&path, bytes)?;
        restrict(&path, 0o600)
    }
}

impl Storage for Folder {
    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }

    fn classes(&self) -> io::Result<StoredClasses> {
        let listing = match fs::read_dir(self.0.join(CLASSES)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing?,
        };
        let folders = listing.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
        let read = |folder: PathBuf| match fs::read(folder.join(COPY)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                // A crash came before the first copy was whole. Nothing else here is ours to remove.
                let halves =
                    entries(&folder).filter(|it| file_name(it).starts_with(&format!(".{COPY}")));
                halves.for_each(|half| drop(fs::remove_file(half)));
                fs::remove_dir(&folder).ok();
                None
            }
            bytes => Some((file_name(&folder), bytes)),
        };
        Ok(folders.filter_map(read).collect())
    }

    fn write_class(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(&self.of_class(key), COPY, bytes)
    }

    fn remove_class(&self, key: &str) -> io::Result<()> {
        let folder = self.of_class(key);
        if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
    }

    fn set_aside(&self, key: &str) -> Option<PathBuf> {
        let (folder, aside) = (self.of_class(key), self.0.join(format!("{DAMAGED}-{key}")));
        Some(if fs::rename(&folder, &aside).is_ok() { aside } else { folder })
    }

    fn preferences(&self) -> Vec<u8> {
        fs::read(self.0.join(PREFERENCES)).unwrap_or_default()
    }

    fn write_preferences(&self, bytes: &[u8]) -> io::Result<()> {
        self.write(&self.0, PREFERENCES, bytes)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(unix)]
fn restrict(path: &Path, mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

/// Windows closes the user's local application data to other users already.
#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
