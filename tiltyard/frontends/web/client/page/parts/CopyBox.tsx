import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { toast, view } from "../view.ts";

export function CopyBox({ name, text }: { name: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Where the clipboard is closed to the page, the selected text can be copied by hand.
  const copy = async (): Promise<void> => {
    input.current?.select();
    await navigator.clipboard.writeText(text);
    toast(view.words.copied);
  };
  return (
    <div class="link">
      <input ref={input} readOnly value={text} aria-label={name} />
      <button type="button" class="choice" onClick={() => copy().catch(console.info)}>
        <span class="label">{view.words.copy}</span>
      </button>
    </div>
  );
}
