// What has been typed but is not yet part of the class. A page can end at any key, too soon for a
// command to be answered, so drafts are written to localStorage, which takes them at once.

import { batch, signal, type Signal } from "@preact/signals";

const ROOT = "legegrupper-draft/";
/** Stands for the class that has neither children nor a name yet. */
const BLANK = "blank";

let owner = BLANK;
/** A signal for each, so that a key redraws one field of 300. */
const drafts = new Map<string, Signal<unknown>>();

/** Names are paths, such as `child/3/name`. */
export function draftOf<T>(name: string): T | undefined {
  return slot(name).value as T | undefined;
}

/** `stored` is what outlives the page, where that must be less than `value`. */
export function setDraft<T>(name: string, value: T, stored: T = value): void {
  slot(name).value = value;
  withStorage((storage) => storage.setItem(keyOf(owner, name), JSON.stringify(stored)));
}

/** Forgets the draft of this name, and those beneath it. */
export function forgetDrafts(path: string): void {
  for (const name of draftNames()) {
    if (name !== path && !name.startsWith(`${path}/`)) continue;
    slot(name).value = undefined;
    withStorage((storage) => storage.removeItem(keyOf(owner, name)));
  }
}

export function draftNames(): string[] {
  return [...drafts.keys()].filter((name) => slot(name).peek() !== undefined);
}

/** Of any class, open or not. */
export function storedDraftNames(classKey: string | null): string[] {
  const start = keyOf(classKey ?? BLANK, "");
  const keys = storedKeys().filter((key) => key.startsWith(start));
  return keys.map((key) => key.slice(start.length));
}

/** Puts the drafts away, and takes out those of the class with this key. */
export function openDrafts(classKey: string | null): void {
  owner = classKey ?? BLANK;
  batch(() => {
    for (const draft of drafts.values()) draft.value = undefined;
    for (const name of storedDraftNames(owner)) {
      withStorage((storage) => {
        slot(name).value = JSON.parse(storage.getItem(keyOf(owner, name)) ?? "");
      });
    }
  });
}

/** A class gets its key with its first child or name, and loses it on undo. Its drafts follow. */
export function followClass(classKey: string | null): void {
  const next = classKey ?? BLANK;
  if (next === owner) return;
  if (next !== BLANK && owner !== BLANK) return openDrafts(classKey);
  for (const name of storedDraftNames(owner)) {
    withStorage((storage) => {
      const stored = storage.getItem(keyOf(owner, name)) ?? "";
      storage.removeItem(keyOf(owner, name));
      storage.setItem(keyOf(next, name), stored);
    });
  }
  owner = next;
}

/** Deletes the open class's drafts, and any whose class is not among those that remain. */
export function deleteDrafts(remaining: string[]): void {
  const spared = owner === BLANK ? remaining : [...remaining, BLANK];
  for (const key of storedKeys()) {
    if (spared.some((classKey) => key.startsWith(keyOf(classKey, "")))) continue;
    withStorage((storage) => storage.removeItem(key));
  }
  for (const draft of drafts.values()) draft.value = undefined;
}

function slot(name: string): Signal<unknown> {
  const found = drafts.get(name) ?? signal<unknown>();
  drafts.set(name, found);
  return found;
}

function keyOf(classKey: string, name: string): string {
  return `${ROOT}${classKey}/${name}`;
}

function storedKeys(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(ROOT));
}

/** Where storage is refused or full, drafts last as long as the page, and typing goes on. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
