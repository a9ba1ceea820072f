// Brings to the player's eye, and to the keyboard's focus, whatever matters now.

import { useLayoutEffect } from "preact/hooks";
import { isSteeringByKeys } from "./keys.ts";
import { update, type View } from "./view.ts";

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export function useAttention({ screen, page, turn, isAnimating }: View): void {
  useLayoutEffect(() => find("h1")?.focus({ preventScroll: true }), [page]);

  // Neither the focus nor the place from which Tab goes on may point at a hidden move.
  useLayoutEffect(() => {
    if (screen.is_secret) find("h1")?.focus({ preventScroll: true });
  }, [screen.question]);

  // A board never scrolls, and asking would make the browser lay it out at once.
  useLayoutEffect(() => void (find(".stage") && scrollTo(0, 0)), [page, screen.layout]);

  // A move that keeps the focus is previewed again in the next round.
  useLayoutEffect(() => {
    const pointed = isAnimating ? "" : find("[data-tile]:focus-visible")?.dataset.key;
    if (pointed && !screen.is_secret) queueMicrotask(() => update({ pointed }));
  }, [turn, isAnimating]);

  // A plain text page is a transcript, so its latest lines are at the end.
  useLayoutEffect(() => {
    if (screen.view?.tag === "text") scrollTo(0, document.body.scrollHeight);
  }, [screen.lines]);

  useLayoutEffect(() => {
    if (!isSteeringByKeys) return;
    const pointed = find(`[data-cursor="${screen.cursor}"]`);
    pointed?.focus({ preventScroll: true });
    pointed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [screen.cursor]);

  // Scrolling must not leave anything under the footer, whose height varies.
  useLayoutEffect(() => {
    const footer = find("footer") as HTMLElement;
    const { style } = document.documentElement;
    new ResizeObserver(() => style.setProperty("--footer", `${footer.offsetHeight}px`)).observe(
      footer,
    );
  }, []);
}
