// What the site's build has written into the page, so that the hall needs no Python.

import type { Words } from "../messages.ts";
import type { Screen } from "../types.ts";

export interface Edition {
  hall: Screen;
  words: Words;
}

interface Boot {
  editions: Record<string, Edition> & { en: Edition };
  palette: Record<string, string>;
  bytes: number;
}

export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
