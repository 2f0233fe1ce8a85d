// The site's storage: named records in IndexedDB. The page holds the connection, since a worker in
// Safari never regains one that it has lost.
//
// The tab that read it last owns it. Every write checks that in its own transaction, so two tabs
// can never overwrite each other, however they are timed or frozen.

import type { Refusal } from "#core";

const NAME = "legegrupper";
const RECORDS = "records";
const OWNERS = "owners";
const OWNER = "tab";
/** Begins the name of a class's record. The core has the same in `host.rs`. */
const CLASS = "class/";

export type Content = Uint8Array | FileSystemFileHandle;

export class Records {
  /** Why the last `flush` failed, if it did. */
  refusal: Refusal | undefined;
  /** Nothing is written to a storage that has not been read. */
  isRead = false;
  /** What the database lacks. A record without content is to be removed. */
  private readonly behind = new Map<string, Content | undefined>();
  private readonly tab = randomName();
  /** The owner when the storage was read. A full storage may have refused to replace it. */
  private formerOwner: unknown;
  private database: IDBDatabase | undefined;

  /** Takes the storage over and gives all that it holds, unless it cannot be read. */
  async read(): Promise<Map<string, Content> | undefined> {
    try {
      const all = await this.connected(async (database) => {
        const claim = database.transaction(OWNERS, "readwrite");
        claim.objectStore(OWNERS).put(this.tab, OWNER);
        // If there is no room for the claim, the first write makes it.
        await ended(claim).catch(() => undefined);
        const reading = database.transaction([RECORDS, OWNERS]);
        const [names, contents, owner] = await Promise.all([
          result(reading.objectStore(RECORDS).getAllKeys()),
          result(reading.objectStore(RECORDS).getAll()),
          result(reading.objectStore(OWNERS).get(OWNER)),
        ]);
        this.formerOwner = owner;
        return new Map(names.map((name, index) => [String(name), contents[index]]));
      });
      this.isRead = true;
      return all;
    } catch {
      return undefined;
    }
  }

  write(name: string, content: Content | undefined): void {
    this.behind.set(name, content);
  }

  /** Writes what is behind. If the storage has begun or ceased to fail, returns those names. */
  async flush(): Promise<string[]> {
    const names = [...this.behind.keys()];
    const before = this.refusal;
    if (names.length === 0) return [];
    try {
      if (!this.isRead) throw new Error("the storage has not been read");
      // Removing is the way out of a full storage, so it must not wait for room.
      await this.commit(names.filter((name) => !this.behind.get(name)));
      await this.commit(names.filter((name) => this.behind.get(name)));
      this.refusal = undefined;
    } catch (error) {
      this.refusal = refusalFor(error);
    }
    return this.refusal === before ? [] : names;
  }

  /** Keeps the classes that are behind as new ones, which replace nothing of the owner's. */
  async keepBeside(): Promise<void> {
    const classes = [...this.behind].filter(([name, bytes]) => name.startsWith(CLASS) && bytes);
    if (!this.refusal || classes.length === 0) return;
    await this.connected((database) => {
      const transaction = database.transaction(RECORDS, "readwrite");
      const store = transaction.objectStore(RECORDS);
      for (const [, bytes] of classes) store.add(bytes, CLASS + randomName());
      return ended(transaction);
    });
    this.behind.clear();
  }

  private async commit(names: string[]): Promise<void> {
    if (names.length === 0) return;
    await this.connected(async (database) => {
      const transaction = database.transaction([RECORDS, OWNERS], "readwrite");
      const owners = transaction.objectStore(OWNERS);
      const owner = await result(owners.get(OWNER));
      if (![undefined, this.tab, this.formerOwner].includes(owner)) throw new OtherTab();
      const store = transaction.objectStore(RECORDS);
      for (const name of names) {
        const content = this.behind.get(name);
        if (content) store.put(content, name);
        else store.delete(name);
      }
      const isWriting = names.some((name) => this.behind.get(name));
      if (isWriting && owner !== this.tab) owners.put(this.tab, OWNER);
      await ended(transaction);
    });
    for (const name of names) this.behind.delete(name);
  }

  /** Tries twice, since a browser may drop the connection of a page in the background. */
  private async connected<T>(use: (database: IDBDatabase) => Promise<T>): Promise<T> {
    try {
      this.database ??= await connect();
      return await use(this.database);
    } catch (error) {
      if (refusalFor(error) !== "refused") throw error;
      this.database?.close();
      this.database = await connect();
      return use(this.database);
    }
  }
}

export const records = new Records();

export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const store of [RECORDS, OWNERS]) request.result.createObjectStore(store);
  };
  return result(request);
}

class OtherTab extends Error {}

function refusalFor(error: unknown): Refusal {
  if (error instanceof OtherTab) return "otherTab";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function ended(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
