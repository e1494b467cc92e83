// Brings the page up to date in place. A field keeps its node, so its caret and typing stay too.
window.editor = {};
(() => {
  const read = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "") : field.value);
  const saved = new WeakMap(); // What the server has of each field, as far as this page knows.

  function write(field, value) {
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (read(field).trim() !== value.trim()) field.value = value;
    saved.set(field, value);
  }

  const fields = () => [...document.querySelectorAll("[data-field]")];
  const isTyped = (field) => read(field).trim() !== saved.get(field).trim();

  function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (old.matches("[data-field]")) {
      if (!isTyped(old)) write(old, read(fresh));
    } else if (!old.isEqualNode(fresh) || old.querySelector("[data-field]")) {
      copyAttributes(old, fresh);
      morphChildren(old, fresh);
    }
  }

  function copyAttributes(old, fresh) {
    const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
    names.delete("open");
    for (const name of names) {
      const value = fresh.getAttribute(name);
      if (value === null) old.removeAttribute(name);
      else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
    }
  }

  // A node with an id is looked for further on. Nothing is moved, which would take its focus.
  function morphChildren(old, fresh) {
    const left = [...old.childNodes];
    for (const child of [...fresh.childNodes]) {
      const isSame = (node) => node.nodeName === child.nodeName && node.id === child.id;
      const at = (child.id ? left : left.slice(0, 1)).findIndex(isSame);
      if (at < 0) {
        old.insertBefore(child, left[0] ?? null);
        continue;
      }
      for (const node of left.splice(0, at)) node.remove();
      morph(left.shift(), child);
    }
    for (const node of left) node.remove();
  }

  function redraw(page) {
    for (const part of document.querySelectorAll("[data-redrawn]"))
      morph(part, page.getElementById(part.id));
    document.title = page.title;
    const { here } = document.getElementById("editor").dataset;
    if (here !== location.pathname + location.search) history.replaceState(null, "", here);
    arrive();
  }

  function arrive() {
    for (const field of fields()) if (!saved.has(field)) saved.set(field, read(field));
    dispatchEvent(new Event("editor:drawn"));
  }

  // A field is as tall as its text. Its panel must not jump while it is measured.
  function fit(field) {
    if (!field.matches("textarea[data-field]") || !field.offsetParent) return;
    const box = field.parentElement;
    box.style.minHeight = `${box.offsetHeight}px`;
    field.style.height = "";
    field.style.height = `${field.scrollHeight + 2}px`;
    box.removeAttribute("style");
  }
  const fitAll = () => fields().forEach(fit);
  addEventListener("input", ({ target }) => fit(target));
  for (const type of ["editor:drawn", "toggle", "resize", "load"])
    addEventListener(type, fitAll, true);

  Object.assign(editor, { read, write, saved, isTyped, fields, redraw });
  arrive();
  addEventListener("DOMContentLoaded", arrive);
})();
