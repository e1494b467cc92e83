// The teacher's keys: each presses the control that names it in `data-keys`, or blanks the screen.
(() => {
  const find = (selector) => document.querySelector(selector);
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const controlFor = (name) => find(`[data-keys~="${CSS.escape(name)}"]`);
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

  // By what the key says, as on AZERTY; failing that by its place, as on a Russian layout.
  function nameOf({ key, code }) {
    const printed = key === "." ? "Period" : `Key${key.toUpperCase()}`;
    return [printed, code].find((name) => BLANKS.includes(name) || controlFor(name));
  }

  function pressKey(event) {
    const { code, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A clicker's start button, which would reload the page and so leave the full screen.
    if (code === "F5") event.preventDefault();
    if (/^(F\d|Shift)/.test(code)) return;
    event.stopPropagation(); // The learner's own shortcuts are not for this page.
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
})();
