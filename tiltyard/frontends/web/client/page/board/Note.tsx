// The few lines of words on a board. A touch opens all that there is to read.

import type { ComponentChildren, JSX } from "preact";
import type { Block, Line } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { dropFocus } from "../parts/Button.tsx";
import { spansOf } from "../parts/Text.tsx";
import { update, view } from "../view.ts";

export interface About {
  label: string;
  text: string;
}

export interface NoteProps {
  lines: Block[];
  /** At most so many words are shown unasked. */
  words?: number;
  /** This tells of the thing that is pointed at, where that is not one of the screen's choices. */
  about?: About;
  /** The coach's reason comes before the news, which the scene has already shown. */
  isCoachFirst?: boolean;
  /** A button beside the words. */
  action?: ComponentChildren;
}

export function Note({ lines, words = 16, about, isCoachFirst, action }: NoteProps): JSX.Element {
  const { tip, advice } = view.asking;
  const told = view.isAnimating ? undefined : (about ?? aboutPointed());
  const news = lines.flatMap(spansOf).filter((one) => one.text.trim() && one.tone !== "faint");
  const reason = (isCoachFirst || !news.length) && !view.isAnimating ? advice?.reason : "";
  const aside = told ? "" : (isCoachFirst && reason) || (!view.isAnimating && tip) || reason;
  const isTip = aside === tip;
  const shown = within(aside ? [{ text: aside, tone: "plain" }] : news, words);
  return (
    <div class="note-row">
      <button
        type="button"
        class={`told ${aside ? (isTip ? "tip" : "advice") : ""}`}
        aria-haspopup="dialog"
        onClick={(event) => {
          dropFocus(event);
          update({ sheet: "words", about: told });
        }}
      >
        {aside && <Picture of={isTip ? "signs/tip" : "portraits/coach"} />}
        <span class="unseen">{view.words.in_words}</span>
        <span class="text">
          {told && <b class="label">{told.label}:</b>}
          {told && ` ${told.text}`}
          {!told &&
            shown.map(({ text, tone }, at) => (
              <span key={at} class={tone}>
                {`${text} `}
              </span>
            ))}
        </span>
      </button>
      {action}
    </div>
  );
}

function aboutPointed(): About | undefined {
  const choice = view.screen.choices.find((one) => one.key === view.pointed);
  return choice?.forecast ? { label: choice.label, text: choice.forecast } : undefined;
}

export const wordsOf = (text: string): string[] =>
  text.split(/\s+/).filter((one) => /\p{L}/u.test(one));

/** Takes whole sentences while they fit. A first sentence that is too long is cut. */
function within(lines: Line[], most: number): Line[] {
  const sentences = lines.flatMap(({ text, tone }) =>
    text.split(/(?<=[.!?…])\s+(?=[\p{Lu}«“])/u).map((one) => ({ text: one, tone })),
  );
  let count = 0;
  const fitting = sentences.filter(({ text }) => {
    count += wordsOf(text).length;
    return count <= most;
  });
  const [first] = sentences;
  if (!first || fitting.length === sentences.length) return fitting;
  const cut = { ...first, text: first.text.split(" ").slice(0, most).join(" ") };
  return [...(fitting.length ? fitting : [cut]), { text: "…", tone: "plain" }];
}
