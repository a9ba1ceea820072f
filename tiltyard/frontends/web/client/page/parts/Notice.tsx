import type { ComponentChildren, JSX } from "preact";
import { view } from "../view.ts";

interface Props {
  kind: "toast" | "remark" | "offer";
  text: string;
  onClose(): void;
  children?: ComponentChildren;
}

export function Notice({ kind, text, onClose, children }: Props): JSX.Element {
  return (
    <div class={`notice ${kind}`}>
      <p class="label">{text}</p>
      <button type="button" class="icon" aria-label={view.words.close} onClick={onClose}>
        ×
      </button>
      {children && <div class="ways">{children}</div>}
    </div>
  );
}
