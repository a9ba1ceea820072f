// The listed choices. In a menu, each has a picture and a few words.

import type { JSX } from "preact";
import type { Screen } from "../../types.ts";
import { ChoiceButton } from "./Button.tsx";
import { SpriteView } from "./Sprite.tsx";
import { spansOf } from "./Text.tsx";

export function List({ screen }: { screen: Screen }): JSX.Element | null {
  const listed = screen.choices.filter((one) => one.place === "list");
  const entries = screen.scene.filter((one) => one.role === "entry");
  if (!listed.length) return null;
  return (
    <div class="list">
      {listed.map((choice, at) => {
        const entry = entries[at];
        const about = entry?.lines.flatMap(spansOf)[0]?.text ?? choice.forecast;
        return (
          <ChoiceButton
            key={choice.key}
            choice={choice}
            cursor={at}
            isPointed={at === screen.cursor}
          >
            {entry && <SpriteView sprite={entry.sprite} />}
            <span class="wording">
              <b class="label">{choice.label}</b> <span>{about}</span>
            </span>
          </ChoiceButton>
        );
      })}
    </div>
  );
}
