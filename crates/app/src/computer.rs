//! The shell's part on a computer with a disk and a clock.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use jiff::Zoned;
use jiff::civil::Date;
use legegrupper_messages::Locale;

use crate::atomic::{remove_unfinished_writes, write_atomically};
use crate::shell::{FileDialog, Shell, WriteOutcome};

/// Holds a date such as `2026-11-03` to take as today, for tests and pictures.
const TODAY: &str = "LEGEGRUPPER_TODAY";

/// Names the user's file that is being written, so that the next start can clear up after a crash.
const WRITING: &str = "writing.txt";

type Choose = dyn Fn(&FileDialog) -> Option<PathBuf> + Send + Sync;

/// A [`Shell`] that lacks only the dialogs.
pub struct Computer {
    choose: Box<Choose>,
    received: Mutex<Receiver<PathBuf>>,
    note: PathBuf,
}

impl Computer {
    /// `folder` is the app's own. `choose` shows a file dialog, and `received` brings the files
    /// that are dropped or opened.
    pub fn new(
        folder: &Path,
        choose: impl Fn(&FileDialog) -> Option<PathBuf> + Send + Sync + 'static,
        received: Receiver<PathBuf>,
    ) -> Self {
        let note = folder.join(WRITING);
        if let Ok(unfinished) = fs::read_to_string(&note) {
            remove_unfinished_writes(Path::new(&unfinished));
            fs::remove_file(&note).ok();
        }
        Self { choose: Box::new(choose), received: Mutex::new(received), note }
    }
}

impl Shell for Computer {
    fn now(&self) -> Zoned {
        let now = Zoned::now();
        let today = env::var(TODAY).ok().and_then(|date| date.parse::<Date>().ok());
        today.and_then(|today| now.with().date(today).build().ok()).unwrap_or(now)
    }

    fn locale(&self) -> Locale {
        Locale::of_system()
    }

    fn link_address(&self) -> Option<String> {
        None
    }

    fn choose(&self, dialog: &FileDialog) -> Option<PathBuf> {
        (self.choose)(dialog)
    }

    fn take_received(&self) -> Option<PathBuf> {
        self.received.lock().ok()?.try_recv().ok()
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<WriteOutcome> {
        // Saving matters most when the app's own folder fails, so it goes on without the note.
        fs::write(&self.note, path.to_string_lossy().as_bytes()).ok();
        let result = write_atomically(path, bytes);
        fs::remove_file(&self.note).ok();
        result.map(|()| WriteOutcome::Done)
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        dunce::canonicalize(path).ok()
    }

    fn follows(&self, _: &Path) -> bool {
        true
    }
}
