// The only module that talks to the shell. Every command rejects with a `Failure`.

import { Channel, invoke } from "@tauri-apps/api/core";
import type {
  Alternative,
  AppView,
  Edit,
  ExportOptions,
  Format,
  ImportChoices,
  ImportView,
  MenuAction,
  Opened,
  Preferences,
  Preview,
  Proposal,
  SavedExport,
  Search,
  ShellEvent,
} from "./bindings";

// The shell runs commands on several threads, so their order is kept here.
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const result = queue.then(step);
  queue = result.catch(() => undefined);
  return result;
}

function send<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  return inTurn(() => invoke<T>(command, args));
}

/** For slow commands that change nothing: they wait for earlier ones but hold up no later one. */
function ask<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  return queue.then(() => invoke<T>(command, args));
}

export const view = (): Promise<AppView> => send("view");
export const edit = (change: Edit): Promise<AppView> => send("edit", { change });
export const undo = (): Promise<AppView> => send("undo");
export const redo = (): Promise<AppView> => send("redo");
export const setPreferences = (preferences: Preferences): Promise<AppView> =>
  send("set_preferences", { preferences });

/**
 * Makes a plan. With `changes` in the result, nothing has changed until `acceptPlan`.
 * Rejects with the kind `cancelled` if the class is changed or another plan is begun meanwhile.
 */
export async function plan(search: Search, onProgress: (share: number) => void): Promise<Proposal> {
  await new Promise<unknown>((finish, fail) => {
    // The first report says that the search has begun, so a later `cancel` cannot miss it.
    const begin = (begun: () => void): void => {
      const progress = new Channel<number>((share) => {
        begun();
        onProgress(share);
      });
      void invoke("search", { search, progress }).then(finish, fail).finally(begun);
    };
    void inTurn(() => new Promise<void>(begin));
  });
  return send("propose_plan");
}

export const acceptPlan = (): Promise<AppView> => send("accept_plan");
/** Ends the search early; `plan` then gives the best that was found. */
export const cancel = (): Promise<void> => send("cancel");
/** Rejects with the kind `cancelled` if the class is changed or a plan is begun meanwhile. */
export const alternatives = (): Promise<Alternative[]> => ask("alternatives");
export const takeAlternative = (index: number): Promise<Proposal> =>
  send("take_alternative", { index });

// A command that shows a native dialog gives null if the user dismisses it.

export const importFile = (): Promise<ImportView | null> => send("import_file");
export const importText = (text: string): Promise<Opened> => send("import_text", { text });
export const adjustImport = (choices: ImportChoices): Promise<ImportView> =>
  send("adjust_import", { choices });
export const applyImport = (choices: ImportChoices, removeMissing: boolean): Promise<AppView> =>
  send("apply_import", { choices, removeMissing });
export const dismissImport = (): Promise<void> => send("dismiss_import");

export const newClass = (): Promise<AppView> => send("new_class");
export const open = (): Promise<AppView | null> => send("open");
export const openRecent = (key: string): Promise<AppView> => send("open_recent", { key });
export const save = (): Promise<AppView | null> => send("save");
export const saveAs = (): Promise<AppView | null> => send("save_as");
export const deleteClass = (): Promise<AppView> => send("delete_class");

export const previewExport = (format: Format, options: ExportOptions): Promise<Preview> =>
  ask("preview_export", { format, options });
export const saveExport = (format: Format, options: ExportOptions): Promise<SavedExport | null> =>
  send("save_export", { format, options });

/** Sets the one handler of the shell's events. Those that came before it are delivered first. */
export function onEvent(handler: (event: ShellEvent) => void): void {
  const undoTyping = watchTyping();
  const events = new Channel<ShellEvent>((event) => {
    if (event.kind === "quitting") void sendLastEdits();
    else if (event.kind !== "menu" || !undoTyping(event.action)) handler(event);
  });
  void send("listen", { events });
  // The menu's shortcut is Ctrl and =, but a Danish keyboard has + as a key of its own.
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (key === "+" && (ctrlKey || metaKey) && !altKey) void invoke("zoom_in");
  });
}

async function sendLastEdits(): Promise<void> {
  // A field sends its text when it is left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // The answer to one edit can set off the next, so this waits until none has joined the queue.
  let last: Promise<unknown>;
  do {
    last = queue;
    await last;
    await new Promise((resume) => setTimeout(resume));
  } while (last !== queue);
  await send("ready_to_quit");
}

/**
 * The menu owns the keys for undo and redo. The function returned gives them to the focused
 * field while it holds new typing, and says whether it did.
 */
function watchTyping(): (action: MenuAction) => boolean {
  let untouched: string | undefined;
  let undone = 0;
  document.addEventListener("focusin", () => {
    untouched = focusedText();
    undone = 0;
  });
  return (action) => {
    const text = focusedText();
    if (text === undefined) return false;
    const typed = action === "undo" ? text !== untouched : action === "redo" && undone > 0;
    if (!typed || !document.execCommand(action)) return false;
    undone += action === "undo" ? 1 : -1;
    return true;
  };
}

function focusedText(): string | undefined {
  const field = document.activeElement;
  const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return isField && field.selectionStart !== null ? field.value : undefined;
}
