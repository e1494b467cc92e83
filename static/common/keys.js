// Space and the arrows at the table, and a minus key for a phone's number pad.
(() => {
  const find = (selector) => document.querySelector(selector);

  function controlFor({ code, target }) {
    const form = target.closest("form");
    if (form && !form.querySelector("[data-spot]")) return null;
    if (code === "Space" && target.closest("button, summary")) return null;
    const [back, forward] =
      document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
    // A move that a test has not highlighted is for the learner to find.
    const onward =
      find("[name=answer]") ??
      find("[data-default]") ??
      find("[data-advance]:is([data-highlight], :not([data-spot]))");
    return { Space: target.closest("a") ?? onward, [forward]: onward, [back]: find("[rel=prev]") }[
      code
    ];
  }

  // By physical key, so that every layout works.
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const control = find("[data-step]") && controlFor(event);
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    if (control.matches("input")) control.focus();
    else control.click();
  });

  // After a click on the heading, Space should still go on, not fold again.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail && target.closest("#fold summary")) find("[data-coach]").focus();
  });

  // A phone's number pad may have no minus, so it is asked for only with our own key beside it.
  function offerNumberPad() {
    const key = find("[data-sign]");
    if (!key || !matchMedia("(pointer: coarse)").matches) return;
    key.hidden = false;
    key.form.answer.inputMode = "numeric";
  }

  document.addEventListener("click", ({ target }) => {
    const field = target.closest("[data-sign]")?.form.answer;
    if (!field) return;
    const unsigned = field.value.replace(/^\s*[-−–—]/, "");
    field.value = unsigned === field.value ? `−${unsigned}` : unsigned;
    field.focus();
  });
  document.addEventListener("htmx:after:swap", offerNumberPad);
  offerNumberPad();
})();
