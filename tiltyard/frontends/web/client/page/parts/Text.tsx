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

function drawn(block: Block): JSX.Element {
  if ("rows" in block) return <TableView table={{ ...block, marked: null }} />;
  if ("bars" in block) return <ChartView chart={block} />;
  const spans = spansOf(block);
  // Two spaces in a row line something up, which needs letters of one width.
  const isAligned = spans.some(({ text }) => /\S {2}|[─-▟]/.test(text));
  return (
    <p class={`${isAligned ? "aligned" : ""} ${spans[0]?.tone === "keys" ? "keys" : ""}`}>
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
