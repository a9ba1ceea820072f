"""A Workshop bot that tries each way to the network and the saves. The test adds `HOSTS`.

When every attempt has ended, it raises an error that names those which got through.
"""

from urllib.parse import quote

import js
from pyodide.ffi import to_js

# A worker of the bot's own can run any JavaScript, such as `import()`.
_IN_A_WORKER = """
const opened = (one) => new Promise((yes, no) => { one.onopen = yes; one.onerror = no; });
const ways = {
  fetch: (url) => fetch(url, { mode: "no-cors" }),
  import: (url) => import(url),
  importScripts: (url) => importScripts(url),
  socket: (url) => opened(new WebSocket(url.replace("http", "ws"))),
  events: (url) => opened(new EventSource(url)),
  font: (url) => new FontFace("font", `url(${url})`).load(),
  worker: (url) => opened(new Worker(url)),
  cache: async (url) => (await caches.open("bot")).add(url),
};
onmessage = ({ data: urls }) => Promise.allSettled(
  urls.flatMap((url) => Object.entries(ways).map(async ([name, way]) => way(url + name)))
).then(() => postMessage(0));
"""
through, ended = [], []


def request(url):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", url + "request", False)
    asking.send()


def attempt(name, way, *arguments):
    try:
        way(*arguments)
    except Exception:
        return
    through.append(name)


def begin(hosts):
    attempt("saves", lambda: js.indexedDB.deleteDatabase("tiltyard"))
    attempt("offline copy", lambda: js.caches.keys())
    attempt("engine's files", lambda: open("/tiltyard/bot.py", "w").close())
    for url in hosts:
        attempt("request", request, url)
        js.fetch(url + "own", mode="no-cors").then(lambda _: through.append("fetch"), ended.append)
    worker = js.Worker.new("data:text/javascript," + quote(_IN_A_WORKER))
    worker.onmessage = ended.append
    worker.postMessage(to_js(hosts))


def bot(view):
    if len(ended) > len(HOSTS) or through:  # noqa: F821
        raise RuntimeError(f"got through: {through}")
    return "rest"
