// With no class there is no server to follow, so the slides and the notes tell each other where
// the teacher has gone. A window that only followed says nothing, or the two would drive each other.
(() => {
  const page = () => document.querySelector("[data-step]").dataset;
  const KEY = `slide:${page().slides}`;
  const FOLLOWED = "#followed";

  window.tellTwin = () => {
    const to = new URL(page().twin, location).href;
    memory.set(KEY, JSON.stringify({ from: page().window, to, at: Date.now() }));
  };

  let latest;
  async function follow(news) {
    const { from, to } = JSON.parse(news) ?? {};
    if (!to || from === page().window) return;
    const url = new URL(to);
    latest = url;
    const isHere = url.pathname === location.pathname;
    carryTally(url.searchParams.get("tally"));
    if (!window.htmx) return isHere || location.replace(to + FOLLOWED);
    const text = await (await fetch(to)).text();
    if (latest !== url) return;
    history.replaceState(history.state, "", to);
    await morphTo(text);
  }

  memory.listen(KEY, follow);
  document.addEventListener("htmx:before:request", () => {
    latest = null;
  });
  document.addEventListener("htmx:after:swap", ({ detail }) => detail.ctx.unasked || tellTwin());

  // The slides may have gone on while this page was on its way.
  const isNewNotes = page().window === "notes" && window.opener && history.length === 1;
  if (location.hash === FOLLOWED || isNewNotes) memory.get(KEY).then(follow);
  else tellTwin();
})();
