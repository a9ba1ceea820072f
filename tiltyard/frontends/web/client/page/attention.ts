// Brings to the player's eye, and to the keyboard's focus, whatever matters now.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { isSteeringByKeys } from "./keys.ts";
import type { View } from "./view.ts";

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export function useAttention({ screen, page }: View): void {
  const hasList = screen.choices.some((one) => one.place === "list");

  useLayoutEffect(() => find("h1")?.focus({ preventScroll: true }), [page]);

  // Neither the focus nor the place from which Tab goes on may point at a hidden move.
  useLayoutEffect(() => {
    if (screen.is_secret) find("h1")?.focus({ preventScroll: true });
  }, [screen.question]);

  // A choice from the end of a long list may lead to another place, which begins at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [page, screen.layout, hasList && screen.subtitle]);

  // A plain text page is a transcript, so its latest lines are at the end.
  useLayoutEffect(() => {
    if (screen.layout === "scene" && !screen.scene.length) scrollTo(0, document.body.scrollHeight);
  }, [screen.lines]);

  useEffect(() => {
    if (!screen.chart) (find(".advice") ?? find(".tip"))?.scrollIntoView({ block: "nearest" });
  }, [screen.tip, screen.advice?.reason]);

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
