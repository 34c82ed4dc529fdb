// The service worker, which keeps one release's files so that the app opens with no network.
// site.py puts RELEASE and FILES above this.
const FOLDER = registration.scope;
const PAGE = new URL("index.html", FOLDER).href;
const ADDRESSES = FILES.map((name) => new URL(name, FOLDER).href);
const OURS = `handful ${FOLDER} `; // other sites on this host have caches too
const CACHE = OURS + RELEASE;

/** If this fails, the browser keeps the last release and tries again at its next check. */
async function download() {
  const files = await Promise.all(ADDRESSES.map(async (address) => {
    const response = await fetch(address, { cache: "reload" });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const body = await response.blob();
    if (address === PAGE && !(await body.text()).includes(RELEASE)) {
      throw new Error("The server still has another release's page");
    }
    return new Response(body); // a response that was redirected could not open a page
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, at) => cache.put(ADDRESSES[at], file)));
}

async function deleteOtherReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function serve(event, address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) event.waitUntil(download()); // something has cleared the cache
  return kept ?? fetch(event.request);
}

// A page needs no more files once it has opened, so a new worker can take over under it.
addEventListener("install", (event) => event.waitUntil(download().then(() => skipWaiting())));
addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherReleases().then(() => clients.claim()));
});
addEventListener("fetch", (event) => {
  const [asked] = event.request.url.split(/[?#]/);
  const address = asked === FOLDER ? PAGE : asked;
  if (ADDRESSES.includes(address)) event.respondWith(serve(event, address));
});
