// Adds Pyodide to the site, with the game compiled by that same Python.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

const COPIED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const COMPILED = ["python_stdlib.zip", "tiltyard.zip"];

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

      const python = await loadPyodide();
      python.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip");
      python.pyimport("tiltyard.frontends.web.site.bytecode").pack(...COMPILED);
      for (const name of COMPILED) emit(name, python.FS.readFile(name));
    },
  };
}
