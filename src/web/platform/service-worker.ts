// Keeps one whole build for offline use. A new build waits until the player asks for it or closes the last
// tab, so that a page never meets chunks from another version.
export {};

declare const self: ServiceWorkerGlobalScope;

/** Written in by the build. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

const { scope } = self.registration;
/** Copies under other paths of the same host share the cache storage. */
const PREFIX = `demine ${scope} `;
const CACHE = PREFIX + BUILD.version;

async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function dropOtherBuilds(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname === scope ? 'index.html' : origin + pathname;
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Rebuilt, because a page may not be answered with a response that its host had redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.oninstall = (event) => event.waitUntil(keepBuild());
self.onactivate = (event) => event.waitUntil(dropOtherBuilds());
self.onfetch = (event) => event.respondWith(answer(event.request));
self.onmessage = () => self.skipWaiting();
