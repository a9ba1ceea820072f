// Sends what the player does to the engine, and restarts an engine that has stopped.

import type { Place, Reply, Request } from "../messages.ts";
import type { Choice } from "../types.ts";
import { Animation } from "./animation.ts";
import { Connection, type Listener } from "./connection.ts";
import { download, pickFile } from "./files.ts";
import { admits, noteChosen } from "./gate.ts";
import { isDeeper, record } from "./history.ts";
import { EarlyLessons, fetchLesson, keptKeys, LEAVE } from "./lessons.ts";
import { keepOffline } from "./offline.ts";
import { applySettings, hasPlayed, lastSettings } from "./settings.ts";
import { play } from "./sound.ts";
import { toast, update, view } from "./view.ts";

const POLL_MS = 50;
/** Python cannot be interrupted. If it keeps a leaving player this long, it is restarted. */
const PATIENCE_MS = 1000;

/** These keys answer no question, so they may repeat and come in bursts. */
export const isSteering = (key: string): boolean =>
  /^(shift\+)?(left|right)$|^(page)?(up|down)$|^(home|end)$/.test(key);

let connection: Connection;
let trail: Place[] = [];
let isBusy = false;
let pollTimer = 0;
let patienceTimer = 0;

const early = new EarlyLessons();
const animation = new Animation();

function pollIfLive(reply: Reply): void {
  clearTimeout(pollTimer);
  if (reply.screen.is_live && !reply.is_busy && !reply.warnings.length) {
    pollTimer = window.setTimeout(() => connection.unanswered.length || send(["poll"]), POLL_MS);
  }
}

const listener: Listener = {
  onLoading: (share) => view.loading !== null && update({ loading: share }),

  onReply(reply: Reply): void {
    const isSettled = !connection.unanswered.length;
    const isCatchingUp = early.isAhead;
    if (isCatchingUp) toast(...reply.warnings);
    if (isCatchingUp && !isSettled) return;
    early.end();
    const hasMoved = reply.trail.length !== trail.length;
    ({ trail, is_busy: isBusy } = reply);
    if (isSettled && !isBusy) clearTimeout(patienceTimer);
    if (isSettled && (!isBusy || isDeeper(trail))) record(trail);
    if (reply.download) download(reply.download.name, reply.download.text);
    applySettings(reply.settings);
    document.body.toggleAttribute("data-waiting", !isSettled || isBusy);
    const toasts = hasMoved && !isCatchingUp ? [] : view.toasts;
    Object.assign(view, { isSettled, toasts, words: reply.words, loading: null });
    const page = trail.map((place) => place.game ?? place.link ?? "page").join();
    // The lesson that is on show stays as it is, and is only known by its true name from now on.
    if (isCatchingUp && view.screen.view && reply.screen.view) view.page = page;
    const news = isCatchingUp ? { frames: [], events: [] } : {};
    animation.show({ ...reply, ...news, page, isBusy, onEnd: () => pollIfLive(reply) });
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
  if (isVeiled) early.stop();
  connection?.close();
  connection = new Connection(listener);
  [trail, isBusy] = [places, false];
  send(["go", places]);
  update({ loading: 0, isVeiled });
}

/** Lets a newcomer begin before the engine has loaded, or go on with what he began so last time. */
export async function beginEarly(): Promise<void> {
  if (trail.length) return;
  const keys = keptKeys();
  if (!hasPlayed()) void fetchLesson(1);
  for (const key of keys) send(["choose", key]);
  for (const key of keys) await answerEarly(key, false);
}

function answerEarly(key: string, isAnimated: boolean): Promise<void> {
  return early.follow(key, (shown) => {
    if (!shown) return update({ isVeiled: view.screen.layout !== "hall" });
    const isHall = shown.screen.layout === "hall";
    record(isHall ? [] : [{ isEarly: true }]);
    const unseen = isAnimated ? [] : shown.frames.flatMap((one) => one.events);
    const [frames, events] = [isAnimated ? shown.frames : [], [...unseen, ...shown.events]];
    document.body.toggleAttribute("data-waiting", false);
    animation.show({
      screen: shown.screen,
      frames,
      events,
      page: isHall ? "" : shown.screen.title,
    });
  });
}

export function go(places: Place[]): void {
  if (view.sheet && places.length < trail.length) {
    update({ sheet: "" }); // Back closes an open sheet, and not the page under it.
    record(trail);
    return;
  }
  update({ sheet: "" });
  animation.skip();
  if (early.here && !places.length) {
    void answerEarly(LEAVE, false);
  } else {
    early.stop();
    if (early.isAhead) update({ isVeiled: true });
  }
  leaveFor(places);
  send(["go", places]);
}

export function send(request: Request, upload?: Uint8Array): void {
  view.isSettled = false;
  document.body.toggleAttribute("data-waiting", true);
  connection.send(request, upload);
}

/** Whether the latest input may act. While a choice is on its way, the question may be changing. */
export function mayAct(choice?: Choice): boolean {
  const isWaiting = connection.unanswered.some((one) => one[0] === "choose" && !isSteering(one[1]));
  return (!isWaiting || !!early.here) && admits(choice);
}

/** Returns whether the key was used. */
export function choose(key: string): boolean {
  const offered = (): Choice | undefined => view.screen.choices.find((one) => one.key === key);
  const wasOffered = !!offered();
  const hasSkipped = animation.skip();
  const choice = offered();
  if (!wasOffered || !choice || view.isVeiled || (hasSkipped && choice.move)) return hasSkipped;
  if (key === "escape" && admits(choice)) leaveFor(trail.slice(0, -1));
  if (!mayAct(choice)) return true;
  noteChosen(choice, view.screen);
  play("tap");
  // A ware stays pointed at, since touching it only tries it on.
  const pointed = choice.move.startsWith("buy ") ? choice.key : "";
  update({ sheet: "", pointed, ...(choice.move ? { turn: view.turn + 1, events: [] } : {}) });
  if (choice.takes_file) {
    pickFile(choice.takes_file, fileTaker(key));
  } else {
    send(["choose", key]);
  }
  if (view.loading !== null && !view.screen.view) update({ pointed: key });
  void answerEarly(key, lastSettings().animation);
  return true;
}

export const fileTaker =
  (key: string) =>
  (name: string, content: Uint8Array): void =>
    send(["choose", key, name], content);

export const skipAnimation = (): boolean => animation.skip();

function leaveFor(places: Place[]): void {
  clearTimeout(patienceTimer);
  if (isBusy) patienceTimer = window.setTimeout(() => start(places), PATIENCE_MS);
}
