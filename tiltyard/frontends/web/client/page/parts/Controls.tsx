// The buttons under the thumb: the answers to the question, and then the lesser tools.

import type { JSX } from "preact";
import type { Choice, Screen } from "../../types.ts";
import { isSteering } from "../play.ts";
import { view } from "../view.ts";
import { ChoiceButton } from "./Button.tsx";

export function Controls({ screen }: { screen: Screen }): JSX.Element {
  const tools = toolsOf(screen);
  return (
    <div class="controls">
      <Buttons without={[]} />
      {tools.length > 0 && (
        <nav class="tools" aria-label={view.words.tools}>
          {tools.map((choice) => (
            <ChoiceButton key={choice.key} choice={choice} />
          ))}
        </nav>
      )}
    </div>
  );
}

/** During an animation, the last question's buttons hold their places. */
export function Buttons({ without }: { without: string[] }): JSX.Element {
  const buttonsOf = (screen: Screen): Choice[] =>
    screen.choices.filter(
      (one) => isShown(one, screen) && isMain(one) && !without.includes(one.key),
    );
  const own = buttonsOf(view.screen);
  const isIdle = view.isAnimating && !own.length;
  return (
    <div class="buttons">
      {(isIdle ? buttonsOf(view.asking) : own).map((choice) => (
        <ChoiceButton key={choice.key} choice={choice} isIdle={isIdle} />
      ))}
    </div>
  );
}

export const toolsOf = (screen: Screen): Choice[] =>
  screen.choices.filter((one) => isShown(one, screen) && !isMain(one));

const isMain = ({ key, place }: Choice): boolean =>
  place === "button" || key === "enter" || isSteering(key);

/** A footer also lists the keys that move a cursor. Here, one touches the thing itself. */
function isShown({ key, place }: Choice, { choices, chart }: Screen): boolean {
  if (place !== "footer") return place === "button";
  if (key === "enter") return !choices.some((one) => one.place === "list");
  return isSteering(key) ? chart !== null : /^[^?O]$/.test(key);
}
