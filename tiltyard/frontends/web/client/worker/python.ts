// Loads Pyodide and the game.

import type { PyodideAPI } from "pyodide";
import { unpackGame } from "./unpack.ts";

const HOME = "/tiltyard";
const CACHE = `${HOME}/cache`;

/** The address of one of this version's files. */
export function own(name: string): string {
  return new URL(name, self.location.href).href;
}

export async function loadPython(onBytes: (count: number) => void): Promise<PyodideAPI> {
  countDownloads(onBytes);
  const game = fetch(own("tiltyard.xz")).then((response) => response.arrayBuffer());
  const core = import(/* @vite-ignore */ own("pyodide.asm.js"));
  const pyodide: typeof import("pyodide") = await import(/* @vite-ignore */ own("pyodide.js"));
  const python = await new Promise<PyodideAPI>((done, fail) => {
    compileWhateverTheType(fail);
    const loading = pyodide.loadPyodide({
      indexURL: own("."),
      createPyodideModule: async (settings) => (await core).default(settings),
      env: { TILTYARD_HOME: HOME },
      jsglobals: {},
    });
    loading.then(done, fail);
  });
  unpackGame(python, await game, fetchArchive);
  python.FS.mkdirTree(CACHE);
  const files = python.FS as unknown as { filesystems: { IDBFS: Emscripten.FileSystemType } };
  python.FS.mount(files.filesystems.IDBFS, {}, CACHE);
  await syncCache(python, true);
  return python;
}

/** Python asks in the middle of its work, and so cannot wait for a promise. */
export function fetchArchive(name: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", own(`${name}.zip`), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** Loads or stores the solved games. A failure only means solving them again. */
export function syncCache(python: PyodideAPI, isLoading: boolean): Promise<unknown> {
  return new Promise((done) => python.FS.syncfs(isLoading, done)).catch(() => {});
}

/** A browser compiles only what is labelled as WebAssembly, and not every host labels it so. */
function compileWhateverTheType(onFailure: (error: unknown) => void): void {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  // The browser keeps compiled code between visits only for the host's own response.
  const labelled = (sent: Response): Response =>
    sent.headers.get("Content-Type") === headers["Content-Type"]
      ? sent
      : new Response(sent.body, { headers });
  WebAssembly.instantiateStreaming = (source, imports) => {
    const compiling = instantiateStreaming(Promise.resolve(source).then(labelled), imports);
    compiling.catch(onFailure); // Pyodide would swallow the error, and wait for ever.
    return compiling;
  };
}

/** Pyodide reports no progress, so its downloads are counted as they pass. */
function countDownloads(onBytes: (count: number) => void): void {
  const fetchPlainly = self.fetch;
  self.fetch = async (...parts) => {
    const response = await fetchPlainly(...parts);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new WritableStream<Uint8Array>({ write: (chunk) => onBytes(chunk.length) });
    void response.clone().body?.pipeTo(counter);
    return response;
  };
}
