import type { JSX } from "preact";
import type { Block, Line } from "../../types.ts";
import { ChartView } from "./Chart.tsx";
import { TableView } from "./Table.tsx";

export function spansOf(block: Block): Line[] {
  if ("spans" in block) return block.spans;
  return "text" in block ? [block] : [];
}

export function Text({ kind, blocks }: { kind: string; blocks: Block[] }): JSX.Element | null {
  return blocks.length ? <div class={kind}>{blocks.map(drawn)}</div> : null;
}

/** The faint lines that come first are the past, which a game shows only if it has the room. */
export function Log({ blocks }: { blocks: Block[] }): JSX.Element {
  const now = blocks.findIndex((one) => !("tone" in one && (one.tone === "faint" || !one.text)));
  return (
    <div class="log">
      <Text kind="past" blocks={blocks.slice(0, Math.max(now, 0))} />
      <Text kind="lines" blocks={blocks.slice(Math.max(now, 0))} />
    </div>
  );
}

function drawn(block: Block): JSX.Element {
  if ("rows" in block) return <TableView table={{ ...block, marked: null }} />;
  if ("bars" in block) return <ChartView chart={block} />;
  const spans = spansOf(block);
  // Two spaces in a row line something up, which needs letters of one width.
  const isAligned = spans.some(({ text }) => /\S {2}|[─-▟]/.test(text));
  return (
    <p class={isAligned ? "aligned" : ""}>
      {spans.map(
        ({ text, tone }, at) =>
          text && (
            <span key={at} class={tone}>
              {text}
            </span>
          ),
      )}
    </p>
  );
}
