// The buttons under a field: one inserts a placeholder, and another takes a like string's text.
(() => {
  "use strict";
  const { main, fields, save, typedIn } = window.workbench;
  let latest; // The field that last had the focus.

  // One that is already at the caret is replaced, which is how its form is changed.
  function insert(button, field) {
    const code = button.dataset.insert;
    const name = (blank) => blank.slice(1).split(/[:}]/)[0].toLowerCase();
    field.focus();
    for (const { 0: blank, index } of field.value.matchAll(/\{[^{}]*\}/g)) {
      const end = index + blank.length;
      const isAtCaret = index <= field.selectionStart && field.selectionEnd <= end;
      if (isAtCaret && name(blank) === name(code)) field.setSelectionRange(index, end);
    }
    const before = field.value.slice(0, field.selectionStart);
    const beginsSentence = !field.form.matches(".name") && /(^|[.!?]\s+)[*¿¡]*$/.test(before);
    const text =
      beginsSentence && "isName" in button.dataset
        ? `{${code[1].toUpperCase()}${code.slice(2)}`
        : code;
    document.execCommand("insertText", false, text); // As an edit, so that Ctrl+Z undoes it.
  }

  function take(sent, row) {
    const texts = [...new URLSearchParams(sent)];
    for (const field of fields(row)) {
      const index = texts.findIndex(([name]) => name === field.name);
      field.value = index < 0 ? "" : texts.splice(index, 1)[0][1];
    }
    fields(row)[0].focus();
    typedIn(row);
    save(row);
  }

  main.addEventListener("focusin", ({ target }) => {
    if (target.matches("textarea")) latest = target;
  });
  // The caret stays in its field, and a phone's keyboard stays open.
  main.addEventListener("mousedown", (event) => {
    if (event.target.closest(".helps button")) event.preventDefault();
  });
  main.addEventListener("click", (event) => {
    const button = event.target.closest(".helps button");
    if (!button) return;
    event.preventDefault();
    const row = button.form;
    if (button.name === "take") take(button.value, row);
    else insert(button, latest?.form === row ? latest : fields(row)[0]);
  });
})();
