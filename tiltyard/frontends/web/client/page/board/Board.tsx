// A game in play: a strip of figures, a scene, a few words, and the choices. It never scrolls.

import type { ComponentChildren, JSX } from "preact";
import type { Ending } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { Buttons } from "../parts/Controls.tsx";
import { Progress } from "../parts/Notices.tsx";
import { view } from "../view.ts";
import { Note, type NoteProps } from "./Note.tsx";

interface Props {
  kind: string;
  strip?: ComponentChildren;
  scene: ComponentChildren;
  note?: NoteProps;
  /** The choices with these keys are drawn by the game, and need no button. */
  drawn?: string[];
  children?: ComponentChildren;
}

export function Board({ kind, strip, scene, note, drawn = [], children }: Props): JSX.Element {
  const { progress } = view.screen;
  return (
    <div class="board" data-kind={kind}>
      {strip && <div class="strip">{strip}</div>}
      <div class="scene">
        {scene}
        {progress && <Progress kind="progress" label={progress.label} share={progress.share} />}
      </div>
      <div class="panel">
        {note && <Note {...note} />}
        {children}
        <Buttons without={drawn} />
      </div>
    </div>
  );
}

const CONFETTI = [...Array(18).keys()];

/** A victory, a defeat or a draw, over the scene. */
export function Occasion(props: { ending: Ending; children?: ComponentChildren }): JSX.Element {
  const { result, title } = props.ending;
  return (
    <div class="occasion" data-result={result}>
      {result === "win" &&
        CONFETTI.map((at) => <i key={at} style={{ "--at": at, "--fall": (at * 7) % 11 }} />)}
      <h2>
        <Picture of={{ win: "signs/crown", loss: "signs/skull", draw: "signs/turns" }[result]} />
        {title}
      </h2>
      {props.children}
    </div>
  );
}
