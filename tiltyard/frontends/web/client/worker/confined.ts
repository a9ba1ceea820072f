// The worker inside page/sandbox.html: a second Python, with files of its own in memory.
// Nothing here is hidden from a user's code. It is the browser that keeps that code in.

import type { Runtime } from "./confinement.ts";
import { unpackGame } from "./unpack.ts";

type Answerer = (call: Uint8Array) => string;

const fails = (attempt: () => unknown): Promise<boolean> =>
  Promise.resolve()
    .then(attempt)
    .then(
      () => false,
      () => true,
    );

/** A browser that lets either attempt through has not applied the sandbox or its policy. */
async function isConfined(): Promise<boolean> {
  const hasNoStorage = await fails(() => indexedDB.deleteDatabase("probe"));
  return hasNoStorage && (await fails(() => fetch("data:,")));
}

function imported<Module>(code: ArrayBuffer, name: string): Promise<Module> {
  // Without a name, every line of a stack trace would hold the whole address.
  const named = `${new TextDecoder().decode(code)}\n//# sourceURL=${name}`;
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(named)}`);
}

async function start(runtime: Runtime): Promise<Answerer> {
  if (!(await isConfined())) throw new Error("The sandbox does not hold.");
  const pyodide = await imported<typeof import("pyodide")>(runtime["pyodide.js"], "pyodide");
  const core = await imported<{ default: never }>(runtime["pyodide.asm.js"], "pyodide.asm");
  // Pyodide's loader takes its other files only by fetching them.
  const fetchPlainly = self.fetch;
  self.fetch = async (address) =>
    new Response(runtime[String(address).replace("file:///", "") as keyof Runtime], {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await pyodide.loadPyodide({
    indexURL: "file:///",
    createPyodideModule: core.default,
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = fetchPlainly;
  const archive = (name: string): Uint8Array =>
    new Uint8Array(runtime[`${name}.zip` as keyof Runtime]);
  unpackGame(python, runtime["tiltyard.xz"], archive);
  // The API is imported now, so that the time for it is not taken from a bot's first move.
  return python.runPython(`
    import sys
    sys.path.insert(1, "")
    import tiltyard.api
    from tiltyard.bots.browser_sandbox import answer
    lambda call: answer(call.to_bytes())
  `);
}

function serve(port: MessagePort): void {
  let answer: Answerer | undefined;
  port.onmessage = async ({ data }: MessageEvent): Promise<void> => {
    try {
      if (answer) return port.postMessage(answer(data));
      answer = await start(data);
      port.postMessage(true);
    } catch (error) {
      console.error(error);
      port.postMessage(false);
    }
  };
}

self.onmessage = ({ ports: [port] }: MessageEvent): void => port && serve(port);
self.postMessage("ready for the port");
