// Keeps the saved games from being deleted by the browser, or left behind in it.

import { remark, withdrawRemark } from "./remarks.ts";

/** Only Apple's browsers have this, and only their installed apps get a storage of their own. */
const isAppleApp = (navigator as { standalone?: boolean }).standalone;
/** A browser inside a messenger has no service workers, and cannot install a site either. */
const canBecomeAppleApp = isAppleApp === false && "serviceWorker" in navigator;
let hasStored = false;

export function onSavesFound(hasGames: boolean): void {
  if (hasGames && canBecomeAppleApp) remark("before_installing");
  if (!hasGames && isAppleApp) remark("after_installing");
}

/** Firefox puts the request to the player, so it waits until he has something to lose. */
export function onGameStored(): void {
  if (hasStored) return;
  hasStored = true;
  withdrawRemark("after_installing");
  onSavesFound(true);
  navigator.storage?.persist?.().catch(console.info);
}
