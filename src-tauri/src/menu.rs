//! The native menus. An item's id is also the end of its message's id. The page has the same
//! shortcuts, in `ui/src/frame/shortcuts.ts`, for the systems where it gets the keys first.

use legegrupper_app::Recent;
use legegrupper_messages::{Locale, text};
use tauri::menu::{
    AboutMetadata, HELP_SUBMENU_ID, Menu, MenuItem, Submenu, SubmenuBuilder, WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Result, Wry};

const NAME: &str = "Legegrupper";
const MAC: bool = cfg!(target_os = "macos");
pub(crate) const RECENT_PREFIX: &str = "recent:";
const RECENT_ITEMS: usize = 10;

struct Menus<'a> {
    app: &'a AppHandle,
    locale: Locale,
}

pub(crate) fn build(app: &AppHandle, locale: Locale) -> Result<Menu<Wry>> {
    let menus = Menus { app, locale };
    let bar = Menu::with_items(app, &[&menus.file()?, &menus.edit()?, &menus.view()?])?;
    if MAC {
        bar.prepend(&menus.application()?)?;
        bar.append(&menus.window()?)?;
    }
    bar.append(&menus.help()?)?;
    Ok(bar)
}

/// Replaces the items under "Recent classes".
pub(crate) fn list_recent(app: &AppHandle, recent: &[Recent]) -> Result<()> {
    let find = || app.menu()?.get("file")?.as_submenu()?.get("recent")?.as_submenu().cloned();
    let Some(menu) = find() else { return Ok(()) };
    while menu.remove_at(0)?.is_some() {}
    for Recent { key, title, detail } in recent.iter().take(RECENT_ITEMS) {
        // A single & would mark a shortcut letter.
        let label = format!("{title} – {detail}").replace('&', "&&");
        let id = format!("{RECENT_PREFIX}{key}");
        menu.append(&MenuItem::with_id(app, id, label, true, None::<&str>)?)?;
    }
    menu.set_enabled(!recent.is_empty())
}

impl<'a> Menus<'a> {
    fn application(&self) -> Result<Submenu<Wry>> {
        SubmenuBuilder::new(self.app, NAME)
            .about_with_text(self.words("about"), Some(self.about()))
            .separator()
            .item(&self.preferences()?)
            .separator()
            .hide_with_text(self.words("hide"))
            .hide_others_with_text(self.words("hide-others"))
            .separator()
            .item(&self.quit()?)
            .build()
    }

    fn file(&self) -> Result<Submenu<Wry>> {
        let menu = self
            .submenu("file")
            .item(&self.item("new", Some("CmdOrCtrl+N"))?)
            .item(&self.item("open", Some("CmdOrCtrl+O"))?)
            .item(&self.submenu("recent").enabled(false).build()?)
            .separator()
            .item(&self.item("save", Some("CmdOrCtrl+S"))?)
            .item(&self.item("saveAs", Some("CmdOrCtrl+Shift+S"))?)
            .separator()
            .item(&self.item("import", Some("CmdOrCtrl+I"))?)
            .item(&self.item("share", Some("CmdOrCtrl+E"))?)
            .item(&self.item("print", Some("CmdOrCtrl+P"))?)
            .separator()
            .item(&self.item("deleteClass", None)?);
        if MAC { menu } else { menu.separator().item(&self.quit()?) }.build()
    }

    fn edit(&self) -> Result<Submenu<Wry>> {
        let redo = if cfg!(windows) { "Ctrl+Y" } else { "CmdOrCtrl+Shift+Z" };
        let menu = self
            .submenu("edit")
            .item(&self.item("undo", Some("CmdOrCtrl+Z"))?)
            .item(&self.item("redo", Some(redo))?)
            .separator()
            .cut_with_text(self.words("cut"))
            .copy_with_text(self.words("copy"))
            .paste_with_text(self.words("paste"))
            .select_all_with_text(self.words("select-all"));
        if MAC { menu } else { menu.separator().item(&self.preferences()?) }.build()
    }

    fn view(&self) -> Result<Submenu<Wry>> {
        let menu = self
            .submenu("view")
            .item(&self.item("zoom-in", Some("CmdOrCtrl+Equal"))?)
            .item(&self.item("zoom-out", Some("CmdOrCtrl+Minus"))?)
            .item(&self.item("zoom-reset", Some("CmdOrCtrl+0"))?);
        if MAC { menu.separator().fullscreen_with_text(self.words("fullscreen")) } else { menu }
            .build()
    }

    /// By this id Tauri registers it with macOS, which adds its own items for windows.
    fn window(&self) -> Result<Submenu<Wry>> {
        SubmenuBuilder::with_id(self.app, WINDOW_SUBMENU_ID, self.words("window"))
            .minimize_with_text(self.words("minimize"))
            .close_window_with_text(self.words("close"))
            .build()
    }

    /// By this id Tauri registers it with macOS, which adds its search field.
    fn help(&self) -> Result<Submenu<Wry>> {
        let menu = SubmenuBuilder::with_id(self.app, HELP_SUBMENU_ID, self.words("help-menu"))
            .item(&self.item("help", Some("F1"))?)
            .item(&self.item("maths", None)?);
        let about = Some(self.about());
        if MAC { menu } else { menu.separator().about_with_text(self.words("about"), about) }
            .build()
    }

    fn about(&self) -> AboutMetadata<'a> {
        AboutMetadata {
            name: Some(NAME.to_owned()),
            version: Some(self.app.package_info().version.to_string()),
            comments: Some(text!(self.locale, "app-about")),
            license: Some(env!("CARGO_PKG_LICENSE").to_owned()),
            icon: self.app.default_window_icon().cloned(),
            ..AboutMetadata::default()
        }
    }

    fn preferences(&self) -> Result<MenuItem<Wry>> {
        self.item("preferences", Some("CmdOrCtrl+Comma"))
    }

    /// Our own item, since the system's would quit without asking about work at risk.
    fn quit(&self) -> Result<MenuItem<Wry>> {
        self.item("quit", Some("CmdOrCtrl+Q"))
    }

    fn submenu(&self, id: &str) -> SubmenuBuilder<'a, Wry, AppHandle> {
        SubmenuBuilder::with_id(self.app, id, self.words(id))
    }

    fn item(&self, id: &str, keys: Option<&str>) -> Result<MenuItem<Wry>> {
        MenuItem::with_id(self.app, id, self.words(id), true, keys)
    }

    fn words(&self, id: &str) -> String {
        text!(self.locale, &format!("app-menu-{id}"))
    }
}
