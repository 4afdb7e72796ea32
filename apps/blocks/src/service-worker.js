/* global self, caches, fetch, URL */

// Lets the page load while its server is down. The network is always tried first, so a page is never stale.

const FILES = ['BUILT_FILES'];
const CACHE = `blocks ${self.registration.scope}`;
const urls = FILES.map((file) => new URL(file, self.registration.scope).href);

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(urls))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  const tidy = async (cache) => {
    for (const request of await cache.keys()) if (!urls.includes(request.url)) await cache.delete(request);
  };
  event.waitUntil(
    caches
      .open(CACHE)
      .then(tidy)
      .then(() => self.clients.claim()),
  );
});

self.addEventListener('fetch', (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const kept = () => caches.match(url.replace(/index\.html$/, ''), { cacheName: CACHE, ignoreVary: true });
  if (!urls.includes(url.replace(/index\.html$/, ''))) return;
  // A proxy in front of a server that is down answers with an error of its own.
  event.respondWith(
    fetch(event.request).then(async (response) => (response.status >= 500 && (await kept())) || response, kept),
  );
});
