// The rest of a path: the rules to go over, the learner's games, and clearing it all.
(() => {
  const find = (selector) => document.querySelector(selector);
  const game = find("[data-path]").dataset.path;

  function showRules(kept) {
    for (const rule of document.querySelectorAll("[data-rule]")) {
      rule.hidden = !kept[`missed:${rule.dataset.rule}`];
    }
    find("#go-over").hidden = !find("[data-rule]:not([hidden])");
  }

  // The server says how each game stands. One that it no longer has is forgotten.
  async function showGames(kept) {
    const underWay = kept[`resume:${game}/play`];
    const ids = gameIds(`${underWay ?? ""} ${kept[`games:${game}`] ?? ""}`);
    if (!find("#games") || !ids.length) return;
    const games = await fetchGames(ids).catch(() => null);
    if (!games) {
      find("#games").hidden = false;
      find("#games-offline").hidden = false;
      return;
    }
    find("#games").replaceWith(games);
    const stored = ids.filter((id) => games.querySelector(`[data-saved-game="${id}"]`));
    await memory.set(`games:${game}`, stored.join(" ") || null);
    if (underWay && !stored.includes(underWay)) {
      await memory.set(`resume:${game}/play`, null);
      if (find("[data-real-game][aria-current]") && (await canKeep())) location.reload();
    }
  }

  async function fetchGames(ids) {
    const reply = await fetch(`?${new URLSearchParams(ids.map((id) => ["saved", id]))}`);
    return new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#games");
  }

  async function canKeep() {
    await memory.set("probe", "kept");
    const isKept = (await memory.get("probe")) !== null;
    await memory.set("probe", null);
    return isKept;
  }

  async function forget() {
    const kept = await memory.all();
    const keys = progressKeys(kept, game);
    if (kept.latest?.startsWith(`${game}/`)) keys.push("latest");
    await Promise.all(keys.map((key) => memory.set(key, null)));
    scrollTo(0, 0); // Where the stars are seen to have gone.
    location.reload();
  }

  find("#clear").addEventListener("click", () => find("dialog").showModal());
  find("#forget").addEventListener("click", forget);
  memory.all().then((kept) => {
    showRules(kept);
    showGames(kept);
  });
  canKeep().then((can) => {
    find("#kept").hidden = !can;
    find("#not-kept").hidden = can;
  });
})();
