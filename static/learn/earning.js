// Keeps a lone learner's progress: the steps that they have done, the rules that they have missed,
// and the stars. docs/learning.md lists what is stored.
(() => {
  const find = (selector) => document.querySelector(selector);

  async function record() {
    const page = find("[data-trace]")?.dataset;
    if (!page) return;
    const { key, ...trace } = JSON.parse(page.trace);
    const [step, index, finish] = [page.step, Number(page.index), find("#finish")];
    const [run, leftAt, results] = await Promise.all([
      memory.getObject(`run:${key}`),
      memory.get(`resume:${key}`),
      window.firstResults ?? trace.results,
    ]);
    const done = new Set(Array.isArray(run.done) ? run.done : []);
    // An earlier First Turn kept only the place, so all that lies before it is taken on trust.
    if (!run.done && leftAt === step) for (let i = 0; i < index; i++) done.add(i);
    if (run.at === index - 1) done.add(run.at);
    if (trace.rule) {
      const outcomes = trace.is_dealt ? Object.values(results) : [results[step]];
      memory.set(`missed:${trace.rule}`, outcomes.includes(false) ? "1" : null);
    }
    const ended = finish ? close(finish, key, done, run.ended) : run.ended;
    memory.set(`run:${key}`, JSON.stringify({ at: index, done: [...done], ended }));
  }

  // Gives the outcomes of the latest run that was finished. Only their own page shows its stars
  // again, so a link to a better result wins nothing.
  function close(finish, key, done, ended) {
    const tasks = [...document.querySelectorAll(".result li")];
    const outcomes = tasks.map((task) => task.className);
    const signature = tasks.map((task) => `${task.dataset.task}:${task.className}`).join();
    const left = JSON.parse(finish.dataset.required).find(([index]) => !done.has(index));
    if (outcomes.includes("skipped") || (left && signature !== ended)) {
      const link = finish.querySelector(".undone");
      if (!tasks.length) link.href = placeIn(link.href, left[1]);
      link.hidden = false;
      finish.classList.add("unearned");
      return ended;
    }
    const known = outcomes.filter((outcome) => outcome === "known").length;
    const stars = known === tasks.length ? 3 : 2 * known >= tasks.length ? 2 : 1;
    done.clear();
    showEarned(finish.querySelector(".earned"), stars);
    countUp(finish.querySelector("strong"), known);
    keepBest(key, stars);
    return signature;
  }

  async function keepBest(key, stars) {
    memory.set("latest", key);
    if (starsIn(await memory.get(`stars:${key}`)) < stars) memory.set(`stars:${key}`, `${stars}`);
  }

  function countUp(number, to, from = 0) {
    if (!number || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    number.textContent = from;
    if (from < to) setTimeout(countUp, 700 / to, number, to, from + 1);
  }

  document.addEventListener("htmx:after:swap", record);
  addEventListener("pageshow", ({ persisted }) => persisted && record());
  record();
})();
