import { render } from "preact";
import "../style/all.css";
import { paintAhead } from "./art/pictures.ts";
import { listenToDrops } from "./files.ts";
import { onTravel, requestedTrail } from "./history.ts";
import { listenToKeys } from "./keys.ts";
import { startNewVersion } from "./offline.ts";
import { App } from "./parts/App.tsx";
import { beginEarly, fileTaker, go, start } from "./play.ts";
import { applySettings, lastSettings } from "./settings.ts";
import { drawWith, view } from "./view.ts";

function begin(root: HTMLElement): void {
  // A browser that knows --pixel to be a length works it out once, and not for every picture.
  const pixel = { name: "--pixel", syntax: "<length>", inherits: true, initialValue: "2px" };
  if ("registerProperty" in CSS) CSS.registerProperty(pixel);
  applySettings(lastSettings());
  drawWith(() => render(<App {...view} />, root));
  start(requestedTrail());
  void beginEarly();
  onTravel(go);
  listenToKeys();
  listenToDrops(fileTaker);
  paintAhead();
}

// guard.ts has removed this element if the game cannot run here.
const root = document.getElementById("app");
if (root) {
  void startNewVersion()
    .catch(console.info)
    .then(() => begin(root));
}
