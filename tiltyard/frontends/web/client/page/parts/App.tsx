import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAttention } from "../attention.ts";
import { skipAnimation } from "../play.ts";
import type { View } from "../view.ts";
import { Announcer } from "./Announcer.tsx";
import { Controls } from "./Controls.tsx";
import { Header } from "./Header.tsx";
import { Loading, Toasts } from "./Notices.tsx";
import { Stage } from "./Stage.tsx";

export function App(view: View): JSX.Element {
  const { screen, page, words, isVeiled } = view;

  useLayoutEffect(() => {
    document.title = [...new Set([screen.title, words.name])].join(" · ");
  }, [screen.title, words.name]);

  useAttention(view);

  return (
    <>
      <div
        class="app"
        data-layout={isVeiled ? "veiled" : screen.layout}
        data-secret={screen.is_secret}
        data-busy={view.loading !== null || view.isAnimating}
      >
        <Header screen={isVeiled ? null : screen} />
        <main onPointerUp={(event) => isControl(event.target) || skipAnimation()}>
          {view.loading !== null && <Loading {...view} />}
          {!isVeiled && <Stage key={page} screen={screen} />}
        </main>
        <footer>
          <Toasts texts={view.toasts} />
          {!isVeiled && <Controls {...view} />}
        </footer>
      </div>
      <Announcer {...view} />
    </>
  );
}

function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("button") !== null;
}
