// Plays a reply's frames, and then shows its screen.

import type { Reply } from "../messages.ts";
import type { Frame } from "../types.ts";
import { update, view } from "./view.ts";

/** Work that ends sooner than this is not worth a screen of its own. */
const BRIEF_MS = 150;

export class Animation {
  private frames: Frame[] = [];
  private reply?: Reply;
  private frameTimer = 0;
  private briefTimer = 0;

  constructor(private onEnd: (reply: Reply) => void) {}

  show(reply: Reply): void {
    const startsWork = reply.is_busy && !this.reply?.is_busy && !reply.frames.length;
    this.reply = reply;
    this.frames.push(...reply.frames);
    if (view.isAnimating || (reply.is_busy && this.briefTimer)) return;
    if (startsWork) this.briefTimer = window.setTimeout(() => this.next(), BRIEF_MS);
    else this.next();
  }

  /** Returns whether there was anything to skip. */
  skip(): boolean {
    if (!view.isAnimating && !this.briefTimer) return false;
    this.frames = [];
    this.next();
    return true;
  }

  private next(): void {
    clearTimeout(this.frameTimer);
    clearTimeout(this.briefTimer);
    this.briefTimer = 0;
    if (!this.reply) return;
    const frame = this.frames.shift();
    const { trail, words } = this.reply;
    const screen = frame?.screen ?? this.reply.screen;
    const page = trail.map((place) => place.game ?? place.link ?? "page").join();
    const kept = page === view.page ? view.lastButtons : [];
    const lastButtons = frame ? kept : screen.choices.filter((one) => one.place === "button");
    update({
      screen,
      words,
      page,
      lastButtons,
      isAnimating: !!frame,
      loading: null,
      isVeiled: false,
    });
    if (frame) this.frameTimer = window.setTimeout(() => this.next(), frame.seconds * 1000);
    else this.onEnd(this.reply);
  }
}
