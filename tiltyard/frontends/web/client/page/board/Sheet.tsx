// What a board keeps out of sight until it is asked for: its sentences, and its lesser tools.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen } from "../../types.ts";
import { ChoiceButton } from "../parts/Button.tsx";
import { toolsOf } from "../parts/Controls.tsx";
import { Gauges } from "../parts/Gauges.tsx";
import { Coach } from "../parts/Stage.tsx";
import { Text } from "../parts/Text.tsx";
import { update, view } from "../view.ts";
import { SIGNS, Sign } from "./Sign.tsx";

const close = (): void => update({ sheet: "" });

export function Sheet(): JSX.Element | null {
  const { sheet, words, asking } = view;
  if (!sheet) return null;
  return sheet === "tools" ? (
    <Dialog title={words.tools}>
      <Tools screen={asking} />
    </Dialog>
  ) : (
    <Dialog title={words.in_words}>
      <Words screen={asking} />
    </Dialog>
  );
}

function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The browser itself closes a dialog on Escape.
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={close}
      onClick={(event) => event.target === dialog.current && dialog.current?.close()}
    >
      <div class="heading">
        <h2>{title}</h2>
        <button
          type="button"
          class="icon"
          aria-label={view.words.close}
          onClick={() => dialog.current?.close()}
        >
          ×
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. */}
      <div class="content" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

function Tools({ screen }: { screen: Screen }): JSX.Element {
  const pages = screen.choices.filter((one) => one.place === "footer" && /^[?O]$/.test(one.key));
  return (
    <>
      <nav class="pages">
        {[...toolsOf(screen).filter((one) => one.key !== "H"), ...pages].map((choice) => (
          <ChoiceButton key={choice.key} choice={choice} />
        ))}
      </nav>
      <ul class="legend-of-signs">
        {SIGNS.map((one) => (
          <li key={one}>
            <Sign of={one} /> {view.words[one]}
          </li>
        ))}
      </ul>
      <p class="faint on-touch">
        {view.words.touching} {view.words.holding}
      </p>
    </>
  );
}

function Words({ screen }: { screen: Screen }): JSX.Element {
  const { about } = view;
  const listed = screen.choices.filter((one) => one.forecast);
  return (
    <>
      {about && (
        <p>
          <b class="label title">{about.label}:</b> {about.text}
        </p>
      )}
      {screen.tip && <p class="tip">{screen.tip}</p>}
      <Text kind="lines" blocks={screen.notes} />
      {screen.scene
        .filter((one) => one.role === "picture" || one.role === "foes")
        .map((one, at) => (
          <section key={at}>
            {one.name && <h2>{one.name}</h2>}
            <Text kind="lines" blocks={one.lines} />
            <Gauges gauges={one.gauges} />
          </section>
        ))}
      <Text kind="lines" blocks={screen.lines} />
      {screen.advice && <Coach advice={screen.advice} />}
      <Gauges gauges={screen.gauges} />
      {listed.map(({ key, label, forecast }) => (
        <p key={key}>
          <b class="label">{label}:</b> <span class="faint">{forecast}</span>
        </p>
      ))}
    </>
  );
}
