// Sends what the player does to the engine, and restarts an engine that has stopped.

import type { Place, Reply, Request } from "../messages.ts";
import { Animation } from "./animation.ts";
import { Connection, type Listener } from "./connection.ts";
import { download, pickFile } from "./files.ts";
import { isDeeper, record } from "./history.ts";
import { keepOffline } from "./offline.ts";
import { applySettings } from "./settings.ts";
import { toast, update, view } from "./view.ts";

const POLL_MS = 50;
/** A second tap that comes sooner than this was not meant for the confirmation. */
const DOUBLE_TAP_MS = 500;
/** Python cannot be interrupted. If it keeps a leaving player this long, it is restarted. */
const PATIENCE_MS = 1000;

/** These keys answer no question, so they may repeat and come in bursts. */
export const isSteering = (key: string): boolean =>
  /^(shift\+)?(left|right)$|^(page)?(up|down)$|^(home|end)$/.test(key);

let connection: Connection;
let trail: Place[] = [];
let isBusy = false;
let chosenAt = 0;
let pollTimer = 0;
let patienceTimer = 0;

const animation = new Animation((reply) => {
  clearTimeout(pollTimer);
  if (reply.screen.is_live && !reply.is_busy && !reply.warnings.length) {
    pollTimer = window.setTimeout(() => connection.unanswered.length || send(["poll"]), POLL_MS);
  }
});

const listener: Listener = {
  onLoading: (share) => view.loading !== null && update({ loading: share }),

  onReply(reply: Reply): void {
    const isSettled = !connection.unanswered.length;
    const hasMoved = reply.trail.length !== trail.length;
    ({ trail, is_busy: isBusy } = reply);
    if (isSettled && !isBusy) clearTimeout(patienceTimer);
    if (isSettled && (!isBusy || isDeeper(trail))) record(trail);
    if (reply.download) download(reply.download.name, reply.download.text);
    applySettings(reply.settings);
    document.body.toggleAttribute("data-waiting", !isSettled || isBusy);
    Object.assign(view, { isSettled, toasts: hasMoved ? [] : view.toasts });
    animation.show(reply);
    toast(...reply.warnings);
    keepOffline();
  },

  onStop(cause): void {
    const isOpening = connection.unanswered[0]?.[0] === "go";
    if (cause === "not_loaded" || (isOpening && !trail.length)) {
      connection.close();
      update({ hasFailed: true, isVeiled: true });
      return;
    }
    // The page that stopped the engine would only stop it again.
    start(isOpening || isBusy || trail.at(-1)?.game ? trail.slice(0, -1) : trail);
    toast(view.words[cause]);
  },
};

export function start(places: Place[]): void {
  animation.skip();
  clearTimeout(patienceTimer);
  const isVeiled = !!connection || places.length > 0;
  connection?.close();
  connection = new Connection(listener);
  [trail, isBusy] = [places, false];
  send(["go", places]);
  update({ loading: 0, isVeiled });
}

export function go(places: Place[]): void {
  animation.skip();
  leaveFor(places);
  send(["go", places]);
}

export function send(request: Request, upload?: Uint8Array): void {
  view.isSettled = false;
  document.body.toggleAttribute("data-waiting", true);
  connection.send(request, upload);
}

/** Returns whether the key was used. No key answers a question that has not yet been shown. */
export function choose(key: string): boolean {
  const choice = view.screen.choices.find((one) => one.key === key);
  const hasSkipped = animation.skip();
  if (!choice || view.isVeiled || (hasSkipped && choice.move)) return hasSkipped;
  if (key === "escape") leaveFor(trail.slice(0, -1));
  const isWaiting = connection.unanswered.some((one) => one[0] === "choose" && !isSteering(one[1]));
  if (isWaiting || (key === "G" && performance.now() - chosenAt < DOUBLE_TAP_MS)) return true;
  chosenAt = performance.now();
  if (choice.takes_file) {
    pickFile(choice.takes_file, (name, content) => send(["choose", key, name], content));
  } else {
    send(["choose", key]);
  }
  if (view.loading !== null && choice.place === "list") {
    update({ screen: { ...view.screen, cursor: Number(key) - 1 } });
  }
  return true;
}

export const skipAnimation = (): boolean => animation.skip();

function leaveFor(places: Place[]): void {
  clearTimeout(patienceTimer);
  if (isBusy) patienceTimer = window.setTimeout(() => start(places), PATIENCE_MS);
}
