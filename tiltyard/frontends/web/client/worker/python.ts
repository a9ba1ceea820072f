// Loads Pyodide and the game.

import type { PyodideAPI } from "pyodide";

const HOME = "/tiltyard";
const CACHE = `${HOME}/cache`;

/** The address of one of this version's files. */
export function own(name: string): string {
  return new URL(name, self.location.href).href;
}

export async function loadPython(onBytes: (count: number) => void): Promise<PyodideAPI> {
  countDownloads(onBytes);
  const game = fetch(own("tiltyard.zip")).then((response) => response.arrayBuffer());
  const pyodide: typeof import("pyodide") = await import(/* @vite-ignore */ own("pyodide.mjs"));
  const python = await pyodide.loadPyodide({
    indexURL: own("."),
    env: { TILTYARD_HOME: HOME },
    jsglobals: {},
  });
  python.unpackArchive(await game, "zip", { extractDir: "/game" });
  // This takes the place of the current folder, where a player's file could pass for a module.
  python.runPython("import sys; sys.path[0] = '/game'");
  python.FS.mkdirTree(CACHE);
  const files = python.FS as unknown as { filesystems: { IDBFS: Emscripten.FileSystemType } };
  python.FS.mount(files.filesystems.IDBFS, {}, CACHE);
  await syncCache(python, true);
  return python;
}

/** Loads or stores the solved games. A failure only means solving them again. */
export function syncCache(python: PyodideAPI, isLoading: boolean): Promise<unknown> {
  return new Promise((done) => python.FS.syncfs(isLoading, done)).catch(() => {});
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
