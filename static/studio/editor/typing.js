// A field saves itself after a pause. Text that could not be saved is kept, and its author is asked.
(() => {
  const PAUSE = 600;
  const { read, write, saved, isTyped, inTurn, showStatus } = editor;
  const touched = new Set(); // A field stays here even if a redraw takes it off the page.
  const troubles = new Map(); // The box that asks about a field.
  const isBlank = (field) => field.required && !read(field).trim();
  let timer;

  editor.hasTyping = () =>
    [...touched].some((field) => isTyped(field) && (field.isConnected || !isBlank(field)));

  editor.saveTyping = () => {
    clearTimeout(timer);
    for (const field of touched) {
      if (isTyped(field)) inTurn(() => save(field));
      else if (!field.isConnected) touched.delete(field);
    }
  };

  async function save(field) {
    if (!isTyped(field) || isBlank(field) || troubles.has(field)) return;
    const [value, { of, field: name }] = [read(field), field.dataset];
    const edit = { do: "text", step: of, field: name, was: saved.get(field), value };
    const sending = () => editor.send(editor.here(), new URLSearchParams(edit));
    // It counts as unsaved until the answer comes, even if the typing is taken back meanwhile.
    saved.set(field, `${value}\0`);
    const reply = await sending();
    saved.set(field, reply.ok ? value : edit.was);
    if (!reply.ok) return ask(field, reply);
    editor.redraw(reply.page);
  }

  function ask(field, { clash, cause }) {
    const theirs = clash?.theirs;
    const kind = !clash ? "refused" : theirs === null ? "gone" : "clash";
    const box = editor.tell(kind, { cause, theirs, typed: read(field) });
    troubles.set(field, box);
    box.dataset.trouble = kind;
    box.addEventListener("click", ({ target }) => {
      if (!target.closest("button")) return;
      if (kind === "clash") saved.set(field, theirs);
      if (target.closest("[data-give-up]")) write(field, saved.get(field));
      dismiss(field);
      editor.saveTyping();
      editor.refresh();
    });
  }

  function dismiss(field) {
    troubles.get(field)?.remove();
    troubles.delete(field);
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-field]")) return;
    const box = troubles.get(target);
    if (box?.dataset.trouble === "refused") dismiss(target);
    else if (box) box.querySelector("textarea").value = read(target);
    touched.add(target);
    showStatus();
    clearTimeout(timer);
    timer = setTimeout(editor.saveTyping, target.matches("textarea") ? PAUSE : 0);
  });
  document.addEventListener("focusout", () => editor.saveTyping());
  document.addEventListener("visibilitychange", () => editor.saveTyping());

  // What another tab has done shows as soon as this one is looked at again.
  editor.refresh = () =>
    inTurn(async () => {
      const reply = await editor.peek(editor.here());
      const version = (page) => page.getElementById("editor").dataset.version;
      if (reply?.ok && version(reply.page) !== version(document)) editor.redraw(reply.page);
    });
  addEventListener("focus", editor.refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && editor.refresh());
})();
