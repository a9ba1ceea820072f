import { defineConfig } from "vite";
import { pythonRuntime } from "./python-runtime.ts";

// Every file but the page and the service worker goes into a folder named after the version.
const folder = process.env.TILTYARD_SITE_VERSION ?? "assets";

export default defineConfig({
  base: "./",
  plugins: [pythonRuntime(folder)],
  worker: { format: "es" },
  build: {
    assetsDir: folder,
    license: { fileName: `${folder}/licences.md` },
    modulePreload: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: { page: "index.html", offline: "worker/offline.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "offline" ? "offline.js" : `${folder}/[name].js`),
      },
    },
  },
});
