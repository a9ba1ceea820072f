// Tells a screen reader what has happened, once the animation is over.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Screen } from "../../types.ts";
import type { View } from "../view.ts";
import { spansOf } from "./Text.tsx";

export function Announcer({ screen, page, isAnimating }: View): JSX.Element {
  const last = useRef({ page, texts: textsOf(screen), news: "" });
  if (!isAnimating) {
    const texts = textsOf(screen);
    const fresh = texts.filter((text) => !last.current.texts.includes(text)).join(" ");
    // On a new page the focus moves to the heading, and reading starts from there.
    const news = page === last.current.page ? fresh || last.current.news : "";
    last.current = { page, texts, news };
  }
  return (
    <div class="unseen" aria-live="polite" aria-atomic="true">
      {last.current.news}
    </div>
  );
}

function textsOf({
  subtitle,
  ending,
  gauges,
  scene,
  lines,
  advice,
  tip,
  prompt,
}: Screen): string[] {
  const told = [...lines, ...scene.flatMap((figure) => figure.lines)].flatMap(spansOf);
  return [
    subtitle,
    ending?.title ?? "",
    ...gauges.map((one) => `${one.label} ${one.figure}.`),
    ...told.filter((line) => line.tone !== "faint").map((line) => line.text),
    ...scene.flatMap(({ name, gauges }) =>
      gauges.map((one) => `${name} ${one.label} ${one.figure}.`),
    ),
    advice?.reason ?? "",
    tip,
    prompt,
  ].filter(Boolean);
}
