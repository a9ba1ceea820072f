import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { linkTo } from "../history.ts";
import { toast, view } from "../view.ts";

export function LinkBox({ name, fragment }: { name: string; fragment: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const link = linkTo(fragment);
  // Where the clipboard is closed to the page, the selected link can be copied by hand.
  const copy = async (): Promise<void> => {
    input.current?.select();
    await navigator.clipboard.writeText(link);
    toast(view.words.copied);
  };
  return (
    <div class="link">
      <input ref={input} readOnly value={link} aria-label={name} />
      <button type="button" class="choice" onClick={() => copy().catch(console.info)}>
        <span class="label">{view.words.copy}</span>
      </button>
    </div>
  );
}
