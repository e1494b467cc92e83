// Shows what this device remembers of a game's path: the stars, and the one next step.
(() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];

  // A lesson with levels has stars for each. Its `link` leads to the first that has none.
  function readStop(element, kept) {
    const key = element.dataset.stop;
    const title = element.querySelector("[data-title]");
    const read = (holder, name) => ({ holder, stars: starsIn(kept[`stars:${name}`]) });
    const levels = all(element, "[data-level]").map((a) => read(a, `${key}/${a.dataset.level}`));
    const isGame = "realGame" in element.dataset;
    const parts = levels.length || isGame ? levels : [read(element, key)];
    return {
      element,
      key,
      title,
      parts,
      isGame,
      isIntroduction: "introduction" in element.dataset,
      best: Math.max(0, ...parts.map(({ stars }) => stars)),
      link: levels.find(({ stars }) => !stars)?.holder ?? title,
      place: kept[`resume:${key}`],
    };
  }

  // What was left half done comes first, and then what follows the lesson that was last finished.
  // Either introduction stands for both.
  function nextStop(stops, latest) {
    const knowsRules = stops.some((stop) => stop.isIntroduction && stop.best);
    const ahead = stops.filter((stop) => !(stop.best || (stop.isIntroduction && knowsRules)));
    const last = stops.findIndex((stop) => stop.best && `${latest}/`.startsWith(`${stop.key}/`));
    return (
      ahead.find((stop) => stop.place && stop.key === latest) ??
      ahead.find((stop) => stop.place && !stop.isGame) ??
      ahead.find((stop) => stops.indexOf(stop) > last) ??
      ahead[0] ??
      stops.find((stop) => stop.parts.some(({ stars }) => stars < 3)) ??
      stops.at(-1)
    );
  }

  function showStars(path, stops) {
    const parts = stops.flatMap((stop) => stop.parts);
    for (const { holder, stars } of parts) {
      const earned = holder.querySelector(".earned");
      if (earned && stars) showEarned(earned, stars);
    }
    for (const { element, title, best } of stops.filter((stop) => stop.best)) {
      element.classList.add("finished");
      if (title.dataset.course) title.dataset.stars = best;
    }
    const value = parts.reduce((sum, { stars }) => sum + stars, 0);
    const max = 3 * parts.length;
    path.querySelector("[data-total]").textContent = `${value} / ${max}`;
    Object.assign(path.querySelector(".star-total progress"), { max, value });
  }

  function showNext(button, { element, title, link, place }) {
    const resumed = place && element.querySelector("[data-resumed]");
    const { href } = resumed || link;
    button.href = place ? placeIn(href, place) : href;
    button.querySelector("[data-title]").innerHTML = (resumed || title).innerHTML;
    element.setAttribute("aria-current", "step");
  }

  // The home page greets for one game: the last that was opened, or else any that was begun.
  function greet(greetings, kept) {
    const begun = greetings.filter(({ dataset }) => progressKeys(kept, dataset.path).length);
    const greeting =
      begun.find(({ dataset }) => kept.latest?.startsWith(`${dataset.path}/`)) ?? begun[0];
    if (!greeting) return;
    greeting.hidden = false;
    greeting.closest("main").classList.add("greeted");
  }

  window.progressKeys = (kept, game) =>
    Object.keys(kept).filter(
      (key) => /^(?:resume|stars|run|missed|results|games):([^/]+)/.exec(key)?.[1] === game,
    );

  memory.all().then((kept) => {
    for (const path of all(document, "[data-path]")) {
      const stops = all(path, "[data-stop]").map((element) => readStop(element, kept));
      const button = path.querySelector("[data-next]");
      showStars(path, stops);
      if (button && stops.length) showNext(button, nextStop(stops, kept.latest));
    }
    greet(all(document, ".greeting"), kept);
  });

  // The Back button may bring this page out of the browser's memory, from before a lesson.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
