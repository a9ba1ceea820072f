// Runs the engine, one request at a time. Whatever a request changes is stored before the reply.

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { FromWorker, Request, Settings, ToWorker } from "../messages.ts";
import { type Answer, Confinement } from "./confinement.ts";
import { fetchArchive, loadPython, syncCache } from "./python.ts";
import * as rows from "./rows.ts";

interface Engine {
  is_busy: boolean;
  take_rows(added: string, dropped: string): void;
  handle(request: string, upload?: Uint8Array): void;
  work(): boolean;
  take_answer(ending: Answer["ending"], text: string): void;
  changes(): string;
  mark_stored(isStored: boolean): void;
  reply(): void;
}

let python: PyodideAPI;
let engine: Engine;
let confinement: Confinement | undefined;
let confinedAnswer: Promise<Answer>;
let answered = 0;
let queue = Promise.resolve();

const post = (message: FromWorker): void => self.postMessage(message);

const host = {
  post: (json: string): void => post({ kind: "reply", json, answered }),
  call_confined(call: PyProxy, seconds: number): void {
    confinement ??= new Confinement();
    confinedAnswer = confinement.call(call.toJs(), seconds);
  },
  stop_confined(): void {
    confinement?.stop();
    confinement = undefined;
  },
  fetch: fetchArchive,
};

async function start(device: Settings, bytes: number): Promise<void> {
  let loaded = 0;
  python = await loadPython((count) => {
    loaded += count;
    post({ kind: "loading", share: loaded / bytes });
  });
  const games = python.pyimport("tiltyard.games").GAMES;
  const { Engine } = python.pyimport("tiltyard.frontends.web.engine");
  const { doors } = python.pyimport("tiltyard.classroom.doors");
  engine = Engine(games, host, JSON.stringify(device), doors);
  post({ kind: "started" });
}

async function answer(request: Request, upload?: Uint8Array): Promise<void> {
  const [added, dropped] = await rows.news();
  if (!answered) post({ kind: "found", hasGames: rows.holdGames(added) });
  engine.take_rows(JSON.stringify(added), JSON.stringify(dropped));
  engine.handle(JSON.stringify(request), upload);
  answered += 1;
  await storeAndReply();
  while (engine.is_busy) {
    while (!engine.work()) {
      const { ending, text } = await confinedAnswer;
      engine.take_answer(ending, text);
    }
    await storeAndReply();
    await syncCache(python, false);
  }
}

async function storeAndReply(): Promise<void> {
  const [added, dropped] = JSON.parse(engine.changes());
  if (Object.keys(added).length || dropped.length) {
    const isStored = await rows.change(added, dropped);
    engine.mark_stored(isStored);
    if (isStored && rows.holdGames(added)) post({ kind: "stored" });
  }
  engine.reply();
}

function fail(error: unknown): void {
  console.error(error);
  post({ kind: "failure" });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  const step = (): Promise<void> =>
    data.kind === "start" ? start(data.device, data.bytes) : answer(data.request, data.upload);
  queue = queue.then(step).catch(fail);
};
// Pyodide's loader leaves a failed download unhandled, and would wait for ever.
self.onunhandledrejection = (event): void => fail(event.reason);
