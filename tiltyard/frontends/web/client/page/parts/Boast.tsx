// A finished game's result as a picture, to save or to share.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Figure, Screen } from "../../types.ts";
import { DOLL_SIZE, knightIn, layersOf } from "../art/looks.ts";
import { landscapeRows } from "../art/Picture.tsx";
import { paint, type Rows, rowsOf } from "../art/pictures.ts";
import { saveFile } from "../files.ts";
import { ENDINGS } from "../games/saga/Run.tsx";
import { linkTo } from "../history.ts";
import { view } from "../view.ts";
import { entryPicture } from "./Menu.tsx";

const [WIDTH, HEIGHT, PIXEL] = [1200, 630, 7.5];
const GROUND = 64 * PIXEL;
const NAME = "tiltyard.png";

const asFile = (blob: Blob | null): File =>
  new File(blob ? [blob] : [], NAME, { type: "image/png" });

export function Boast({ figure }: { figure: Figure }): JSX.Element {
  const { screen, words } = view;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState(asFile(null));
  useEffect(() => {
    const drawn = canvas.current as HTMLCanvasElement;
    const finish = (): void => {
      draw(drawn.getContext("2d") as CanvasRenderingContext2D, screen, figure);
      // A browser shares only straight from a touch, so the file is made beforehand.
      drawn.toBlob((blob) => setFile(asFile(blob)));
    };
    const faces = ["Ruslan Display", "Kelly Slab"];
    const text = `${figure.about} ${words.name} ${screen.ending?.title}`;
    void Promise.allSettled(faces.map((one) => document.fonts.load(`9px "${one}"`, text))).then(
      finish,
    );
  }, [figure.about]);

  const text = `${figure.about} ${linkTo(figure.link)}`;
  const share = (): Promise<void> => navigator.share({ files: [file], text }).catch(console.info);
  const canShare = navigator.canShare?.({ files: [file] });
  return (
    <div class="boast">
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={figure.about} />
      <button
        type="button"
        class="choice"
        disabled={!file.size}
        onClick={canShare ? share : () => saveFile(NAME, file)}
      >
        <span class="label">{canShare ? words.share_picture : words.save_picture}</span>
      </button>
    </div>
  );
}

function draw(pen: CanvasRenderingContext2D, { view: game, ending }: Screen, figure: Figure): void {
  const run = game?.tag === "run" ? game : undefined;
  const put = (rows: Rows, x: number, y: number, size = PIXEL): void => {
    const source = paint(rows);
    pen.drawImage(source, x, y, source.width * size, source.height * size);
  };
  const sky = pen.createLinearGradient(0, 0, 0, GROUND);
  sky.addColorStop(0, ending?.result === "loss" ? "#2a2244" : "#5f9bd6");
  sky.addColorStop(1, ending?.result === "loss" ? "#a8566a" : "#f6e3b4");
  Object.assign(pen, { fillStyle: sky, imageSmoothingEnabled: false, textAlign: "center" });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const place = run && !run.is_in_town ? run.chapter : figure.id === "hero" ? "road" : "lists";
  put(landscapeRows(place), 0, 0);

  const top = GROUND - (DOLL_SIZE + 4) * PIXEL;
  const pose = ending?.result === "loss" ? "hit" : "ready";
  for (const { part, rows, x, y } of layersOf(knightIn(run?.knight?.kit), pose)) {
    const size = part === "charm" || part === "pocket" ? PIXEL / 2 : PIXEL;
    const shown = part === "lance" ? rows.map((row) => [...row].reverse().join("")) : rows;
    put(shown, 230 + x * PIXEL, top + y * PIXEL, size);
  }
  const fate =
    run?.scene.tag === "account" ? rowsOf(ENDINGS[run.scene.ending] ?? "places/horse") : [];
  put(fate.length ? fate : entryPicture(figure.id), 700, top + 8 * PIXEL);

  Object.assign(pen, { font: '110px "Ruslan Display"', lineWidth: 16, lineJoin: "round" });
  Object.assign(pen, { fillStyle: "#ffe585", strokeStyle: "#1a1622" });
  const title = [ending?.title ?? view.words.name, WIDTH / 2, 125, WIDTH - 80] as const;
  pen.strokeText(...title);
  pen.fillText(...title);
  pen.fillStyle = "#1a1622";
  pen.fillRect(0, GROUND, WIDTH, HEIGHT);
  Object.assign(pen, { font: '44px "Kelly Slab", serif', fillStyle: "#fffaf0" });
  const words = figure.about.split(" ");
  const half = figure.about.length > 50 ? Math.ceil(words.length / 2) : words.length;
  const lines = [words.slice(0, half), words.slice(half)].filter((one) => one.length);
  lines.forEach((line, at) => {
    pen.fillText(line.join(" "), WIDTH / 2, GROUND + 118 - 28 * lines.length + 56 * at, WIDTH - 60);
  });
}
