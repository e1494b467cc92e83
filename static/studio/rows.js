// The workbench's rows, one form for each string. This script comes first, and starts the object
// through which the workbench's scripts share their functions.
// Only the translator changes a field that differs from its file, and it reads "Not saved" till then.
(() => {
  "use strict";
  const main = document.querySelector(".bench");
  const rows = (root = document) => [...root.querySelectorAll(".string")];
  const fields = (root) => [...root.querySelectorAll(".string textarea")];
  const isEdited = (row) => fields(row).some((field) => field.value.trim() !== field.dataset.saved);
  const showIfEdited = (row) => row.toggleAttribute("data-unsaved", isEdited(row));
  const isBlocked = (row) => row.hasAttribute("data-blocked"); // Until its file is mended.
  // Not `row.id`: in a form, that is the field named "id".
  const idOf = (row) => row.getAttribute("id");

  function reset(field) {
    if (field.value.trim() !== field.dataset.saved) field.value = field.dataset.saved;
  }

  // The field of another drawing of the row that is for the same form and the same counts.
  function counterpart(field, row) {
    const namesakes = (root) => fields(root).filter((other) => other.name === field.name);
    return namesakes(row)[namesakes(field.form).indexOf(field)];
  }

  function copy(selector, from, to) {
    const [fresh, shown] = [from.querySelector(selector), to.querySelector(selector)];
    if (fresh.innerHTML !== shown.innerHTML) shown.innerHTML = fresh.innerHTML;
  }

  // Brings all of a row up to date but what its fields hold, so that the caret and undo survive.
  function adopt(row, fresh) {
    const twin = document.getElementById(idOf(fresh));
    if (twin && twin !== row && isEdited(twin)) return strand(row);
    if (twin !== row) twin?.remove();
    for (const name of ["id", "action", "data-standing", "data-page"]) {
      row.setAttribute(name, fresh.getAttribute(name));
    }
    for (const name of ["data-conflict", "data-blocked", "data-unchecked"]) {
      row.toggleAttribute(name, fresh.hasAttribute(name));
    }
    for (const part of [".seen", ".where", ".original", ".helps", ".result", ".notes"]) {
      copy(part, fresh, row);
    }
    for (const field of fields(fresh)) {
      if (counterpart(field, row)) continue;
      const [list, part] = row.elements[field.name] ? [".cell", "label"] : [".cells", ".cell"];
      row.querySelector(list).append(field.closest(part).cloneNode(true));
    }
    for (const field of fields(row)) {
      field.dataset.saved = counterpart(field, fresh)?.dataset.saved ?? "";
    }
    showIfEdited(row);
  }

  function strand(row) {
    row
      .querySelector(".result")
      .replaceChildren(document.getElementById("gone").content.cloneNode(true));
  }

  main.classList.add("scripted");
  rows().forEach(showIfEdited); // A browser may have put back what was typed before a reload.
  window.workbench = {
    main,
    rows,
    fields,
    idOf,
    isEdited,
    isBlocked,
    showIfEdited,
    reset,
    copy,
    adopt,
    strand,
  };
})();
