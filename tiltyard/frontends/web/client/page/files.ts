// Files in and out. A page cannot tell whether a download or a choice of file has worked, and in a
// messenger's browser neither may. So each comes with the offer of another way.

import { update, view } from "./view.ts";

/** One more than any file may have. The engine refuses what is too large for its kind. */
const MAX_BYTES = 256 * 2 ** 20 + 1;

export type Offer = { name: string; text: string } | { paste: (text: string) => void };

let offered: { offer: Offer; page: string; id: number } | undefined;

export function download(name: string, text: string): void {
  saveFile(name, new Blob([text]));
  makeOffer({ name, text });
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Taker = (name: string, content: Uint8Array) => void;

async function hand(file: File | undefined, take: Taker): Promise<void> {
  if (!file) return;
  closeOffer();
  take(file.name, new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer()));
}

/** A file that is dropped on the page goes to the choice that takes one, if there is such. */
export function listenToDrops(takerFor: (key: string) => Taker): void {
  const carriesFile = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => carriesFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    const choice = view.screen.choices.find((one) => one.takes_file);
    if (choice) void hand(event.dataTransfer?.files[0], takerFor(choice.key));
  });
}

export function pickFile(accept: string, take: Taker): void {
  // iOS may drop an input that is not in the document while the player is choosing.
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.accept = `${accept},.txt`;
  input.onchange = () => hand(input.files?.[0], take);
  document.body.appendChild(input).click();
  makeOffer({ paste: (text) => take("pasted.txt", new TextEncoder().encode(text)) });
}

/** What the share sheet can take, if there is one. Chrome shares no file that ends in ".json". */
export function shareable(name: string, text: string): ShareData | undefined {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  const data = { files: [new File([text], name.replace(/\.json$/, ".txt"), { type })] };
  return navigator.canShare?.(data) ? data : undefined;
}

/** An offer ends with the page on which it was made. */
export function currentOffer(): typeof offered {
  if (offered?.page !== view.page) offered = undefined;
  return offered;
}

export function closeOffer(): void {
  offered = undefined;
  update({});
}

function makeOffer(offer: Offer): void {
  offered = { offer, page: view.page, id: (offered?.id ?? 0) + 1 };
  update({});
}
