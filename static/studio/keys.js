// The workbench's keys: Enter, Ctrl+Enter, Alt+arrows, Ctrl+B and Esc.
(() => {
  "use strict";
  const { main, fields, isBlocked, reset, save, cancelCheck, typedIn, go } = window.workbench;

  const playButton = () => document.querySelector("[data-action=play-translation]");

  // A milestone ends on the news that it is ready, or else goes back to what it still lacks.
  function leavePage(toMissing, wasReady) {
    const isLast = "endsMilestone" in main.dataset && !toMissing;
    if (playButton() && (isLast || !wasReady)) {
      playButton().focus();
      playButton().scrollIntoView({ block: "center" });
    } else go(document.getElementById(toMissing || isLast ? "missing" : "following"));
  }

  async function saveAndGoOn(field, toMissing) {
    const row = field.form;
    const next = fields(main)[fields(main).indexOf(field) + 1];
    const wasReady = Boolean(playButton());
    cancelCheck();
    if (next?.form === row && !toMissing) return next.focus();
    // The focus leaves at once, or a quick typist's next letters would land in this field.
    const saved = save(row, true);
    if (next && !toMissing) {
      const before = next.value;
      next.focus();
      // A refusal asks for keys in this field, but a word begun in the next one is not cut short.
      const isRefused = (await saved) === false && !isBlocked(row);
      if (isRefused && document.activeElement === next && next.value === before) field.focus();
      return;
    }
    field.blur();
    if (await saved) leavePage(toMissing, wasReady);
    else field.focus();
  }

  // As an edit, so that Ctrl+Z brings the typing back.
  function undoTyping(field) {
    const { saved } = field.dataset;
    field.select();
    document.execCommand(saved ? "insertText" : "delete", false, saved);
    fields(field.form).forEach(reset);
    typedIn(field.form);
  }

  function copySource(field) {
    const source = field.form.querySelector(".original p").firstChild.data;
    document.execCommand("insertText", false, source);
  }

  document.addEventListener("keydown", (event) => {
    const { code, key, target: field } = event;
    const turn = event.altKey && { ArrowUp: "previous", ArrowDown: "following" }[code];
    const withControl = event.ctrlKey || event.metaKey;
    // Safari ends a composition before the Enter that confirms it, which only has this key code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (turn) go(document.getElementById(turn));
    else if (!field.matches(".string textarea") || isComposing) return;
    else if (key === "Enter" && !event.shiftKey) event.repeat || saveAndGoOn(field, withControl);
    else if (key === "Escape") undoTyping(field);
    else if (code === "KeyB" && withControl && !event.altKey) copySource(field);
    else return;
    event.preventDefault();
  });
})();
