// The site's pictures. They are the text files in art/, and each is painted when first needed.

import palette from "../../art/palette.json" with { type: "json" };

/** Rows of letters from the palette. A dot is empty. */
export type Rows = string[];

const OUTLINE = palette.K;
const COLOURS: Record<string, string> = palette;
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
    pictures.set(`${file}/${id}`, rows);
  }
}

/** Takes IDs such as "gear/mace", and returns the picture of the first that has one. */
export function rowsOf(...ids: string[]): Rows {
  return ids.map((id) => pictures.get(id)).find(Boolean) ?? [];
}

export function recoloured(rows: Rows, changes: Record<string, string>): Rows {
  return rows.map((row) => row.replace(/\w/g, (letter) => changes[letter] ?? letter));
}

const canvases = new Map<string, HTMLCanvasElement>();

/** An outline adds one pixel on every side. */
export function painted(rows: Rows, isOutlined = true): HTMLCanvasElement {
  const key = `${isOutlined}${rows}`;
  const canvas = canvases.get(key) ?? paint(rows, isOutlined ? 1 : 0);
  canvases.set(key, canvas);
  return canvas;
}

function paint(rows: Rows, margin: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = (rows[0]?.length ?? 1) + 2 * margin;
  canvas.height = (rows.length || 1) + 2 * margin;
  const pen = penOf(canvas);
  pen.fillStyle = OUTLINE;
  rows.forEach((row, y) => {
    for (const { 0: run, index: x } of margin ? row.matchAll(/\w+/g) : []) {
      pen.fillRect(x, y + 1, run.length + 2, 1);
      pen.fillRect(x + 1, y, run.length, 3);
    }
  });
  rows.forEach((row, y) => {
    for (const { 0: run, 1: letter = "", index: x } of row.matchAll(/(\w)\1*/g)) {
      pen.fillStyle = COLOURS[letter] ?? OUTLINE;
      pen.fillRect(x + margin, y + margin, run.length, 1);
    }
  });
  return canvas;
}

/** Pictures this small are painted faster in memory than on a graphics card. */
export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
