// Stays open around a SCORM package's pages, keeps the learner's progress, and tells the LMS.
// docs/scorm.md lists what is stored.
(() => {
  const { version } = document.body.dataset;
  const steps = JSON.parse(document.body.dataset.steps);
  const [NEW, DONE, KNOWN, MISSED] = "-dkm"; // Each step has one mark.

  // What was saved by a package with other pages or tasks does not fit this one.
  const saved = (lms?.get("suspend_data") ?? "").split(".");
  const fits = saved[0] === version && saved[1]?.length === steps.length;
  const marks = fits ? [...saved[1]] : steps.map(() => NEW);
  const place = fits && lms.get("core.lesson_location").match(/^pages\/\w+\.html(#why-\d+)?$/)?.[0];
  const wasFinished = ["completed", "passed", "failed"].includes(lms?.get("core.lesson_status"));
  let isHelped = fits && saved[2] === "1";
  let isFinished = false;
  let leaving = null; // The step that is done if its next one follows.
  let committed = null;

  const firstSkipped = () => steps.find((step, index) => step.is_required && marks[index] === NEW);

  // As `learn/earning.js` counts. A mark is never changed, so a first attempt stays the first.
  function note({ index, trace }) {
    const mark = (at, value) => marks[at] === NEW && marks.splice(at, 1, value);
    for (const [task, isKnown] of Object.entries(trace.results ?? {})) {
      const at = steps.findIndex(({ id }) => id === task);
      mark(at, isKnown ? KNOWN : MISSED);
    }
    if (leaving === index - 1 && !steps[leaving].is_scored) mark(leaving, DONE);
    leaving = trace.is_asking ? null : index;
    isHelped ||= trace.is_shown;
    isFinished ||= index === steps.length - 1 && !firstSkipped();
  }

  function score() {
    const tasks = marks.filter((_, index) => steps[index].is_scored);
    if (tasks.every((mark) => mark === NEW)) return {};
    const raw = Math.round((100 * tasks.filter((mark) => mark === KNOWN).length) / tasks.length);
    return { "core.score.min": 0, "core.score.max": 100, "core.score.raw": raw };
  }

  // Gives the notice that is true now.
  function report({ index, file }) {
    if (!lms) return "no-lms";
    if (lms.isLooking || (wasFinished && !fits)) return "looking";
    const data = [version, marks.join(""), Number(isHelped)].join(".");
    const status = { "core.lesson_status": isFinished ? "completed" : "incomplete" };
    const result = wasFinished ? {} : { ...score(), ...status };
    const isWritten = lms.write({ suspend_data: data, "core.lesson_location": file, ...result });
    // A commit may hold the page up, so picking up a card makes none.
    const state = `${index} ${data}`;
    if (!isWritten || (state !== committed && !lms.commit())) return "unsaved";
    committed = state;
    return isFinished || wasFinished ? "finished" : null;
  }

  function show(name) {
    for (const notice of document.querySelectorAll("[data-notice]")) {
      notice.hidden = notice.dataset.notice !== name;
    }
  }

  function progress() {
    const results = steps.flatMap(({ id }, index) =>
      [KNOWN, MISSED].includes(marks[index]) ? [[id, marks[index] === KNOWN]] : [],
    );
    const done = [...marks.keys()].filter((index) => marks[index] !== NEW);
    const skipped = firstSkipped()?.url;
    return { results: Object.fromEntries(results), run: { done, isHelped }, skipped };
  }

  // Made here, so that the browser does not restore an earlier visit's page into it.
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: document.title, src: place || steps[0].url });
  frame.addEventListener("load", () => frame.contentWindow.focus()); // For Space and the arrows.

  addEventListener("message", ({ source, data: page, ports: [port] }) => {
    if (source !== frame.contentWindow || !port) return;
    note(page);
    port.postMessage(progress());
    show(report(page));
  });
  document.body.append(frame);
})();
