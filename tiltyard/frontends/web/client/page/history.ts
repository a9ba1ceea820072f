// Keeps the browser's history in step with the open pages: one entry for each, above the hall's.

import type { Place } from "../messages.ts";

let wanted: Place[] = [];
let isRewinding = false;

const here = (): Place[] => history.state?.trail ?? [];

/** The pages that the current entry stands for. A new link is opened above a hall of its own. */
export function requestedTrail(): Place[] {
  if (history.state) return here().filter((place) => !place.isEarly);
  const link = location.hash.slice(1);
  write("replaceState", []);
  if (link) write("pushState", [{ link }]);
  return here();
}

/** Calls back when the player goes back or forward, or opens a link in this tab. */
export function onTravel(go: (trail: Place[]) => void): void {
  addEventListener("popstate", () => {
    if (!isRewinding) return go(requestedTrail());
    isRewinding = false;
    record(wanted);
  });
}

export function record(trail: Place[]): void {
  wanted = trail;
  if (isRewinding) return;
  const depth = here().length;
  if (trail.length < depth) {
    isRewinding = true;
    history.go(trail.length - depth);
    return;
  }
  const shared = trail.slice(0, depth);
  if (JSON.stringify(shared) !== JSON.stringify(here())) write("replaceState", shared);
  for (let end = depth + 1; end <= trail.length; end++) write("pushState", trail.slice(0, end));
}

export function isDeeper(trail: Place[]): boolean {
  return trail.length > here().length;
}

export function linkTo(fragment?: string): string {
  return location.origin + location.pathname + (fragment ? `#${fragment}` : "");
}

function write(method: "pushState" | "replaceState", trail: Place[]): void {
  try {
    history[method]({ trail }, "", linkTo(trail.at(-1)?.link));
  } catch {
    // Safari refuses a burst of changes, as from a key that is held. The next reply tries again.
  }
}
