import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import oldest from "./browsers.json" with { type: "json" };
import { pythonRuntime } from "./python-runtime.ts";

// Every file but the page and the service worker goes into a folder named after the version.
const folder = process.env.TILTYARD_SITE_VERSION ?? "assets";

/** The guard is for browsers that can run nothing else. site/shell.py writes it into the page. */
const guard: Plugin = {
  name: "guard",
  async generateBundle() {
    const source = readFileSync("page/guard.ts", "utf8");
    const { code } = await transformWithOxc(source, "guard.ts", { target: "es2015" });
    this.emitFile({ type: "asset", fileName: "guard.js", source: code });
  },
};

export default defineConfig({
  base: "./",
  plugins: [pythonRuntime(folder), guard],
  worker: { format: "es" },
  build: {
    target: Object.entries(oldest).map(([name, version]) => name.replace("safari_", "") + version),
    assetsDir: folder,
    license: { fileName: `${folder}/licences.md` },
    assetsInlineLimit: 0,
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
