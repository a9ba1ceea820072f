// Adds Pyodide to the site, with the game compiled by that same Python.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

const COPIED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
const COMPILED = ["python_stdlib.zip", "tiltyard.xz", "later.zip", "library.zip"];

export function pythonRuntime(folder: string): Plugin {
  return {
    name: "python-runtime",
    async generateBundle() {
      const emit = (name: string, source: Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
      const { resolve } = createRequire(import.meta.url);
      // Many hosts do not know the ending ".mjs", and a browser refuses a module of a wrong type.
      for (const name of COPIED) {
        emit(name.replace(".mjs", ".js"), readFileSync(resolve(`pyodide/${name}`)));
      }

      // The site offers none of the packages that Pyodide's lock file lists.
      const { info } = JSON.parse(readFileSync(resolve("pyodide/pyodide-lock.json"), "utf8"));
      emit("pyodide-lock.json", Buffer.from(JSON.stringify({ info, packages: {} })));

      // Code that cannot point at the columns of an error is a tenth smaller.
      const env = { TILTYARD_HOME: "/tiltyard", PYTHONNODEBUGRANGES: "1" };
      const python = await loadPyodide({ env });
      const atStart = python.runPython(
        "import json, lzma, sys, zipfile; json.dumps([*sys.modules])",
      );
      python.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip");
      const games = python.pyimport("tiltyard.games").GAMES;
      python.pyimport("tiltyard.frontends.web.later");
      python.pyimport("tiltyard.classroom.doors");
      const first = python.pyimport("tiltyard.frontends.web.site.first_moves").modules(games);
      python.pyimport("tiltyard.frontends.web.site.bytecode").pack(atStart, first);
      for (const name of COMPILED) emit(name, python.FS.readFile(name));
    },
  };
}
