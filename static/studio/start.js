// Lists the finished games that only this browser remembers, and does not send a huge file.
(() => {
  const find = (selector) => document.querySelector(selector);

  async function showGames() {
    const kept = await memory.all();
    const games = [...document.querySelectorAll("[data-game]")];
    const ids = games.flatMap(({ dataset }) => gameIds(kept[`games:${dataset.game}`] ?? ""));
    if (!ids.length) return;
    const reply = await fetch(`?${new URLSearchParams(ids.map((id) => ["saved", id]))}`);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (page.querySelector("#finished"))
      find("#finished").replaceWith(page.querySelector("#finished"));
  }

  find("[name=file]")?.addEventListener("change", ({ target }) => {
    // The limit is on the text, which takes up to twice the room in UTF-16.
    const isTooBig = target.files[0]?.size > 2 * target.dataset.limit + 2;
    target.setCustomValidity(isTooBig ? target.dataset.tooBig : "");
    if (isTooBig) target.reportValidity();
  });
  showGames().catch(() => {}); // The page already says how else to reach a game.
})();
