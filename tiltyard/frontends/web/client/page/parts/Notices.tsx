import type { JSX } from "preact";
import { dismissRemark, firstRemark } from "../remarks.ts";
import { update, type View, view } from "../view.ts";
import { FileOffer } from "./FileOffer.tsx";
import { Notice } from "./Notice.tsx";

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
  const remark = firstRemark();
  return (
    <div class="toasts" role="status">
      <FileOffer />
      {remark && (
        <Notice kind="remark" text={view.words[remark]} onClose={() => dismissRemark(remark)} />
      )}
      {texts.map((text) => (
        <Notice key={text} kind="toast" text={text} onClose={() => dismiss(text)} />
      ))}
    </div>
  );
}
