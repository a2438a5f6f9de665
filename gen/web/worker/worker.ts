// The service worker. All versions share one cache, and the page is the last file to be put there.
// So every start gets the latest version that is whole, whichever version's worker answers.

declare const self: ServiceWorkerGlobalScope;
// These are filled in by build/site.ts.
declare const SCRIPT: string;
declare const FILES: string[];
declare const FONT: string;
declare const PRIVACY: string;

const { scope } = self.registration;
const CACHE = `molehill:${new URL(scope).pathname}`;
const PAGE = "index.html";

const urlOf = (name: string) => new URL(name, scope).href;
const hasHash = (name: string) => /-[0-9a-f]{12}\./.test(name);
const isFont = (request: Request) => request.url.endsWith(".otf");

const PAGES = new Map([
  [scope, PAGE],
  [urlOf(PAGE), PAGE],
  [urlOf(PRIVACY), PRIVACY],
]);

/** A response that was redirected may not answer a navigation. */
async function withoutRedirect(page: Response): Promise<Response> {
  return new Response(await page.blob(), { headers: page.headers });
}

async function install(): Promise<void> {
  const page = await fetch("./", { cache: "no-cache" });
  // A host that is in the middle of an update may have this worker and another version's page.
  if (!page.ok || !(await page.clone().text()).includes(SCRIPT))
    throw new Error("not this version");
  const privacy = await fetch(PRIVACY, { cache: "no-cache" });
  if (!privacy.ok) throw new Error(`${PRIVACY}: ${privacy.status}`);
  const cache = await caches.open(CACHE);
  const hadFont = (await cache.keys()).some(isFont);
  for (const name of hadFont ? [...FILES, FONT] : FILES) {
    if (!hasHash(name) || (await cache.match(name)) === undefined) {
      await cache.add(new Request(name, { cache: "no-cache" }));
    }
  }
  await cache.put(PRIVACY, await withoutRedirect(privacy));
  await cache.put(PAGE, await withoutRedirect(page));
}

async function activate(): Promise<void> {
  await self.clients.claim();
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(CACHE);
  // A later worker may have put its page there, and then been killed.
  if (!(await (await cache.match(PAGE))?.text())?.includes(SCRIPT)) return;
  const own = [PAGE, PRIVACY, FONT, ...FILES].map(urlOf);
  for (const request of await cache.keys()) {
    if (!own.includes(request.url)) await cache.delete(request);
  }
}

async function answer(request: Request): Promise<Response> {
  const page = PAGES.get(request.url.replace(/[?#].*/, ""));
  const kept = await caches.match(page ?? request, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// Taking over deletes the earlier version's files, so it waits for a page that runs this one.
self.addEventListener("message", (event) => {
  if (event.data === urlOf(SCRIPT)) event.waitUntil(self.skipWaiting());
});
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

export {};
