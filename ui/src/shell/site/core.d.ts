// What crates/web exports and asks for. The build puts the module itself behind "#core".

/** Why the storage does not take what it is given. */
export type Refusal = "full" | "refused" | "otherTab";

/** What became of a followed file. It is locked until the user lets the site look at it again. */
export type FileState = "there" | "gone" | "locked";

export interface Host {
  /** Such as "2026-11-03T09:00:00Z[+01:00]". */
  now(): string;
  /** The browser's languages, the preferred first. */
  languages(): readonly string[];
  /** The address of the page that shows links. */
  linkAddress(): string | undefined;
  /** The file that came with the command, if any. */
  offeredPath(): string | undefined;
  /** A file that is only a copy has no state. */
  fileState(path: string): FileState | undefined;
  readFile(path: string): Uint8Array | undefined;
  /** Gives the user a file. */
  deliver(path: string, bytes: Uint8Array<ArrayBuffer>): void;
  /** None while the storage cannot be read. */
  recordNames(): string[] | undefined;
  readRecord(name: string): Uint8Array | undefined;
  /** Without bytes, the record is removed. */
  writeRecord(name: string, bytes: Uint8Array | undefined): Refusal | undefined;
}

export class Core {
  constructor(host: Host);
  run(command: string): string;
  job(ticket: string): string;
  shouldStop(ticket: string): boolean;
  finish(found: string): string;
  keepAgain(record: string): undefined;
  filePaths(): string[];
  bug(detail: string): string;
}

/** `report` is told the share that is done, and says whether to stop. */
export function work(job: string, watcher: { report(share: number): boolean }): string;
export function viewer(): Uint8Array;
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
