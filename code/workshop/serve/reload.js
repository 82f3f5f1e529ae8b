// Added to each page that `book serve` sends. It reloads the page after a good build, at the same
// place and with the same folds open, and shows what a bad build said.
"use strict";

(() => {
  const version = document.currentScript?.dataset.version;
  const key = `book:place:${location.pathname}`;
  const folds = () => [...document.querySelectorAll("details")];

  const notice = document.createElement("pre");
  notice.id = "book:error";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `
    position: fixed; inset: auto 0 0; z-index: 99; max-height: 50vh; margin: 0; padding: 1rem 1.5rem;
    overflow: auto; border-top: 4px solid var(--bad, #b3301c); background: var(--panel, #eee);
    font: 0.9rem / 1.5 var(--font-code, monospace); white-space: pre-wrap;`;

  function leave() {
    const open = folds().map((fold) => fold.open);
    sessionStorage.setItem(key, JSON.stringify({ top: scrollY, open }));
    history.scrollRestoration = "manual";
    location.reload();
  }

  async function comeBack() {
    const saved = sessionStorage.getItem(key);
    if (!saved) return;
    sessionStorage.removeItem(key);
    const { top, open } = JSON.parse(saved);
    folds().forEach((fold, i) => (fold.open = open[i] ?? fold.open));
    await document.fonts.ready;
    scrollTo({ top, behavior: "instant" });
    history.scrollRestoration = "auto";
  }

  /** @param {string} error */
  function report(error) {
    if (!error) return notice.remove();
    const text = `The build failed, so this is the last good page.\n\n${error}`;
    if (notice.textContent !== text) notice.textContent = text;
    if (!notice.isConnected) document.body.append(notice);
  }

  async function listen() {
    try {
      const [latest, ...error] = (await (await fetch("/.book/news")).text()).split("\n");
      if (latest !== version) return leave();
      report(error.join("\n"));
      setTimeout(listen, 200);
    } catch {
      setTimeout(listen, 2000); // The server has stopped, and may be started again.
    }
  }

  addEventListener("load", () => comeBack().then(listen));
})();
