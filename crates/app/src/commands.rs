//! The one list of commands. Both shells pass them to [`Core::run`] as JSON.

use legegrupper_class::{PlanId, VisitId};
use legegrupper_export::{Format, HandoutPreview, HandoutRequest};
use legegrupper_messages::Locale;
use legegrupper_planner::{Answers, Belongings, Change, Search};
use legegrupper_present::HostChoice;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::answers::AnswersRead;
use crate::error::Failure;
use crate::files::FileState;
use crate::job::Ticket;
use crate::lists::{ImportPurpose, ListRequest, ListView, Opened};
use crate::preferences::Preferences;
use crate::saving::SavePlace;
use crate::school::SchoolRow;
use crate::sharing::SavedExport;
use crate::state::Core;
use crate::view::View;

/// Each line names a method of [`Core`] that returns a `Result` of the type given.
macro_rules! commands {
    ($($name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// What the UI can ask for.
        #[derive(Deserialize, TS)]
        #[serde(tag = "command", rename_all_fields = "camelCase")]
        #[expect(non_camel_case_types, reason = "they are the methods of `Core`")]
        pub enum Command {
            $($name { $($argument: $type),* },)*
        }

        /// What each command answers. Only its TypeScript is used.
        #[derive(TS)]
        #[expect(dead_code)]
        pub struct Replies {
            $($name: $reply,)*
        }

        impl Core {
            /// Carries out a command. One that fails changes nothing.
            pub fn run(&self, command: Command) -> Result<Value, Failure> {
                let json = match command {
                    $(Command::$name { $($argument),* } => {
                        serde_json::to_value::<$reply>(self.worded(self.$name($($argument),*))?)
                    })*
                };
                Ok(json.expect("a reply is plain data"))
            }
        }
    };
}

// A command that asks for a file answers `None` if the user dismisses the dialog.
commands! {
    // view.rs
    view() -> View;

    // editing.rs
    edit(change: Change) -> View;
    edit_all(changes: Vec<Change>, is_seen: bool) -> View;
    add_typed(text: String, category: String) -> View;
    visit_choices(visit: VisitId) -> Vec<HostChoice>;
    open_plan(plan: PlanId) -> View;
    undo() -> View;
    redo() -> View;

    // preferences.rs
    set_preferences(preferences: Preferences) -> View;
    set_locale(locale: Option<Locale>) -> View;

    // planning.rs
    begin_search(search: Search, changes: Vec<Change>) -> Ticket;
    begin_alternatives() -> Ticket;
    cancel() -> ();
    propose_plan() -> View;
    accept_plan() -> View;
    take_alternative(index: usize) -> View;

    // lists
    receive_file() -> Option<Opened>;
    import_file(purpose: Option<ImportPurpose>) -> Option<Opened>;
    import_text(text: String, html: Option<String>, purpose: Option<ImportPurpose>) -> Opened;
    adjust_import(request: ListRequest) -> ListView;
    apply_import(request: ListRequest) -> View;
    dismiss_import() -> ();

    // files.rs
    new_class() -> View;

    open() -> Option<View>;
    open_link(link: String) -> View;
    open_recent(key: String) -> View;
    open_saved_version() -> View;
    file_state() -> FileState;
    delete_class() -> View;

    // saving.rs
    save_place() -> SavePlace;
    save() -> Option<View>;
    save_as() -> Option<View>;
    confirm_save() -> View;

    // answers.rs
    read_answers(text: String, html: Option<String>) -> AnswersRead;
    // copies.rs
    save_working_copy() -> Option<SavedExport>;
    save_handover(goes: Belongings) -> Option<SavedExport>;
    answer_conflicts(answers: Answers) -> View;
    // school.rs
    school() -> Vec<SchoolRow>;
    begin_school_search() -> Ticket;
    print_school(request: HandoutRequest) -> Vec<String>;
    save_school() -> Option<SavedExport>;
    // sharing.rs
    preview_export(format: Format, request: HandoutRequest) -> HandoutPreview;
    save_export(format: Format, request: HandoutRequest) -> Option<SavedExport>;
    news_message(locale: Locale) -> Option<String>;
    mark_handed_out(request: Option<HandoutRequest>) -> View;
}
