// The page's side of the core's worker and the jobs' workers.

import address from "../../../core/core_bg.wasm?url";
import type { ChartBar, Command, Failure, Ticket } from "../../bindings";
import { t } from "../../i18n";
import { isFetchingCore } from "../status";
import { keepHandles, lastSeen, lookAtFiles, takeStoredHandles } from "./followed";
import type { Call, JobOrder, JobReport, Offered, Reply, Surroundings } from "./messages";
import { records } from "./records";

type Answer = { Ok: ChartBar[] } | { Err: Failure };
type Request = Pick<Call, "method" | "json"> & { offered?: Offered; readsFiles?: boolean };

/** The commands that may look at a class's file. The others need not wait for a disk. */
const READS_FILES: Command["command"][] = [
  "view",
  "open",
  "open_link",
  "open_recent",
  "open_saved_version",
  "receive_file",
  "import_file",
  "import_text",
  "save",
  "save_as",
  "file_state",
];
/** A shorter wait for the core is not worth a word. */
const SLOW_MILLISECONDS = 1000;

const worker = new Worker(new URL("core-worker.ts", import.meta.url), { type: "module" });
const workerFailure = new Promise<void>((resolve) => (worker.onerror = () => resolve()));
/** The address that keeps each job going. */
const jobs = new Map<Ticket, string>();
let compiled: Promise<WebAssembly.Module> | undefined;
let onReply: (reply: Reply) => void = () => undefined;
/** The records that have been read, until the core has them. */
let stored: Map<string, Uint8Array> | undefined;

/** Settles once the storage is this tab's, and tells whether it is known to be empty. */
export const started: Promise<boolean> = readStorage().then(() => stored?.size === 0);
let lastCall: Promise<unknown> = started;

export function watchReplies(watcher: (reply: Reply) => void): void {
  onReply = watcher;
}

/** Rejects with the core's `Failure`. */
export function runCommand(command: Command, offered?: Offered): Promise<Reply> {
  const readsFiles = READS_FILES.includes(command.command);
  return call({ method: "run", json: JSON.stringify(command), offered, readsFiles });
}

async function call(request: Request): Promise<Reply> {
  const answered = lastCall.then(() => callAndKeep(request));
  lastCall = answered.catch(() => undefined);
  const reply = await answered;
  onReply(reply);
  if (reply.failed) throw JSON.parse(reply.json);
  return reply;
}

/** The answer waits for the storage, so that what the page shows is kept. */
async function callAndKeep(request: Request): Promise<Reply> {
  const wasRead = records.isRead;
  if (!wasRead) await readStorage();
  const reply = await exchange(request);
  const changed = await records.flush();
  for (const name of changed) await exchange({ method: "keepAgain", json: name });
  return { ...reply, stale: reply.stale || changed.length > 0 || records.isRead !== wasRead };
}

async function readStorage(): Promise<void> {
  const all = await records.read();
  if (!all) return;
  takeStoredHandles(all);
  stored = new Map();
  for (const [name, content] of all) if (content instanceof Uint8Array) stored.set(name, content);
}

async function exchange({ method, json, offered, readsFiles }: Request): Promise<Reply> {
  const module = await compile();
  // A core that gets its records takes up a class, and looks at its file.
  const files = readsFiles || stored ? await lookAtFiles() : lastSeen();
  if (offered?.copy) files.set(offered.path, { file: offered.copy });
  worker.postMessage({
    module,
    method,
    json,
    offeredPath: offered?.path,
    files,
    stored,
    refusal: records.refusal,
    tickets: [...jobs.keys()],
    surroundings: look(),
  } satisfies Call);
  stored = undefined;
  const reply = await new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    void workerFailure.then(() => reject(t("ui-no-start")));
  });
  for (const ticket of reply.stopped) URL.revokeObjectURL(jobs.get(ticket) ?? "");
  for (const [name, bytes] of reply.written) records.write(name, bytes);
  keepHandles(reply.filePaths);
  return reply;
}

export async function work(
  ticket: Ticket,
  onProgress: (share: number) => void,
): Promise<ChartBar[]> {
  const goOn = URL.createObjectURL(new Blob(["go on"]));
  const helper = new Worker(new URL("job-worker.ts", import.meta.url), { type: "module" });
  jobs.set(ticket, goOn);
  try {
    const ended = new Promise<string>((resolve, reject) => {
      helper.onerror = () => reject(t("ui-no-start"));
      helper.onmessage = ({ data }: MessageEvent<JobReport>) => {
        if (typeof data === "number") onProgress(data);
        else if ("result" in data) resolve(data.result);
        else {
          const worded = call({ method: "bug", json: data.fault });
          worded.then(({ json }) => reject(JSON.parse(json)), reject);
        }
      };
    });
    const { json: job } = await call({ method: "job", json: String(ticket) });
    helper.postMessage({ module: await compile(), job, goOn } satisfies JobOrder);
    const [found, answer]: [unknown, Answer] = JSON.parse(await ended);
    await call({ method: "finish", json: JSON.stringify(found) });
    if ("Err" in answer) throw answer.Err;
    return answer.Ok;
  } finally {
    jobs.delete(ticket);
    URL.revokeObjectURL(goOn);
    helper.terminate();
  }
}

function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetchCore();
  return compiled;
}

/** Not streamed, which would need the host to know the type of the file. */
async function fetchCore(): Promise<WebAssembly.Module> {
  const timer = setTimeout(() => (isFetchingCore.value = true), SLOW_MILLISECONDS);
  try {
    const response = await fetch(address);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    // It is tried again with the next command.
    compiled = undefined;
    throw t("ui-no-core");
  } finally {
    clearTimeout(timer);
    isFetchingCore.value = false;
  }
}

function look(): Surroundings {
  const now = new Date();
  const minutes = -now.getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return {
    now: `${now.toISOString()}[${minutes < 0 ? "-" : "+"}${offset}]`,
    languages: [...navigator.languages],
    linkAddress: new URL("plan.html", location.href).href,
  };
}
