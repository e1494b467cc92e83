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
    const now = { done: [...done], isHelped: run.isHelped || trace.is_shown, ended: run.ended };
    const next = finish ? close(finish, key, now) : now;
    memory.set(`run:${key}`, JSON.stringify({ ...next, at: trace.is_asking ? null : index }));
  }

  // Gives the run that follows. A finished run shows its stars again on its own last page only,
  // so a link to a better result wins nothing.
  function close(finish, key, run) {
    const tasks = [...document.querySelectorAll(".result li")];
    const known = tasks.filter((task) => task.className === "known").length;
    const outcomes = tasks.map((task) => `${task.dataset.task}:${task.className}`).join();
    const left = JSON.parse(finish.dataset.required).find(([index]) => !run.done.includes(index));
    const isRevisited = run.ended?.outcomes === outcomes;
    if (find(".result .skipped") || (left && !isRevisited)) {
      const link = finish.querySelector(".undone");
      if (window.skippedTask) link.href = window.skippedTask;
      else if (!tasks.length) link.href = placeIn(link.href, left[1]);
      finish.classList.add("unearned");
      return run;
    }
    const stars = left ? starsIn(run.ended.stars) : starsFor(known, tasks.length, run.isHelped);
    showEarned(finish.querySelector(".earned"), stars);
    countUp(finish.querySelector("strong"), known);
    keepBest(key, stars);
    return left ? run : { done: [], ended: { outcomes, stars } };
  }

  function starsFor(known, count, isHelped) {
    if (!count) return isHelped ? 2 : 3;
    return known === count ? 3 : 2 * known >= count ? 2 : 1;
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
