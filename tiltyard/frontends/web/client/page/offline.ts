// Installs the service worker, and moves to a new version when that is safe.

import { toast, view } from "./view.ts";

/** The first game opens before the rest of the site is fetched. */
const DELAY_MS = 1500;
let isRequested = false;

export function keepOffline(): void {
  if (isRequested) return;
  isRequested = true;
  setTimeout(() => register().catch(console.info), DELAY_MS);
}

/** A version that was fetched during the last visit takes over now, if no other tab is open. */
export async function startNewVersion(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("");
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  const tell = (): void => {
    if (registration.waiting && registration.active) toast(view.words.updated);
  };
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", tell);
  registration.installing?.addEventListener("statechange", tell);
  tell();
}
