// The clock in the notes window.
(async () => {
  const DAY_IS_OVER = 3 * 3600 * 1000;
  const clock = () => document.querySelector("[data-clock]");

  // With no class, it runs from when the notes were opened, through each page that follows.
  async function openingTime() {
    const [now, known] = [Date.now(), Number(await memory.get("clock"))];
    const goesOn = (history.length > 1 || location.hash) && now - known < DAY_IS_OVER;
    const opened = goesOn ? known : now;
    memory.set("clock", String(opened));
    return opened;
  }

  const elapsed = clock().dataset.clock;
  const started = elapsed ? Date.now() - 1000 * elapsed : await openingTime();
  function tick() {
    const seconds = Math.floor((Date.now() - started) / 1000);
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock()?.replaceChildren(shown);
  }
  document.addEventListener("htmx:after:swap", tick);
  setInterval(tick, 1000);
  tick();
})();
