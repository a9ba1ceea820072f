import type { JSX } from "preact";
import { update, type View, view } from "../view.ts";

/** Python starts after its files have come, so the bar keeps a little for that. */
const DOWNLOAD_SHARE = 0.85;

export function Loading({ loading, words, hasFailed }: View): JSX.Element {
  if (hasFailed) {
    return (
      <p class="loading" role="alert">
        {words.not_loaded}
      </p>
    );
  }
  return <Progress kind="loading" label={words.loading} share={(loading ?? 0) * DOWNLOAD_SHARE} />;
}

export function Progress(props: { kind: string; label: string; share: number }): JSX.Element {
  return (
    <label class={props.kind}>
      {props.label}
      <progress value={props.share} />
    </label>
  );
}

export function Toasts({ texts }: { texts: string[] }): JSX.Element {
  const dismiss = (text: string): void => update({ toasts: texts.filter((one) => one !== text) });
  return (
    <div class="toasts" role="status">
      {texts.map((text) => (
        <div key={text} class="toast">
          <p class="label">{text}</p>
          <button
            type="button"
            class="icon"
            aria-label={view.words.close}
            onClick={() => dismiss(text)}
          >
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
