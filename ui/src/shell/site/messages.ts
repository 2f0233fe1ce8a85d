// What passes between the page and its two kinds of worker.

import type { FileState, Refusal } from "#core";

import type { Ticket } from "../../bindings";

/** What only the page knows. */
export interface Surroundings {
  now: string;
  languages: readonly string[];
  linkAddress: string;
}

/** A file that the user has chosen. One that is not followed comes as a copy. */
export interface Offered {
  path: string;
  copy?: File;
}

export interface SeenFile {
  state?: FileState;
  file?: File;
}

/** A call to a method of the core, with its one argument. The next waits for its reply. */
export interface Call {
  module: WebAssembly.Module;
  method: "run" | "job" | "finish" | "bug" | "keepAgain";
  json: string;
  offeredPath?: string;
  files: Map<string, SeenFile>;
  /** The records, with the first call after they have been read. */
  stored?: Map<string, Uint8Array>;
  refusal: Refusal | undefined;
  /** The jobs under way. */
  tickets: Ticket[];
  surroundings: Surroundings;
}

export interface Reply {
  /** The result, or else a `Failure`. */
  json: string;
  failed: boolean;
  /** For the storage. A record without bytes is removed. */
  written: Map<string, Uint8Array | undefined>;
  /** For the user. */
  delivered?: File;
  /** The files of all classes. */
  filePaths: string[];
  /** The jobs that should stop. */
  stopped: Ticket[];
  /** The view has changed since the result was made. */
  stale: boolean;
}

export interface JobOrder {
  module: WebAssembly.Module;
  job: string;
  /** A blob's address, which the page revokes to stop the job. */
  goOn: string;
}

/** The share that is done, and at last the result as JSON or a fault of the app's own. */
export type JobReport = number | { result: string } | { fault: string };
