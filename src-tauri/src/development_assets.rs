//! Lets a debug build show the UI in the folder `LEGEGRUPPER_UI`, so that a change to the UI
//! needs no Rust to be compiled. The content security policy applies all the same.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{env, fs, iter};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

struct UiFolder(PathBuf);

pub(crate) fn serve(mut context: Context) -> Context {
    if let Some(folder) = env::var_os("LEGEGRUPPER_UI") {
        context.set_assets(Box::new(UiFolder(folder.into())));
    }
    context
}

impl Assets<Wry> for UiFolder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let name =
            Some(key.as_ref().trim_start_matches('/')).filter(|name| !name.contains(".."))?;
        fs::read(self.0.join(name)).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
