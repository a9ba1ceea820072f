import type { JSX } from "preact";
import type { Sprite } from "../../types.ts";
import { boot } from "../boot.ts";

export function SpriteView({ sprite }: { sprite: Sprite }): JSX.Element | null {
  const columns = sprite[0]?.length;
  if (!columns) return null;
  const outlines: Record<string, string> = {};
  sprite.forEach((row, y) => {
    for (const { 0: run, 1: letter = "", index: x } of row.matchAll(/(\w)\1*/g)) {
      outlines[letter] = `${outlines[letter] ?? ""}M${x} ${y}h${run.length}v1H${x}z`;
    }
  });
  return (
    <span class="picture">
      <svg
        viewBox={`0 0 ${columns} ${sprite.length}`}
        style={{ "--columns": columns }}
        aria-hidden="true"
      >
        {Object.entries(outlines).map(([letter, outline]) => (
          <path key={letter} d={outline} fill={boot.palette[letter]} />
        ))}
      </svg>
    </span>
  );
}
