// Plays the lessons from trees of screens while Python loads. site/lessons.py writes the trees.
// Every key is also sent to the engine, which makes the same moves and stores them when it starts.

import type { Shown } from "../messages.ts";
import { boot } from "./boot.ts";
import { edition, lastSettings } from "./settings.ts";

interface Tree extends Shown {
  branches: Record<string, Tree | "again" | "next">;
}

const FIRST_LESSON = "F";
export const LEAVE = "escape";
/** The keys that the engine has not yet had are kept here, in case the tab closes first. */
const KEPT = "tiltyard early keys 1";

const trees = new Map<number, Promise<Tree | undefined>>();

export function fetchLesson(number: number): Promise<Tree | undefined> {
  const address = `${boot.version}/lesson-${number}.${lastSettings().language}.json`;
  const fetching = async (): Promise<Tree | undefined> =>
    number <= boot.lessons ? JSON.parse(await (await fetch(address)).text()) : undefined;
  trees.set(number, trees.get(number) ?? fetching().catch(() => undefined));
  return trees.get(number) as Promise<Tree | undefined>;
}

export class EarlyLessons {
  /** The page has answered keys that the engine has yet to catch up with. */
  isAhead = false;
  /** The screen on show. There is none while a lesson is fetched, or once the page has stopped. */
  here?: Tree;
  private isStopped = false;
  private keys: string[] = [];
  private lesson = 0;

  /** Shows what the key leads to. If only the engine can tell, `show` is given nothing. */
  async follow(key: string, show: (shown?: Shown) => void): Promise<void> {
    if (this.isStopped || (!this.isAhead && key !== FIRST_LESSON)) return this.stop();
    const onward = this.isAhead ? this.here?.branches[key] : "next";
    const branch = key === LEAVE ? this.leave() : onward;
    Object.assign(this, { isAhead: true, here: undefined });
    if (branch === "next") this.lesson += 1;
    const tree = typeof branch === "string" ? await fetchLesson(this.lesson) : branch;
    if (this.isStopped) return;
    this.here = tree;
    if (tree) {
      this.keys.push(key);
      keep(this.keys);
      void fetchLesson(this.lesson + 1);
    } else {
      this.stop();
    }
    show(tree);
  }

  /** Gives the hall, which offers to continue if any move has been made. */
  private leave(): Tree {
    const hasMoved = this.keys.some((key) => key !== FIRST_LESSON && key !== LEAVE);
    const screen = edition()[hasMoved ? "returning" : "hall"];
    this.lesson = 0;
    return { screen, frames: [], events: [], branches: { [FIRST_LESSON]: "next" } };
  }

  /** From now on the engine answers every key. */
  stop(): void {
    Object.assign(this, { isStopped: true, here: undefined });
  }

  /** The engine has answered all that it was sent. */
  end(): void {
    if (this.isAhead) keep([]);
    this.isAhead = false;
    this.stop();
  }
}

/** The keys of an earlier visit that ended before the engine had started. */
export function keptKeys(): string[] {
  try {
    return localStorage.getItem(KEPT)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function keep(keys: string[]): void {
  try {
    if (keys.length) localStorage.setItem(KEPT, keys.join(" "));
    else localStorage.removeItem(KEPT);
  } catch {
    // The engine warns when storage is refused.
  }
}
