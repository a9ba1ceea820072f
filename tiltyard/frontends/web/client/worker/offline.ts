// The service worker. It keeps one whole version of the site, and serves nothing else of it.

/** The site's build puts this in front of the script. */
declare const SITE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const CACHE = `${scope} ${SITE.version}`;
/** No game starts without these files. The others are extras, such as icons and solutions. */
const NEEDED = /\/(page|main|pyodide|python_stdlib|tiltyard|later)\b[^/]*$/;

async function install(): Promise<void> {
  const page = await fetch("index.html", { cache: "reload" });
  // A host in the middle of an update may still have the page of another version.
  if (!(await page.clone().text()).includes(SITE.version)) throw new Error(SITE.version);
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.filter((file) => NEEDED.test(file)));
  await cache.put(scope, page);
  await keepExtras();
}

/** An extra that the host lacks, or that fails to come, is asked for again at the next visit. */
async function keepExtras(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (file: string): Promise<unknown> =>
    (await cache.match(file, { ignoreVary: true })) ?? cache.add(file);
  await Promise.allSettled(SITE.files.map(keep));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((one) => one.startsWith(`${scope} `) && one !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // Hosts redirect a page to its name with or without "index.html" or ".html", and a tab or a
  // frame refuses a response that says so.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

/** Another open tab still needs the files of its own version. The page that asked is then told. */
async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
  else source?.postMessage("");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(serve(event.request));
  if (event.request.destination === "document") event.waitUntil(keepExtras());
});
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
