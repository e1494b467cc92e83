// The teacher's windows: the clicker, the blank screen, the menu and the clock.
(() => {
  const find = (selector) => document.querySelector(selector);
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const controlFor = (name) => find(`[data-keys~="${CSS.escape(name)}"]`);
  const closeMenu = () => find("#menu-box")?.removeAttribute("open");
  const BLANKS = ["KeyB", "Period", "NumpadDecimal"];

  // A clicker's next press may come before the last one's page has.
  const waiting = [];
  let isUnderWay = false;
  function pressNext() {
    while (!isUnderWay && waiting.length) controlFor(waiting.shift())?.click();
  }
  on("htmx:before:request", () => {
    isUnderWay = true;
  });
  on("htmx:finally:request", () =>
    setTimeout(() => {
      isUnderWay = false;
      pressNext();
    }),
  );

  function toggleBlank() {
    if (find("#blank")) find("#blank").click();
    else memory.set("blank", String(Date.now())); // From the notes, to the projector's window.
  }
  memory.listen("blank", () => find("#blank")?.click());

  function fillScreen(wanted) {
    const page = document.documentElement;
    // Nicety: Safari 15 has it under a prefix.
    const isFull = Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);
    if (isFull === (wanted ?? !isFull)) return;
    // Nicety: likewise.
    if (isFull) (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
    else (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page);
  }

  // By what the key says, as on AZERTY; failing that by its place, as on a Russian layout.
  function nameOf({ key, code }) {
    const printed = key === "." ? "Period" : `Key${key.toUpperCase()}`;
    return [printed, code].find((name) => BLANKS.includes(name) || controlFor(name));
  }

  function pressKey(event) {
    const { code, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (code === "F5") {
      // A clicker's start button, which would reload the page and so leave the full screen.
      event.preventDefault();
      return find("#blank") && fillScreen(true);
    }
    if (/^(F\d|Shift)/.test(code)) return;
    event.stopPropagation(); // The learner's own shortcuts are not for this page.
    if (code === "Escape") closeMenu();
    const [isBlank, name] = [find("#blank:checked"), nameOf(event)];
    const isTyping = target.matches("[name=hands]") && /^(Digit|Numpad\d|Arrow)/.test(code);
    const isOnControl = code === "Space" && target.matches(":is(button, summary):focus-visible");
    if (!isBlank && (isTyping || isOnControl || !name)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (isBlank || BLANKS.includes(name)) return toggleBlank();
    waiting.push(name);
    pressNext();
  }
  on("keydown", pressKey, true);

  on("click", (event) => {
    const { target } = event;
    if (target.closest("#menu .item") || !target.closest("#menu-box")) closeMenu();
    if (target.closest("[data-fullscreen]")) fillScreen();
    const notes = target.closest("[data-popup]");
    if (notes && open(notes.href, "notes", "popup,width=640,height=760")) event.preventDefault();
  });

  async function runClock(clock) {
    const DAY_IS_OVER = 3 * 3600 * 1000;
    let started = Date.now() - 1000 * clock.dataset.clock;
    if (!clock.dataset.clock) {
      // With no class, it runs from when the notes were opened, through each page that follows.
      const known = Number(await memory.get("clock"));
      if (history.length > 1 || location.hash)
        started = started - known < DAY_IS_OVER ? known : started;
      memory.set("clock", String(started));
    }
    function tick() {
      const seconds = Math.floor((Date.now() - started) / 1000);
      const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      find("[data-clock]")?.replaceChildren(shown);
    }
    on("htmx:after:swap", tick);
    setInterval(tick, 1000);
    tick();
  }
  if (find("[data-clock]")) runClock(find("[data-clock]"));
})();
