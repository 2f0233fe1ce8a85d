// Holds the core, and answers the page's calls one by one. The core cannot wait, so the records and
// files that it may read are here before it runs, and what it writes goes back with the answer.

import init, { Core, type Host } from "#core";

import type { Call, Reply } from "./messages";

/** More than the core accepts of any file, so that it can refuse a larger one unread. */
const MOST_BYTES = 65 << 20;

const records = new Map<string, Uint8Array>();
let isStorageRead = false;
let core: Core | undefined;
let current: Pick<Reply, "written" | "delivered"> & { call: Call; bytes: Map<string, Uint8Array> };

const host: Host = {
  now: () => current.call.surroundings.now,
  languages: () => current.call.surroundings.languages,
  linkAddress: () => current.call.surroundings.linkAddress,
  offeredPath: () => current.call.offeredPath,
  fileState: (path) => current.call.files.get(path)?.state,
  readFile: (path) => current.bytes.get(path),
  deliver: (path, bytes) => (current.delivered = new File([bytes], path.split("/").pop() ?? path)),
  recordNames: () => (isStorageRead ? [...records.keys()] : undefined),
  readRecord: (name) => records.get(name),
  // Answers with the last refusal, since this write's own fate is not known yet.
  writeRecord(name, bytes) {
    const { refusal } = current.call;
    if (bytes) records.set(name, bytes);
    else if (!records.delete(name)) return undefined;
    current.written.set(name, bytes);
    // Removing is the way out of a full storage.
    return bytes || refusal === "otherTab" ? refusal : undefined;
  },
};

onmessage = ({ data }: MessageEvent<Call>) => {
  answer(data).then((reply) => postMessage(reply), fail);
};

async function answer(call: Call): Promise<Reply> {
  if (call.stored) {
    isStorageRead = true;
    for (const [name, bytes] of call.stored) if (!records.has(name)) records.set(name, bytes);
  }
  current = { call, bytes: await readFiles(call), written: new Map() };
  if (!core) await init({ module_or_path: call.module });
  let running = (core ??= new Core(host));
  let outcome = { json: "", failed: true, stale: false };
  try {
    outcome = { json: running[call.method](call.json) ?? "", failed: false, stale: false };
  } catch (error) {
    // A panic leaves the core locked. The records hold all but its undo history.
    if (typeof error !== "string") running = core = new Core(host);
    const json = typeof error === "string" ? error : running.bug(String(error));
    outcome = { json, failed: true, stale: typeof error !== "string" };
  }
  return {
    ...outcome,
    written: current.written,
    delivered: current.delivered,
    filePaths: running.filePaths(),
    stopped: call.tickets.filter((ticket) => running.shouldStop(String(ticket))),
  };
}

/** A file that cannot be read is left out, and the core says so if it needs it. */
async function readFiles({ files }: Call): Promise<Map<string, Uint8Array>> {
  const bytes = new Map<string, Uint8Array>();
  for (const [path, { file }] of files) {
    const reading = file?.slice(0, MOST_BYTES).arrayBuffer();
    const content = await reading?.catch(() => undefined);
    if (content) bytes.set(path, new Uint8Array(content));
  }
  return bytes;
}

/** Only an error outside a promise reaches the page. */
function fail(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}
