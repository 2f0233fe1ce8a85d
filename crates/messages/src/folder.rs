//! The folders in `locales/`, as the build script found them.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub(crate) const FOLDERS: &[LocaleFolder] = &include!(concat!(env!("OUT_DIR"), "/folders.rs"));

pub(crate) struct LocaleFolder {
    pub(crate) code: &'static str,
    pub(crate) name: &'static str,
    /// The language tags of those who read it, with spaces between.
    pub(crate) tags: &'static str,
    pub(crate) is_for_app: bool,
    /// Every file but the UI's.
    sources: &'static [&'static str],
}

/// The messages in the folder of this name, parsed when they are first needed.
pub(crate) fn bundle(code: &str) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FOLDERS.len()] =
        [const { OnceLock::new() }; FOLDERS.len()];
    let index = index(code);
    BUNDLES[index].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
        // Isolation marks would end up in files and terminals.
        bundle.set_use_isolating(false);
        for source in FOLDERS[index].sources {
            let resource = FluentResource::try_new((*source).to_owned()).expect("valid Fluent");
            bundle.add_resource(resource).expect("each message is defined once");
        }
        bundle
    })
}

pub(crate) fn index(code: &str) -> usize {
    FOLDERS.iter().position(|folder| folder.code == code).expect("each locale has a folder")
}
