// Remembers an unfinished score pad, and offers it to a browser that comes to the bare address.
(() => {
  const KEY = "pad:lost-cities";
  const form = document.querySelector(".pad");
  const isOver = document.querySelector("[data-result]") !== null;
  const filledBoxes = (query) => [...query].filter(([name]) => /^r\dp\d$/.test(name)).map(String);

  // A single sum never takes a match's place, and somebody else's result does not end ours.
  async function remember(fields) {
    const query = new URLSearchParams(fields);
    const boxes = filledBoxes(query);
    const saved = filledBoxes(new URLSearchParams((await memory.get(KEY)) ?? ""));
    const replaces = isOver ? saved.some((box) => boxes.includes(box)) : boxes.length > 0;
    if (saved.length > 0 && !replaces) return;
    const isUnfinished = !isOver && (boxes.length > 0 || query.get("cards"));
    memory.set(KEY, isUnfinished ? String(query) : null);
  }

  async function offer() {
    const link = document.getElementById("unfinished");
    link.search = (await memory.get(KEY)) ?? "";
    link.hidden = !link.search;
  }

  addEventListener("pageshow", () => (location.search ? remember(new FormData(form)) : offer()));
  form.addEventListener("calculator:change", () => remember(new FormData(form)));
})();
