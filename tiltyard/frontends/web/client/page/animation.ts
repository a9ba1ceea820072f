// Plays a reply's frames, and then shows its screen.

import type { Shown } from "../messages.ts";
import type { Choice, Frame, Screen, Told } from "../types.ts";
import { sound } from "./sound.ts";
import { update, view } from "./view.ts";

/** Work that ends sooner than this is not worth a screen of its own. */
const BRIEF_MS = 150;

export interface Act extends Shown {
  page: string;
  isBusy?: boolean;
  onEnd?(): void;
}

/** A new question has new things under the same keys. Trying a ware on leaves it on its shelf. */
function staysPointed({ question, choices }: Screen): boolean {
  const isWare = (one: Choice): boolean => one.key === view.pointed && one.move.startsWith("buy ");
  return (
    question === view.asking.question || (choices.some(isWare) && view.asking.choices.some(isWare))
  );
}

export class Animation {
  private frames: Frame[] = [];
  private act?: Act;
  /** These events come after the frames, or were in frames that have been skipped. */
  private unseen: Told[] = [];
  private frameTimer = 0;
  private briefTimer = 0;

  show(act: Act): void {
    const startsWork = act.isBusy && !this.act?.isBusy && !act.frames.length;
    const isNews = act.events.length > 0 || act.frames.length > 0;
    if (isNews && !view.isAnimating) Object.assign(view, { turn: view.turn + 1, events: [] });
    this.act = act;
    this.frames.push(...act.frames);
    this.unseen.push(...act.events);
    if (view.isAnimating || (act.isBusy && this.briefTimer)) return;
    if (startsWork) this.briefTimer = window.setTimeout(() => this.next(), BRIEF_MS);
    else this.next();
  }

  /** Returns whether there was anything to skip. */
  skip(): boolean {
    if (!view.isAnimating && !this.briefTimer) return false;
    this.unseen.unshift(...this.frames.splice(0).flatMap((frame) => frame.events));
    this.next();
    return true;
  }

  private next(): void {
    clearTimeout(this.frameTimer);
    clearTimeout(this.briefTimer);
    this.briefTimer = 0;
    if (!this.act) return;
    const { page, onEnd } = this.act;
    const frame = this.frames.shift();
    const screen = frame?.screen ?? this.act.screen;
    const events = (frame?.events ?? this.unseen.splice(0)).map((told) => told.event);
    const isSamePage = page === view.page;
    if (frame) this.frameTimer = window.setTimeout(() => this.next(), frame.seconds * 1000);
    sound(events, isSamePage && !view.screen.ending ? screen.ending : null);
    update({
      screen,
      page,
      events: [...(isSamePage ? view.events : []), ...events],
      asking: frame && isSamePage ? view.asking : screen,
      isAnimating: !!frame,
      isVeiled: false,
      ...(isSamePage ? {} : { sheet: "" }),
      ...(isSamePage && (frame || staysPointed(screen)) ? {} : { pointed: "" }),
    });
    if (!frame) onEnd?.();
  }
}
