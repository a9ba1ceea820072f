// The buttons under the thumb: the answers to the question, and then the lesser tools.

import type { JSX } from "preact";
import type { Choice, Screen } from "../../types.ts";
import { isSteering } from "../play.ts";
import type { View } from "../view.ts";
import { ChoiceButton } from "./Button.tsx";
import { isInHeader } from "./Header.tsx";

export function Controls({ screen, words, isAnimating, lastButtons }: View): JSX.Element {
  const shown = screen.choices.filter((choice) => isShown(choice, screen));
  const isMain = ({ key, place }: Choice): boolean =>
    place === "button" || key === "enter" || isSteering(key);
  const [buttons, tools] = [shown.filter(isMain), shown.filter((one) => !isMain(one))];
  const isIdle = isAnimating && !buttons.length;
  return (
    <div class="controls">
      {screen.prompt && <p class="prompt">{screen.prompt}</p>}
      <div class="buttons">
        {(isIdle ? lastButtons : buttons).map((choice) => (
          <ChoiceButton key={choice.key} choice={choice} isIdle={isIdle} />
        ))}
      </div>
      {tools.length > 0 && (
        <nav class="tools" aria-label={words.tools}>
          {tools.map((choice) => (
            <ChoiceButton key={choice.key} choice={choice} />
          ))}
        </nav>
      )}
    </div>
  );
}

/** A footer also lists the keys that move a cursor. Here, one touches the thing itself. */
function isShown(choice: Choice, { choices, chart }: Screen): boolean {
  const { key, place } = choice;
  if (place !== "footer") return place === "button";
  if (key === "enter") return !choices.some((one) => one.place === "list");
  return isSteering(key) ? chart !== null : key.length === 1 && !isInHeader(choice);
}
