// The engine's end of the confined Python, which runs users' code. bots/browser_sandbox.py calls it.

import type { FromWorker } from "../messages.ts";
import script from "./confined.ts?worker&url";
import { own } from "./python.ts";

export interface Answer {
  ending: "answered" | "hung" | "broken" | "unconfined";
  text: string;
}

const RUNTIME = [
  "pyodide.js",
  "pyodide.asm.js",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
  "tiltyard.xz",
  "later.zip",
  "library.zip",
] as const;
export type Runtime = Record<(typeof RUNTIME)[number], ArrayBuffer>;

const START_SECONDS = 60;
const MAX_ANSWER = 2 ** 20;
const SILENCE = Symbol();

export class Confinement {
  private channel = new MessageChannel();
  private hasStarted = this.start().catch(() => false);

  async call(call: Uint8Array, seconds: number): Promise<Answer> {
    if (!(await this.hasStarted)) return { ending: "unconfined", text: "" };
    const text = await this.exchange(call, [], seconds);
    if (typeof text === "string" && text.length <= MAX_ANSWER) return { ending: "answered", text };
    return { ending: text === SILENCE ? "hung" : "broken", text: "" };
  }

  stop(): void {
    this.channel.port1.close();
    self.postMessage({ kind: "release" } satisfies FromWorker);
  }

  /** The sandbox can fetch nothing, so it is handed all that it needs. */
  private async start(): Promise<boolean> {
    const [code, files] = await Promise.all([
      fetch(script).then((response) => response.text()),
      Promise.all(RUNTIME.map(async (name) => (await fetch(own(name))).arrayBuffer())),
    ]);
    const port = this.channel.port2;
    const address = `data:text/javascript,${encodeURIComponent(code)}`;
    self.postMessage({ kind: "confine", script: address, port } satisfies FromWorker, [port]);
    const runtime = Object.fromEntries(RUNTIME.map((name, at) => [name, files[at]]));
    return (await this.exchange(runtime, files, START_SECONDS)) === true;
  }

  private exchange(message: unknown, moved: Transferable[], seconds: number): Promise<unknown> {
    return new Promise((done) => {
      const timer = setTimeout(() => done(SILENCE), seconds * 1000);
      this.channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        done(data);
      };
      this.channel.port1.postMessage(message, moved);
    });
  }
}
