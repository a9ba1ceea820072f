// The arrow keys move the focus among the choices, as they lie on the screen.

const WAYS: Record<string, [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** A step aside counts this many times more than a step ahead. */
const STRAIGHTNESS = 3;

/** Returns whether the key was used. A page with fields steers by itself. */
export function steer(key: string): boolean {
  const way = WAYS[key];
  const tiles = [...document.querySelectorAll<HTMLElement>("main [data-tile]")];
  if (!way || !tiles.length || document.querySelector("main [id^=field-]")) return false;
  const marked = document.querySelector<HTMLElement>("main [data-tile][aria-current=true]");
  const from = tiles.find((one) => one === document.activeElement) ?? marked;
  const [x, y] = from ? middleOf(from) : [0, 0];
  const distance = (tile: HTMLElement): number => {
    const [toX, toY] = middleOf(tile);
    const ahead = (toX - x) * way[0] + (toY - y) * way[1];
    const aside = Math.abs((toX - x) * way[1] + (toY - y) * way[0]);
    return ahead > 8 ? ahead + STRAIGHTNESS * aside : Infinity;
  };
  const ranked = tiles.filter((one) => distance(one) < Infinity);
  ranked.sort((one, other) => distance(one) - distance(other));
  (from ? (ranked[0] ?? from) : tiles[0])?.focus();
  return true;
}

function middleOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
