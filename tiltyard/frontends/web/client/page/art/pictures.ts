// The site's pictures. They are the text files in art/, and are painted in the page.

import palette from "../../art/palette.json" with { type: "json" };

/** Rows of letters from the palette. A dot is empty. */
export type Rows = string[];

const OUTLINE = "K";
const WIDEST_FIGURE = 64;
const NOTHING: Rows = [];
/** Each colour is the four bytes of a pixel. */
const COLOURS = new Map(
  Object.entries(palette).map(([letter, code]) => {
    const bytes = `${code}ff`.match(/\w\w/g)?.map((pair) => Number.parseInt(pair, 16)) ?? [];
    return [letter, new Uint32Array(new Uint8Array(bytes).buffer)[0] ?? 0];
  }),
);
const FILES = import.meta.glob<string>("../../art/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

const pictures = new Map<string, Rows>();
for (const [path, text] of Object.entries(FILES)) {
  const file = path.replace(/.*\/|\.txt/g, "");
  for (const paragraph of text.trim().split(/\r?\n\r?\n/)) {
    const [id, ...rows] = paragraph.split(/\r?\n/);
    if (!id?.startsWith("#")) pictures.set(`${file}/${id}`, rows);
  }
}

/** Takes IDs such as "gear/mace", and returns the picture of the first that has one. */
export function rowsOf(...ids: string[]): Rows {
  return ids.map((id) => pictures.get(id)).find(Boolean) ?? NOTHING;
}

export function recoloured(rows: Rows, changes: Record<string, string>): Rows {
  return rows.map((row) => row.replace(/\w/g, (letter) => changes[letter] ?? letter));
}

export interface Painted {
  address: string;
  width: number;
  height: number;
}

const done = new WeakMap<Rows, Painted>();
const easel = document.createElement("canvas");

export function painted(rows: Rows): Painted {
  const known = done.get(rows);
  if (known) return known;
  const { width, height } = paint(rows);
  const made = { address: easel.toDataURL(), width, height };
  done.set(rows, made);
  return made;
}

/** Every picture but a landscape gets an outline, which adds a pixel on each side. */
export function paint(rows: Rows): HTMLCanvasElement {
  const margin = (rows[0]?.length ?? 0) > WIDEST_FIGURE ? 0 : 1;
  const [width, height] = [(rows[0]?.length ?? 0) + 2 * margin, rows.length + 2 * margin];
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const outline = COLOURS.get(OUTLINE) ?? 0;
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const colour = COLOURS.get(row.charAt(x));
      if (!colour) continue;
      const at = (y + margin) * width + x + margin;
      for (const step of margin ? [-1, 1, -width, width] : []) pixels[at + step] ||= outline;
      pixels[at] = colour;
    }
  });
  Object.assign(easel, { width, height });
  // Pictures this small are painted faster in memory than on a graphics card.
  easel.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return easel;
}

/** Paints all the pictures, one in each spare moment, so that no move has to wait for any. */
export function paintAhead(waiting = [...pictures.values()]): void {
  const rows = waiting.pop();
  if (!rows) return;
  painted(rows);
  setTimeout(() => paintAhead(waiting), 8);
}
