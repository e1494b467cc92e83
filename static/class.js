// A class: following the server, the clicker, a show of hands, the second window and its clock.
(() => {
  "use strict";
  const find = (selector) => document.querySelector(selector);
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const state = () => find("[data-step]")?.dataset ?? {};
  const morphTo = (text) => htmx.swap({ text, target: document.body, sourceElement: document.body, swap: "outerMorph", unasked: true });

  let requests = 0;
  let underWay = false;
  on("htmx:before:request", () => ([requests, underWay] = [requests + 1, true]));
  on("htmx:finally:request", () => (underWay = false));

  // A reply that crossed with a request of the reader's own may be the older of the two.
  async function poll() {
    const [url, seen] = [state().poll, requests];
    if (!url || underWay) return;
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
      const text = await response.text();
      find("#offline").hidden = response.status < 500;
      if (seen !== requests || url !== state().poll || response.status === 204) return;
      if (response.ok) await morphTo(text);
      else if (response.status < 500) location.reload();
    } catch {
      find("#offline").hidden = false;
    }
  }
  if (state().poll) (async function again() {
    await new Promise((resume) => setTimeout(resume, 1000));
    if (!document.hidden || state().window) await poll();
    again();
  })();
  on("visibilitychange", () => document.hidden || poll());

  if (!state().window) return;

  // A clicker's next press may come before the last one's page has.
  const waiting = [];
  function press(code) {
    if (underWay) return waiting.push(code);
    find("#menu:popover-open")?.hidePopover();
    find(`[data-keys~="${code}"]`)?.click();
  }
  on("htmx:finally:request", () => setTimeout(() => waiting.length && press(waiting.shift())));

  const BLANKS = ["KeyB", "Period", "NumpadDecimal"];
  const others = new BroadcastChannel("presenter");
  others.onmessage = () => find("#blank")?.togglePopover();

  // By physical key, and before the learner's own shortcuts.
  on("keydown", (event) => {
    const { code, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || /^F\d/.test(code)) return;
    event.stopPropagation();
    const blank = find("#blank:popover-open");
    const typing = target.matches("input") && /^(Digit|Numpad\d|Arrow)/.test(code);
    if (!blank && (typing || (code === "Space" && target.matches("button:focus-visible, summary")))) return;
    if (!(blank || BLANKS.includes(code) || find(`[data-keys~="${CSS.escape(code)}"]`))) return;
    event.preventDefault();
    if (event.repeat) return;
    if (blank) blank.hidePopover();
    else if (code === "KeyM") find("#menu").togglePopover();
    else if (BLANKS.includes(code) && !find("#blank")) others.postMessage("blank");
    else press(code);
  }, true);

  // A class's hands are saved at once, so that they count whichever window reveals.
  let saving = Promise.resolve();
  function saveHands({ form }) {
    if (form.method !== "post") return;
    const body = new URLSearchParams(new FormData(form));
    body.set("to", "stay");
    saving = saving.then(() => fetch(form.action, { method: "POST", body })).catch(() => {});
  }
  on("input", ({ target }) => target.name === "hands" && target.validity.valid && saveHands(target));

  on("click", (event) => {
    const { target } = event;
    if (target.closest("#menu .item")) find("#menu:popover-open")?.hidePopover();
    if (target.closest("[data-fullscreen]")) {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen();
    } else if (target.closest("[data-popup]")) {
      if (open(target.closest("a").href, "notes", "popup,width=640,height=760")) event.preventDefault();
    } else if (target.closest("[data-raise]")) {
      event.preventDefault();
      const field = target.closest("label").control;
      field.stepUp();
      saveHands(field);
    }
  });

  // An exported page cannot count, so the hands come to it in its address.
  const hands = new URLSearchParams(location.search).getAll("hands");
  document.querySelectorAll("[data-hands] li").forEach((group, index) => {
    if (!(hands[index] > 0)) return;
    group.querySelector(".badge").textContent = Number(hands[index]);
    group.hidden = find("[data-hands]").hidden = false;
  });

  // With no class there is no server to follow, so each window tells the other where it has gone.
  function tellTwin() {
    const { twin, window: from } = state();
    if (!twin || sessionStorage.getItem("following")) return sessionStorage.removeItem("following");
    localStorage.setItem("slide", JSON.stringify({ from, to: new URL(twin, location).href, at: Date.now() }));
  }
  addEventListener("storage", async ({ key, newValue }) => {
    const { from, to } = (key === "slide" && JSON.parse(newValue)) || {};
    if (!state().twin || !to || from === state().window || new URL(to).pathname === location.pathname) return;
    sessionStorage.setItem("following", "yes");
    if (!window.htmx) return location.replace(to);
    history.replaceState(history.state, "", to);
    await morphTo(await (await fetch(to)).text());
  });

  let started;
  function tick() {
    const clock = find("[data-clock]");
    if (!clock) return;
    if (!sessionStorage.getItem("started")) sessionStorage.setItem("started", Date.now());
    started ??= clock.dataset.clock ? Date.now() - 1000 * clock.dataset.clock : sessionStorage.getItem("started");
    const seconds = Math.floor((Date.now() - started) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  const refresh = () => [tick, tellTwin].forEach((job) => job());
  on("htmx:after:swap", refresh);
  setInterval(tick, 1000);
  refresh();
})();
