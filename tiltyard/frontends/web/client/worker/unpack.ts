import type { PyodideAPI } from "pyodide";

/** Unpacks the game's first modules, and lets it import the others from the archives that hold them. */
export function unpackGame(
  python: PyodideAPI,
  packed: ArrayBuffer,
  fetch: (name: string) => unknown,
): void {
  python.FS.writeFile("/game.xz", new Uint8Array(packed));
  // The game takes the place of the current folder, where a player's file could pass for a module.
  python.runPython(`
    import io, lzma, sys, zipfile
    zipfile.ZipFile(io.BytesIO(lzma.open("/game.xz").read())).extractall("/game")
    sys.path[0] = "/game"
  `);
  python.pyimport("tiltyard.frontends.web.later").install("/game", fetch);
}
