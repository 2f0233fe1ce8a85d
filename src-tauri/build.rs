//! Declares the commands, so that the window may call only those that its capability lists.

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &[
    "listen",
    "view",
    "edit",
    "undo",
    "redo",
    "set_preferences",
    "zoom_in",
    "ready_to_quit",
    "search",
    "propose_plan",
    "accept_plan",
    "cancel",
    "alternatives",
    "take_alternative",
    "import_file",
    "import_text",
    "adjust_import",
    "apply_import",
    "dismiss_import",
    "new_class",
    "open",
    "open_recent",
    "save",
    "save_as",
    "delete_class",
    "preview_export",
    "save_export",
];

fn main() {
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the configuration is valid");
}
