// The hidden frame that holds the confined Python. The engine's worker cannot make a frame itself.

import address from "./sandbox.html?url&no-inline";

let sandbox: HTMLIFrameElement | undefined;

/** Runs the script as a worker in the sandbox, and hands it the port. */
export function openSandbox(script: string, port: MessagePort): void {
  const frame = Object.assign(document.createElement("iframe"), { src: address, hidden: true });
  frame.onload = () => {
    const inner = frame.contentDocument?.querySelector("iframe")?.contentWindow;
    if (inner) inner.postMessage(script, "*", [port]);
    else port.postMessage(false);
  };
  sandbox = document.body.appendChild(frame);
}

/** The browser ends the frame's workers with it, even in the middle of a loop. */
export function closeSandbox(): void {
  sandbox?.remove();
  sandbox = undefined;
}
