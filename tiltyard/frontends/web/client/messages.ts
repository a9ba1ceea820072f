// What the page and the worker say to each other. The other end of it is engine.py.

import type { Frame, Screen, Told, Word } from "./types.ts";

/** One open page. Only trail.py reads the rest of it. An early one is a lesson without Python. */
export type Place = { link?: string; game?: string; isEarly?: boolean };
export type Settings = { language: string; theme: string; animation: boolean };

/** The page's own words, from words.py. */
export type Words = Record<Word, string>;

export type Request =
  | ["choose", key: string, fileName?: string]
  | ["point", cursor: number]
  | ["fill", field: number, value: string]
  | ["nudge", field: number, by: number]
  | ["go", trail: Place[]]
  | ["poll"];

export interface Shown {
  screen: Screen;
  frames: Frame[];
  /** The events that came after the last frame. The view of a game is in its screen. */
  events: Told[];
}

export interface Reply extends Shown {
  warnings: string[];
  trail: Place[];
  is_busy: boolean;
  settings: Settings;
  words: Words;
  download: { name: string; text: string } | null;
}

export type ToWorker =
  | { kind: "start"; device: Settings; bytes: number }
  | { kind: "request"; request: Request; upload?: Uint8Array };

export type FromWorker =
  | { kind: "loading"; share: number }
  | { kind: "reply"; json: string; answered: number }
  | { kind: "confine"; script: string; port: MessagePort }
  | { kind: "found"; hasGames: boolean }
  | { kind: "started" | "stored" | "failure" | "release" };
