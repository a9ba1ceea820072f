import type { JSX } from "preact";
import type { Choice, Screen } from "../../types.ts";
import { view } from "../view.ts";
import { press } from "./Button.tsx";

/** The choices that every page has, with the outlines of their icons. */
const ICONS: Record<string, string> = {
  escape: "M15 5l-7 7 7 7",
  "?": "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
  O: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export const isInHeader = (choice: Choice): boolean =>
  choice.place === "footer" && choice.key in ICONS;

export function Header({ screen }: { screen: Screen | null }): JSX.Element {
  const icon = (key: string): JSX.Element | undefined => {
    const choice = screen?.choices.find((one) => one.key === key && isInHeader(one));
    return choice && <IconButton choice={choice} />;
  };
  return (
    <header>
      {icon("escape")}
      <hgroup>
        <h1 tabIndex={-1}>{screen?.title ?? view.words.name}</h1>
        {screen?.subtitle && <p>{screen.subtitle}</p>}
      </hgroup>
      {icon("?")}
      {icon("O")}
    </header>
  );
}

function IconButton({ choice: { key, label } }: { choice: Choice }): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      data-key={key}
      aria-label={label}
      title={label}
      onClick={(event) => press(event, key)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[key]} />
      </svg>
    </button>
  );
}
