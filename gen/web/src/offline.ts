// Fetches the app's large files once, and lets worker.ts serve them from then on.

import { SITE } from "./dom";

const RETRY_MS = 20_000;

const keeping: (Promise<void> | undefined)[] = [];

/** A file's name has its hash, so a kept one is never stale. */
export async function fetchAndKeep(url: string): Promise<Response> {
  const cache = await globalThis.caches?.open(SITE).catch(() => undefined);
  const isKept = (await cache?.match(url)) !== undefined;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // With no room for it, the app still runs for as long as there is a network.
  if (!isKept) keeping.push(cache?.put(url, response.clone()).catch(() => {}));
  return response;
}

/** Keeps trying, for a file that the app can run without meanwhile. */
export async function fetchPatiently(url: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await (await fetchAndKeep(url)).arrayBuffer());
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return fetchPatiently(url);
  }
}

export async function keepOffline(): Promise<void> {
  await Promise.all(keeping);
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  registration?.waiting?.postMessage(import.meta.url);
  // An installed app may go weeks without a reload.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
