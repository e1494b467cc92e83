// What JavaScript adds to pages that work without it: keys, focus, resuming, a minus key.
(() => {
  "use strict";
  const find = (selector) => document.querySelector(selector);
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const currentStep = () => find("[data-step]")?.dataset.step;

  // Storage may be switched off, and then there is simply nothing to resume.
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function offerToResume() {
    for (const link of document.querySelectorAll("[data-resume]")) {
      const step = stored((storage) => storage.getItem(`resume:${link.dataset.resume}`));
      link.hidden = !step;
      // The link leads to the first step, whose file in an export ends in .html.
      if (step) link.href = link.href.replace(/[^/]*?(\.html)?$/, `${encodeURIComponent(step)}$1`);
    }
  }

  function rememberStep() {
    const { lesson, step, saved, index, last } = find("[data-step]")?.dataset ?? {};
    if (!lesson) return;
    if (last !== undefined) stored((storage) => storage.removeItem(`resume:${lesson}`));
    else if (index > 0) stored((storage) => storage.setItem(`resume:${lesson}`, saved ?? step));
  }

  // A phone's number pad may have no minus, so it is asked for only with our own key beside it.
  function offerNumberPad() {
    const key = find("[data-sign]");
    if (!key || !matchMedia("(pointer: coarse)").matches) return;
    key.hidden = false;
    key.form.answer.inputMode = "numeric";
  }

  on("click", ({ target }) => {
    const field = target.closest("[data-sign]")?.form.answer;
    if (!field) return;
    const unsigned = field.value.replace(/^\s*[-−–—]/, "");
    field.value = unsigned === field.value ? `−${unsigned}` : unsigned;
    field.focus();
  });

  // An export has no server to judge an answer, but it has a page for each reply.
  on("submit", (event) => {
    const { replies } = event.target.dataset;
    if (!replies) return;
    event.preventDefault();
    const typed = event.target.answer.value;
    const plain = typed.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[\p{Pd}−ー]/gu, "-")
      .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
    const [, sign, digits] = plain.match(/^\s*([-+]?)\s*(\d+)(?:[.,٫]0{0,2})?(?:\s+\p{L}+)?\s*$/u) ?? [];
    const pages = JSON.parse(replies);
    const key = digits?.length < 10 && ((Number(sign + digits) + 2 ** 30) * 48271) % (2 ** 31 - 1);
    location.assign(digits ? pages[key] ?? pages.other : event.target.action);
  });

  // Nor can it remember a test's misses in its addresses.
  const { misses, step, index } = find("[data-misses]")?.dataset ?? {};
  if (misses) stored((storage) => {
    const before = index === "0" && misses === "0" && !location.href.includes("--") ? [] : storage.getItem("missed")?.split(" ") ?? [];
    storage.setItem("missed", [...before, ...(misses > 0 ? [step] : [])].join(" "));
    for (const task of document.querySelectorAll("[data-task]")) task.className = before.includes(task.dataset.task) ? "missed" : "known";
  });

  on("click", ({ target }) => target.closest("[data-print]") && print());

  // By physical key, so that every layout works.
  on("keydown", (event) => {
    const { code, target } = event;
    if (!currentStep() || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest("form:not(:has([data-spot]))") || (code === "Space" && target.matches("button"))) return;
    const [back, forward] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
    if (code === "Space" && target.closest("summary")) return;
    // A move that a test has not lit is for the learner to find.
    const onward = find("[name=answer]") ?? find("[data-advance]:is([data-highlight], :not([data-spot]))");
    const control = { Space: target.closest("a") ?? onward, [forward]: onward, [back]: find("[rel=prev]") }[code];
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    if (control.matches("input")) control.focus();
    else control.click();
  });

  let lastClick = { detail: 0 };
  let pressing = false;
  let waitingSpot = null;
  on("click", (event) => {
    lastClick = event;
    const control = event.target.closest("[data-step] :is(a, button)");
    if (!control) return;
    // The second half of a double click would land on the next page's control.
    const double = event.detail === 2 && event.pointerType !== "touch";
    // On a slow link a spot still leads where it did before the last press, so it waits its turn.
    const early = pressing && control.dataset.spot;
    if (!double && !early) return;
    if (!double) waitingSpot = control.id;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  on("htmx:before:request", ({ target, detail }) => {
    const pressed = target.matches?.("form") ? detail.ctx.request.submitter : target;
    pressing = pressed?.matches?.("[data-spot]") && { spot: pressed.id, step: currentStep() };
  });
  on("htmx:finally:request", () => {
    const next = pressing?.spot !== waitingSpot && pressing?.step === currentStep() && document.getElementById(waitingSpot);
    pressing = false;
    waitingSpot = null;
    if (next) next.click();
  });

  // Dragging one spot onto another is pressing both.
  const spotAt = ({ target }) => target.closest?.(":is(a, button)[data-spot]");
  on("dragstart", (event) => spotAt(event)?.matches(".slot:not(.held)") && spotAt(event).click());
  on("dragover", (event) => spotAt(event) && event.preventDefault());
  on("drop", (event) => {
    if (!spotAt(event)) return;
    event.preventDefault();
    if (!spotAt(event).matches(".slot")) spotAt(event).click();
  });

  // After a click on the heading, Space should still go on, not fold again.
  on("click", ({ target, detail }) => detail && target.closest("#fold summary") && find("[data-coach]").focus());

  let before = {};
  on("htmx:before:swap", () => {
    before = { step: currentStep(), folded: find("#fold")?.open === false };
  });

  on("htmx:after:swap", ({ detail }) => {
    if (find("[data-morphs]")) return;
    if (!currentStep()) return location.reload(); // An error page brings its own head.
    if (before.folded) find("#fold")?.removeAttribute("open");
    rememberStep();
    offerNumberPad();
    const sameStep = before.step === currentStep();
    if (!sameStep) find("#reading").scrollTop = 0;
    // What the class does must not move the focus from under a reader who is typing.
    if (!(sameStep && detail.ctx.unasked)) placeFocus(sameStep);
  });

  // A new step is read from its top. Within a step, a keyboard's user keeps their place.
  function placeFocus(sameStep) {
    const byKeyboard = lastClick.detail === 0;
    const field = find("[name=answer]");
    if (field && ((sameStep && byKeyboard) || lastClick.pointerType === "mouse")) {
      field.focus();
      field.select();
    } else if (sameStep && byKeyboard && find(".held") && find("[data-highlight][data-advance]") && !find("[data-verdict]")) {
      find("[data-advance]").focus();
    } else if (!(sameStep && byKeyboard) || document.activeElement === document.body) {
      find("[data-coach]")?.focus({ preventScroll: true });
    }
  }

  // A failed request changes neither the page nor its address.
  const reportFailure = () => find("#offline")?.removeAttribute("hidden");
  on("htmx:error", reportFailure);
  on("htmx:before:response", (event) => {
    if (event.detail.ctx.response.status < 500) return;
    event.preventDefault();
    reportFailure();
  });

  // On its author's own computer, a lesson reloads as its file is saved.
  let version;
  async function reloadIfEdited() {
    const { live } = document.body.dataset;
    if (!live || window !== top || !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) return;
    const now = await fetch(live).then((response) => (response.ok ? response.text() : version), () => version);
    if (now !== (version ??= now)) location.reload();
    else setTimeout(reloadIfEdited, 1000);
  }

  reloadIfEdited();
  addEventListener("pageshow", offerToResume);
  rememberStep();
  offerNumberPad();
})();
