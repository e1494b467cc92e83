// With no class, every link carries the hands as `tally`: `32-0-4_35-2` is 0 and 4 at step 32,
// and 2 at step 35.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const page = () => document.querySelector("[data-step]").dataset;
  const tallyIn = (url) => new URL(url, location).searchParams.get("tally") ?? "";
  const isHere = (part) => part.startsWith(`${page().number}-`);

  function withTally(address, tally) {
    const url = new URL(address, location);
    url.searchParams.delete("hands");
    url.searchParams.set("tally", tally);
    return url.href;
  }

  window.carryTally = (tally) => {
    if (!tally) return;
    for (const link of all("[data-keys][href], .toolbar a[href*=slides], [hreflang]")) {
      link.href = withTally(link.href, tally);
    }
    for (const field of all("[name=tally]")) field.value = tally;
    page().twin = withTally(page().twin, tally);
    history.replaceState(history.state, "", withTally(location.href, tally));
  };

  document.addEventListener("input", ({ target }) => {
    if (target.name !== "hands" || !target.validity.valid) return;
    const counts = all("[name=hands]").map((field) => Number(field.value));
    const others = tallyIn(page().twin)
      .split("_")
      .filter((part) => part && !isHere(part));
    carryTally([...others, [page().number, ...counts].join("-")].join("_"));
    tellTwin();
  });

  // An exported page is the same file whatever its query, so it reads the tally itself.
  if (window.htmx) return;
  const tally = tallyIn(location.href);
  const counts = tally.split("_").find(isHere)?.split("-").slice(1).map(Number) ?? [];
  carryTally(tally);
  counts.forEach((count, index) => {
    const field = all("[name=hands]")[index];
    const [group] = all(`[data-choice="${index}"]`);
    if (field && count) field.value = count;
    if (!group || !count) return;
    const badge = group.querySelector(".badge");
    badge.textContent = count;
    for (const shown of [badge, group, ...all("[data-hands]")]) shown.hidden = false;
  });
})();
