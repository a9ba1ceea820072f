// Says why the game cannot run here, if it cannot. It is a plain script inside the page, so that
// it runs in an old browser, and from a folder, where modules do not load. It may import nothing.
{
  const stop = (obstacle: string): void => {
    const app = document.getElementById("app");
    if (!app) return;
    app.remove();
    document.getElementById(obstacle)?.removeAttribute("hidden");
  };

  // The oldest Safari, Chrome and Firefox of browsers.json were the first to have all of these.
  const isNewEnough = (): boolean =>
    typeof WebAssembly === "object" &&
    "isWellFormed" in String.prototype &&
    CSS.supports("grid-template-columns", "subgrid") &&
    CSS.supports("selector(:has(a))");

  if (location.protocol === "file:") stop("from_folder");
  if (!isNewEnough()) stop("too_old");
  document.querySelector("script[src]")?.addEventListener("error", () => stop("not_loaded"));
}
