// The only module that talks to the shell. The commands are listed in crates/app/src/commands.rs,
// and each rejects with a `Failure`.

import { shell } from "#shell";

import type { ChartBar, Command, Replies, ShellEvent, Ticket, View } from "./bindings";

export const { isSite, firstView, takeBack } = shell;

type Name = Command["command"];
type Arguments<N extends Name> = Omit<Extract<Command, { command: N }>, "command">;
type Call<N extends Name, K extends (keyof Arguments<N>)[]> = (
  ...values: { [I in keyof K]: Arguments<N>[K[I]] }
) => Promise<Replies[N]>;

// The desktop runs commands on several threads, so their order is kept here.
let queue: Promise<unknown> = Promise.resolve();

/** For slow commands that change nothing: they wait for earlier ones but hold up no later one. */
function query<N extends Name, K extends (keyof Arguments<N>)[]>(name: N, ...keys: K): Call<N, K> {
  return (...values) => {
    const named = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    const sent = { command: name, ...named } as Command;
    return queue.then(() => shell.run(sent) as Promise<Replies[N]>);
  };
}

/** A function that sends the command, with its arguments under these names. */
function command<N extends Name, K extends (keyof Arguments<N>)[]>(
  name: N,
  ...keys: K
): Call<N, K> {
  const send = query(name, ...keys);
  return (...values) => {
    const reply = send(...values);
    queue = reply.catch(() => undefined);
    return reply;
  };
}

/** A command that asks for a file to read. It gives null if the user dismisses the dialog. */
function withFile<A extends unknown[], T>(send: (...values: A) => Promise<T | null>): typeof send {
  return async (...values) => {
    const handOver = await shell.offerFile();
    if (!handOver) return null;
    queue = queue.then(handOver);
    return send(...values);
  };
}

export const view = command("view");
export const edit = command("edit", "change");
export const editAll = command("edit_all", "changes", "isSeen");
export const addTyped = command("add_typed", "text", "category");
export const visitChoices = query("visit_choices", "visit");
export const openPlan = command("open_plan", "plan");
export const readAnswers = query("read_answers", "text", "html");
export const undo = command("undo");
export const redo = command("redo");
export const setPreferences = command("set_preferences", "preferences");
export const setLocale = command("set_locale", "locale");

export const beginSearch = command("begin_search", "search", "changes");

/**
 * Does a search that has been begun. With a proposal in the view, nothing has changed until
 * `acceptPlan`. Rejects with the kind `cancelled` if the class is changed or another plan is begun
 * meanwhile.
 */
export async function plan(ticket: Ticket, onProgress: (share: number) => void): Promise<View> {
  await shell.work(ticket, onProgress);
  return command("propose_plan")();
}

/** Rejects with the kind `cancelled` if the class is changed or a plan is begun meanwhile. */
export async function alternatives(): Promise<ChartBar[]> {
  return shell.work(await command("begin_alternatives")(), () => undefined);
}

/** Ends the search early; `plan` then gives the best that was found. */
export const cancel = command("cancel");
export const acceptPlan = command("accept_plan");
export const takeAlternative = command("take_alternative", "index");

export const receiveFile = command("receive_file");
export const importFile = withFile(command("import_file", "purpose"));
export const importText = command("import_text", "text", "html", "purpose");
export const adjustImport = command("adjust_import", "request");
export const applyImport = command("apply_import", "request");
export const dismissImport = command("dismiss_import");

export const newClass = command("new_class");

export const open = withFile(command("open"));
export const openLink = command("open_link", "link");
export const openRecent = command("open_recent", "key");
export const openSavedVersion = command("open_saved_version");
export const save = command("save");
export const saveAs = command("save_as");
export const confirmSave = command("confirm_save");
export const fileState = command("file_state");
export const deleteClass = command("delete_class");

export const saveWorkingCopy = command("save_working_copy");
export const saveHandover = command("save_handover", "goes");
export const answerConflicts = command("answer_conflicts", "answers");

export const school = query("school");
export const beginSchoolSearch = command("begin_school_search");
export const printSchool = command("print_school", "request");
export const saveSchool = command("save_school");

export const previewExport = query("preview_export", "format", "request");
export const saveExport = command("save_export", "format", "request");
export const newsMessage = query("news_message", "locale");
export const markHandedOut = command("mark_handed_out", "request");

/** Sets the one handler of the shell's events. Those that came before it are delivered first. */
export function onEvent(handler: (event: ShellEvent) => void): void {
  shell.listen((event) =>
    event.kind === "quitting" ? void sendLastEdits().then(shell.readyToQuit) : handler(event),
  );
}

/** Ends once all that has been typed is kept. */
export async function sendLastEdits(): Promise<void> {
  // A field sends its text when it is left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // The answer to one edit can set off the next, so this waits until none has joined the queue.
  let last: Promise<unknown>;
  do {
    await new Promise((resume) => setTimeout(resume));
    last = queue;
    await last;
    await new Promise((resume) => setTimeout(resume));
  } while (last !== queue);
}
