//! What the worker lends the core. `ui/src/shell/site/core.d.ts` describes each call.

use std::cell::RefCell;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use jiff::Zoned;
use legegrupper_app::{FileDialog, Shell, Storage, StoredClasses, WriteOutcome};
use legegrupper_messages::Locale;
use wasm_bindgen::prelude::wasm_bindgen;

/// Begins the name of a class's record.
pub(crate) const CLASS: &str = "class/";
const DAMAGED: &str = "damaged/";
const PREFERENCES: &str = "preferences";

#[wasm_bindgen]
extern "C" {
    /// The clock, the files and the storage.
    pub type Host;
    #[wasm_bindgen(method)]
    fn now(this: &Host) -> String;
    #[wasm_bindgen(method)]
    fn languages(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = linkAddress)]
    fn link_address(this: &Host) -> Option<String>;
    #[wasm_bindgen(method, js_name = offeredPath)]
    fn offered_path(this: &Host) -> Option<String>;
    #[wasm_bindgen(method, js_name = fileState)]
    fn file_state(this: &Host, path: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = readFile)]
    fn read_file(this: &Host, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn deliver(this: &Host, path: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = recordNames)]
    fn record_names(this: &Host) -> Option<Vec<String>>;
    #[wasm_bindgen(method, js_name = readRecord)]
    fn read_record(this: &Host, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = writeRecord)]
    fn write_record(this: &Host, name: &str, bytes: Option<Vec<u8>>) -> Option<String>;

    /// Follows a job.
    pub type Watcher;
    #[wasm_bindgen(method)]
    fn report(this: &Watcher, share: f32) -> bool;
}

// A JavaScript value cannot be sent between threads, as the core's traits ask. There is only one.
thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

pub(crate) fn install(host: Host) {
    HOST.set(Some(host));
}

pub(crate) fn watch_with(watcher: Watcher) {
    WATCHER.set(Some(watcher));
}

/// Tells how far the job has come, and says whether to stop.
pub(crate) fn report(share: f32) -> bool {
    WATCHER.with_borrow(|watcher| watcher.as_ref().is_some_and(|watcher| watcher.report(share)))
}

fn host<T>(call: impl FnOnce(&Host) -> T) -> T {
    HOST.with_borrow(|host| call(host.as_ref().expect("the core is made with a host")))
}

pub(crate) struct Browser;

impl Shell for Browser {
    fn now(&self) -> Zoned {
        host(Host::now).parse().unwrap_or_default()
    }

    fn locale(&self) -> Locale {
        Locale::matching(host(Host::languages))
    }

    fn link_address(&self) -> Option<String> {
        host(Host::link_address)
    }

    /// The page has already asked for a file, if the browser lets it. Else a name is all there is.
    fn choose(&self, dialog: &FileDialog) -> Option<PathBuf> {
        self.take_received().or_else(|| dialog.save_as.as_ref().map(PathBuf::from))
    }

    fn take_received(&self) -> Option<PathBuf> {
        host(Host::offered_path).map(PathBuf::from)
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match host(|host| host.read_file(&path.to_string_lossy())) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
            None if self.find(path).is_none() => Err(io::ErrorKind::NotFound.into()),
            None => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<WriteOutcome> {
        host(|host| host.deliver(&path.to_string_lossy(), bytes.to_vec()));
        Ok(WriteOutcome::Unconfirmed)
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        matches!(file_state(path).as_deref(), Some("there" | "locked")).then(|| path.to_owned())
    }

    fn follows(&self, path: &Path) -> bool {
        matches!(file_state(path).as_deref(), Some("there" | "gone"))
    }
}

fn file_state(path: &Path) -> Option<String> {
    host(|host| host.file_state(&path.to_string_lossy()))
}

impl Storage for Browser {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn classes(&self) -> io::Result<StoredClasses> {
        let class = |name: &String| Some((name.strip_prefix(CLASS)?.to_owned(), Ok(read(name))));
        let names = host(Host::record_names).ok_or(io::ErrorKind::Other)?;
        Ok(names.iter().filter_map(class).collect())
    }

    fn write_class(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        write(&format!("{CLASS}{key}"), Some(bytes))
    }

    fn remove_class(&self, key: &str) -> io::Result<()> {
        write(&format!("{CLASS}{key}"), None)
    }

    fn set_aside(&self, key: &str) -> Option<PathBuf> {
        let bytes = read(&format!("{CLASS}{key}"));
        write(&format!("{DAMAGED}{key}"), Some(&bytes)).and_then(|()| self.remove_class(key)).ok();
        None
    }

    fn preferences(&self) -> Vec<u8> {
        read(PREFERENCES)
    }

    fn write_preferences(&self, bytes: &[u8]) -> io::Result<()> {
        write(PREFERENCES, Some(bytes))
    }
}

fn read(name: &str) -> Vec<u8> {
    host(|host| host.read_record(name)).unwrap_or_default()
}

fn write(name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
    match host(|host| host.write_record(name, bytes.map(<[u8]>::to_vec))).as_deref() {
        None => Ok(()),
        Some("full") => Err(io::ErrorKind::StorageFull.into()),
        Some("otherTab") => Err(io::ErrorKind::ResourceBusy.into()),
        Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
    }
}
