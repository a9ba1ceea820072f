// A fighter is a paper doll: a body, a head, and the same pictures of items as a shop shows.

import type { SagaRival, SagaThing } from "../../types.ts";
import { type Rows, recoloured, rowsOf } from "./pictures.ts";

export interface Look {
  head: Rows;
  hurtHead?: Rows;
  /** These are the palette's letters for the tunic and the sleeves. */
  colours: string;
  /** It has the ID of the item in each slot. */
  kit: Record<string, string>;
}

export interface Layer {
  part: string;
  item?: string;
  rows: Rows;
  x: number;
  y: number;
}

export const DOLL_SIZE = 42;
/** The parts are listed from the back to the front, each with its left and its top. */
const PLACES: Record<string, [number, number]> = {
  lance: [1, 8],
  bow: [3, 13],
  legs: [12, 24],
  torso: [12, 22],
  mail: [12, 22],
  head: [12, 6],
  helmet: [12, 6],
  charm: [12, 30],
  pocket: [21, 30],
  shield: [2, 22],
  sword: [24, 15],
  hand: [24, 15],
};
/** Each colour has its darker shade, and then its lighter one. */
const SHADES: Record<string, string> = {
  b: "Bt",
  d: "Ds",
  e: "Eg",
  g: "eG",
  k: "KD",
  m: "vr",
  o: "by",
  p: "vP",
  r: "mR",
  s: "dS",
  u: "nU",
  w: "tW",
  y: "oY",
};
const ARMS: Record<string, [string, string]> = {
  anvil: ["sixfeather", "plain"],
  bailiff: ["mace", "gate"],
  barrel: ["cudgel", "buckler"],
  bullock: ["greatsword", "plain"],
  dowager: ["honest", "gate"],
  fox: ["silver", "plain"],
  gog: ["cudgel", "tower"],
  jester: ["sixfeather", "buckler"],
  mill: ["greatsword", "buckler"],
  nettle: ["thirsty", "spiked"],
  peacock: ["rapier", "gilded"],
  quicksilver: ["rapier", "mirror"],
  reckoner: ["thirsty", "gilded"],
  tortoise: ["plain", "tower"],
  wasp: ["rapier", "plain"],
};

export function knightWith(kit: Record<string, string>): Look {
  return { head: rowsOf("people/head"), hurtHead: rowsOf("people/head hurt"), colours: "us", kit };
}

/** Every knight has a plain sword and a plain shield, until he finds better ones. */
export function knightIn(items: SagaThing[] = []): Look {
  const worn = Object.fromEntries(items.map((one) => [one.like, one.id]));
  return knightWith({ sword: "plain", shield: "plain", ...worn });
}

export function duellist(seat: number): Look {
  const kit = { sword: "plain", shield: "gilded" };
  return seat ? { head: rowsOf("people/second head"), colours: "rs", kit } : knightIn();
}

export function rivalLook(rival: SagaRival): Look {
  const [sword, shield] = ARMS[rival.id] ?? ["plain", "plain"];
  return { head: headOf(rival), colours: rival.colours, kit: { sword, shield } };
}

/** A user's own rival brings a small head, which is doubled to fit the doll. */
export function headOf({ id, head }: SagaRival): Rows {
  const drawn = rowsOf(`people/${id}`);
  if (drawn.length || !head.length) return drawn.length ? drawn : rowsOf("people/second head");
  const doubled = head.flatMap((row) => Array(2).fill(`.${row.replace(/./g, "$&$&")}.`));
  const above = Array(Math.max(16 - doubled.length, 0)).fill(".".repeat(16));
  return once(head.join(), () => [...above, ...doubled]);
}

export function layersOf({ head, hurtHead, colours, kit }: Look, pose: string): Layer[] {
  const isHurt = pose === "hit" || pose === "fallen";
  const isLunging = pose === "strike" || pose === "half";
  const body: Record<string, Rows> = {
    legs: rowsOf(isLunging ? "people/legs apart" : "people/legs"),
    torso: once(colours, () =>
      recoloured(rowsOf("people/torso"), { ...dyed("u", colours[0]), ...dyed("s", colours[1]) }),
    ),
    head: (isHurt && hurtHead) || head,
    hand: kit.sword ? rowsOf("people/hand") : [],
  };
  return Object.entries(PLACES).flatMap(([part, [x, y]]) => {
    const item = kit[part];
    const rows = body[part] ?? (item ? rowsOf(`gear/${item}`, `gear/plain ${part}`) : []);
    return rows.length ? [{ part, item, rows, x, y }] : [];
  });
}

const made = new Map<string, Rows>();

/** The same rows are given each time, so that they are painted only once. */
function once(key: string, make: () => Rows): Rows {
  const rows = made.get(key) ?? make();
  made.set(key, rows);
  return rows;
}

function dyed(old: string, colour = old): Record<string, string> {
  const [from, to] = [old, colour].map((one) => one + (SHADES[one] ?? one + one));
  return Object.fromEntries([...(from ?? "")].map((letter, at) => [letter, to?.[at] ?? letter]));
}
