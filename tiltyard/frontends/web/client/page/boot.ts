// What the site's build has written into the page, so that the hall needs no Python.

import type { Words } from "../messages.ts";
import type { Screen } from "../types.ts";

export interface Edition {
  hall: Screen;
  /** This hall is for a player who has saved games. */
  returning: Screen;
  words: Words;
}

interface Boot {
  editions: Record<string, Edition> & { en: Edition };
  version: string;
  lessons: number;
  bytes: number;
}

export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
