// Files in and out.

/** More than any file may be. The engine refuses what is too large, without reading all of it. */
const MAX_BYTES = 17 * 2 ** 20;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(accept: string, take: (name: string, content: Uint8Array) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) take(file.name, new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer()));
  };
  input.click();
}
