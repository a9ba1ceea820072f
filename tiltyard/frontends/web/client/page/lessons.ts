// Plays the lessons from trees of screens while Python loads. site/lessons.py writes the trees.
// Every key is also sent to the engine, which makes the same moves and stores them when it starts.

import type { Shown } from "../messages.ts";
import { boot } from "./boot.ts";
import { edition, lastSettings } from "./settings.ts";

interface Tree extends Shown {
  branches: Record<string, Tree | "again" | "next">;
}

export const FIRST_LESSON = "F";
/** The keys that the engine has not yet had are kept here, in case the tab closes first. */
const KEPT = "tiltyard early keys 1";

const trees = new Map<number, Promise<Tree | undefined>>();
let keys: string[] = [];
let lesson = 0;
let here: Tree | undefined;

export function fetchLesson(number: number): Promise<Tree | undefined> {
  const address = `${boot.version}/lesson-${number}.${lastSettings().language}.json`;
  const fetching = async (): Promise<Tree | undefined> =>
    number <= boot.lessons ? JSON.parse(await (await fetch(address)).text()) : undefined;
  trees.set(number, trees.get(number) ?? fetching().catch(() => undefined));
  return trees.get(number) as Promise<Tree | undefined>;
}

/** Returns what the key leads to, or nothing if only the engine can tell. */
export async function follow(key: string): Promise<Shown | undefined> {
  const branch = here ? here.branches[key] : key === FIRST_LESSON ? "first" : undefined;
  if (here && key === "escape") {
    here = undefined;
    keep([...keys, key]);
    return { screen: edition().hall, frames: [], events: [] };
  }
  if (typeof branch === "string") lesson = { first: 1, again: lesson, next: lesson + 1 }[branch];
  here = typeof branch === "string" ? await fetchLesson(lesson) : branch;
  if (!here) return undefined;
  keep([...keys, key]);
  void fetchLesson(lesson + 1);
  return here;
}

/** The keys of an earlier visit that ended before the engine had started. */
export function keptKeys(): string[] {
  try {
    return localStorage.getItem(KEPT)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

export function keep(now: string[]): void {
  keys = now;
  try {
    if (keys.length) localStorage.setItem(KEPT, keys.join(" "));
    else localStorage.removeItem(KEPT);
  } catch {
    // The engine warns when storage is refused.
  }
}
