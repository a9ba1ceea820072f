// The page's end of one worker. It knows which requests are unanswered.

import type { FromWorker, Reply, Request, ToWorker } from "../messages.ts";
import { boot } from "./boot.ts";
import { onGameStored, onSavesFound } from "./keeping.ts";
import { closeSandbox, openSandbox } from "./sandbox.ts";
import { deviceSettings, notePlayed } from "./settings.ts";

export interface Listener {
  onLoading(share: number): void;
  onReply(reply: Reply): void;
  onStop(cause: "crashed" | "not_loaded"): void;
}

export class Connection {
  unanswered: Request[] = [];
  private answered = 0;
  private hasStarted = false;
  private worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });

  constructor(private listener: Listener) {
    this.worker.onmessage = (event: MessageEvent<FromWorker>) => this.receive(event.data);
    this.worker.onerror = () => this.receive({ kind: "failure" });
    this.post({ kind: "start", device: deviceSettings(), bytes: boot.bytes });
  }

  send(request: Request, upload?: Uint8Array): void {
    this.unanswered.push(request);
    this.post({ kind: "request", request, upload });
  }

  close(): void {
    closeSandbox();
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private receive(message: FromWorker): void {
    switch (message.kind) {
      case "loading":
        this.listener.onLoading(message.share);
        break;
      case "started":
        this.hasStarted = true;
        break;
      case "reply":
        this.unanswered.splice(0, message.answered - this.answered);
        this.answered = message.answered;
        this.listener.onReply(JSON.parse(message.json));
        break;
      case "found":
        notePlayed(message.hasGames);
        onSavesFound(message.hasGames);
        break;
      case "stored":
        notePlayed(true);
        onGameStored();
        break;
      case "confine":
        openSandbox(message.script, message.port);
        break;
      case "release":
        closeSandbox();
        break;
      case "failure":
        this.listener.onStop(this.hasStarted ? "crashed" : "not_loaded");
    }
  }
}
