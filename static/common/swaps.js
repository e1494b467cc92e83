// When htmx puts a new page in place: where the focus goes, and what is said if none comes.
(() => {
  const find = (selector) => document.querySelector(selector);
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const currentStep = () => find("[data-step]")?.dataset.step;

  let device = "keyboard";
  const noteDevice = (event) => {
    device = event.pointerType ?? "keyboard";
  };
  on("pointerdown", noteDevice, true);
  addEventListener("keydown", noteDevice, true);

  let before = {};
  on("htmx:before:swap", () => {
    before = { step: currentStep(), folded: find("#fold")?.open === false };
  });

  on("htmx:after:swap", ({ detail }) => {
    if (!currentStep()) return location.reload(); // An error page brings its own head.
    if (before.folded) find("#fold")?.removeAttribute("open");
    const isSameStep = before.step === currentStep();
    if (!isSameStep) find("#reading").scrollTop = 0;
    // What the class does must not move the focus from under a reader who is typing.
    if (!(isSameStep && detail.ctx.unasked)) placeFocus(isSameStep && device === "keyboard");
  });

  // A new step is read from its top. Within a step, a keyboard's user keeps their place.
  function placeFocus(keepsPlace) {
    const field = find("[name=answer]");
    const isHalfMade =
      find(".held") && find("[data-highlight][data-advance]") && !find("[data-verdict]");
    if (field && (keepsPlace || device === "mouse")) {
      field.focus();
      field.select();
    } else if (keepsPlace && isHalfMade) {
      find("[data-advance]").focus();
    } else if (!keepsPlace || document.activeElement === document.body) {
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

  // For a page that the reader did not ask for, which leaves open whatever they have opened.
  window.morphTo = async (text) => {
    const opened = [...document.querySelectorAll("details[id][open]")].map(({ id }) => id);
    const target = document.body;
    await htmx.swap({ text, target, sourceElement: target, swap: "outerMorph", unasked: true });
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  };
})();
