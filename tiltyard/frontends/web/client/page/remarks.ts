// What the player should know about this browser. A remark waits in the hall until it is closed,
// and is never made again.

import { update, view } from "./view.ts";

export type Remark = "no_offline" | "before_installing" | "after_installing";

const waiting = new Set<Remark>();
const closed = new Set<Remark>();

export function remark(one: Remark): void {
  try {
    if (closed.has(one) || localStorage.getItem(`tiltyard ${one}`)) return;
  } catch {
    return; // With storage switched off, the engine's own warning says more.
  }
  waiting.add(one);
  update({});
}

export function firstRemark(): Remark | undefined {
  return view.page || view.isVeiled ? undefined : [...waiting][0];
}

export function dismissRemark(one: Remark): void {
  closed.add(one);
  waiting.delete(one);
  update({});
  try {
    localStorage.setItem(`tiltyard ${one}`, "closed");
  } catch {
    // The storage is full, so the next visit makes the remark again.
  }
}

export function withdrawRemark(one: Remark): void {
  waiting.delete(one);
}
