import { render } from "preact";
import "../style/all.css";
import { onTravel, requestedTrail } from "./history.ts";
import { listenToKeys } from "./keys.ts";
import { startNewVersion } from "./offline.ts";
import { App } from "./parts/App.tsx";
import { go, start } from "./play.ts";
import { applySettings, lastSettings } from "./settings.ts";
import { drawWith, view } from "./view.ts";

// Each game places the parts of its own screens. The build brings their style sheets here.
import.meta.glob("../games/*.css", { eager: true });

// guard.ts has removed this element if the game cannot run here.
const root = document.getElementById("app");
if (root) {
  applySettings(lastSettings());
  drawWith(() => render(<App {...view} />, root));
  start(requestedTrail());
  onTravel(go);
  listenToKeys();
  startNewVersion().catch(console.info);
}
