// The text of the file: the caret goes to a mistake's line, and unsaved text warns on leaving.
(() => {
  const field = document.querySelector("[name=text]");
  let isSending = false;

  const line = Number(field.dataset.line);
  if (line) {
    const lines = field.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    field.setSelectionRange(end, end);
    field.focus();
    field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  }

  field.form.addEventListener("submit", () => {
    isSending = true;
  });
  addEventListener("beforeunload", (event) => {
    const isTyped = field.value !== field.defaultValue || "unsaved" in field.form.dataset;
    if (isSending || !isTyped) return;
    event.preventDefault();
    event.returnValue = true;
  });
})();
