// The files that classes follow, where the browser can write to a chosen file. The core knows each
// by a made-up folder and its name, and the browser's handle for it is kept beside the classes.

import type { FileState } from "#core";

import type { SeenFile } from "./messages";
import { type Content, randomName, records } from "./records";

const RECORD = "file/";

const handles = new Map<string, FileSystemFileHandle>();
/** What the last look at each file found. */
const states = new Map<string, FileState>();
/** The paths that the core's classes had after the last call. */
let inUse: string[] = [];

export function takeStoredHandles(stored: Map<string, Content>): void {
  for (const [name, content] of stored) {
    if (content instanceof Uint8Array) continue;
    handles.set(name.slice(RECORD.length), content);
  }
}

/** Gives a file the same path however it was reached. */
export async function pathOf(handle: FileSystemFileHandle): Promise<string> {
  let path = `${randomName()}/${handle.name}`;
  for (const [knownPath, known] of handles) {
    if (await known.isSameEntry(handle).catch(() => false)) path = knownPath;
  }
  handles.set(path, handle);
  return path;
}

/** Stores the handles that classes have begun to follow, and removes those that none does. */
export function keepHandles(paths: string[]): void {
  for (const [path, handle] of handles) {
    if (paths.includes(path) && !inUse.includes(path)) records.write(RECORD + path, handle);
    if (!paths.includes(path) && inUse.includes(path)) records.write(RECORD + path, undefined);
  }
  inUse = paths;
}

/** The files as they were last seen, without their content. */
export function lastSeen(): Map<string, SeenFile> {
  return new Map([...states].map(([path, state]) => [path, { state }]));
}

/** The files as they are now. It asks the user nothing. */
export async function lookAtFiles(): Promise<Map<string, SeenFile>> {
  const files = new Map<string, SeenFile>();
  for (const [path, handle] of handles) {
    const seen = await lookAt(handle);
    files.set(path, seen);
    states.set(path, seen.state);
  }
  return files;
}

async function lookAt(handle: FileSystemFileHandle): Promise<SeenFile & { state: FileState }> {
  try {
    if ((await handle.queryPermission({ mode: "read" })) !== "granted") return { state: "locked" };
    return { state: "there", file: await handle.getFile() };
  } catch (error) {
    const isGone = error instanceof DOMException && error.name === "NotFoundError";
    return { state: isGone ? "gone" : "there" };
  }
}

/** Asks the user if need be, which a browser allows only just after a click. */
export async function mayWrite(path: string): Promise<boolean> {
  const asking = handles.get(path)?.requestPermission({ mode: "readwrite" });
  return (await asking?.catch(() => "denied")) === "granted";
}

/** The file is replaced only once all is written. */
export async function writeFollowed(path: string, content: Blob): Promise<void> {
  const writable = await handles.get(path)?.createWritable();
  if (!writable) throw new Error("the file is not followed");
  await writable.write(content);
  await writable.close();
  states.set(path, "there");
}
