import type { ComponentChildren, JSX } from "preact";
import type { Screen } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { isSoundOn, switchSound } from "../sound.ts";
import { update, view } from "../view.ts";
import { dropFocus, press } from "./Button.tsx";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const OUTLINES: Record<string, string> = {
  escape: "M15 5l-7 7 7 7",
  "?": "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
  O: "M4 7h16M4 17h16M9 4v6M15 14v6",
  tools: "M4 6h16M4 12h16M4 18h16",
  loud: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  silent: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

interface Props {
  screen: Screen | null;
  /** A board has no room for a row of tools, so they go into a sheet. */
  isOverBoard: boolean;
}

export function Header({ screen, isOverBoard }: Props): JSX.Element {
  const { words, asking } = view;
  const title = screen?.title ?? words.name;
  const choice = (key: string, picture?: JSX.Element): JSX.Element | undefined => {
    const found = screen && asking.choices.find((one) => one.key === key && one.place === "footer");
    if (!found) return undefined;
    const isOn = key === "H" ? !!asking.advice : undefined;
    return (
      <Icon name={key} label={found.label} isOn={isOn} onClick={(event) => press(event, key)}>
        {picture}
      </Icon>
    );
  };
  const onSwitch = (event: MouseEvent): void => {
    dropFocus(event);
    switchSound();
    update({});
  };
  return (
    <header>
      {choice("escape")}
      <hgroup>
        <h1 tabIndex={-1} style={{ "--letters": title.length }}>
          {title}
        </h1>
        {screen?.subtitle && (
          <p style={{ "--letters": screen.subtitle.length }}>{screen.subtitle}</p>
        )}
      </hgroup>
      {isOverBoard && choice("H", <Picture of="portraits/coach" />)}
      <Icon
        name={isSoundOn ? "loud" : "silent"}
        label={words.sound}
        isOn={isSoundOn}
        onClick={onSwitch}
      />
      {!isOverBoard && choice("?")}
      {!isOverBoard && choice("O")}
      {isOverBoard && (
        <Icon
          name="tools"
          label={words.tools}
          onClick={(event) => {
            dropFocus(event);
            update({ sheet: "tools" });
          }}
        />
      )}
    </header>
  );
}

interface IconProps {
  name: string;
  label: string;
  isOn?: boolean;
  onClick(event: MouseEvent): void;
  children?: ComponentChildren;
}

function Icon({ name, label, isOn, onClick, children }: IconProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      data-key={name}
      aria-label={label}
      aria-pressed={isOn}
      title={label}
      onClick={onClick}
    >
      {children ?? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={OUTLINES[name]} />
        </svg>
      )}
    </button>
  );
}
