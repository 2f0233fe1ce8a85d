// Files in and out of the browser.

import type { Delivery } from "../status";
import { pathOf } from "./followed";
import type { Offered } from "./messages";

const CLASS_ENDING = ".legegrupper";

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  zip: "application/zip",
  html: "text/html",
  txt: "text/plain",
  csv: "text/csv",
  ics: "text/calendar",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};
/** For a class. With a type that they know, or with none, some browsers add an ending. */
const OWN_TYPE = "application/octet-stream";

/** Shows the dialog for opening. Any file will do, since phones hide the kinds they do not know. */
export async function chooseFile(): Promise<Offered | undefined> {
  try {
    const [handle] = (await window.showOpenFilePicker?.()) ?? [];
    if (handle) return await offerOfHandle(handle);
  } catch (error) {
    if (isDismissal(error)) return undefined;
    // A school may have turned this dialog off.
  }
  const file = await chooseCopy();
  return file && offerOfCopy(file);
}

function chooseCopy(): Promise<File | undefined> {
  document.getElementById("file-input")?.remove();
  const input = Object.assign(document.createElement("input"), {
    id: "file-input",
    type: "file",
    hidden: true,
  });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise<File | undefined>((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  }).finally(() => input.remove());
}

/** Shows the dialog for saving a class, in a browser that has one. */
export async function chooseSavePlace(
  suggestedName: string,
): Promise<FileSystemFileHandle | "dismissed" | "cannotAsk"> {
  const types = [{ accept: { "application/x-legegrupper": [CLASS_ENDING] } }];
  try {
    const options = { suggestedName, types, excludeAcceptAllOption: true };
    return (await window.showSaveFilePicker?.(options)) ?? "cannotAsk";
  } catch (error) {
    return isDismissal(error) ? "dismissed" : "cannotAsk";
  }
}

/** Gives a file to a phone's share sheet, or else downloads it. Null if the sheet is dismissed. */
export async function deliver(made: File): Promise<Delivery | null> {
  const type = TYPES[made.name.split(".").pop() ?? ""] ?? OWN_TYPE;
  const file = new File([made], made.name, { type });
  if (suitsShareSheet(file)) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if (isDismissal(error)) return null;
      // The sheet takes no such file, or the tap that asked for it was too long ago.
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloaded";
}

function suitsShareSheet(file: File): boolean {
  // An iPhone offers its calendar only for a download, but on the home screen it has no downloads.
  if (file.type === TYPES.ics && !matchMedia("(display-mode: standalone)").matches) return false;
  return matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] });
}

function isDismissal(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Files that are dropped on the page, or opened with the installed app. */
export function watchFiles(onOver: (over: boolean) => void, onFile: (file: Offered) => void): void {
  const forFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    handle(event);
  };
  addEventListener(
    "dragover",
    forFiles(() => onOver(true)),
  );
  addEventListener(
    "dragleave",
    forFiles((event) => event.relatedTarget ?? onOver(false)),
  );
  addEventListener(
    "drop",
    forFiles(async ({ dataTransfer }) => {
      onOver(false);
      const item = [...(dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
      const file = item?.getAsFile();
      if (!file) return;
      const handle = await item?.getAsFileSystemHandle?.().catch(() => null);
      const isFile = handle && handle instanceof FileSystemFileHandle;
      onFile(isFile ? await offerOfHandle(handle) : offerOfCopy(file));
    }),
  );
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => {
    if (handle) onFile(await offerOfHandle(handle));
  });
}

/** Only a class's own file is followed, so that Save can never write to a list or a hand-out. */
async function offerOfHandle(handle: FileSystemFileHandle): Promise<Offered> {
  if (handle.name.toLowerCase().endsWith(CLASS_ENDING)) return { path: await pathOf(handle) };
  return offerOfCopy(await handle.getFile());
}

function offerOfCopy(copy: File): Offered {
  return { path: copy.name, copy };
}
