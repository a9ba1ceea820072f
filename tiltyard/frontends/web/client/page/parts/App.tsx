import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAttention } from "../attention.ts";
import { Sheet } from "../board/Sheet.tsx";
import { boardOf } from "../games/Play.tsx";
import { skipAnimation } from "../play.ts";
import type { View } from "../view.ts";
import { Announcer } from "./Announcer.tsx";
import { Controls } from "./Controls.tsx";
import { Header } from "./Header.tsx";
import { Loading, Toasts } from "./Notices.tsx";
import { Stage } from "./Stage.tsx";

export function App(view: View): JSX.Element {
  const { screen, page, words, isVeiled } = view;
  const board = isVeiled ? undefined : boardOf(screen);

  useLayoutEffect(() => {
    document.title = [...new Set([screen.title, words.name])].join(" · ");
  }, [screen.title, words.name]);

  useAttention(view);

  return (
    <>
      <div
        class={board ? "app with-board" : "app"}
        data-layout={isVeiled ? "veiled" : screen.layout}
        data-secret={screen.is_secret}
        data-busy={view.loading !== null || view.isAnimating}
      >
        <Header
          screen={isVeiled ? null : screen}
          isOverBoard={!!board && screen.layout !== "hall"}
        />
        <main key={page} onPointerUp={(event) => isControl(event.target) || skipAnimation()}>
          {view.loading !== null && <Loading {...view} />}
          {!isVeiled && (board ?? <Stage screen={screen} />)}
        </main>
        <footer>
          <Toasts texts={view.toasts} />
          {!isVeiled && !board && <Controls screen={screen} />}
        </footer>
        <Sheet />
      </div>
      <Announcer {...view} />
    </>
  );
}

function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("button") !== null;
}
