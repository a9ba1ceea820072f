// Installs the service worker, and moves to a new version when that is safe.

import { remark } from "./remarks.ts";
import { toast, view } from "./view.ts";

/** The first game opens before the rest of the site is fetched. */
const DELAY_MS = 1500;
const TAKE_OVER_MS = 3000;
let isRequested = false;

export function keepOffline(): void {
  if (isRequested) return;
  isRequested = true;
  setTimeout(() => register().then(watch, sayIfNotKept).catch(console.info), DELAY_MS);
}

/**
 * A version that was fetched during the last visit takes over now, if no other tab is open. The
 * page waits for that, as a request meanwhile can make Chromium keep the old version for minutes.
 */
export async function startNewVersion(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("");
  await new Promise((goOn) => {
    navigator.serviceWorker.onmessage = goOn;
    setTimeout(goOn, TAKE_OVER_MS);
  });
}

/** It fails without HTTPS, in a browser inside another app, and if the host lacks the script. */
async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register("offline.js");
}

function sayIfNotKept(): void {
  if (!navigator.serviceWorker?.controller) remark("no_offline");
}

function watch(registration: ServiceWorkerRegistration): void {
  const tell = (change?: Event): void => {
    const { waiting, active } = registration;
    if (waiting && active) toast(view.words.updated);
    if ((change?.target as ServiceWorker | undefined)?.state === "redundant") sayIfNotKept();
  };
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", tell);
  registration.installing?.addEventListener("statechange", tell);
  tell();
}
