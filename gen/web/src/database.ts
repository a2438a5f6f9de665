// The app's files in IndexedDB. They are all read at the start, since the app cannot wait.

import { SITE } from "./dom";

const FILES = "files";

const files = new Map<string, Uint8Array>();
const writes = new Set<Promise<void>>();
let connection: IDBDatabase | undefined;
let hasAsked = false;
/** Why nothing may be written. What could not be read must not be overwritten. */
let refusal: string | undefined = "it has not been read";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(SITE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  connection = await result(request);
  return connection;
}

/** With no storage the app still runs, and says that nothing is being saved. */
export async function openDatabase(): Promise<void> {
  try {
    const stored = (await connect()).transaction(FILES).objectStore(FILES);
    const [names, contents] = await Promise.all([
      result(stored.getAllKeys()),
      result(stored.getAll()),
    ]);
    for (const [place, name] of names.entries()) files.set(String(name), contents[place]);
    refusal = undefined;
  } catch (fault) {
    refusal = String(fault);
  }
}

export function stopWriting(): void {
  refusal = "another tab has it";
}

export const storedNames = (): string[] => [...files.keys()];
export const storedSize = (name: string): number => files.get(name)?.length ?? 0;
export const storedBytes = (name: string): Uint8Array | undefined => files.get(name);

type Change = [name: string, bytes: Uint8Array | null];

/** It starts within the call, since a page that is closing gets no later turn. */
function transact(database: IDBDatabase, changes: Change[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    for (const [name, bytes] of changes) {
      if (bytes === null) transaction.objectStore(FILES).delete(name);
      else transaction.objectStore(FILES).put(bytes, name);
    }
    transaction.commit();
  });
}

/**
 * Safari drops the connections of a page in the background, so this makes a new one. Chromium may
 * count a refused write against the quota until a transaction succeeds, and only a removal can.
 */
async function recover(): Promise<void> {
  connection?.close();
  connection = undefined;
  await transact(await connect(), [["no such file", null]]);
}

async function write(changes: Change[]): Promise<void> {
  if (refusal !== undefined) throw refusal;
  try {
    await transact(connection ?? (await connect()), changes);
  } catch (fault) {
    await recover().catch(() => {});
    throw String(fault);
  }
  for (const [name, bytes] of changes) {
    if (bytes === null) files.delete(name);
    else files.set(name, bytes);
  }
}

export function store(names: string[], contents: (Uint8Array | null)[]): Promise<void> {
  const writing = write(names.map((name, place) => [name, contents[place] ?? null]));
  writes.add(writing);
  return writing.finally(() => writes.delete(writing));
}

/** Waits for the writes under way, and for those that the app makes after them. */
export async function allWritten(): Promise<void> {
  do {
    await Promise.allSettled(writes);
    await new Promise((resolve) => setTimeout(resolve));
  } while (writes.size > 0);
}

/** Firefox asks the user about this, so there it is left until a parent is at the screen. */
export function askToPersist(isParentHere: boolean): void {
  if (hasAsked || (navigator.userAgent.includes("Firefox") && !isParentHere)) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
